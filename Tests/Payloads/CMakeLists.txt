find_package(OpenSSL REQUIRED COMPONENTS Crypto)
opennet_suite(Payloads OpenNet nlohmann_json::nlohmann_json OpenSSL::Crypto)
add_dependencies(OpenNet_TestPayloads OpenNet_Tool)

if(OPENNET_PATTERNS)
    file(GLOB sources CONFIGURE_DEPENDS Patterns/*.cpp)
    target_sources(OpenNet_TestPayloads PRIVATE ${sources})
    target_link_libraries(OpenNet_TestPayloads PRIVATE PkgConfig::Hyperscan)
endif()
