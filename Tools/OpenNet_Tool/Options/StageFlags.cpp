#include "Tools/OpenNet_Tool/Options/StageFlags.h"

#include "Tools/OpenNet_Tool/Options/ConfigFile.h"
#include "Tools/OpenNet_Tool/Options/Flags.h"

#include <OpenNet/Kernel.h>

#include <fmt/format.h>

#include <algorithm>

namespace OpenNet::Tool
{

namespace
{

void SortIntoScopes(const std::vector<Flag>& flags, const po::options_description& known, ScopedFlags& scoped,
                    std::vector<Flag>* scope)
{
    for (const Flag& flag : flags)
        if (flag.name == "--config")
            SortIntoScopes(ReadConfigFile(scoped.configFiles.emplace_back(flag.Value()), known), known, scoped, scope);
        else if (flag.name == "--on")
            scope = &scoped.byAdapter.try_emplace(ToNumber(flag.Title(), flag.Value(), 0U, 29U), 1, flag).first->second;
        else
            (IsStageFlag(flag.name) ? *scope : scoped.common).push_back(flag);
}

/// Adds the kernels of one scope to `kernels`, and their indexes to `chain`.
void ReadKernels(const CommandLine& line, std::vector<KernelOptions>& kernels, std::vector<std::size_t>& chain)
{
    line.Needs({"-D", "--buffer", "--save-buffer"}, {"-k"});
    const std::size_t first = kernels.size();
    for (const std::string& file : line.All("-k"))
    {
        chain.push_back(kernels.size());
        kernels.push_back({file, {}, {}, {}});
    }
    if (chain.size() > Adapter::MAX_FILTERS)
        throw UsageError(
            fmt::format("A chain has at most {} kernels, and this one would have {}. Join some of them into one.",
                        Adapter::MAX_FILTERS, chain.size()));
    // The flags ahead of the first -k belong to it too.
    std::size_t seen = 0;
    for (const Flag& flag : line.InOrder())
        if (flag.name == "-k")
            ++seen;
        else if (kernels.size() != first)
            AddKernelFlag(kernels[first + std::max<std::size_t>(seen, 1) - 1], flag);
}

/// An adapter's own flag takes the place of the common one. Its own model, class policy or list of names replaces the
/// common one whole.
bool Replaces(const CommandLine& own, const std::string& name)
{
    const bool ofModel = name == "--labels" || name == "--input-from" || name == "--input-scale" || name == "--output";
    const bool ofPolicy = name == "--drop-class" || name == "--keep-class";
    const bool ofNames = name == "--drop-names" || name == "--keep-names";
    return own.Has(name) || (ofNames && (own.Has("--drop-names") || own.Has("--keep-names"))) ||
           (ofModel && own.Has("-m")) || (ofPolicy && (own.Has("--drop-class") || own.Has("--keep-class")));
}

CommandLine Overlay(const CommandLine& common, const CommandLine& own)
{
    std::vector<Flag> flags = own.InOrder();
    std::ranges::copy_if(common.InOrder(), std::back_inserter(flags),
                         [&](const Flag& flag) { return !Replaces(own, flag.name); });
    return CommandLine(flags);
}

void ReadStagesBeforeKernels(const CommandLine& line, StageOptions& stages)
{
    CheckStageCombination(line);
    if (line.Has("--unparsed"))
        stages.unparsed =
            line.Choice("--unparsed", {"pass", "drop"}) == 0 ? Adapter::UNPARSED_PASS : Adapter::UNPARSED_DROP;
    stages.entersTunnels = line.Has("--tunnels");
    stages.match = line.Text("-f");
    stages.passUnmatched = line.Choice("--unmatched", {"drop", "pass"}) == 1;
    stages.keepsNames = line.Has("--keep-names");
    stages.nameFiles = line.All(stages.keepsNames ? "--keep-names" : "--drop-names");
    stages.patterns = line.Text("--patterns");
    stages.dropsMatches = line.Has("--drop-matches");
    stages.model = ReadModelOptions(line);
    constexpr float Lowest = std::numeric_limits<float>::lowest();
    stages.lowestScore = line.Number("--drop-below", Lowest).value_or(stages.lowestScore);
    stages.highestScore = line.Number("--drop-above", Lowest).value_or(stages.highestScore);

    const bool keep = line.Has("--keep-class");
    const Flag* classes = line.Find(keep ? "--keep-class" : "--drop-class");
    if (classes == nullptr)
        return;
    stages.policy = {classes->Value(), keep, line.Number("--threshold", Lowest).value_or(Lowest)};
    if (SplitList(classes->Value()).empty())
        throw UsageError(classes->origin + "The class policy names no class.");
}

}

ScopedFlags::ScopedFlags(const Arguments& words, const po::options_description& known)
{
    SortIntoScopes(ParseFlags(words, known), known, *this, &common);
}

void ReadStages(const ScopedFlags& flags, RunOptions& options)
{
    for (const auto& [number, own] : flags.byAdapter)
        if (number >= options.adapters.size())
            throw UsageError(fmt::format("{} names adapter {}, and there are only {}, from 0.", own.front().Title(),
                                         number, options.adapters.size()));

    const CommandLine common(flags.common);
    // An adapter's own model inherits none of these, so without a common model they would do nothing.
    for (const char* name : {"--labels", "--input-from", "--input-scale", "--output"})
        if (common.Has(name) && !common.Has("-m") &&
            std::ranges::any_of(flags.byAdapter, [](const auto& own) { return CommandLine(own.second).Has("-m"); }))
            throw UsageError(fmt::format("{} belongs to no model. Put it after the --on of the -m that it is for.",
                                         common.Find(name)->Title()));
    std::vector<std::size_t> commonChain;
    ReadKernels(common, options.kernels, commonChain);
    for (unsigned number = 0; number < options.adapters.size(); ++number)
    {
        AdapterOptions& adapter = options.adapters[number];
        const CommandLine own(flags.byAdapter.contains(number) ? flags.byAdapter.at(number) : std::vector<Flag>());
        adapter.namedBy = own.Has("--on") ? own.Find("--on")->Title() : "";
        adapter.stages.chain = commonChain;
        ReadKernels(own, options.kernels, adapter.stages.chain);
        if (adapter.kind != "write:")
            ReadStagesBeforeKernels(Overlay(common, own), adapter.stages);
    }
}

void AddKernelFlag(KernelOptions& kernel, const Flag& flag)
{
    const std::string text = flag.Value();
    const std::size_t equals = text.find('=');
    if (flag.name == "-D" && Kernel().Define(text.substr(0, equals).c_str(), "") != STATUS_OK)
        throw UsageError(flag.origin + Status_GetLastMessage());
    if (flag.name == "-D")
        kernel.definitions.emplace_back(text.substr(0, equals),
                                        equals == std::string::npos ? "1" : text.substr(equals + 1));
    const bool saves = flag.name == "--save-buffer";
    if (flag.name != "--buffer" && !saves)
        return;
    if (equals == std::string::npos || equals + 1 == text.size())
        throw UsageError(
            fmt::format("{} takes INDEX=FILE{}, not '{}'.", flag.Title(), saves ? "" : " or INDEX=SIZE", text));
    const std::string content = text.substr(equals + 1);
    if (saves && content == "-")
        throw UsageError(flag.Title() + " needs a file's name.");
    if (IsNumber(content) && !saves)
        ToNumber(flag.Title() + "'s size", content, 1U);
    const unsigned index = ToNumber(flag.Title() + "'s index", text.substr(0, equals), 1U, 1023U);
    if (!(saves ? kernel.savedBuffers : kernel.buffers).emplace(index, content).second)
        throw UsageError(fmt::format("{} names argument {} twice.", flag.Title(), text.substr(0, equals)));
}

ModelOptions ReadModelOptions(const CommandLine& line)
{
    const auto from =
        static_cast<Model::InputFrom>(line.Choice("--input-from", {"payload", "ip", "frame", "sequence"}));
    return {line.Text("-m"), line.Text("--labels"), line.Number("--input-scale", 1e-9F, 1e9F),
            line.Has("--input-from") ? std::optional(from) : std::nullopt, line.Text("--output")};
}

}
