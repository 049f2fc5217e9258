#include "Tests/Fuzz/LibFuzzer/ModelMutator.h"

#include "OpenNet/Model/Array.h"

#include <onnx/onnx_pb.h>

#include <array>
#include <cmath>
#include <random>

namespace OpenNet::Fuzz
{

namespace
{

using google::protobuf::Message;
using Field = google::protobuf::FieldDescriptor;

class ModelMutator
{
public:
    explicit ModelMutator(unsigned seed) : mRandom(seed) {}

    bool OneIn(unsigned count) { return mRandom() % count == 0; }

    void Mutate(onnx::ModelProto& model)
    {
        mSlots.clear();
        Collect(model);
        if (mSlots.empty())
            return;
        Slot slot = Pick(mSlots);
        const google::protobuf::Descriptor& type = *slot.message->GetDescriptor();
        if (OneIn(16))
            slot = {slot.message, type.field(static_cast<int>(mRandom() % type.field_count())), Absent};
        else if (slot.field->is_repeated() && OneIn(8))
            slot.index = Absent;
        else if (OneIn(12))
            return Remove(slot);
        Change(slot);
        if (auto* tensor = dynamic_cast<onnx::TensorProto*>(slot.message); tensor != nullptr && !OneIn(8))
            Refit(*tensor);
    }

private:
    /// One value of a field. Changing an absent one adds it.
    struct Slot
    {
        Message* message;
        const Field* field;
        int index;
    };
    static constexpr int Absent = -1;

    auto Pick(const auto& list) -> std::decay_t<decltype(list[0])> { return list[mRandom() % list.size()]; }

    void Collect(Message& message)
    {
        const auto& access = *message.GetReflection();
        std::vector<const Field*> fields;
        access.ListFields(message, &fields);
        for (const Field* field : fields)
        {
            const bool nests = field->cpp_type() == Field::CPPTYPE_MESSAGE;
            const int count = field->is_repeated() ? access.FieldSize(message, field) : 1;
            for (int index = 0; index < (nests ? count : std::min(count, 16)); ++index)
            {
                mSlots.push_back({&message, field, index});
                if (nests)
                    Collect(field->is_repeated() ? *access.MutableRepeatedMessage(&message, field, index)
                                                 : *access.MutableMessage(&message, field));
            }
        }
    }

    /// Any that has a value of that field, or of that type; else `slot`.
    Slot Like(const Slot& slot)
    {
        const bool sameField = !OneIn(3);
        std::vector<Slot> others;
        for (const Slot& other : mSlots)
            if (sameField ? other.field == slot.field
                          : other.field->cpp_type() == slot.field->cpp_type() &&
                                other.field->message_type() == slot.field->message_type())
                others.push_back(other);
        return others.empty() ? slot : Pick(others);
    }

    static void Remove(const Slot& slot)
    {
        const auto& access = *slot.message->GetReflection();
        if (!slot.field->is_repeated())
            return access.ClearField(slot.message, slot.field);
        access.SwapElements(slot.message, slot.field, slot.index, access.FieldSize(*slot.message, slot.field) - 1);
        access.RemoveLast(slot.message, slot.field);
    }

    std::int64_t Integer()
    {
        constexpr std::array<std::int64_t, 14> Edges = {127,      128,      255,       256,       65535,
                                                        65536,    65793,    1 << 26,   INT32_MAX, INT32_MIN,
                                                        1L << 32, 1L << 62, INT64_MAX, INT64_MIN};
        return OneIn(4) ? Pick(Edges) : static_cast<std::int64_t>(mRandom() % (OneIn(4) ? 70 : 12)) - 3;
    }

    float Number()
    {
        constexpr std::array<float, 10> Edges = {0, -1, 0.5, 1, 1e-45F, 1e-20F, 1e20F, 3e38F, INFINITY, NAN};
        return Pick(Edges) * (OneIn(4) ? -1.0F : 1.0F);
    }

    static std::string TextAt(const Slot& slot)
    {
        const auto& access = *slot.message->GetReflection();
        return slot.index == Absent        ? ""
               : slot.field->is_repeated() ? access.GetRepeatedString(*slot.message, slot.field, slot.index)
                                           : access.GetString(*slot.message, slot.field);
    }

    std::string Text(const Slot& slot)
    {
        std::string text = TextAt(slot);
        const auto overwrite = [&](auto value) {
            text.replace(mRandom() % (text.size() / sizeof(value)) * sizeof(value), sizeof(value),
                         reinterpret_cast<const char*>(&value), sizeof(value));
            return text;
        };
        const bool raw = slot.field->name() == "raw_data";
        if (raw && text.size() >= sizeof(std::int64_t) && OneIn(2))
            return overwrite(Integer());
        if (raw && text.size() >= sizeof(float) && OneIn(2))
            return overwrite(Number());
        // Another's name rewires the graph.
        if (!raw && !OneIn(4))
            return TextAt(Like(slot));
        const std::size_t size = text.size();
        text.resize(size + 32);
        text.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(text.data()), size, text.size()));
        return text;
    }

    void Change(const Slot& slot)
    {
        using Access = google::protobuf::Reflection;
        const Access& access = *slot.message->GetReflection();
        const auto store = [&](auto set, auto add, auto setAt, auto value) {
            if (!slot.field->is_repeated())
                (access.*set)(slot.message, slot.field, value);
            else if (slot.index == Absent)
                (access.*add)(slot.message, slot.field, value);
            else
                (access.*setAt)(slot.message, slot.field, slot.index, value);
        };
        const Field::CppType type = slot.field->cpp_type();
        if (type == Field::CPPTYPE_INT32)
            store(&Access::SetInt32, &Access::AddInt32, &Access::SetRepeatedInt32, static_cast<int>(Integer()));
        else if (type == Field::CPPTYPE_INT64)
            store(&Access::SetInt64, &Access::AddInt64, &Access::SetRepeatedInt64, Integer());
        else if (type == Field::CPPTYPE_FLOAT)
            store(&Access::SetFloat, &Access::AddFloat, &Access::SetRepeatedFloat, Number());
        else if (type == Field::CPPTYPE_ENUM)
            store(&Access::SetEnumValue, &Access::AddEnumValue, &Access::SetRepeatedEnumValue,
                  slot.field->enum_type()
                      ->value(static_cast<int>(mRandom() % slot.field->enum_type()->value_count()))
                      ->number());
        else if (type == Field::CPPTYPE_STRING)
            store(&Access::SetString, &Access::AddString, &Access::SetRepeatedString, Text(slot));
        else if (const Slot from = Like(slot); type == Field::CPPTYPE_MESSAGE && from.index != Absent)
        {
            const Access& source = *from.message->GetReflection();
            const std::string copy =
                (from.field->is_repeated() ? source.GetRepeatedMessage(*from.message, from.field, from.index)
                                           : source.GetMessage(*from.message, from.field))
                    .SerializeAsString();
            (slot.field->is_repeated() ? access.AddMessage(slot.message, slot.field)
                                       : access.MutableMessage(slot.message, slot.field))
                ->ParseFromString(copy);
        }
    }

    /// Gives it as much data as its shape needs, if that is little.
    static void Refit(onnx::TensorProto& tensor)
    {
        double size = Internal::Neural::SizeOf(static_cast<Internal::Neural::Type>(tensor.data_type()));
        for (const std::int64_t length : tensor.dims())
            size *= static_cast<double>(length);
        if (tensor.has_raw_data() && size >= 0 && size <= 8192)
            tensor.mutable_raw_data()->resize(static_cast<std::size_t>(size), 1);
    }

    std::mt19937 mRandom;
    std::vector<Slot> mSlots;
};

}

std::size_t MutateModel(std::uint8_t* data, std::size_t size, std::size_t maxSize, unsigned seed)
{
    ModelMutator mutator(seed);
    onnx::ModelProto model;
    if (mutator.OneIn(16) || !model.ParseFromArray(data, static_cast<int>(size)))
        return LLVMFuzzerMutate(data, size, maxSize);
    mutator.Mutate(model);
    return model.SerializeToArray(data, static_cast<int>(maxSize)) ? model.GetCachedSize() : size;
}

}
