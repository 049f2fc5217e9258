opennet_suite(Pipeline OpenNet OpenCL::OpenCL OpenNetTensorExamples)
