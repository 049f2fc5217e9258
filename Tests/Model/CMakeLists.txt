if(NOT OPENNET_ONNX)
    return()
endif()

# The tests write their own models in ONNX's text form, whose parser the library has no use for.
find_package(Protobuf REQUIRED)
find_package(ONNX REQUIRED)
opennet_suite(Model OpenNetModel onnx onnx_proto)
