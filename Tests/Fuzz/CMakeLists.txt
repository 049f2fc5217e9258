find_package(Protobuf REQUIRED)
find_package(ONNX REQUIRED)
pkg_check_modules(Prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)

# The targets call private functions, so the layers and the console are linked in, and libOpenNet is not.
file(GLOB sources CONFIGURE_DEPENDS Targets/*.cpp)
add_library(OpenNetFuzzTargets STATIC ${sources})
set(objects $<TARGET_OBJECTS:OpenNetConsole> $<TARGET_OBJECTS:OpenNetSystem> $<TARGET_OBJECTS:OpenNetAdapters>)
target_link_libraries(OpenNetFuzzTargets PUBLIC OpenNetSystem PRIVATE PkgConfig::Prometheus)
set_target_properties(OpenNetFuzzTargets PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

if(OPENNET_FUZZ)
    add_executable(OpenNet_Fuzz LibFuzzer/Main.cpp LibFuzzer/ModelMutator.cpp ${objects})
    target_link_libraries(OpenNet_Fuzz PRIVATE OpenNetFuzzTargets onnx_proto -fsanitize=fuzzer)
    # Coverage of the mutator would mislead the search.
    target_compile_options(OpenNet_Fuzz PRIVATE -fno-sanitize=fuzzer-no-link)
    # The console waits for libOpenNet, in which clang leaves its sanitizers' symbols undefined.
    target_link_options(OpenNet PRIVATE LINKER:-z,undefs)
else()
    target_compile_options(OpenNetFuzzTargets PRIVATE -O0)
    opennet_suite(Fuzz OpenNetFuzzTargets)
    target_sources(OpenNet_TestFuzz PRIVATE ${objects})
endif()
