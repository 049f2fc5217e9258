opennet_layer(Engine OpenNetObserve)
