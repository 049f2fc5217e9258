# Finds ONNX as ONNX::onnx and ONNX::onnx_proto, which older versions know by their bare names. Those also name
# protobuf's target without finding it.
find_package(Protobuf REQUIRED)
find_package(ONNX REQUIRED)
if(NOT TARGET ONNX::onnx)
    add_library(ONNX::onnx ALIAS onnx)
    add_library(ONNX::onnx_proto ALIAS onnx_proto)
endif()
