#pragma once

#include "OpenNet/Pipeline/Private.h"

#include <OpenNet/FileWriter.h>

namespace OpenNet::Tool
{

/// `--export-input`: one adapter's input rows and their packet numbers, as two NumPy files.
class RowExport
{
public:
    static std::string NumbersPath(const std::string& rowsPath);

    RowExport(const std::string& path, unsigned rowSize);

    void Add(const Private::FinishedBatch& finished);
    void Close();

private:
    /// An array that grows along its first axis.
    class Array
    {
    public:
        /// `otherAxes` completes the shape's tuple after "(count,".
        Array(std::string path, const char* type, std::string otherAxes);

        void Append(std::string_view bytes, std::uint64_t count);
        void Close();

    private:
        [[nodiscard]] std::string Header() const;

        std::string mPath;
        const char* mType;
        std::string mOtherAxes;
        FileWriter mFile;
        bool mBegun = false;
        std::uint64_t mCount = 0;
    };

    Array mRows;
    Array mNumbers;
};

}
