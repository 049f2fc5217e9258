# The installed tree, in three components: Runtime, Development and Tool. It holds no absolute path, so it can be moved.
set(root ${PROJECT_SOURCE_DIR})
set(data ${CMAKE_INSTALL_DATADIR}/OpenNet)

file(RELATIVE_PATH lib_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set_target_properties(OpenNet_Tool PROPERTIES INSTALL_RPATH "$ORIGIN/${lib_from_bin}")
set_target_properties(OpenNetControl PROPERTIES INSTALL_RPATH "$ORIGIN")
install(TARGETS OpenNet OpenNetControl EXPORT OpenNet
    LIBRARY COMPONENT Runtime NAMELINK_COMPONENT Development
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Development)
install(DIRECTORY ${root}/Includes/OpenNet TYPE INCLUDE)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(OpenNetConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT OpenNet NAMESPACE OpenNet:: FILE OpenNetConfig.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/OpenNet)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/OpenNetConfigVersion.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/OpenNet)

file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
foreach(file opennet.pc opennet-control.pc)
    configure_file(${file}.in ${file} @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${file} DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endforeach()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Tool)
install(TARGETS OpenNet_Tool)
install(PROGRAMS ${root}/Tools/Scripts/dump_stats.py TYPE BIN RENAME opennet-dump-stats)
install(PROGRAMS ${root}/Tools/Scripts/plot_stats.py TYPE BIN RENAME opennet-plot-stats)
install(DIRECTORY ${root}/Kernels/OpenNetK ${root}/Kernels/Examples DESTINATION ${data}/Kernels
    USE_SOURCE_PERMISSIONS PATTERN __pycache__ EXCLUDE)
install(FILES ${root}/Kernels/Tensor/helpers.h ${root}/Kernels/Tensor/slice_ops.cl DESTINATION ${data}/Kernels/Tensor)
install(FILES ${root}/Kernels/compile_flags.txt DESTINATION ${data}/Kernels)
install(FILES ${root}/Models/protocols.onnx DESTINATION ${data}/Models)
install(FILES ${root}/Tools/DemoCapture/traffic.pcap ${root}/Examples/opennet.service ${root}/Examples/opennet.conf
    DESTINATION ${data})
install(FILES ${root}/README.md ${root}/LICENSE TYPE DOC)
install(DIRECTORY ${root}/Docs ${root}/Examples TYPE DOC)
install(FILES completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME OpenNet_Tool)

add_custom_command(OUTPUT OpenNet_Tool.1
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/write-manual OpenNet_Tool.1
        ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:OpenNet_Tool>
    DEPENDS OpenNet_Tool write-manual
    VERBATIM)
add_custom_target(OpenNet_Manual ALL DEPENDS OpenNet_Tool.1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/OpenNet_Tool.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

configure_file(Doxyfile.in Doxyfile @ONLY)
add_custom_target(OpenNet_Reference COMMAND doxygen Doxyfile)

if(PROJECT_IS_TOP_LEVEL)
    include(Debian.cmake)
endif()
