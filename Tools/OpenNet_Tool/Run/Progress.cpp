#include "Tools/OpenNet_Tool/Run/Progress.h"

#include "Control/Common/Files.h"
#include "Control/Reports/Report.h"
#include "Tools/OpenNet_Tool/Terminal.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

namespace OpenNet::Tool
{

Progress::Progress(Console::Instance& instance, const RunOptions& options) : mInstance(instance), mOptions(options)
{
    const bool sharesTheScreen = options.verdicts == "-" && isatty(fileno(DataOutput())) != 0;
    if (isatty(STDERR_FILENO) == 0 || sharesTheScreen)
        return;
    for (const AdapterOptions& adapter : options.adapters)
    {
        const std::string file = adapter.names.front() == "-" ? "/dev/stdin" : adapter.names.front();
        std::error_code unknown;
        if (adapter.kind == "read:" && adapter.names.size() == 1 && std::filesystem::is_regular_file(file, unknown))
            std::ranges::copy(Console::DescriptorsOn(file), std::back_inserter(mCaptures));
    }
}

Progress::~Progress()
{
    ShowBar("");
}

void Progress::Show(double seconds)
{
    if (mCaptures.empty() || seconds < mNext)
        return;
    if (const pid_t foreground = tcgetpgrp(STDERR_FILENO); foreground > 0 && foreground != getpgrp())
        return;
    mNext = seconds + 0.2;

    std::uint64_t packets = 0;
    for (const Console::Report::Provider& adapter : Console::Report(mInstance).adapters)
        packets += adapter.Total("rx_packets");
    double read = 0;
    double size = 0;
    for (const int capture : mCaptures)
        if (struct stat status = {}; fstat(capture, &status) == 0)
        {
            read += static_cast<double>(lseek(capture, 0, SEEK_CUR));
            size += static_cast<double>(status.st_size);
        }
    // Whichever end comes first.
    const double part = std::clamp(
        std::max({read / std::max(size, 1.0), seconds / mOptions.duration.value_or(HUGE_VAL),
                  mOptions.count != 0 ? static_cast<double>(packets) / static_cast<double>(mOptions.count) : 0}),
        1e-6, 1.0);

    const auto left = std::lround(seconds * (1 - part) / part);
    const std::string words =
        fmt::format(" {:3.0f}%  {} packets  {}:{:02} left", part * 100, packets, left / 60, left % 60);
    const std::size_t room = TerminalSize(STDERR_FILENO).columns - 1;
    const std::size_t width = std::min<std::size_t>(40, room - std::min(room, words.size() + 2));
    ShowBar(fmt::format("[{:<{}}]{}", std::string(std::lround(part * static_cast<double>(width)), '#'), width, words)
                .substr(0, room));
}

}
