#pragma once

#include "Tests/Support/Environment.h"

#include <vector>

namespace OpenNet::Test
{

/// The text of each block that a page of the manual fences as that language.
inline std::vector<std::string> CodeBlocks(const std::string& page, const std::string& language)
{
    const std::string text = ReadFile(page);
    const std::string fence = "```" + language + '\n';
    std::vector<std::string> blocks;
    for (std::size_t at = 0; (at = text.find(fence, at)) != std::string::npos;)
    {
        at += fence.size();
        blocks.push_back(text.substr(at, text.find("```", at) - at));
    }
    return blocks;
}

}
