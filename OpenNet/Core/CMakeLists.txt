opennet_layer(Core fmt::fmt Threads::Threads)
