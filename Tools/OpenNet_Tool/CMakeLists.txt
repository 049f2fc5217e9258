find_package(Boost REQUIRED COMPONENTS program_options)
find_package(nlohmann_json REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(OpenNet_Tool ${sources})
target_include_directories(OpenNet_Tool PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(OpenNet_Tool PRIVATE OPENNET_VERSION="${PROJECT_VERSION}")
target_link_libraries(OpenNet_Tool PRIVATE OpenNet Boost::program_options fmt::fmt nlohmann_json::nlohmann_json)
install(TARGETS OpenNet_Tool)
