#include "Tools/OpenNet_Bench/Gemm/Peers.h"

#if __has_include(<dnnl.h>)

#include <dlfcn.h>
#include <dnnl.h>

#include <stdexcept>
#include <string>

OpenNet::Bench::PeerMultiply OpenNet::Bench::MakeOneDnn(const Operands& operands)
{
    // Loaded now, since the library is 40 MB that a machine with a GPU need not have.
    void* const library = dlopen(("libdnnl.so." + std::to_string(DNNL_VERSION_MAJOR)).c_str(), RTLD_NOW);
    if (library == nullptr)
        return {};
    const auto multiply = reinterpret_cast<decltype(&dnnl_gemm_u8s8s32)>(dlsym(library, "dnnl_gemm_u8s8s32"));
    const auto setThreads = reinterpret_cast<void (*)(int)>(dlsym(library, "omp_set_num_threads"));
    if (multiply == nullptr || setThreads == nullptr)
        return {};
    setThreads(1);

    return [multiply, &operands](std::int32_t* product) {
        const auto& [m, n, k, a, b] = operands;
        const std::int32_t noOffset = 0;
        if (multiply('N', 'N', 'F', m, n, k, 1, a.data(), k, 0, b.data(), n, 0, 0, product, n, &noOffset) !=
            dnnl_success)
            throw std::runtime_error("oneDNN's multiply failed.");
    };
}

#else

OpenNet::Bench::PeerMultiply OpenNet::Bench::MakeOneDnn(const Operands& /*operands*/)
{
    return {};
}

#endif
