#include "Tools/OpenNet_Tool/Simulation.h"

#include "Control/Common/Text.h"
#include "Tools/OpenNet_Tool/Loading.h"
#include "Tools/OpenNet_Tool/Terminal.h"

#include <OpenNet/Processor.h>

#include <fmt/format.h>

#include <sys/mman.h>
#include <unistd.h>

#include <climits>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <set>

namespace OpenNet::Tool
{

namespace
{

/// The second start finds the path of Oclgrind's log here.
constexpr const char* LogVariable = "OPENNET_SIMULATION_LOG";

[[noreturn]] void RestartUnderOclgrind(const Arguments& arguments)
{
    const std::string log = fmt::format("/proc/self/fd/{}", memfd_create("oclgrind", 0));
    setenv(LogVariable, log.c_str(), 1);
    // The options that Oclgrind takes from its environment are no part of the cache's key.
    setenv("OPENNET_CACHE_DIR", "", 1);
    Arguments words{"oclgrind",
                    "--log",
                    log,
                    "--max-errors",
                    std::to_string(INT_MAX),
                    "--num-threads",
                    "1",
                    std::filesystem::read_symlink("/proc/self/exe"),
                    "check"};
    words.insert(words.end(), arguments.begin(), arguments.end());
    execvp(words.front().c_str(), const_cast<char* const*>(AsPointers(words).data()));
    throw Failure("check -r needs Oclgrind, which cannot be run: {}. Install the package oclgrind.",
                  std::strerror(errno));
}

/// Reads what Oclgrind has logged during each batch, which has one packet. It reports each line of the kernel once.
class FaultReporter final : public Observer
{
public:
    explicit FaultReporter(const char* log) : mLog(log) {}

    Status Observe(const FinishedBatch& batch) override
    {
        Adapter::TracedPacket packet{};
        batch.GetPacket(0, &packet);
        // The counter follows the observers, so the size as received shows only with the next batch.
        Report();
        mPacket = packet.mNumber;
        mSize = packet.mPacket.mSize_byte;
        mLog.clear();
        for (std::string line; std::getline(mLog, line);)
            mLines.push_back(line);
        return STATUS_OK;
    }

    /// Reports the faults of the latest packet.
    void Report()
    {
        std::uint64_t received = 0;
        adapter->GetCounter("rx_bytes", &received);
        const bool hasGrown = mSize > received - std::exchange(mReceived, received);

        // A message's first line is the fault. Among its indented lines is "At line L (column C) of FILE:".
        std::string fault;
        for (const std::string& line : std::exchange(mLines, {}))
            if (!line.empty() && line.front() != '\t')
                fault = line;
            else if (line.starts_with("\tAt line ") && !(hasGrown && IsAroundFrame(fault)))
            {
                const std::size_t file = line.find(" of ") + 4;
                const std::string place = fmt::format("{}{}", line.substr(file), std::stoul(line.substr(9)));
                if (places.insert(place).second)
                    fmt::print(stderr, "{}: {}, first on packet {}\n", Printable(place), Explain(fault), mPacket);
            }
    }

    Adapter* adapter = nullptr;
    std::set<std::string> places;

private:
    /// The library maps the memory around the frame, to have Oclgrind watch it.
    static bool IsAroundFrame(const std::string& fault) { return fault.find("mapped") != std::string::npos; }

    static std::string Explain(const std::string& fault)
    {
        const char* const access = fault.starts_with("Invalid read") ? "a read" : "a write";
        if (IsAroundFrame(fault))
            return fmt::format("{} outside the frame", access);
        return fault.find(" memory address ") != std::string::npos
                   ? fmt::format("{} outside a buffer or an array", access)
                   : Printable(fault);
    }

    std::ifstream mLog;
    std::vector<std::string> mLines;
    std::uint64_t mPacket = 0;
    std::uint64_t mSize = 0;
    std::uint64_t mReceived = 0;
};

}

void SimulateKernel(const CheckOptions& options, const Arguments& arguments)
{
    const char* const log = std::getenv(LogVariable);
    if (log == nullptr)
        RestartUnderOclgrind(arguments);
    ReserveDataOutput();

    FaultReporter reporter(log);
    const SystemPointer system = MakeSystem();
    Processor& processor = ChooseProcessor(*system, "0");
    System::Config limits = Get(*system, &System::GetConfig);
    limits.mPacketLimit = options.count;
    Check(system->SetConfig(limits));
    Check(system->TrackFlows());
    Instance instance(*system);

    Adapter* input = nullptr;
    Adapter* output = nullptr;
    Check(system->Adapter_OpenCaptures(AsPointers(options.captures).data(), options.captures.size(), &input));
    Check(system->Adapter_Open("memory:out", &output));
    Check(system->Adapter_Connect(input));
    Check(system->Adapter_Connect(output));
    Adapter::Config config{};
    config.mBufferQty = config.mBatchSize = 1;
    config.mLaunchLimit_ms = options.launchLimit_ms;
    Check(input->SetConfig(config));
    Check(input->SetProcessor(&processor));
    Kernel& kernel = LoadKernel(instance, options.kernel, processor);
    Check(input->SetInputFilter(&kernel));
    reporter.adapter = input;
    Check(input->AddObserver(&reporter));

    Attempts attempts;
    attempts.Make([&] {
        Check(system->Start());
        Status status = STATUS_TIMEOUT;
        while (status == STATUS_TIMEOUT)
            status = system->Wait(1000);
        Check(status);
    });
    attempts.Make([&] { Check(system->Stop()); });
    attempts.Conclude();
    reporter.Report();

    std::uint64_t packets = 0;
    std::uint64_t failures = 0;
    Check(kernel.GetCounter("packets", &packets));
    Check(kernel.GetCounter("assert_failures", &failures));
    if (!reporter.places.empty() || failures != 0)
        throw Failure("{} is at fault. Lines with bad accesses: {}. Failed assertions: {}.", *options.kernel.file,
                      reporter.places.size(), failures);
    fmt::print(DataOutput(), "{} has no fault on {} packets\n", Printable(*options.kernel.file), packets);
}

}
