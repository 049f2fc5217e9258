// Gives the manual's C++ fragments the variables that they assume, and prints their results. ManualTest.cpp writes each
// `.inc` file from its page.
#include <OpenNet/Control.h>
#include <OpenNet/CustomKernel.h>
#include <OpenNet/Model.h>
#include <OpenNet/SourceCode.h>
#include <OpenNet/StridedSliceKernel.h>
#include <OpenNet/System.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <iostream>
#include <numeric>
#include <vector>

using namespace OpenNet;

namespace
{

void Slice(Processor* processor)
{
    unsigned char bytes[24];
    unsigned char result[6] = {};
    std::iota(bytes, bytes + 24, 0);
#include "Slice.inc"
    std::cout << "slice";
    for (const int value : result)
        std::cout << ' ' << value;
}

void Affine(Processor* processor)
{
    int values[4] = {1, 2, 3, 4};
    Tensor in(processor, {{2, 2}, DataType::S32});
    Tensor out(processor, {{2, 2}, DataType::S32});
    SourceCode code;
    in.Write(values, sizeof(values));
    code.SetCode("affine.cl");
#include "Affine.inc"
    out.Read(values, sizeof(values));
    std::cout << "\naffine";
    for (const int value : values)
        std::cout << ' ' << value;
}

int Classify(Processor* processor)
{
    const unsigned rowQty = 1;
    const char* text = "INVITE sip:service@192.0.2.1:5060 SIP/2.0\r\nVia: SIP/2.0/UDP 192.0.2.10:5061";
    const auto* rows = reinterpret_cast<const unsigned char*>(text);
#include "Classify.inc"
    std::cout << "\nclass " << std::ranges::max_element(scores) - scores.begin();
    return status;
}

void Serve(System* system)
{
#include "Serve.inc"
    std::cout << "\nsocket " << std::filesystem::is_socket("appliance/control") << '\n';
}

}

int main()
{
    System* system = System::Create();
    Slice(system->Processor_Get(0));
    Affine(system->Processor_Get(0));
    const int status = Classify(system->Processor_Get(0));
    Serve(system);
    system->Delete();
    return status;
}
