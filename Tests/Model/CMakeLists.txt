if(NOT OPENNET_ONNX)
    return()
endif()

# The tests write their own models in ONNX's text form, whose parser the library has no use for.
include(${PROJECT_SOURCE_DIR}/CMake/Onnx.cmake)
opennet_suite(Model OpenNetModel ONNX::onnx ONNX::onnx_proto)
