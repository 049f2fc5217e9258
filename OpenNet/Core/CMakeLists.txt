find_package(Boost REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
pkg_check_modules(Archive REQUIRED IMPORTED_TARGET GLOBAL libarchive)
opennet_layer(Core Boost::headers fmt::fmt OpenSSL::Crypto PkgConfig::Archive Threads::Threads)
