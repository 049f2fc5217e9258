#pragma once

#include "Tools/OpenNet_Tool/Options/Options.h"

namespace OpenNet::Tool
{

/// A bar with the time left, on standard error if that is a terminal, once captures have been read for a second.
class Progress
{
public:
    /// After the adapters have been opened.
    Progress(Console::Instance& instance, const RunOptions& options);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    void Show(double seconds);

private:
    Console::Instance& mInstance;
    const RunOptions& mOptions;
    /// The adapters' own descriptors, whose offsets also serve for a gzipped file.
    std::vector<int> mCaptures;
    double mNext = 1;
};

}
