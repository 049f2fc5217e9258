# libOpenNet: all the layers.
get_property(layers GLOBAL PROPERTY OPENNET_LAYERS)
list(TRANSFORM layers REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
opennet_library(OpenNet OpenNet ${objects})
target_link_libraries(OpenNet PRIVATE ${layers})
target_include_directories(OpenNet PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/Includes>)
target_compile_features(OpenNet PUBLIC cxx_std_20)
