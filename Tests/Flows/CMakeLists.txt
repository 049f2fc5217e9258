opennet_suite(Flows OpenNet nlohmann_json::nlohmann_json)
add_dependencies(OpenNet_TestFlows OpenNet_Tool)
