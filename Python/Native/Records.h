// The observers that gather what a job returns. NumPy takes their memory over as it is.
#pragma once

#include <OpenNet/Flow.h>
#include <OpenNet/Observer.h>

#include <string>
#include <unordered_map>
#include <vector>

namespace OpenNet::Python
{

struct Column
{
    /// NumPy's name for the type of its entries.
    const char* type = "uint8";
    std::vector<std::uint8_t> bytes;
    /// In a column of texts, each entry is an index into these. -1 stands for none.
    bool hasTexts = false;
    std::vector<std::string> texts;
};

/// Columns, which are filled row by row. Each row names the same columns in the same order.
class Table
{
public:
    void BeginRow() { mNext = 0; }

    template <typename T>
    void Add(const char* name, const char* type, T value)
    {
        Append(Next(name, type).column, &value, sizeof(value));
    }

    /// Null and an empty text both stand for none.
    void AddText(const char* name, const char* text);
    /// Forgets the rows, and keeps the columns.
    void Clear();
    std::vector<std::pair<std::string, Column>> Take();

    static void Append(Column& column, const void* data, std::size_t size);

private:
    struct Entry
    {
        const char* name;
        Column column;
        std::unordered_map<std::string, std::int32_t> indexes;
    };

    Entry& Next(const char* name, const char* type);

    std::vector<Entry> mEntries;
    std::size_t mNext = 0;
};

class FlowRecords final : public FlowObserver
{
public:
    FlowRecords();
    Status Observe(const Flow* flows, unsigned count, bool mayWait) override;

    Table table;
    /// The flows' sequences, with the id of each.
    Column sequences;
    Column sequenceIds;

private:
    void Add(const Flow& flow);
};

/// The rows that a model would get, with their packets and flows.
class InputRecords final : public Observer
{
public:
    explicit InputRecords(unsigned rowSize);
    Status Observe(const FinishedBatch& batch) override;

    Table table;
    Column rows;

private:
    void Add(const Adapter::TracedPacket& packet, std::uint64_t flowId);

    unsigned mRowSize;
};

/// Each packet's verdict, and the frames that are sent on.
class VerdictRecords final : public Observer
{
public:
    VerdictRecords();
    Status Observe(const FinishedBatch& batch) override;

    Table table;
    std::vector<std::string> frames;

private:
    void Add(const Adapter::TracedPacket& packet, std::uint64_t flowId);
};

}
