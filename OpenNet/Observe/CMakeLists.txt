find_package(nlohmann_json REQUIRED)
opennet_layer(Observe OpenNetStages nlohmann_json::nlohmann_json)
