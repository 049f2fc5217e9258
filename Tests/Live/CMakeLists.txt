opennet_suite(Live OpenNet)
add_dependencies(OpenNet_TestLive OpenNet_Tool)
