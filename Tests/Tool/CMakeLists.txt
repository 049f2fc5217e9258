opennet_suite(Tool nlohmann_json::nlohmann_json)
add_dependencies(OpenNet_TestTool OpenNet_Tool)
