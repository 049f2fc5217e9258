opennet_layer(Tensor OpenNetDevice)
