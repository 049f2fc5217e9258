#pragma once

#include "Tests/Support/Process.h"
#include "Tests/Support/Tool.h"

#include <nlohmann/json.hpp>

namespace OpenNet::Test
{

constexpr const char* ShippedModel = "Models/protocols.onnx";

/// Passes if the text has those words.
boost::test_tools::assertion_result Has(const std::string& text, const std::string& words);

/// Runs the commands as a script.
Outcome Script(const std::string& commands);
/// `attach` with a `-c` for each command, none of which has an apostrophe.
Outcome Attached(const std::string& socket, const std::vector<std::string>& commands);

/// Has `mark.cl` with its `version.h` at 1, and a `table` that lists nothing.
struct MarkFiles : Folder
{
    MarkFiles();

    /// For `run`.
    [[nodiscard]] std::string Flags() const;
    void SetVersion(const std::string& version) const { Write("version.h", "#define VERSION " + version); }
};

/// `OpenNet_Tool run` with a control socket, ready for clients.
class Served
{
public:
    explicit Served(const std::string& flags);

    /// The output of commands that must succeed.
    std::string Do(const std::vector<std::string>& commands) const;
    [[nodiscard]] nlohmann::json Stats() const { return nlohmann::json::parse(Do({"Stats json"})); }
    /// Of the next packet.
    [[nodiscard]] std::string Reason() const;
    /// With `--metrics 0`.
    [[nodiscard]] unsigned Port() const;
    [[nodiscard]] std::string Metrics() const;

    Folder folder;
    const std::string socket = folder / "control";
    Process process;
};

/// A client that says what it likes.
class RawClient
{
public:
    explicit RawClient(const std::string& socket);
    /// On loopback.
    explicit RawClient(unsigned port);
    RawClient(const RawClient&) = delete;
    RawClient& operator=(const RawClient&) = delete;
    ~RawClient();

    /// As much as fits without waiting.
    void Send(const std::string& bytes) const;
    /// Until it has those words or the other end closes.
    std::string Receive(const std::string& words = "nothing says this") const;

private:
    int mSocket;
};

}
