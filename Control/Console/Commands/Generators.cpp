#include "Control/Console/Session.h"

namespace OpenNet::Console
{

namespace
{

PacketGenerator& Generator(Request& request)
{
    return *request.instance.generators.at(request.session.SelectedGenerator());
}

void CreateGenerator(Request& request)
{
    auto& generators = request.instance.generators;
    std::string name = request.arguments.empty() ? "0" : request.NewName();
    for (unsigned number = 1; request.arguments.empty() && generators.contains(name); ++number)
        name = std::to_string(number);
    if (generators.contains(name))
        throw Failure("There is already a generator '{}'. Select it, or choose another name.", name);
    generators.emplace(name, Check(PacketGenerator::Create()));
    request.session.selected.generator = name;
}

void SelectGenerator(Request& request)
{
    request.session.selected.generator =
        Choose(request.arguments[0], NamesOf(request.instance.generators), "PacketGenerator");
}

void ListGenerators(Request& request)
{
    for (const auto& entry : request.instance.generators)
    {
        const std::string text = Displayed([&](FILE* out) { return entry.second->Display(out); });
        request.ListItem(entry.first == request.session.selected.generator,
                         fmt::format("{}: {}", entry.first, Lines(text).front()));
    }
}

void RemoveGenerator(Request& request)
{
    request.instance.generators.erase(request.session.SelectedGenerator());
    request.session.selected.generator.reset();
}

template <typename T>
void Configure(Request& request, T PacketGenerator::Config::*field, T most)
{
    PacketGenerator& generator = Generator(request);
    PacketGenerator::Config config = Get(generator, &PacketGenerator::GetConfig);
    config.*field = request.Number(0, T{0}, most);
    Check(generator.SetConfig(config));
}

void DisplayGenerator(Request& request)
{
    request.Display(Generator(request));
    const unsigned offset = Get(Generator(request), &PacketGenerator::GetConfig).mIndexOffset_byte;
    request.Print("Index offset: {}", offset == 0 ? "none" : std::to_string(offset));
}

}

std::vector<Command> GeneratorCommands()
{
    using Config = PacketGenerator::Config;
    return {
        {"PacketGenerator Create", "[NAME]", "Makes and selects a sender of test frames; by default they are numbered",
         "load", Holds::Data, CreateGenerator},
        {"PacketGenerator Select", "GENERATOR", "Selects one", "0", Holds::Data, SelectGenerator},
        {"PacketGenerator List", "", "Lists the generators", "", Holds::Data, ListGenerators},
        {"PacketGenerator Delete", "", "Stops and deletes the selected one", "", Holds::Data, RemoveGenerator},
        {"PacketGenerator Set Adapter", "ADAPTER", "Says where it sends", "1", Holds::Data,
         [](Request& r) { Check(Generator(r).SetAdapter(&r.session.FindAdapter(r.arguments[0]))); }},
        {"PacketGenerator Set Bandwidth", "MIB_PER_S", "Sets its rate", "12.5", Holds::Data,
         [](Request& r) { Configure(r, &Config::mBandwidth_MiB_s, 1e9); }},
        {"PacketGenerator Set PacketSize", "BYTES", "Sets the size of its frames", "1514", Holds::Data,
         [](Request& r) { Configure(r, &Config::mPacketSize_byte, ~0U); }},
        {"PacketGenerator Set IndexOffset", "BYTES", "Says where each frame has its 32-bit number; 0 for nowhere", "42",
         Holds::Data, [](Request& r) { Configure(r, &Config::mIndexOffset_byte, ~0U); }},
        {"PacketGenerator DisplayConfig", "", "Shows its configuration", "", Holds::Data, DisplayGenerator},
        {"PacketGenerator ResetConfig", "", "Restores the first configuration", "", Holds::Data,
         [](Request& r) { Check(Generator(r).ResetConfig()); }},
        {"PacketGenerator Start", "", "Starts sending", "", Holds::Data,
         [](Request& r) { Check(Generator(r).Start()); }},
        {"PacketGenerator Stop", "", "Stops sending", "", Holds::Data, [](Request& r) { Check(Generator(r).Stop()); }},
    };
}

}
