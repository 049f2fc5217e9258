opennet_suite(Adapters OpenNet)
add_dependencies(OpenNet_TestAdapters OpenNet_Tool)
add_subdirectory(Host)
