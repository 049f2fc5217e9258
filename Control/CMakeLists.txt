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
target_compile_options(OpenNetConsole PRIVATE -O1)
set_target_properties(OpenNetConsole PROPERTIES UNITY_BUILD ON)

add_library(OpenNetControl SHARED $<TARGET_OBJECTS:OpenNetConsole>)
add_library(OpenNet::Control ALIAS OpenNetControl)
target_link_libraries(OpenNetControl PUBLIC OpenNet PRIVATE OpenNetConsole)
target_link_options(OpenNetControl PRIVATE
    LINKER:--version-script=${PROJECT_SOURCE_DIR}/CMake/Exports.map LINKER:--no-undefined)
set_target_properties(OpenNetControl PROPERTIES INSTALL_RPATH "$ORIGIN")
install(TARGETS OpenNetControl)
install(PROGRAMS ../Tools/Scripts/dump_stats.py TYPE BIN RENAME opennet-dump-stats)
install(PROGRAMS ../Tools/Scripts/plot_stats.py TYPE BIN RENAME opennet-plot-stats)
install(FILES ../Examples/opennet.service DESTINATION ${CMAKE_INSTALL_DATADIR}/OpenNet)
