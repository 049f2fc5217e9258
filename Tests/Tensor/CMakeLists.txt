add_library(OpenNetTensorExamples OBJECT Examples/GroupedConvolution.cpp Examples/PayloadDistance.cpp)
target_include_directories(OpenNetTensorExamples PRIVATE ${PROJECT_SOURCE_DIR}/Includes)

opennet_suite(Tensor OpenNetTensor OpenNetTensorExamples)

# A CPU with VNNI would otherwise never run the AVX2 multiply.
file(STRINGS /proc/cpuinfo vnni REGEX avx512_vnni)
if(vnni)
    add_test(NAME TensorAvx2 COMMAND OpenNet_TestTensor --run_test=Gemm,Merging WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(TensorAvx2 PROPERTIES ENVIRONMENT POCL_KERNELLIB_NAME=avx2)
endif()
