# One Debian package for each component.
set(CPACK_GENERATOR DEB)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The OpenNet contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "${PROJECT_DESCRIPTION}")
set(CPACK_STRIP_FILES ON)

# dpkg-shlibdeps finds what is linked. What is loaded at run time is named here.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_RUNTIME_PACKAGE_DEPENDS "pocl-opencl-icd | opencl-icd")
if(OPENNET_DPDK)
    # The names end in the number of DPDK's binary interface, which is 23 from release 22.11 to 23.07.
    string(REGEX MATCH "^([0-9]+)\\.([0-9]+)" release ${Dpdk_VERSION})
    math(EXPR abi "${CMAKE_MATCH_1} + ${CMAKE_MATCH_2} / 11")
    foreach(driver mempool-ring net-af-packet net-af-xdp net-memif net-null net-pcap net-tap)
        string(APPEND CPACK_DEBIAN_RUNTIME_PACKAGE_DEPENDS ", librte-${driver}${abi}")
    endforeach()
    set(CPACK_DEBIAN_RUNTIME_PACKAGE_SUGGESTS "dpdk, librte-meta-net")
endif()

set(CPACK_DEBIAN_RUNTIME_PACKAGE_NAME libopennet${PROJECT_VERSION_MAJOR})
set(CPACK_DEBIAN_RUNTIME_PACKAGE_SECTION libs)
set(CPACK_DEBIAN_RUNTIME_DESCRIPTION "The shared libraries libOpenNet and libOpenNetControl.")
set(this_runtime "${CPACK_DEBIAN_RUNTIME_PACKAGE_NAME} (= ${PROJECT_VERSION})")

set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_NAME libopennet-dev)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEVELOPMENT_DESCRIPTION "The headers, and the files for CMake and pkg-config.")
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS ${this_runtime})

set(CPACK_DEBIAN_TOOL_PACKAGE_NAME opennet)
set(CPACK_DEBIAN_TOOL_PACKAGE_SECTION net)
set(CPACK_DEBIAN_TOOL_DESCRIPTION "OpenNet_Tool, its scripts, the example kernels, the classifier and the manual.")
set(CPACK_DEBIAN_TOOL_PACKAGE_DEPENDS "${this_runtime}, python3")
set(CPACK_DEBIAN_TOOL_PACKAGE_SUGGESTS "bash-completion, python3-matplotlib")

foreach(component Runtime Development Tool)
    string(TOUPPER ${component} key)
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE RENAME copyright COMPONENT ${component} EXCLUDE_FROM_ALL
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/${CPACK_DEBIAN_${key}_PACKAGE_NAME})
endforeach()

include(CPack)
