#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <string>
#include <vector>

namespace OpenNet::Internal
{

/// Gives each text a small number that it keeps for good. 0 stands for the empty text. Safe from any thread.
class NameTable
{
public:
    NameTable() { Number(""); }

    std::uint32_t Number(const std::string& text)
    {
        const std::scoped_lock lock(mMutex);
        const auto [entry, isNew] = mNumbers.try_emplace(text, mTexts.size());
        if (isNew)
            mTexts.push_back(entry->first.c_str());
        return entry->second;
    }

    /// The text lives as long as the table. It is empty for a number that was never given.
    [[nodiscard]] const char* Text(std::uint32_t number) const
    {
        const std::scoped_lock lock(mMutex);
        return number < mTexts.size() ? mTexts[number] : "";
    }

private:
    mutable std::mutex mMutex;
    std::map<std::string, std::uint32_t> mNumbers;
    std::vector<const char*> mTexts;
};

}
