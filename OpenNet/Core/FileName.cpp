#include "OpenNet/Core/FileName.h"

#include "OpenNet/Core/Error.h"

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace OpenNet::Internal
{

std::string_view CompressionSuffix(std::string_view path)
{
    for (const std::string_view suffix : {".gz", ".gzip", ".zst", ".zstd", ".xz"})
        if (boost::iends_with(path, suffix))
            return path.substr(path.size() - suffix.size());
    return {};
}

std::string ChooseFormat(const std::string& path, const std::vector<std::string>& formats)
{
    constexpr std::array WellKnown = {"pcap", "pcapng", "erf",  "snoop", "json", "jsonl",   "ndjson", "csv",
                                      "tsv",  "xml",    "yaml", "yml",   "html", "parquet", "xlsx",   "npy",
                                      "npz",  "zip",    "tar",  "tgz",   "7z",   "bz2",     "lz4",    "lzma",
                                      "lz",   "lzo",    "br",   "z",     "gz",   "zst",     "xz"};
    const std::string stem = path.substr(0, path.size() - CompressionSuffix(path).size());
    const auto isExtension = [&](const std::string& format) { return boost::iends_with(stem, '.' + format); };
    if (const auto named = std::ranges::find_if(formats, isExtension); named != formats.end())
        return *named;
    if (const auto* other = std::ranges::find_if(WellKnown, isExtension); other != WellKnown.end())
        throw Error(STATUS_CANNOT_OPEN_OUTPUT_FILE,
                    "{} cannot be written as {}, which is no format of this output. End its name in .{}. To compress "
                    "it, add .gz, .zst or .xz.",
                    path, *other, fmt::join(formats, " or ."));
    return formats.front();
}

}
