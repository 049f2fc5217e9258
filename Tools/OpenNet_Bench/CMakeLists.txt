find_package(Boost REQUIRED COMPONENTS program_options)
find_package(Protobuf REQUIRED)
find_package(ONNX REQUIRED)
add_subdirectory(Gemm)

# The program carries its kernels and scripts, so that it can be copied to a machine with a GPU.
file(GLOB texts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/Kernels/Examples/mac_swap.cl *.cl Peers/*.py)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${texts})
foreach(file IN LISTS texts)
    cmake_path(GET file STEM name)
    file(READ ${file} ${name})
endforeach()
configure_file(Texts.h.in Texts.h @ONLY)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(OpenNet_Bench ${sources})
target_include_directories(OpenNet_Bench PRIVATE ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(OpenNet_Bench PRIVATE
    OpenNet OpenNetBenchGemm Boost::program_options fmt::fmt onnx_proto PkgConfig::Pcap)
