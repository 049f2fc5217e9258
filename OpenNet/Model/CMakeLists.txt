opennet_layer(Model OpenNetTensor)

if(OPENNET_ONNX)
    include(${PROJECT_SOURCE_DIR}/CMake/Onnx.cmake)
    target_link_libraries(OpenNetModel PRIVATE ONNX::onnx_proto)
    set_source_files_properties(Onnx/Reader.cpp PROPERTIES COMPILE_DEFINITIONS OPENNET_ONNX)
endif()
