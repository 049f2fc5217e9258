add_library(OpenNetTestFaults SHARED Faults/Faults.cpp)
target_include_directories(OpenNetTestFaults PRIVATE ${PROJECT_SOURCE_DIR} ${OpenCL_INCLUDE_DIRS})

opennet_suite(Pipeline OpenNetTestFaults OpenNet OpenCL::OpenCL OpenNetTensorExamples)
add_dependencies(OpenNet_TestPipeline OpenNet_Tool)
