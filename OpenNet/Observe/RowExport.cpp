#include "OpenNet/Core/AsyncWriter.h"
#include "OpenNet/Observe/FinishedBatch.h"

#include <OpenNet/Flow.h>

#include <boost/algorithm/string/predicate.hpp>

#include <fstream>

namespace OpenNet
{

using namespace Internal;

namespace Internal
{

/// A file in NumPy's format 1.0 whose array grows along its first axis.
class NumpyFile
{
public:
    /// `otherAxes` completes the shape's tuple after "(count,".
    NumpyFile(const std::string& path, const char* type, std::string otherAxes)
        : mPath(path), mType(type), mOtherAxes(std::move(otherAxes)), mWriter(path)
    {
    }

    void Append(std::span<const std::byte> bytes, std::uint64_t count)
    {
        if (const std::string header = !std::exchange(mBegun, true) ? Header() : ""; !header.empty())
            mWriter.Write(std::as_bytes(std::span(header)));
        mWriter.Write(bytes);
        mCount += count;
    }

    void Close()
    {
        Append({}, 0);
        mWriter.Flush();
        std::fstream file(mPath, std::ios::in | std::ios::out | std::ios::binary);
        if (!(file << Header() << std::flush))
            throw Error(STATUS_ERROR_WRITING_OUTPUT_FILE,
                        "Cannot write the number of rows into {}. Export to a regular file.", mPath);
    }

private:
    /// It always has 128 bytes, so that the count can be filled in last.
    [[nodiscard]] std::string Header() const
    {
        using namespace std::string_literals;
        const std::string fields =
            fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({},{})}}", mType, mCount, mOtherAxes);
        return "\x93NUMPY\x01\x00\x76\x00"s + fmt::format("{:<117}\n", fields);
    }

    std::string mPath;
    const char* mType;
    std::string mOtherAxes;
    AsyncWriter mWriter;
    bool mBegun = false;
    std::uint64_t mCount = 0;
};

/// A file of rows, and one with a number for each of them.
struct NumberedRows
{
    /// `kind` goes into the name of the second file. The rest is as for NumpyFile.
    void Open(const std::string& path, const char* kind, const char* type, const std::string& otherAxes)
    {
        if (IsStandardOutput(path) || !CompressionSuffix(path).empty())
            throw Error(STATUS_CANNOT_OPEN_OUTPUT_FILE,
                        "{} cannot take rows, because their number is written at the start once they have ended. Name "
                        "a plain .npy file.",
                        path);
        ChooseFormat(path, {"npy"});
        numbers.reset();
        numbersPath =
            fmt::format("{}.{}.npy", path.substr(0, path.size() - (boost::iends_with(path, ".npy") ? 4 : 0)), kind);
        rows.emplace(path, type, otherAxes);
        numbers.emplace(numbersPath, "<i8", "");
    }

    void RequireOpen() const
    {
        if (!numbers)
            throw Error(STATUS_CANNOT_OPEN_OUTPUT_FILE, "The export has no file. Call Open first.");
    }

    void Append(std::span<const std::byte> bytes, std::span<const std::uint64_t> theirNumbers)
    {
        RequireOpen();
        rows->Append(bytes, theirNumbers.size());
        numbers->Append(std::as_bytes(theirNumbers), theirNumbers.size());
    }

    void Close()
    {
        RequireOpen();
        rows->Close();
        numbers->Close();
    }

    std::string numbersPath;
    std::optional<NumpyFile> rows;
    std::optional<NumpyFile> numbers;
};

}

struct RowExport::State : NumberedRows
{
    unsigned rowSize = 0;
};

RowExport::RowExport() : mState(std::make_unique<State>()) {}

RowExport::~RowExport() = default;

Status RowExport::Open(const char* fileName, unsigned int rowSize_byte)
{
    return Guard([&] {
        mState->Open(NotNull(fileName), "packets", "|u1", fmt::format(" {}", rowSize_byte));
        mState->rowSize = rowSize_byte;
    });
}

const char* RowExport::GetPacketNumbersFileName() const
{
    return mState->numbersPath.c_str();
}

Status RowExport::Observe(const FinishedBatch& batch)
{
    return Guard([&] {
        mState->RequireOpen();
        const FinishedBatchImpl& finished = FinishedBatchImpl::Of(batch);
        std::vector<std::byte> rows;
        std::vector<std::uint64_t> numbers;
        for (unsigned i = 0; i < finished.batch.count; ++i)
            if (const auto* row = static_cast<const std::byte*>(batch.GetInput(i)))
            {
                if (finished.batch.inputs.size != mState->rowSize)
                    throw Error(STATUS_INVALID_SIZE,
                                "The export has rows of {} bytes, and the adapter keeps rows of {}.", mState->rowSize,
                                finished.batch.inputs.size);
                rows.insert(rows.end(), row, row + mState->rowSize);
                numbers.push_back(finished.Number(i));
            }
        mState->Append(rows, numbers);
    });
}

Status RowExport::Close()
{
    return Guard([&] { mState->Close(); });
}

struct SequenceExport::State : NumberedRows
{
    unsigned length = 0;
};

SequenceExport::SequenceExport() : mState(std::make_unique<State>()) {}

SequenceExport::~SequenceExport() = default;

Status SequenceExport::Open(const char* fileName, unsigned int sequenceLength)
{
    return Guard([&] {
        mState->Open(NotNull(fileName), "flows", "<f4", fmt::format(" 3, {}", sequenceLength));
        mState->length = sequenceLength;
    });
}

const char* SequenceExport::GetFlowIdsFileName() const
{
    return mState->numbersPath.c_str();
}

Status SequenceExport::Observe(const Flow* flows, unsigned int count, bool /*mayWait*/)
{
    return Guard([&] {
        std::vector<float> rows;
        std::vector<std::uint64_t> ids;
        for (const Flow& flow : std::span(flows, count))
        {
            if (flow.mSequence == nullptr)
                continue;
            if (flow.mSequenceLength != mState->length)
                throw Error(STATUS_INVALID_SIZE, "The export has sequences of {} payloads, and the adapter keeps {}.",
                            mState->length, flow.mSequenceLength);
            rows.insert(rows.end(), flow.mSequence, flow.mSequence + 3 * flow.mSequenceLength);
            ids.push_back(flow.mId);
        }
        mState->Append(std::as_bytes(std::span(rows)), ids);
    });
}

Status SequenceExport::Close()
{
    return Guard([&] { mState->Close(); });
}

}
