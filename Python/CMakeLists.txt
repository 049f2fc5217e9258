# The Python package. pip installs it by way of pyproject.toml, and the tests import it from the build's folder `python`.
if(NOT SKBUILD AND DEFINED ENV{OPENNET_PYTHON})
    set(Python_EXECUTABLE $ENV{OPENNET_PYTHON})
endif()
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS Native/*.cpp)
Python_add_library(OpenNetPython MODULE WITH_SOABI ${sources})
target_include_directories(OpenNetPython PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(OpenNetPython PRIVATE OpenNet pybind11::headers)
set_target_properties(OpenNetPython PROPERTIES OUTPUT_NAME _native INSTALL_RPATH "$ORIGIN"
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/python/opennet)
configure_file(opennet/__init__.py ${PROJECT_BINARY_DIR}/python/opennet/__init__.py COPYONLY)

if(SKBUILD)
    install(TARGETS OpenNetPython DESTINATION opennet COMPONENT Python)
    # A wheel holds no links.
    install(FILES $<TARGET_FILE:OpenNet> RENAME $<TARGET_SONAME_FILE_NAME:OpenNet> DESTINATION opennet COMPONENT Python)
endif()
