opennet_layer(Device OpenNetCore OpenCL::OpenCL)

set(root ${PROJECT_SOURCE_DIR}/Kernels)
file(GLOB_RECURSE kernels CONFIGURE_DEPENDS ${root}/*.cl ${root}/*.h)
list(FILTER kernels EXCLUDE REGEX "/Kernels/Examples/")
add_custom_command(OUTPUT EmbeddedKernels.cpp
    COMMAND ${CMAKE_COMMAND} "-DROOT=${root}" "-DFILES=${kernels}" -DOUTPUT=EmbeddedKernels.cpp
        -P ${PROJECT_SOURCE_DIR}/CMake/EmbedKernels.cmake
    DEPENDS ${kernels} ${PROJECT_SOURCE_DIR}/CMake/EmbedKernels.cmake
    VERBATIM)
target_sources(OpenNetDevice PRIVATE EmbeddedKernels.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/EmbeddedKernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
