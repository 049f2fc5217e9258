#include "Adapters/Capture/Encoder.h"
#include "Adapters/Ports.h"
#include "OpenNet/Core/AsyncWriter.h"
#include "OpenNet/Core/Error.h"
#include "OpenNet/Port/FileChecks.h"

namespace OpenNet::Internal
{

namespace
{

/// Encodes packets straight into the backlog of an asynchronous writer.
class WritePort final : public Port
{
public:
    explicit WritePort(const std::string& path) : mPath(path)
    {
        ChooseFormat(path, {"pcap", "pcapng"});
        mFacts.comment = "Writes a capture";
        mFacts.canSend = mFacts.keepsFcs = true;
        mFacts.filesWritten = {path};
    }

    void Prepare(const OutputSettings& settings) override
    {
        if (mOpen)
            return;
        if (settings.fileSize != 0 && IsStandardOutput(mPath))
            throw Error(STATUS_INVALID_ARGUMENT, "Standard output cannot be rotated. Name a file.");
        mSettings = settings;
        mEncoder.emplace(mPath, settings);
        mWriter.emplace(settings.fileSize != 0 ? RotatedName(mPath, 0, settings.fileQty) : mPath);
    }

    void Open() override
    {
        mWriter->Begin();
        mOpen = true;
    }

    void Send(Delivery& delivery) override
    {
        if (!delivery.backpressure)
            mBacklogLimit = AsyncWriter::LargeBacklog;
        const Batch& batch = delivery.batch;
        AsyncWriter::Appender file(*mWriter);
        for (const std::uint32_t packet : delivery.packets)
        {
            if (file.HasReached(mBacklogLimit))
            {
                if (!delivery.backpressure)
                    return;
                *delivery.stalled = true;
                file.WaitForRoom();
            }
            const Record record{batch.Frame(packet), batch.WireSize(packet), TimeOf(batch.Origin(packet)),
                                batch.infos[packet].mLinkType, batch.CaptureInfoOf(packet)};
            if (mSettings.fileSize != 0 && mEncoder->SizeWith(record) > mSettings.fileSize)
                Rotate(file);
            mEncoder->Add(record, file.Bytes());
            delivery.CountSent(packet);
        }
    }

    void Flush() override
    {
        mEncoder->Complete(AsyncWriter::Appender(*mWriter).Bytes());
        mWriter->Flush();
    }

private:
    void Rotate(AsyncWriter::Appender& file)
    {
        mFileIndex = mFileIndex + 1 == mSettings.fileQty ? 0 : mFileIndex + 1;
        file.ContinueIn(RotatedName(mPath, mFileIndex, mSettings.fileQty));
        mEncoder->Restart();
    }

    std::string mPath;
    OutputSettings mSettings;
    std::optional<Encoder> mEncoder;
    std::optional<AsyncWriter> mWriter;
    bool mOpen = false;
    unsigned mFileIndex = 0;
    std::size_t mBacklogLimit = AsyncWriter::SmallBacklog;
};

}

std::unique_ptr<Port> OpenWritePort(const std::string& path)
{
    return std::make_unique<WritePort>(path);
}

}
