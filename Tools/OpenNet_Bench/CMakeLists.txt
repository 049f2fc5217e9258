find_package(Boost REQUIRED COMPONENTS program_options)
find_package(Protobuf REQUIRED)
find_package(ONNX REQUIRED)
add_subdirectory(Gemm)

set(kernel_files ${PROJECT_SOURCE_DIR}/Kernels/Examples/mac_swap.cl ${CMAKE_CURRENT_SOURCE_DIR}/sum_classes.cl)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${kernel_files})
foreach(file IN LISTS kernel_files)
    cmake_path(GET file STEM name)
    file(READ ${file} ${name})
endforeach()
configure_file(KernelTexts.h.in KernelTexts.h @ONLY)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(OpenNet_Bench ${sources})
target_include_directories(OpenNet_Bench PRIVATE ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(OpenNet_Bench PRIVATE
    OpenNet OpenNetBenchGemm Boost::program_options fmt::fmt onnx_proto PkgConfig::Pcap)
