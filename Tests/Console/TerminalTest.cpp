#include "Tests/Console/Pty.h"
#include "Tests/Console/Served.h"
#include "Tests/Support/Packets.h"

#include <fmt/core.h>

using namespace OpenNet::Test;

BOOST_AUTO_TEST_CASE(TheConsoleCompletesRemembersAndIsInterrupted)
{
    Pty console(Program("OpenNet_Tool"));
    const auto enter = [&](const std::string& keys) {
        console.Type(keys + '\r');
        console.Expect("\n");
        return console.Expect(Pty::Prompt);
    };
    console.Expect(Pty::Prompt);

    BOOST_TEST(Has(enter("ada\to\trep\tTools/De\ttr\t"), fmt::format("Adapter 0 is replay:{}.", Demo)));
    console.Type("kernel ed\t\t");
    BOOST_TEST(Has(console.Expect("Edit_Search"), "Edit_Remove   Edit_Replace"));
    console.Expect("kernel Edit_");
    console.Interrupt();

    console.home.Write("my kérnels/search.cl", ReadFile("Kernels/Examples/search.cl"));
    enter("Kernel Create 'naïve one'");
    enter("Kernel SetCode " + console.home / "m\t\t");
    enter("Adapter SetI\t\t");
    BOOST_TEST(Has(console.Ask("Kernel List"), "* naïve one: " + console.home / "my kérnels/search.cl, sha256"));
    BOOST_TEST(Has(console.Ask("Strat"), "Did you mean 'Start'?"));

    console.Ask("Start");
    for (const char* endless : {"Wait", "Trace 1 tcp port 9"})
    {
        console.Type(endless + std::string("\r"));
        console.Expect("\n");
        console.Interrupt();
    }
    BOOST_TEST(Has(console.Ask("Display"), "Running"));
    BOOST_TEST(Has(enter("\x1b[A"), "Running"));

    console.Type("\x04");
    BOOST_TEST(console.process.End(0).status == 0);
    BOOST_TEST(Has(ReadFile(console.home / "state/opennet/history"), "Strat"));
}

BOOST_AUTO_TEST_CASE(AnAttachedConsoleRedrawsRatesAndOutlivesNoInstance)
{
    const MarkFiles files;
    Served served(fmt::format("{} -m {}", files.Flags(), ShippedModel));
    Pty console(fmt::format("{} attach {}", Program("OpenNet_Tool"), served.socket));
    console.Expect(Pty::Prompt);
    console.Type("UserBuffer Sel\t\t");
    console.Expect("arg1");
    console.Ask("");

    console.Type("Stats watch 0.1\r");
    console.Expect(" tls ");
    console.Expect("\x1b[H");
    const std::string frame = console.Expect("\x1b[J");
    for (const char* part : {"rx pkt/s", "in pipeline", "drop_filtered", " first ", " tls ", "mark.cl, sha256"})
        BOOST_TEST(Has(frame, part));
    console.Resize(10, 60);
    console.Expect("more lines need a taller window");
    console.Interrupt();

    BOOST_TEST(served.process.End().status == 0);
    console.Type("Stats\r");
    console.Expect("has ended");
    BOOST_TEST(console.process.End(0).status == 1);
}

BOOST_AUTO_TEST_CASE(ClosingItsTerminalEndsARunInGoodOrder)
{
    const Folder folder;
    Pty run(fmt::format("nice {} run --replay {} --stats {}", Program("OpenNet_Tool"), Demo, folder / "stats"));
    run.process.AwaitRunning();
    run.HangUp();
    BOOST_TEST(run.process.End(0).status == 0);
    BOOST_TEST(Has(ReadFile(folder / "stats"), "rx_packets"));
}

BOOST_AUTO_TEST_CASE(OnlyATerminalShowsProgress)
{
    // The output is a pipe that nothing reads yet, so the capture takes as long as the test likes.
    const Folder folder;
    const std::string capture = WritePcap(folder / "in.pcap", AsPackets(NumberedFrames(150000)));
    REQUIRE_SUCCESS(Shell(fmt::format("mkfifo {} {}", folder / "shown", folder / "plain")));
    const auto call = [&](const std::string& pipe) {
        return fmt::format("{} run -r {} -w /dev/fd/3 3<>{}", Program("OpenNet_Tool"), capture, folder / pipe);
    };
    Process plain(call("plain"));
    plain.AwaitRunning();
    Pty shown(call("shown"));
    BOOST_TEST(Has(shown.Expect(" left"), "%  "));

    const Process first("cat " + folder / "shown");
    const Process second("cat " + folder / "plain");
    shown.Expect("\x1b[KProcessor: ");
    const Outcome outcome = plain.End(0);
    BOOST_TEST(Ends(outcome, 0, "150000 packets in"));
    BOOST_TEST(outcome.errors.starts_with("Processor: "));
}

BOOST_AUTO_TEST_CASE(AnInterruptedAttachSaysWhatItLeftUndone)
{
    const Served served(fmt::format("--replay {}", Demo));
    Process client(fmt::format("{} attach {} -c 'Stats watch 0.1' -c Stop", Program("OpenNet_Tool"), served.socket));
    client.AwaitWords("rx pkt/s");
    BOOST_TEST(Ends(client.End(), 1, "Interrupted before 'Stop'"));
    BOOST_TEST(Has(served.Do({"Display"}), "Running"));
}

BOOST_AUTO_TEST_CASE(TheChildThatBuildsAKernelTakesSignals)
{
    // Only on the child's table, which is all zeros, does the trial launch last.
    const MarkFiles files;
    std::string code = ReadFile(files / "mark.cl");
    code.insert(code.find("    OPEN_NET_KERNEL_BEGIN"),
                "while (*(OPEN_NET_GLOBAL volatile const uchar*)table == 0) {}\n");
    const Served served(files.Flags() + " --device cpu");
    Process loader(fmt::format("{} attach {} -c 'Kernel Load {}'", Program("OpenNet_Tool"), served.socket,
                               files.Write("slow.cl", code)));
    std::string child;
    loader.Await([&] { return !(child = Shell(fmt::format("pgrep -P {}", served.process.Id())).output).empty(); });
    kill(std::stoi(child), SIGTERM);
    BOOST_TEST(Ends(loader.End(0), 1, "It ended with the signal 'Terminated'"));
    BOOST_TEST(served.Reason() == "first");
}
