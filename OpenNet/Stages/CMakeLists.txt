pkg_check_modules(Pcap REQUIRED IMPORTED_TARGET GLOBAL libpcap)
opennet_layer(Stages OpenNetModel OpenNetPort PkgConfig::Pcap)

if(OPENNET_PATTERNS)
    pkg_check_modules(Hyperscan REQUIRED IMPORTED_TARGET GLOBAL libhs)
    target_link_libraries(OpenNetStages PRIVATE PkgConfig::Hyperscan)
    set_source_files_properties(Patterns/Hyperscan.cpp PROPERTIES COMPILE_DEFINITIONS OPENNET_PATTERNS)
endif()
