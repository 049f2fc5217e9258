add_library(OpenNetBenchGemm STATIC Gemm.cpp Gemmlowp.cpp OneDnn.cpp)
target_include_directories(OpenNetBenchGemm PUBLIC ${PROJECT_SOURCE_DIR} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(OpenNetBenchGemm PUBLIC OpenNet::OpenNet PRIVATE fmt::fmt Threads::Threads ${CMAKE_DL_LIBS})

# The program carries the script, so that it can be copied alone to a machine with a GPU.
file(READ cublaslt_peer.py script)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS cublaslt_peer.py)
file(CONFIGURE OUTPUT CublasLtPeer.h CONTENT "constexpr const char* CublasLtPeer = R\"py(@script@)py\";\n" @ONLY)

# gemmlowp is all headers, and uses its fastest kernel only when compiled for it.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    set_source_files_properties(Gemmlowp.cpp PROPERTIES COMPILE_OPTIONS "-O3;-mavx2;-DGEMMLOWP_ENABLE_AVX2")
endif()
