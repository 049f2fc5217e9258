#include "OpenNet/Stages/Flow/Seams.h"

namespace OpenNet::Internal
{

// The packet's own payload is searched anyway, so of a long one only the two ends are needed.
void FindSeams(const StreamHead& head, unsigned sender, StreamRange added, unsigned packet, Findings& findings)
{
    const StreamRange run = head.RunAt(sender, added.begin);
    // Takes the matches that end after `first`, and within reach of `last`.
    const auto add = [&](std::uint32_t first, std::uint32_t last) {
        const std::uint32_t begin = first - std::min(first - run.begin, SeamReach);
        const std::uint32_t end = std::min(last + SeamReach, run.end);
        const std::size_t start = findings.seamBytes.size();
        head.Copy(sender, {begin, end}, findings.seamBytes);
        const auto size = static_cast<std::uint32_t>(findings.seamBytes.size() - start);
        // Where the bytes are cut off, the last one is there only to show whether a word ends before it.
        findings.seams.push_back(
            {packet, start, size, first - begin, last + SeamReach - 1 - begin, std::min(added.end - begin, size)});
    };
    if (added.end - added.begin <= SeamReach && (run.begin != added.begin || run.end != added.end))
        return add(added.begin, added.end);
    if (run.begin != added.begin)
        add(added.begin, added.begin);
    if (run.end != added.end)
        add(added.end, added.end);
}

void ForgetAllButSeams(StreamHead& head, unsigned sender, std::uint32_t offset)
{
    const StreamRange run = head.RunAt(sender, offset);
    head.Forget(sender, {run.begin == 0 ? 0 : run.begin + SeamReach, run.end - std::min(run.end, SeamReach)});
}

}
