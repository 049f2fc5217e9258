opennet_suite(Tool nlohmann_json::nlohmann_json)
add_dependencies(OpenNet_TestTool OpenNet_Tool OpenNetControl OpenNetPython)
if(OPENNET_INSTALL)
    add_dependencies(OpenNet_TestTool OpenNet_Manual)
endif()
# What links a sanitized library must be built as it was.
target_compile_definitions(OpenNet_TestTool PRIVATE OPENNET_VERSION="${PROJECT_VERSION}"
    OPENNET_LIBDIR="${CMAKE_INSTALL_LIBDIR}" OPENNET_CXX="${CMAKE_CXX_COMPILER}" OPENNET_CXX_FLAGS="${CMAKE_CXX_FLAGS}")
if(TARGET OpenNet_Bench)
    add_dependencies(OpenNet_TestTool OpenNet_Bench)
endif()
