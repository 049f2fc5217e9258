# A program of its own, since it starts DPDK's runtime itself.
pkg_check_modules(HostDpdk REQUIRED libdpdk)
list(FILTER HostDpdk_LINK_LIBRARIES INCLUDE REGEX "librte_(eal|ethdev|log|mbuf|mempool)\\.")
opennet_suite(DpdkHost OpenNet ${HostDpdk_LINK_LIBRARIES})
target_include_directories(OpenNet_TestDpdkHost SYSTEM PRIVATE ${HostDpdk_INCLUDE_DIRS})
target_compile_options(OpenNet_TestDpdkHost PRIVATE ${HostDpdk_CFLAGS_OTHER})
target_compile_definitions(OpenNet_TestDpdkHost PRIVATE ALLOW_EXPERIMENTAL_API)
# No fresh memory is zero by chance.
set_tests_properties(DpdkHost PROPERTIES ENVIRONMENT MALLOC_PERTURB_=165)
