#pragma once

#include "OpenNet/Core/Provenance.h"
#include "OpenNet/Core/SourceText.h"
#include "OpenNet/Device/Device.h"

namespace OpenNet::Internal
{

/// One build of a packet kernel. It never changes.
class FilterProgram
{
public:
    /// Sets `log` even when it throws.
    FilterProgram(std::shared_ptr<Device> device, const std::vector<SourcePiece>& pieces, std::string& log);

    [[nodiscard]] const std::shared_ptr<Device>& GetDevice() const { return mDevice; }
    /// Its file, or else its name.
    [[nodiscard]] const std::string& Name() const { return mOrigin.name; }
    /// With its includes.
    [[nodiscard]] const std::vector<std::string>& Files() const { return mOrigin.files; }
    [[nodiscard]] const Provenance& Origin() const { return mOrigin; }
    [[nodiscard]] cl::Kernel MakeFilter() const { return MakeKernel(mProgram, "Filter"); }

    [[nodiscard]] unsigned ArgumentQty() const { return mArgumentQty; }
    [[nodiscard]] const std::string& ArgumentName(unsigned index) const { return mArgumentNames.at(index); }
    [[nodiscard]] const std::vector<std::string>& ArgumentNames() const { return mArgumentNames; }
    /// How often its text, with the definitions and the includes, has that identifier.
    [[nodiscard]] unsigned CountMentions(std::string_view name) const;

    /// False where the driver does not tell.
    [[nodiscard]] bool IsScalar(unsigned index) const { return mScalars.at(index); }

    /// By index. An index that the code skipped has no name.
    [[nodiscard]] const std::vector<std::string>& Counters() const { return mCounters; }
    [[nodiscard]] unsigned CellsPerCounter(unsigned batchSize) const;

private:
    void FindKernels();

    std::shared_ptr<Device> mDevice;
    Provenance mOrigin;
    std::string mSource;
    /// 0 where each place in a batch owns a cell.
    unsigned mSharedCells = 0;
    cl::Program mProgram;
    unsigned mArgumentQty = 0;
    std::vector<std::string> mArgumentNames;
    std::vector<bool> mScalars;
    std::vector<std::string> mCounters;
};

}
