#include "OpenNet/Stages/Patterns/PatternStage.h"

namespace OpenNet::Internal
{

namespace
{

class PatternRunner final : public HostRunner
{
public:
    PatternRunner(const PatternSettings& settings, bool followsSearch, FlowTracker* tracker,
                  const RunnerContext& context)
        : mPatterns(*settings.set), mDrops(settings.dropsMatches), mFollowsSearch(followsSearch), mTracker(tracker),
          mScanner(mPatterns.database.value()), mMatchedTotal(context.counters["pattern_matches"]),
          mHostTotal(context.counters["pattern_host_searches"])
    {
    }

    void Run(Batch& batch) override
    {
        std::uint32_t* const qtys = batch.MatchQtys();
        const std::vector<Seam>& seams = batch.findings.seams;
        auto seam = seams.begin();
        mHostQty = 0;
        for (unsigned i = 0; i < batch.count; ++i)
        {
            if (mFollowsSearch)
                Prefetch(batch, std::min(i + 48, batch.count - 1));
            const bool isOpen = batch.IsOpen(i);
            mIds.clear();
            if (isOpen && (!mFollowsSearch || qtys[i] >= SEARCH_ASK_HOST))
                SearchPayload(batch, i);
            else
                for (std::uint32_t place = 0; isOpen && place < qtys[i]; ++place)
                    mIds.push_back(mPatterns.ids[batch.Matches(i)[place]]);
            for (; seam != seams.end() && seam->packet == i; ++seam)
                if (isOpen)
                    SearchSeam(*seam, batch.findings.seamBytes);
            if (!mIds.empty())
                Record(batch, i);
            else if (qtys != nullptr && qtys[i] != 0)
                qtys[i] = 0;
        }
    }

    // The tracker has had its word, so the packets that were in flight when their flow was dropped are known.
    void Conclude(Batch& batch, bool failed) override
    {
        std::vector<FoundMatch>& matches = batch.findings.matches;
        if (failed)
            matches.clear();
        if (mTracker == nullptr)
            return;
        std::erase_if(matches, [&](const FoundMatch& match) {
            return OPEN_NET_IS_FLOW_REASON(batch.infos[match.packet].mReason);
        });
        for (FoundMatch& match : matches)
            if (const FlowNote& note = batch.FlowNotes()[match.packet]; note.id != 0)
                mTracker->Revisit(note.handle, [&](FlowState& flow) { match.isRepeat = !NoteInFlow(flow, match.id); });
    }

    void Count(Batch& batch, unsigned /*decidedEarly*/) override
    {
        const std::vector<FoundMatch>& matches = batch.findings.matches;
        unsigned packetQty = 0;
        for (std::size_t i = 0; i < matches.size(); ++i)
            packetQty += i == 0 || matches[i].packet != matches[i - 1].packet;
        mMatchedTotal += packetQty;
        mHostTotal += mHostQty;
    }

private:
    /// What the device has written or read is not in the host's cache.
    static void Prefetch(const Batch& batch, unsigned packet)
    {
        if (const std::uint32_t qty = batch.MatchQtys()[packet]; qty != 0)
            __builtin_prefetch(qty < SEARCH_ASK_HOST ? static_cast<const void*>(batch.Matches(packet))
                                                     : batch.Frame(packet).data());
    }

    void SearchPayload(const Batch& batch, unsigned packet)
    {
        const std::string_view payload = batch.Payload(
            packet, batch.Layers() != nullptr
                        ? batch.Layers()[packet]
                        : Packet_Parse(reinterpret_cast<const unsigned char*>(batch.base), &batch.infos[packet]));
        mHostQty += !payload.empty();
        for (const RegexScanner::Hit& hit : mScanner.FindFirst(payload))
            mIds.push_back(mPatterns.meanings[hit.index].id);
    }

    // Hyperscan tells only where a match ends. One that lies wholly within the later bytes is found in those alone too.
    void SearchSeam(const Seam& seam, std::string_view seamBytes)
    {
        const std::string_view bytes = seamBytes.substr(seam.start, seam.size);
        mLaterHits = mScanner.FindAll(bytes.substr(seam.laterBytes));
        std::ranges::sort(mLaterHits);
        for (const auto& [index, end] : mScanner.FindAll(bytes))
            if (end > seam.firstEnd && end <= seam.lastEnd && !mPatterns.meanings[index].needsOwnPayload &&
                !std::ranges::binary_search(mLaterHits, RegexScanner::Hit{index, end - seam.laterBytes}))
                mIds.push_back(mPatterns.meanings[index].id);
    }

    void Record(Batch& batch, unsigned packet)
    {
        std::ranges::sort(mIds);
        mIds.erase(std::unique(mIds.begin(), mIds.end()), mIds.end());
        for (const std::uint32_t id : mIds)
            batch.findings.matches.push_back({packet, id});
        if (batch.MatchQtys() != nullptr)
        {
            batch.MatchQtys()[packet] = mIds.size();
            std::copy_n(mIds.begin(), std::min<std::size_t>(mIds.size(), OPEN_NET_MAX_MATCHES), batch.Matches(packet));
        }
        if (mDrops)
            batch.Decide(packet, OPEN_NET_REASON_PATTERN);
        if (mDrops && mTracker != nullptr)
            batch.Flows()[packet].mVerdict = mTracker->PolicyVerdict();
    }

    /// Returns whether the id is new to the flow. One that finds no room will seem new again.
    bool NoteInFlow(FlowState& flow, std::uint32_t id) const
    {
        FlowDetails& details = mTracker->DetailsOf(flow);
        const auto place = std::ranges::lower_bound(details.matchedIds, id);
        const bool isNew = place == details.matchedIds.end() || *place != id;
        // A vector may have twice the room that it uses.
        if (isNew && details.matchedIdsMemory.Grow(2 * sizeof(id)))
            details.matchedIds.insert(place, id);
        return isNew;
    }

    const CompiledPatterns& mPatterns;
    bool mDrops;
    bool mFollowsSearch;
    FlowTracker* mTracker;
    RegexScanner mScanner;
    Counter& mMatchedTotal;
    Counter& mHostTotal;
    unsigned mHostQty = 0;
    /// Those of the packet at hand.
    std::vector<std::uint32_t> mIds;
    std::vector<RegexScanner::Hit> mLaterHits;
};

class PatternStage final : public Stage
{
public:
    PatternStage(PatternSettings settings, bool followsSearch, FlowTracker* tracker)
        : mSettings(std::move(settings)), mFollowsSearch(followsSearch), mTracker(tracker)
    {
    }

    std::string Name() const override { return mSettings.set->origin.name; }

    StageNeeds Needs(const Device& /*device*/) const override
    {
        const Columns matches = Columns().set(OPEN_NET_COLUMN_MATCH_QTYS).set(OPEN_NET_COLUMN_MATCHES);
        return {.place = Place::Host,
                .reads = Columns(matches).set(OPEN_NET_COLUMN_LAYERS).set(OPEN_NET_COLUMN_FLOWS),
                .writes = matches};
    }

    std::vector<CounterDescription> Counters() const override
    {
        return {{"pattern_matches"}, {"pattern_host_searches"}};
    }

    void AddTo(Legend& legend) const override
    {
        legend.signatureOf = [set = mSettings.set](std::uint32_t id) { return set->Signature(id).c_str(); };
    }

    std::unique_ptr<HostRunner> MakeHostRunner(const RunnerContext& context) const override
    {
        return std::make_unique<PatternRunner>(mSettings, mFollowsSearch, mTracker, context);
    }

private:
    PatternSettings mSettings;
    bool mFollowsSearch;
    FlowTracker* mTracker;
};

}

std::shared_ptr<const Stage> MakePatternStage(const PatternSettings& settings, bool followsSearch, FlowTracker* tracker)
{
    return std::make_shared<PatternStage>(settings, followsSearch, tracker);
}

}
