#pragma once

#include "OpenNet/Pipeline/Private.h"

#include <OpenNet/FileWriter.h>

#include <mutex>

namespace OpenNet::Tool
{

/// `--verdicts`: a line of JSON for each packet. Any packet thread may add to it.
class VerdictLog
{
public:
    explicit VerdictLog(const std::string& path);

    void Add(unsigned adapterNo, const Private::FinishedBatch& finished);
    /// So that a run without packets also leaves its own file.
    void Close();

private:
    std::mutex mMutex;
    FileWriter mFile;
};

}
