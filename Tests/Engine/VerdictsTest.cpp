#include "OpenNet/Engine/Verdicts.h"

#include <boost/test/unit_test.hpp>

#include <functional>
#include <random>

using namespace OpenNet::Internal;

namespace
{

constexpr std::uint32_t Senders = 0b0110;
constexpr std::uint32_t Processed = OPEN_NET_PACKET_PROCESSED;
constexpr unsigned FrameSize = 100;
constexpr unsigned LargestFrame = 120;

/// A batch without bytes, in which a kernel has sent every packet to adapter 1.
struct Launched
{
    explicit Launched(unsigned count) : infos(count), origins(count), results(count), slots(count)
    {
        batch.infos = infos.data();
        batch.origins = origins.data();
        batch.columns[OPEN_NET_COLUMN_RESULTS] = results.data();
        batch.slots = slots.data();
        for (unsigned i = 0; i < count; ++i)
        {
            batch.Add(1000 * (i + 1), FrameSize, LinkTypeEthernet);
            infos[i].mSendTo = Processed | 2;
        }
    }

    Verdicts Settled() { return Settle(batch, Senders, LargestFrame); }

    std::vector<OpenNet_PacketInfo> infos;
    std::vector<OpenNet_Origin> origins;
    std::vector<OpenNet_Result> results;
    std::vector<FrameSlot> slots;
    Batch batch;
};

struct Outcome
{
    const char* name;
    std::function<void(OpenNet_PacketInfo&)> kernel;
    unsigned Verdicts::*counter;
    std::uint32_t destinations;
};

std::vector<Outcome> Outcomes()
{
    return {
        {"untouched", [](auto&) {}, &Verdicts::forwarded, 2},
        {"to two", [](auto& info) { info.mSendTo |= 4; }, &Verdicts::forwarded, 6},
        {"also to a non-sender", [](auto& info) { info.mSendTo |= 1; }, &Verdicts::forwarded, 2},
        {"moved to the room's start", [](auto& info) { info.mOffset_byte -= Room; }, &Verdicts::forwarded, 2},
        {"moved to the room's end", [](auto& info) { info.mOffset_byte += Room; }, &Verdicts::forwarded, 2},
        {"grown to the limit", [](auto& info) { info.mSize_byte = LargestFrame; }, &Verdicts::forwarded, 2},
        {"to nobody", [](auto& info) { info.mSendTo = Processed; }, &Verdicts::filtered, 0},
        {"unprocessed", [](auto& info) { info.mSendTo = 2; }, &Verdicts::unprocessed, 0},
        {"only to a non-sender", [](auto& info) { info.mSendTo = Processed | 1; }, &Verdicts::invalid, 0},
        {"before the room", [](auto& info) { info.mOffset_byte -= Room + 1; }, &Verdicts::invalid, 0},
        {"after the room", [](auto& info) { info.mOffset_byte += Room + 1; }, &Verdicts::invalid, 0},
        {"emptied", [](auto& info) { info.mSize_byte = 0; }, &Verdicts::invalid, 0},
        {"a size that wraps", [](auto& info) { info.mSize_byte = UINT32_MAX; }, &Verdicts::invalid, 0},
        {"grown past the limit", [](auto& info) { info.mSize_byte = LargestFrame + 1; }, &Verdicts::tooLarge, 0},
    };
}

}

// Runs of untouched packets take the quick path, so the odd ones are rare in some rounds and common in others.
BOOST_AUTO_TEST_CASE(EachPacketIsSettledByWhatTheKernelLeft)
{
    const std::vector<Outcome> outcomes = Outcomes();
    std::mt19937 random(1);
    for (unsigned round = 0; round < 300; ++round)
    {
        Launched launched(1 + random() % 200);
        std::vector<const Outcome*> chosen;
        Verdicts expected;
        for (OpenNet_PacketInfo& info : launched.infos)
        {
            const Outcome& outcome = outcomes[random() % (1 + round) == 0 ? random() % outcomes.size() : 0];
            outcome.kernel(info);
            chosen.push_back(&outcome);
            ++(expected.*outcome.counter);
            expected.toAny |= outcome.destinations;
            expected.toAll &= outcome.destinations;
        }

        const Verdicts verdicts = launched.Settled();
        for (const Outcome& outcome : outcomes)
            BOOST_REQUIRE_MESSAGE(verdicts.*outcome.counter == expected.*outcome.counter, outcome.name);
        BOOST_REQUIRE(verdicts.bytes == FrameSize * chosen.size());
        BOOST_REQUIRE(verdicts.toAny == expected.toAny && verdicts.toAll == expected.toAll);
        for (std::size_t i = 0; i < chosen.size(); ++i)
        {
            const OpenNet_PacketInfo& info = launched.infos[i];
            const FrameSlot& slot = launched.slots[i];
            BOOST_REQUIRE_MESSAGE((info.mSendTo & DestinationBits) == chosen[i]->destinations, chosen[i]->name);
            BOOST_REQUIRE(info.mOffset_byte >= slot.offset - Room &&
                          std::uint64_t{info.mOffset_byte} + info.mSize_byte <= slot.offset + slot.size + Room);
        }
    }
}

BOOST_AUTO_TEST_CASE(AFailedBatchIsDroppedOrPassedAsItCame)
{
    for (const std::uint32_t sendTo : {0U, 4U})
    {
        Launched launched(70);
        launched.infos[3].mOffset_byte = 7;
        launched.batch.MarkTooLarge(5, 9000);
        Overrule(launched.batch, sendTo);
        const Verdicts verdicts = launched.Settled();
        BOOST_TEST(verdicts.tooLarge == 1U);
        BOOST_TEST(verdicts.failed == (sendTo == 0 ? 69U : 0U));
        BOOST_TEST(verdicts.forwarded == 69 - verdicts.failed);
        BOOST_TEST(verdicts.unfiltered == verdicts.forwarded);
        BOOST_TEST(launched.infos[3].mOffset_byte == launched.slots[3].offset);
    }
}

BOOST_AUTO_TEST_CASE(MarksAndCutsAreCountedWhateverTheVerdict)
{
    Launched launched(130);
    launched.infos[0].mEvents = launched.infos[129].mEvents = OPEN_NET_UNPARSED_MARK;
    launched.infos[129].mSendTo = Processed;
    launched.origins[64].mMissing_byte = 1;
    // This capture claims a length on the wire below what it holds.
    launched.origins[65].mMissing_byte = -4;
    const Verdicts verdicts = launched.Settled();
    BOOST_TEST(verdicts.unparsed == 2U);
    BOOST_TEST(verdicts.truncated == 1U);
    BOOST_TEST(!verdicts.hasEvents);

    launched.infos[70].mSendTo |= OPEN_NET_PACKET_EVENT;
    BOOST_TEST(launched.Settled().hasEvents);
}
