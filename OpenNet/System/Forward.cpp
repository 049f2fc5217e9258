#include "OpenNet/Core/Access.h"
#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/SourceText.h"
#include "OpenNet/Device/Includes.h"
#include "OpenNet/Port/Batch.h"

#include <OpenNet/Adapter.h>
#include <OpenNet/Function_Forward.h>
#include <OpenNet/Kernel_Forward.h>

namespace OpenNet
{

using namespace Internal;

namespace
{

/// The destinations of a forwarding filter, and the code that follows from them.
struct Destinations
{
    SourceCode& code;
    const char* file;
    std::uint32_t& mask;

    void Set(std::uint32_t bits) const
    {
        SourceText& text = Access::State(code).text;
        text.Clear();
        text.Append(EmbeddedPiece(file).text, "");
        text.Replace("DESTINATIONS", fmt::format("{:#010x}", bits));
        mask = bits;
    }

    static std::uint32_t BitOf(const Adapter* adapter)
    {
        unsigned number = 0;
        Require(NotNull(adapter)->GetAdapterNo(&number) == STATUS_OK, STATUS_ADAPTER_NOT_CONNECTED);
        return 1U << number;
    }

    Status Add(const Adapter* adapter) const
    {
        return Guard([&] {
            Require((mask & BitOf(adapter)) == 0, STATUS_DESTINATION_ALREADY_SET);
            Set(mask | BitOf(adapter));
        });
    }

    Status Remove(const Adapter* adapter) const
    {
        return Guard([&] {
            Require(NotNull(adapter)->IsConnected() && (mask & BitOf(adapter)) != 0, STATUS_DESTINATION_NOT_SET);
            Set(mask & ~BitOf(adapter));
        });
    }

    Status Reset() const
    {
        return Guard([&] {
            Require(mask != 0, STATUS_NO_DESTINATION_SET);
            Set(0);
        });
    }
};

Status DisplayDestinations(FILE* out, std::uint32_t mask)
{
    return Guard([&] {
        std::string list;
        for (unsigned number = 0; number < MaxAdapters; ++number)
            if ((mask >> number & 1) != 0)
                list += fmt::format(" {}", number);
        fmt::print(NotNull(out), "Destinations:{}\n", list.empty() ? " none" : list);
    });
}

constexpr const char* KernelFile = "Stages/forward.cl";
constexpr const char* FunctionFile = "Stages/forward_function.cl";

}

Kernel_Forward::Kernel_Forward()
{
    SetName("Kernel_Forward");
    Destinations{*this, KernelFile, mDestinations}.Set(0);
}

Status Kernel_Forward::AddDestination(Adapter* adapter)
{
    return Destinations{*this, KernelFile, mDestinations}.Add(adapter);
}

Status Kernel_Forward::RemoveDestination(Adapter* adapter)
{
    return Destinations{*this, KernelFile, mDestinations}.Remove(adapter);
}

Status Kernel_Forward::ResetDestinations()
{
    return Destinations{*this, KernelFile, mDestinations}.Reset();
}

Status Kernel_Forward::Display(FILE* out) const
{
    const Status status = Kernel::Display(out);
    return status == STATUS_OK ? DisplayDestinations(out, mDestinations) : status;
}

Function_Forward::Function_Forward()
{
    SetFunctionName("Function_Forward");
    Destinations{*this, FunctionFile, mDestinations}.Set(0);
}

Status Function_Forward::AddDestination(Adapter* adapter)
{
    return Destinations{*this, FunctionFile, mDestinations}.Add(adapter);
}

Status Function_Forward::RemoveDestination(Adapter* adapter)
{
    return Destinations{*this, FunctionFile, mDestinations}.Remove(adapter);
}

Status Function_Forward::ResetDestinations()
{
    return Destinations{*this, FunctionFile, mDestinations}.Reset();
}

Status Function_Forward::Display(FILE* out) const
{
    const Status status = Function::Display(out);
    return status == STATUS_OK ? DisplayDestinations(out, mDestinations) : status;
}

}
