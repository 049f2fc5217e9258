find_package(Boost REQUIRED COMPONENTS unit_test_framework)

file(GLOB support CONFIGURE_DEPENDS Support/*.cpp)
add_library(OpenNetTestSupport STATIC ${support})
target_include_directories(OpenNetTestSupport PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/Includes)
target_link_libraries(OpenNetTestSupport PUBLIC OpenNetChildProcess Boost::unit_test_framework fmt::fmt PkgConfig::Pcap)
# In a unity build, GCC takes each source for a header, whose fixtures should not be private.
target_compile_options(OpenNetTestSupport PUBLIC -O1 $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
# Only some suites link the layers that it calls.
set_source_files_properties(Support/Rig.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# It is also preloaded into other people's programs, which a test starts, so it must need no sanitizer.
add_library(OpenNetTestLedger MODULE Sanitizers/Ledger/Ledger.cpp)
target_include_directories(OpenNetTestLedger PRIVATE ${OpenCL_INCLUDE_DIRS})
target_compile_options(OpenNetTestLedger PRIVATE -fno-sanitize=all)
target_link_options(OpenNetTestLedger PRIVATE -fno-sanitize=all)

# The program OpenNet_Test<name>, from the sources of the calling folder. It runs in the repository's root.
function(opennet_suite name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(OpenNet_Test${name} ${sources})
    target_link_libraries(OpenNet_Test${name} PRIVATE OpenNetTestSupport ${ARGN})
    add_dependencies(OpenNet_Test${name} OpenNetTestLedger)
    add_test(NAME ${name} COMMAND OpenNet_Test${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

find_package(nlohmann_json REQUIRED)
foreach(suite Core Tensor Model Engine Pipeline Flows Payloads Kernels Adapters Live Tool Console Fuzz)
    add_subdirectory(${suite})
endforeach()
