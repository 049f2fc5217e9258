#pragma once

#include "OpenNet/Stages/Names/NameReader.h"

namespace OpenNet::Internal
{

/// Reads the Host of an HTTP/1 request (RFC 9112, 3 and 5), without its port.
class HttpReader
{
public:
    NameOutcome Read(std::string_view& bytes, std::string& name);
    /// A method, a space and a slash are taken as HTTP even before the request line has ended.
    [[nodiscard]] bool HasRecognised() const { return mPart == Part::Fields || mHasPath; }

private:
    enum class Part
    {
        Method,
        TargetStart,
        RequestLine,
        Fields,
    };

    NameOutcome TakeMethodLetter(char letter);
    NameOutcome EndLine(std::string& name);

    Part mPart = Part::Method;
    bool mHasPath = false;
    bool mFollowsReturn = false;
    /// The method, the end of the request line, or the start of a field's line without its white space.
    std::string mLine;
};

}
