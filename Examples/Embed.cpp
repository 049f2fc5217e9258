// An appliance with a receive loop of its own: it submits frames, and is handed those that a kernel lets through.
//   embed Kernels/Examples/search.cl
#include <OpenNet/Adapter.h>
#include <OpenNet/Kernel.h>
#include <OpenNet/System.h>

#include <cstdlib>
#include <iostream>
#include <string>

using namespace OpenNet;

namespace
{

void Check(bool succeeded)
{
    if (succeeded)
        return;
    std::cerr << Status_GetLastMessage() << '\n';
    std::exit(1);
}

void Check(Status status)
{
    Check(status == STATUS_OK);
}

constexpr std::size_t HeadersSize = 14 + 20 + 8;

/// Just enough of Ethernet, IPv4 and UDP to be parsed.
std::string Frame(const std::string& payload)
{
    std::string frame(HeadersSize, '\0');
    frame[12] = 0x08;
    frame[14] = 0x45;
    frame[23] = 17;
    return frame + payload;
}

void Print(void* /*context*/, const Adapter::Packet* packets, unsigned int count)
{
    for (unsigned int i = 0; i < count; ++i)
        std::cout
            << std::string_view(static_cast<const char*>(packets[i].mData), packets[i].mSize_byte).substr(HeadersSize)
            << '\n';
}

}

int main(int argc, char** argv)
{
    System* system = System::Create();
    Check(system != nullptr);

    Adapter* input = nullptr;
    Adapter* output = nullptr;
    Check(system->Adapter_Open("memory:input", &input));
    Check(system->Adapter_Open("memory:output", &output));
    Check(system->Adapter_Connect(input));
    Check(system->Adapter_Connect(output));
    Check(output->Packet_RegisterCallback(Print, nullptr));

    Kernel kernel;
    Check(kernel.SetCode(argc > 1 ? argv[1] : "search.cl"));
    Check(input->SetProcessor(system->Processor_Get(0)));
    Check(input->SetInputFilter(&kernel));

    Check(system->Start());
    for (const char* text : {"hello", "my password is 1234", "goodbye"})
    {
        const std::string frame = Frame(text);
        const Adapter::Packet packet{frame.data(), static_cast<unsigned int>(frame.size()), 0};
        Check(input->Packet_Submit(&packet, 1));
    }
    Check(system->Stop());

    uint64_t dropped = 0;
    Check(input->GetCounter("drop_filtered", &dropped));
    std::cout << dropped << " dropped\n";
    system->Delete();
}
