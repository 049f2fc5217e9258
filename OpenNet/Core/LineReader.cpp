#include "OpenNet/Core/LineReader.h"

#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/File.h"

#include <algorithm>

namespace OpenNet::Internal
{

void ReadLines(const std::string& path, std::size_t limit, ProvenanceBuilder& provenance,
               const std::function<void(unsigned, std::string_view)>& take)
{
    std::string pending;
    unsigned number = 0;
    bool followsReturn = false;
    const auto finishLine = [&](std::string_view line) {
        // Files that have been joined have a byte order mark at the start of each part.
        constexpr std::string_view ByteOrderMark = "\xEF\xBB\xBF";
        take(++number, Trimmed(line.substr(line.starts_with(ByteOrderMark) ? ByteOrderMark.size() : 0)));
    };
    provenance.AddFile(path);
    ReadInChunks(path, limit, [&](std::string_view chunk) {
        provenance.AddBytes(chunk);
        if (chunk.find('\0') != std::string_view::npos)
            throw Error(STATUS_INVALID_ARGUMENT,
                        "{} is not text: it holds NUL bytes. If it is UTF-16, save it as UTF-8. If it is compressed, "
                        "unpack it.",
                        path);
        while (!chunk.empty())
        {
            const std::size_t size =
                std::ranges::find_if(chunk, [](char letter) { return letter == '\n' || letter == '\r'; }) -
                chunk.begin();
            pending += chunk.substr(0, size);
            if (pending.size() > MaxLineSize)
                throw Error(STATUS_INVALID_ARGUMENT, "{}:{}: The line is longer than the limit of {} KiB.", path,
                            number + 1, MaxLineSize >> 10);
            if (size == chunk.size())
                return;
            if (!followsReturn || !pending.empty() || chunk[size] == '\r')
                finishLine(pending);
            followsReturn = chunk[size] == '\r';
            pending.clear();
            chunk.remove_prefix(size + 1);
        }
    });
    if (!pending.empty())
        finishLine(pending);
}

}
