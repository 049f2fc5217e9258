find_package(OpenSSL REQUIRED COMPONENTS Crypto)
opennet_layer(Core fmt::fmt OpenSSL::Crypto Threads::Threads)
