#include "Adapters/Capture/MergedReader.h"

#include "OpenNet/Core/Warning.h"

#include <boost/algorithm/string/predicate.hpp>

#include <filesystem>

namespace OpenNet::Internal
{

namespace
{

/// When more files than this overlap in time, the others get a small buffer and hold no descriptor.
constexpr unsigned MostDescriptors = 16;
constexpr std::size_t SmallBufferSize = 8 << 10;

/// Leaves out hidden files, such as an editor's or a copy's drafts.
std::vector<std::string> ListFolder(const std::string& folder)
{
    std::vector<std::string> files;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error))
        if (!entry.path().filename().string().starts_with('.'))
            files.push_back(entry.path());
    if (error)
        throw Error(STATUS_CANNOT_OPEN_INPUT_FILE, "Cannot open {}: {}. Check its permissions.", folder,
                    error.message());
    return files;
}

}

MergedReader::MergedReader(const std::vector<std::string>& paths)
{
    // The second of each pair says whether the file was found in a folder.
    std::vector<std::pair<std::string, bool>> files;
    for (const std::string& path : paths)
        if (std::error_code missing; std::filesystem::is_directory(path, missing))
            for (const std::string& file : ListFolder(path))
                files.emplace_back(file, true);
        else
            files.emplace_back(path, false);
    std::ranges::sort(files,
                      [](const auto& a, const auto& b) { return strverscmp(a.first.c_str(), b.first.c_str()) < 0; });
    for (const auto& [path, inFolder] : files)
        Survey(path, inFolder);
    if (mFiles.empty() && mFault)
        std::rethrow_exception(mFault);
    if (mFiles.empty())
        throw Error(STATUS_EMPTY_INPUT_FILE, "{} {} no capture to read.", paths.front(),
                    paths.size() == 1 ? "is a folder with" : "and the other files hold");
}

void MergedReader::Survey(const std::string& path, bool inFolder)
try
{
    std::error_code missing;
    const bool regular = path != "-" && std::filesystem::is_regular_file(path, missing);
    if (inFolder && !regular)
        return Warn("{} is left out, since it is not a regular file.", path);

    auto reader = std::make_unique<CaptureReader>(path, false, regular ? SmallBufferSize : ByteSource::UsualBufferSize);
    const Record* first = reader->Peek();
    Input input{.file = static_cast<std::uint32_t>(mFiles.size()), .reader = nullptr};
    input.next = input.start = first != nullptr ? first->time_ns : -1;
    mNanoseconds |= reader->HasNanoseconds();
    mMayMixLinkTypes |= reader->MayMixLinkTypes() || (!mFiles.empty() && reader->FirstLinkType() != mFirstLinkType);
    if (mWaiting.empty() || mWaiting.front() > input)
        mFirstLinkType = reader->FirstLinkType();

    // A pipe can be read only once, so it stays open.
    if (!regular)
        input.reader = std::move(reader);
    mOpenQty += !regular;
    mFiles.push_back(path);
    mWaiting.push_back(std::move(input));
    std::ranges::push_heap(mWaiting, std::greater());
}
catch (const NotACapture&)
{
    // A folder often has notes beside its captures.
    if (!inFolder || boost::icontains(std::filesystem::path(path).filename().string(), ".pcap"))
        throw;
    Warn("{} is left out, since it is not a capture.", path);
}
catch (const Error& error)
{
    // tcpdump's newest file is empty until its buffer fills.
    if (error.GetStatus() == STATUS_EMPTY_INPUT_FILE)
        Warn("{} is left out, since it is empty.", path);
    else if (error.GetStatus() == STATUS_INVALID_CAPTURE)
        KeepFault(error);
    else
        throw;
}

void MergedReader::KeepFault(const std::exception& error)
{
    if (mFault)
        Warn(error.what());
    else
        mFault = std::current_exception();
}

const Record* MergedReader::Peek() noexcept
{
    while (mCurrent.reader != nullptr || !mWaiting.empty())
        try
        {
            if (mCurrent.reader == nullptr)
                TakeEarliest();
            const Record* record = PeekCurrent();
            if (record == nullptr && mCurrent.reader != nullptr)
                return nullptr;
            if (record == nullptr)
                continue;

            mCurrent.next = record->time_ns;
            if (mWaiting.empty() || mWaiting.front() > mCurrent)
            {
                mRecord = *record;
                mRecord.info.file = mCurrent.file;
                return &mRecord;
            }
            mWaiting.push_back(std::exchange(mCurrent, {}));
            std::ranges::push_heap(mWaiting, std::greater());
        }
        catch (const std::exception& error)
        {
            KeepFault(error);
            mOpenQty -= std::exchange(mCurrent.reader, nullptr) != nullptr;
        }
    return nullptr;
}

void MergedReader::TakeEarliest()
{
    std::ranges::pop_heap(mWaiting, std::greater());
    mCurrent = std::move(mWaiting.back());
    mWaiting.pop_back();
    if (mCurrent.reader != nullptr)
        return;
    const bool crowded = mOpenQty >= MostDescriptors;
    mCurrent.reader = std::make_unique<CaptureReader>(mFiles[mCurrent.file], false,
                                                      crowded ? SmallBufferSize : ByteSource::UsualBufferSize);
    ++mOpenQty;
    if (crowded)
        mCurrent.reader->ReleaseDescriptor();
}

const Record* MergedReader::PeekCurrent()
{
    const Record* record = mCurrent.reader->Peek();
    if (record == nullptr && mCurrent.reader->HasEnded())
    {
        mCurrent.reader.reset();
        --mOpenQty;
    }
    return record;
}

bool MergedReader::HasEnded() const
{
    const bool ended = mCurrent.reader == nullptr;
    if (ended && mFault)
        std::rethrow_exception(mFault);
    return ended;
}

void MergedReader::AwaitMore() const
{
    if (mCurrent.reader != nullptr)
        mCurrent.reader->AwaitMore();
}

}
