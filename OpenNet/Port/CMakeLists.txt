opennet_layer(Port OpenNetDevice)
