pkg_check_modules(Pcap REQUIRED IMPORTED_TARGET GLOBAL libpcap)
opennet_layer(Stages OpenNetModel OpenNetPort PkgConfig::Pcap)
