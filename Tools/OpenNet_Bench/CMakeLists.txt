find_package(Boost REQUIRED COMPONENTS program_options)
find_package(nlohmann_json REQUIRED)
include(${PROJECT_SOURCE_DIR}/CMake/Onnx.cmake)

# The program carries its kernels and scripts, so that it can be copied to a machine with a GPU.
file(GLOB texts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/Kernels/Examples/mac_swap.cl *.cl Peers/*.py)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${texts})
foreach(file IN LISTS texts)
    cmake_path(GET file STEM name)
    file(READ ${file} ${name})
endforeach()
configure_file(Texts.h.in Texts.h @ONLY)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(NOT OPENNET_DPDK)
    list(FILTER sources EXCLUDE REGEX "/Lossless/")
endif()
if(NOT OPENNET_PATTERNS)
    list(FILTER sources EXCLUDE REGEX "/Patterns/")
endif()
add_executable(OpenNet_Bench ${sources})
add_dependencies(OpenNet_Bench OpenNet_Tool)
target_include_directories(OpenNet_Bench PRIVATE ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(OpenNet_Bench PRIVATE OpenNetChildProcess
    OpenNetConsole Boost::program_options nlohmann_json::nlohmann_json ONNX::onnx_proto OpenCL::OpenCL PkgConfig::Pcap
    ${CMAKE_DL_LIBS})

if(OPENNET_DPDK)
    pkg_check_modules(Dpdk REQUIRED libdpdk)
    list(FILTER Dpdk_LINK_LIBRARIES INCLUDE REGEX "librte_(eal|ethdev|mbuf|mempool)\\.")
    target_link_libraries(OpenNet_Bench PRIVATE ${Dpdk_LINK_LIBRARIES})
    target_include_directories(OpenNet_Bench SYSTEM PRIVATE ${Dpdk_INCLUDE_DIRS})
    target_compile_options(OpenNet_Bench PRIVATE ${Dpdk_CFLAGS_OTHER})
    target_compile_definitions(OpenNet_Bench PRIVATE OPENNET_DPDK ALLOW_EXPERIMENTAL_API)
endif()

if(OPENNET_PATTERNS)
    target_link_libraries(OpenNet_Bench PRIVATE PkgConfig::Hyperscan)
    target_compile_definitions(OpenNet_Bench PRIVATE OPENNET_PATTERNS)
endif()

# gemmlowp is all headers, and uses its fastest kernel only when compiled for it.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    set_source_files_properties(Gemm/Gemmlowp.cpp PROPERTIES COMPILE_OPTIONS "-O3;-mavx2;-DGEMMLOWP_ENABLE_AVX2")
endif()
