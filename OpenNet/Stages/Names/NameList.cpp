#include "OpenNet/Core/Error.h"
#include "OpenNet/Stages/Names/NameFile.h"
#include "OpenNet/Stages/Names/NameReader.h"

#include <OpenNet/NameList.h>

#include <span>

namespace OpenNet
{

using namespace Internal;

Status NameList::Load(const char* fileName)
{
    return Load(&fileName, 1);
}

Status NameList::Load(const char* const* fileNames, unsigned int count)
{
    return Guard([&] {
        Require(count != 0, STATUS_INVALID_ARGUMENT);
        std::vector<std::string> paths;
        for (const char* name : std::span(NotNull(fileNames), count))
            paths.emplace_back(NotNull(name));
        mState = LoadNames(paths);
    });
}

uint64_t NameList::GetCount() const
{
    return mState != nullptr ? mState->set.Size() : 0;
}

bool NameList::Covers(const char* name) const
{
    bool covers = false;
    Guard([&] {
        std::string text = NotNull(name);
        covers = mState != nullptr && FinishName(text) == NameOutcome::Named && mState->set.Covers(text);
    });
    return covers;
}

Status NameList::Display(FILE* out) const
{
    return Guard([&] { fmt::print(NotNull(out), "{}", mState != nullptr ? mState->Description() : "None\n"); });
}

}
