#include "OpenNet/Stages/Names/NameSet.h"

#include "OpenNet/Port/Arena.h"

#include <algorithm>
#include <bit>

namespace OpenNet::Internal
{

namespace
{

std::uint64_t HashOfName(std::string_view name)
{
    return std::hash<std::string_view>()(name);
}

std::uint64_t DotCountBit(std::size_t dots)
{
    return std::uint64_t{1} << std::min<std::size_t>(dots, 63);
}

}

NameSet::NameSet(std::string names, std::size_t count)
    : mNames(std::move(names)), mMask(std::bit_ceil(count + count / 2 + 1) - 1),
      mSlotMemory(AllocateTable((mMask + 1) * sizeof(Slot))), mSlots(reinterpret_cast<Slot*>(mSlotMemory.get()))
{
    for (std::size_t start = 1; start < mNames.size();)
    {
        const std::string_view name(&mNames[start], static_cast<unsigned char>(mNames[start - 1]));
        const std::uint64_t hash = HashOfName(name);
        Slot& slot = Find(name, hash);
        mSize += slot.start == 0;
        slot = {static_cast<std::uint32_t>(hash >> 32), static_cast<std::uint32_t>(start)};
        mDotCounts |= DotCountBit(std::ranges::count(name, '.'));
        start += name.size() + 1;
    }
}

NameSet::Slot& NameSet::Find(std::string_view name, std::uint64_t hash) const
{
    for (std::size_t index = hash;; ++index)
        if (Slot& slot = mSlots[index & mMask];
            slot.start == 0 ||
            (slot.check == hash >> 32 &&
             name == std::string_view(&mNames[slot.start], static_cast<unsigned char>(mNames[slot.start - 1]))))
            return slot;
}

bool NameSet::AnyDomain(std::string_view name, const auto& test) const
{
    std::size_t dots = 0;
    for (std::size_t start = name.size(); start-- != 0;)
        if (start == 0 || name[start - 1] == '.')
            if ((mDotCounts & DotCountBit(dots++)) != 0 && test(name.substr(start)))
                return true;
    return false;
}

void NameSet::Prefetch(std::string_view name) const
{
    AnyDomain(name, [this](std::string_view domain) {
        __builtin_prefetch(mSlots + (HashOfName(domain) & mMask));
        return false;
    });
}

bool NameSet::Covers(std::string_view name) const
{
    return AnyDomain(name, [this](std::string_view domain) { return Find(domain, HashOfName(domain)).start != 0; });
}

}
