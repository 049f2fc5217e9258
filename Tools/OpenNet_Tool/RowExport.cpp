#include "Tools/OpenNet_Tool/RowExport.h"

#include "Tools/OpenNet_Tool/Failure.h"

#include <fmt/core.h>

#include <fstream>
#include <utility>

namespace OpenNet::Tool
{

std::string RowExport::NumbersPath(const std::string& rowsPath)
{
    return rowsPath.substr(0, rowsPath.size() - (rowsPath.ends_with(".npy") ? 4 : 0)) + ".packets.npy";
}

RowExport::RowExport(const std::string& path, unsigned rowSize)
    : mRows(path, "|u1", fmt::format(" {}", rowSize)), mNumbers(NumbersPath(path), "<i8", "")
{
}

void RowExport::Add(const Private::FinishedBatch& finished)
{
    std::string rows;
    std::vector<std::uint64_t> numbers;
    for (unsigned i = 0; i < finished.batch.count; ++i)
        if (finished.batch.results[i].mClass >= 0)
        {
            const std::span<const std::byte> row = finished.row(i);
            rows.append(reinterpret_cast<const char*>(row.data()), row.size());
            numbers.push_back(finished.before + i + 1);
        }
    mRows.Append(rows, numbers.size());
    mNumbers.Append({reinterpret_cast<const char*>(numbers.data()), std::span(numbers).size_bytes()}, numbers.size());
}

void RowExport::Close()
{
    mRows.Close();
    mNumbers.Close();
}

RowExport::Array::Array(std::string path, const char* type, std::string otherAxes)
    : mPath(std::move(path)), mType(type), mOtherAxes(std::move(otherAxes))
{
    Check(mFile.Open(mPath.c_str(), "npy"));
}

void RowExport::Array::Append(std::string_view bytes, std::uint64_t count)
{
    if (!std::exchange(mBegun, true))
        Check(mFile.Write(Header().data(), Header().size()));
    if (!bytes.empty())
        Check(mFile.Write(bytes.data(), bytes.size()));
    mCount += count;
}

void RowExport::Array::Close()
{
    Append("", 0);
    std::fstream file(mPath, std::ios::in | std::ios::out | std::ios::binary);
    if (!(file << Header() << std::flush))
        throw std::runtime_error(
            fmt::format("Cannot write the number of rows into {}. Export to a regular file.", mPath));
}

// NumPy's format 1.0, always in 128 bytes so that the count can be filled in last.
std::string RowExport::Array::Header() const
{
    using namespace std::string_literals;
    const std::string fields =
        fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({},{})}}", mType, mCount, mOtherAxes);
    return "\x93NUMPY\x01\x00\x76\x00"s + fmt::format("{:<117}\n", fields);
}

}
