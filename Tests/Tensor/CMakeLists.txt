opennet_suite(Tensor OpenNetTensor)
