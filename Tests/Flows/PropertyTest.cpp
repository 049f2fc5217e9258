// A capture's results are those of handling one packet at a time.
#include "Tests/Flows/PlainTracker.h"
#include "Tests/Support/SearchPath.h"

#include <random>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

/// Connections on a few ports open, talk and close in turn, with losses, repeats, forgeries and jumps in time.
class RandomTraffic
{
public:
    RandomTraffic(unsigned seed, std::size_t count, std::vector<std::string> payloads)
        : mRandom(seed), mPayloads(std::move(payloads))
    {
        while (packets.size() < count)
        {
            constexpr std::array<std::int64_t, 7> Jumps_s = {-40, 5, 20, 31, 61, 301, 7000};
            mTime += Chance(20) ? Jumps_s.at(mRandom() % Jumps_s.size()) * Second : mRandom() % 3 * 1000;
            const unsigned port = mRandom() % mConnections.size();
            port % 3 == 0 ? Add(port, Chance(2), 0) : Step(port);
        }
    }

    std::vector<Packet> packets;
    std::vector<KnownPacket> known;

private:
    struct Connection
    {
        std::uint32_t isn = 0xffff'0000;
        unsigned step = 0;
        std::array<std::uint32_t, 2> sent{};
    };

    bool Chance(unsigned oneIn) { return mRandom() % oneIn == 0; }

    void Step(unsigned port)
    {
        constexpr std::array<std::pair<bool, unsigned>, 10> Script = {{{true, Syn},
                                                                       {false, Syn | Ack},
                                                                       {true, Ack},
                                                                       {true, Ack},
                                                                       {false, Ack},
                                                                       {true, Ack},
                                                                       {false, Ack},
                                                                       {true, Fin | Ack},
                                                                       {false, Fin | Ack},
                                                                       {true, Ack}}};
        Connection& connection = mConnections.at(port);
        const bool resets = Chance(25);
        if (Chance(15))
            Add(port, true, Syn);
        else if (Chance(15))
            Add(port, Chance(2), Rst | Ack, true);
        else if (resets)
            Add(port, Chance(2), Rst | Ack);
        else if (const auto [up, flags] = Script.at(connection.step++); !Chance(12))
            Add(port, up, flags);
        if (resets || connection.step == Script.size())
            connection = {connection.isn + 300};
    }

    void Add(unsigned port, bool up, unsigned flags, bool isForged = false)
    {
        Connection& connection = mConnections.at(port);
        const Conversation talk{.clientPort = 1 + port, .isn = connection.isn, .v6 = port % 2 == 0};
        const std::string payload =
            flags == 0 || (flags == Ack && connection.step > 3) ? mPayloads.at(mRandom() % mPayloads.size()) : "";
        const std::uint32_t far = isForged ? 1U << 31 : 0;
        const std::string frame =
            flags == 0 ? talk.Udp(up, payload)
                       : talk.Tcp(up, flags, flags == Syn ? 0 : connection.sent.at(up) + far, payload, far);
        connection.sent.at(up) += flags != 0 ? payload.size() : 0;
        packets.push_back({frame, mTime, static_cast<std::uint32_t>(frame.size())});
        known.push_back(
            {mTime, port, up, flags != 0, flags, connection.isn, isForged, payload.c_str()[0], frame.size()});
    }

    std::mt19937 mRandom;
    std::vector<std::string> mPayloads;
    std::uint64_t mTime = Noon;
    std::array<Connection, 18> mConnections;
};

/// Batches of 1, 256 and 32,768, in place and staged, with one in flight and with several.
std::vector<Adapter::Config> BatchShapes()
{
    std::vector<Adapter::Config> shapes = {Batches(1, 256),   Batches(4, 1), Batches(3, 256),
                                           Batches(2, 32768), Batches(4, 7), Batches(1, 32768)};
    shapes[4].mFlags.mStaged = shapes[5].mFlags.mStaged = 1;
    return shapes;
}

void CheckSameInEveryShape(const std::vector<Packet>& packets, FlowRun::Setup setup)
{
    setup.adapter = Batches(1, 1);
    const FlowRun oneByOne(packets, setup);
    BOOST_TEST(oneByOne.counters.at("drop_flow") > 50);
    for (const Adapter::Config& shape : BatchShapes())
        BOOST_TEST_CONTEXT(shape.mBufferQty << " batches of " << shape.mBatchSize << ", staged "
                                            << shape.mFlags.mStaged)
        {
            setup.adapter = shape;
            const FlowRun run(packets, setup);
            for (const auto& [name, bytes] : oneByOne.files)
                BOOST_TEST((run.files.at(name) == bytes), name);
            for (const auto& [name, value] : oneByOne.counters)
                BOOST_TEST(run.counters.at(name) == value, name);
        }
}

}

BOOST_AUTO_TEST_SUITE(Properties)

BOOST_AUTO_TEST_CASE(TheTrackerAgreesWithAPlainOne)
{
    const std::vector<Adapter::Config> shapes = BatchShapes();
    for (unsigned seed = 0; seed < 24; ++seed)
        BOOST_TEST_CONTEXT("seed " << seed)
        {
            std::vector<std::string> payloads(seed % 2 == 0 ? 10 : 100, "data");
            payloads.insert(payloads.end(), {"!", "+", "~", "~"});
            const RandomTraffic traffic(seed, 2000, payloads);
            FlowRun::Setup setup{.adapter = shapes[seed % shapes.size()], .kernels = {Obedient}};
            setup.flows.mLimit = std::array{1000, 12, 6, 1}.at(seed / shapes.size());
            const FlowRun run(traffic.packets, setup);

            PlainTracker plain(setup.flows.mLimit);
            const Json ids = Column(run.verdicts, "/flow_id");
            const Json reasons = Column(run.verdicts, "/reason");
            for (std::size_t i = 0; i < traffic.known.size(); ++i)
                BOOST_TEST_REQUIRE(plain.Take(traffic.known[i]) == Json({ids.at(i), reasons.at(i)}),
                                   "packet " << i + 1);
            const Json expected = plain.Finish();
            BOOST_TEST_REQUIRE(run.records.size() == expected.size());
            for (std::size_t field = 0; field < PlainTracker::RecordFields.size(); ++field)
            {
                const Json values = Column(run.records, PlainTracker::RecordFields.at(field));
                for (std::size_t i = 0; i < expected.size(); ++i)
                    BOOST_TEST_REQUIRE(values[i] == expected[i][field], expected[i] << " and " << run.records[i]);
            }
        }
}

BOOST_AUTO_TEST_CASE(NoFileDependsOnTheBatchesWithAModelAndAChain)
{
    const std::vector<std::string> payloads = {SshBanner, HttpRequest, HttpRequest, "SSH-", "2.0-Open", "GET ",
                                               "x",       "!",         " !",        "+",    " +",       "++",
                                               "~",       " ~",        "*",         "*~",   "?"};
    for (const unsigned limit : {0, 8})
    {
        FlowRun::Setup setup{.kernels = {Obedient, "Tests/Flows/obey_second.cl"}, .dropped = "ssh"};
        setup.flows.mLimit = limit;
        setup.flows.mStreamMemory_byte = limit * 200;
        CheckSameInEveryShape(RandomTraffic(limit, 2500, payloads).packets, setup);
    }
}

BOOST_AUTO_TEST_CASE(NoFileDependsOnTheBatchesForRealTraffic)
{
    CheckSameInEveryShape(ReadPcap(Demo), {.kernels = {"Kernels/Examples/policy.cl"}, .dropped = "ssh,quic"});
}

BOOST_AUTO_TEST_CASE(NoFileDependsOnTheBatchesWithNamesAndPatterns,
                     *Needs("'" + Program("OpenNet_Tool") + "' check --patterns /dev/null"))
{
    const std::vector<std::string> payloads = {
        SshBanner, HttpRequest, "GET / HTTP/1.1\r\nHo", "st: a.org\r\n", "ab", "cd", "c", "!", "+"};
    const std::vector<Packet> random = RandomTraffic(1, 2500, payloads).packets;
    for (const char* path : SearchPaths)
        for (const auto policy : {Adapter::PATTERN_POLICY_PASS, Adapter::PATTERN_POLICY_DROP})
        {
            const ForcedSearchPath forced(path);
            const FlowRun::Setup setup{.kernels = {Obedient},
                                       .dropped = "ssh",
                                       .names = "www.example.org\na.org\ncom",
                                       .patterns = "1:/bc/\n2:/HTTP\\/1\\.[01] \\d+/\n3:/^cd/\n4:/\\x17\\x03\\x03/",
                                       .patternPolicy = policy};
            CheckSameInEveryShape(policy == Adapter::PATTERN_POLICY_DROP ? ReadPcap(Demo) : random, setup);
        }
}

BOOST_AUTO_TEST_SUITE_END()
