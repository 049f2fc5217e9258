#include "Tools/OpenNet_Tool/Console/LineEditor.h"

#include "Control/Common/Text.h"
#include "Tools/OpenNet_Tool/Terminal.h"

#include <histedit.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <filesystem>

namespace OpenNet::Tool
{

using namespace Console;

namespace
{

/// Where the XDG Base Directory Specification puts a history. Empty if there is no home.
std::string HistoryFile()
{
    const char* state = std::getenv("XDG_STATE_HOME");
    const char* home = std::getenv("HOME");
    const bool named = state != nullptr && *state != '\0';
    if (!named && home == nullptr)
        return "";
    const auto folder = (named ? state : std::filesystem::path(home) / ".local/state") / "opennet";
    std::error_code notKept;
    std::filesystem::create_directories(folder, notKept);
    return folder / "history";
}

editline* MakeEditor()
{
    // Commands and file names are UTF-8, whatever the locale.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    return el_init("OpenNet_Tool", stdin, isatty(STDOUT_FILENO) != 0 ? stdout : stderr, stderr);
}

/// It never ends inside a character.
std::string CommonStart(const Words& sorted)
{
    const std::string& first = sorted.front();
    std::size_t size = std::ranges::mismatch(first, sorted.back()).in1 - first.begin();
    while (size != 0 && (first[size] & 0xc0) == 0x80)
        --size;
    return first.substr(0, size);
}

std::string Columns(Words words, std::size_t folderSize)
{
    constexpr std::size_t MostListed = 200;
    const std::size_t unlisted = words.size() - std::min(words.size(), MostListed);
    words.resize(words.size() - unlisted);
    const std::size_t width = std::ranges::max(words, {}, &std::string::size).size() - folderSize + 2;
    const std::size_t perLine = std::max<std::size_t>(TerminalSize(STDERR_FILENO).columns / width, 1);
    std::string text;
    for (std::size_t i = 0; i < words.size(); ++i)
        text += fmt::format("{}{:<{}}", i % perLine == 0 ? "\n" : "", words[i].substr(folderSize), width);
    return text + (unlisted == 0 ? "\n" : fmt::format("\nand {} more\n", unlisted));
}

}

LineEditor::LineEditor(Interpreter& interpreter)
    : mInterpreter(interpreter), mHistoryFile(HistoryFile()), mHistory(history_init(), history_end),
      mEditor(MakeEditor(), el_end)
{
    if (mHistory == nullptr || mEditor == nullptr)
        throw std::bad_alloc();
    HistEvent event{};
    ::history(mHistory.get(), &event, H_SETSIZE, 1000);
    ::history(mHistory.get(), &event, H_SETUNIQUE, 1);
    ::history(mHistory.get(), &event, H_LOAD, mHistoryFile.c_str());

    EditLine* editor = mEditor.get();
    el_set(editor, EL_CLIENTDATA, this);
    el_set(editor, EL_EDITOR, "emacs");
    el_set(editor, EL_SIGNAL, 1);
    el_set(editor, EL_HIST, ::history, mHistory.get());
    el_set(
        editor, EL_PROMPT, +[](EditLine*) { return "opennet> "; });
    // el_set would make wide copies of both texts, which libedit never frees.
    el_wset(editor, EL_ADDFN, L"complete", L"Completes a word", OnTab);
    for (const auto& [key, action] : {std::pair("^I", "complete"),
                                      {"^R", "em-inc-search-prev"},
                                      {"^W", "ed-delete-prev-word"},
                                      {"\\e[3~", "ed-delete-next-char"},
                                      {"\\e[1~", "ed-move-to-beg"},
                                      {"\\e[4~", "ed-move-to-end"}})
        el_set(editor, EL_BIND, key, action, nullptr);
    el_source(editor, nullptr);
}

std::optional<std::string> LineEditor::ReadLine(Screen& screen)
{
    // The window may have changed while a command ran.
    el_resize(mEditor.get());
    int count = 0;
    const char* text = el_gets(mEditor.get(), &count);
    if (text == nullptr && count < 0 && errno == EINTR)
    {
        // libedit passes a signal on by sending it again. One of OpenCL's threads may take it, and a handler that ran
        // late there would interrupt the next command.
        screen.IsInterrupted(std::chrono::seconds(1));
        return "";
    }
    if (text == nullptr)
        return std::nullopt;

    std::string line(text);
    line.erase(line.find_last_not_of("\r\n") + 1);
    if (HistEvent event{}; !line.empty())
    {
        ::history(mHistory.get(), &event, H_ENTER, line.c_str());
        ::history(mHistory.get(), &event, H_SAVE, mHistoryFile.c_str());
    }
    return line;
}

unsigned char LineEditor::OnTab(editline* editor, int /*key*/)
try
{
    LineEditor* self = nullptr;
    el_get(editor, EL_CLIENTDATA, &self);
    return self->Complete();
}
catch (const std::exception&)
{
    // The next command meets the same failure, and tells of it.
    return CC_REFRESH_BEEP;
}

unsigned char LineEditor::Complete()
{
    const LineInfo* info = el_line(mEditor.get());
    const std::string line(info->buffer, info->cursor);
    const Words candidates = mInterpreter.Complete(line);
    // A Ctrl-C while the instance was slow to answer has put the terminal back as it was.
    el_set(mEditor.get(), EL_PREP_TERM, 1);
    if (candidates.empty())
        return CC_REFRESH_BEEP;

    const TypedLine typed = ScanLine(line);
    const std::string raw = line.substr(typed.lastStart);
    const std::string common = CommonStart(candidates);
    if (candidates.size() > 1 && common.size() <= (raw.empty() ? 0 : typed.words.back().size()))
    {
        std::fputs(Columns(candidates, common.rfind('/') + 1).c_str(), stderr);
        return CC_REDISPLAY;
    }

    std::string word = Quoted(common);
    if (candidates.size() == 1 && !common.ends_with('/') && !common.ends_with(':'))
        word += ' ';
    else if (word != common)
        word.pop_back();
    el_deletestr(mEditor.get(),
                 static_cast<int>(std::ranges::count_if(raw, [](char c) { return (c & 0xc0) != 0x80; })));
    el_insertstr(mEditor.get(), word.c_str());
    return CC_REFRESH;
}

}
