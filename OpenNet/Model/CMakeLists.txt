opennet_layer(Model OpenNetTensor)

if(OPENNET_ONNX)
    # Debian's ONNX package names protobuf's target without finding it.
    find_package(Protobuf REQUIRED)
    find_package(ONNX REQUIRED)
    target_link_libraries(OpenNetModel PRIVATE onnx_proto)
    set_source_files_properties(Onnx/Reader.cpp PROPERTIES COMPILE_DEFINITIONS OPENNET_ONNX)
endif()
