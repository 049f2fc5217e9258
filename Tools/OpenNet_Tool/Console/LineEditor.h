#pragma once

#include "Control/Console/Interpreter.h"

#include <memory>
#include <optional>

struct editline;
struct history;

namespace OpenNet::Tool
{

/// The prompt, on libedit: editing, completion, and a history that is kept between calls.
class LineEditor
{
public:
    explicit LineEditor(Console::Interpreter& interpreter);

    /// Empty after Ctrl-C, and none at the end of the input.
    std::optional<std::string> ReadLine(Console::Screen& screen);

private:
    /// Each returns one of libedit's `CC_` codes.
    static unsigned char OnTab(editline* editor, int key);
    unsigned char Complete();

    Console::Interpreter& mInterpreter;
    std::string mHistoryFile;
    std::unique_ptr<struct history, void (*)(struct history*)> mHistory;
    std::unique_ptr<editline, void (*)(editline*)> mEditor;
};

}
