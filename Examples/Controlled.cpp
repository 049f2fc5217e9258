// An appliance with the console's socket and Prometheus metrics. It replays a capture through a kernel until SIGINT.
//   controlled traffic.pcap Kernels/Examples/search.cl /tmp/control 9464
//   OpenNet_Tool attach /tmp/control
#include <OpenNet/Adapter.h>
#include <OpenNet/Control.h>
#include <OpenNet/Kernel.h>
#include <OpenNet/System.h>

#include <csignal>
#include <iostream>
#include <string>

using namespace OpenNet;

namespace
{

int Serve(System& system, const char* socket, const char* metrics, const sigset_t& signals)
{
    Control control(system);
    unsigned int port = 0;
    if (control.Listen(socket) != STATUS_OK || control.ServeMetrics(metrics, &port) != STATUS_OK)
    {
        std::cerr << Status_GetLastMessage() << '\n';
        return 1;
    }
    std::cout << "Metrics on port " << port << std::endl;
    int signal = 0;
    return sigwait(&signals, &signal);
}

}

int main(int argc, char** argv)
{
    if (argc != 5)
    {
        std::cerr << "Usage: controlled CAPTURE KERNEL SOCKET [HOST:]PORT\n";
        return 2;
    }
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);

    System* system = System::Create();
    Adapter* input = nullptr;
    Kernel kernel;
    if (system == nullptr || system->Adapter_Open((std::string("replay:") + argv[1]).c_str(), &input) != STATUS_OK ||
        system->Adapter_Connect(input) != STATUS_OK || input->SetProcessor(system->Processor_Get(0)) != STATUS_OK ||
        kernel.SetCode(argv[2]) != STATUS_OK || input->SetInputFilter(&kernel) != STATUS_OK ||
        system->Start() != STATUS_OK)
    {
        std::cerr << Status_GetLastMessage() << '\n';
        return 1;
    }
    const int status = Serve(*system, argv[3], argv[4], signals);
    system->Delete();
    return status;
}
