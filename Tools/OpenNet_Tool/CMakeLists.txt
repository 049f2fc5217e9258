find_package(Boost REQUIRED COMPONENTS program_options)
pkg_check_modules(Edit REQUIRED IMPORTED_TARGET libedit)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(OpenNet_Tool ${sources})
target_compile_definitions(OpenNet_Tool PRIVATE OPENNET_VERSION="${PROJECT_VERSION}")
target_link_libraries(OpenNet_Tool PRIVATE OpenNetConsole OpenNetChildProcess Boost::program_options PkgConfig::Edit)
set_target_properties(OpenNet_Tool PROPERTIES UNITY_BUILD ON)
