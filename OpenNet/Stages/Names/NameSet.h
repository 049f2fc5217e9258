#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace OpenNet::Internal
{

/// Domain names, each of which covers its subdomains. It never changes, and is safe from any thread.
class NameSet
{
public:
    /// `names` has `count` of them, each after a byte for its size. Some may be the same.
    NameSet(std::string names, std::size_t count);

    /// Starts to fetch the memory that Covers will need for that name.
    void Prefetch(std::string_view name) const;
    [[nodiscard]] bool Covers(std::string_view name) const;

    [[nodiscard]] std::size_t Size() const { return mSize; }
    [[nodiscard]] std::size_t MemorySize() const { return mNames.size() + (mMask + 1) * sizeof(Slot); }

private:
    /// A name that is not in the set is almost always told by `check`, without a look at any text.
    struct Slot
    {
        std::uint32_t check;
        /// Where its text starts in `mNames`, or 0 if the slot is free.
        std::uint32_t start;
    };

    /// Returns the name's slot, or the free one where it would go.
    [[nodiscard]] Slot& Find(std::string_view name, std::uint64_t hash) const;
    /// Tries `test` on each domain that the name lies in, if any entry has that many labels.
    bool AnyDomain(std::string_view name, const auto& test) const;

    std::string mNames;
    std::size_t mSize = 0;
    std::size_t mMask;
    std::shared_ptr<std::byte> mSlotMemory;
    Slot* mSlots;
    /// Bit n is set if an entry has n dots. The last bit stands for all larger numbers too.
    std::uint64_t mDotCounts = 0;
};

}
