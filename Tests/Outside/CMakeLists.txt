# Somebody else's project. It builds the examples against an installed OpenNet or, given a git URL, against a clone.
cmake_minimum_required(VERSION 3.25)
project(Outside VERSION 7 LANGUAGES CXX)

function(read_settings result)
    get_directory_property(settings COMPILE_OPTIONS)
    foreach(name BUILD_TYPE CXX_FLAGS CXX_FLAGS_RELEASE CXX_STANDARD CXX_VISIBILITY_PRESET EXPORT_COMPILE_COMMANDS
            INSTALL_PREFIX INSTALL_RPATH LIBRARY_OUTPUT_DIRECTORY RUNTIME_OUTPUT_DIRECTORY)
        string(APPEND settings " ${name}=${CMAKE_${name}}")
    endforeach()
    set(${result} "${settings}" PARENT_SCOPE)
endfunction()

read_settings(before)
if(URL)
    include(FetchContent)
    FetchContent_Declare(OpenNet GIT_REPOSITORY ${URL} GIT_TAG ${TAG})
    FetchContent_MakeAvailable(OpenNet)
else()
    find_package(OpenNet 1.0 REQUIRED)
endif()
read_settings(after)
if(NOT before STREQUAL after)
    message(FATAL_ERROR "OpenNet has changed this project's settings from\n${before}\nto\n${after}")
endif()

add_executable(embed ../../Examples/Embed.cpp)
target_link_libraries(embed PRIVATE OpenNet::OpenNet)

add_executable(controlled ../../Examples/Controlled.cpp)
target_link_libraries(controlled PRIVATE OpenNet::Control)
