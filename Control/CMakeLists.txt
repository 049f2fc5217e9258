find_package(Boost REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(Prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)

# The tool links these objects itself, so that the shared library exports nothing but class Control.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(OpenNetConsole STATIC ${sources})
target_include_directories(OpenNetConsole PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(OpenNetConsole PUBLIC OpenNet fmt::fmt Threads::Threads
    PRIVATE Boost::headers nlohmann_json::nlohmann_json PkgConfig::Prometheus)
# No packet passes through here, so a quick build matters more than quick code.
target_compile_options(OpenNetConsole PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)
set_target_properties(OpenNetConsole PROPERTIES UNITY_BUILD ON)

opennet_library(OpenNetControl Control $<TARGET_OBJECTS:OpenNetConsole>)
target_link_libraries(OpenNetControl PUBLIC OpenNet PRIVATE OpenNetConsole)
