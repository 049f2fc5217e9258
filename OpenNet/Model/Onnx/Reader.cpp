// This is the only file that uses protobuf. It uses ONNX's schema but not its checker, which rejects newer files.

#include "OpenNet/Model/Onnx/Reader.h"

#include "OpenNet/Model/Limits.h"
#include "OpenNet/Model/Onnx/ExternalData.h"

#ifdef OPENNET_ONNX
#include <google/protobuf/descriptor.h>
#include <google/protobuf/io/coded_stream.h>
#include <onnx/onnx_pb.h>
#endif

#include <algorithm>

namespace OpenNet::Internal::Neural
{

#ifdef OPENNET_ONNX

namespace
{

bool IsDefaultDomain(const std::string& domain)
{
    return domain.empty() || domain == "ai.onnx";
}

/// Counts what parsing would allocate, which can be a hundred times the file's size, without allocating any of it.
class AllocationCounter
{
public:
    /// False if `bytes` is not in protobuf's wire format. Throws once a count is past its limit.
    bool Walk(std::string_view bytes, const google::protobuf::Descriptor& message, int depth = 0)
    {
        google::protobuf::io::CodedInputStream stream(reinterpret_cast<const std::uint8_t*>(bytes.data()),
                                                      static_cast<int>(bytes.size()));
        while (stream.CurrentPosition() < std::ssize(bytes))
        {
            const std::uint32_t tag = stream.ReadTag();
            const std::uint32_t wireType = tag & 7;
            std::uint64_t number = 0;
            if (tag == 0 || ((wireType == Varint || wireType == Delimited) && !stream.ReadVarint64(&number)))
                return false;

            if (wireType == Delimited)
            {
                const std::string_view content = bytes.substr(stream.CurrentPosition(), number);
                if (content.size() != number || !stream.Skip(static_cast<int>(number)) ||
                    !Enter(content, message.FindFieldByNumber(static_cast<int>(tag >> 3)), depth))
                    return false;
            }
            else if (wireType == Varint || (wireType == Fixed64 && stream.Skip(8)) ||
                     (wireType == Fixed32 && stream.Skip(4)))
                CountNumbers(1);
            else
                return false;
        }
        return true;
    }

private:
    using Field = google::protobuf::FieldDescriptor;

    /// ONNX has no groups, which are the other two wire types.
    static constexpr std::uint32_t Varint = 0;
    static constexpr std::uint32_t Fixed64 = 1;
    static constexpr std::uint32_t Delimited = 2;
    static constexpr std::uint32_t Fixed32 = 5;
    /// The parser's own limit.
    static constexpr int MaxNesting = 100;

    /// `field` is null if it is newer than the schema. The parser then keeps it as a string.
    bool Enter(std::string_view content, const Field* field, int depth)
    {
        if (field != nullptr && field->name() == "strings")
            RequireAtMost(++mListedStrings, MaxTreeNodes, "nodes of trees, and other strings in lists,");
        else
            RequireAtMost(++mEntries, MaxFileEntries, "names, tensors and other entries in the file");
        if (field == nullptr)
            return true;
        if (field->type() == Field::TYPE_MESSAGE)
            return depth < MaxNesting && Walk(content, *field->message_type(), depth + 1);
        // Packed floats take no more space in memory than in the file. Each byte with a clear top bit ends a varint.
        if (field->is_packable() && field->type() != Field::TYPE_FLOAT && field->type() != Field::TYPE_DOUBLE)
            CountNumbers(std::count_if(content.begin(), content.end(), [](char byte) { return (byte & 0x80) == 0; }));
        return true;
    }

    void CountNumbers(std::int64_t count)
    {
        mNumbers += count;
        RequireAtMost(mNumbers, MaxFileNumbers, "numbers outside raw data");
    }

    std::int64_t mEntries = 0;
    std::int64_t mListedStrings = 0;
    std::int64_t mNumbers = 0;
};

class Reader
{
public:
    Reader(std::size_t fileSize, std::optional<std::filesystem::path> folder, ProvenanceBuilder* provenance)
        : mTotalSize(static_cast<std::int64_t>(fileSize)), mFolder(std::move(folder)), mProvenance(provenance)
    {
    }

    Constant ReadConstant(const onnx::TensorProto& tensor)
    {
        try
        {
            const Shape shape(tensor.dims().begin(), tensor.dims().end());
            return {shape,
                    std::make_shared<Array>(ReadArray(tensor, Count(shape))),
                    {tensor.string_data().begin(), tensor.string_data().end()}};
        }
        catch (const Error& error)
        {
            throw Error(error.GetStatus(), "tensor \"{}\": {}", Printable(tensor.name()), error.what());
        }
    }

    Node ReadNode(const onnx::NodeProto& proto)
    {
        Node node;
        node.name = Printable(proto.name().empty() && proto.output_size() != 0 ? proto.output(0) : proto.name());
        node.operation = IsDefaultDomain(proto.domain()) ? proto.op_type() : proto.domain() + '.' + proto.op_type();
        node.inputs.assign(proto.input().begin(), proto.input().end());
        node.outputs.assign(proto.output().begin(), proto.output().end());
        for (const onnx::AttributeProto& attribute : proto.attribute())
            if (!node.attributes.emplace(attribute.name(), ReadAttribute(attribute)).second)
                throw Damaged("node \"{}\" has the attribute \"{}\" twice", node.name, Printable(attribute.name()));
        return node;
    }

private:
    Array ReadArray(const onnx::TensorProto& tensor, std::int64_t count)
    {
        Array array{static_cast<Type>(tensor.data_type())};
        // The node that uses an unsupported type reports it, so that the error can name that node.
        if (SizeOf(array.type) == 0)
            return array;

        const std::size_t size = count * SizeOf(array.type);
        if (tensor.data_location() == onnx::TensorProto::EXTERNAL)
        {
            mTotalSize += static_cast<std::int64_t>(size);
            RequireAtMost(mTotalSize, MaxFileSize, "bytes with the external data");
            std::map<std::string, std::string> entries;
            for (const onnx::StringStringEntryProto& entry : tensor.external_data())
                entries[entry.key()] = entry.value();
            array.bytes = ReadExternalData(mFolder, entries, size);
            if (mProvenance != nullptr)
            {
                mProvenance->AddFile(mFolder.value() / entries["location"]);
                mProvenance->AddBytes(array.bytes);
            }
        }
        else if (tensor.has_raw_data())
            array.bytes = tensor.raw_data();
        else if (array.type == Type::Float)
            for (const float number : tensor.float_data())
                array.AppendNumber(number);
        else if (array.type == Type::Int64)
            for (const std::int64_t integer : tensor.int64_data())
                array.AppendInteger(integer);
        else
            for (const std::int32_t integer : tensor.int32_data())
                array.AppendInteger(integer);

        if (array.bytes.size() != size)
            throw Damaged("its shape needs {} bytes, but it has {}", size, array.bytes.size());
        return array;
    }

    Attribute ReadAttribute(const onnx::AttributeProto& attribute)
    {
        switch (attribute.type())
        {
        case onnx::AttributeProto::INT:
            return attribute.i();
        case onnx::AttributeProto::FLOAT:
            return attribute.f();
        case onnx::AttributeProto::STRING:
            return attribute.s();
        case onnx::AttributeProto::INTS:
            return std::vector<std::int64_t>(attribute.ints().begin(), attribute.ints().end());
        case onnx::AttributeProto::FLOATS:
            return std::vector<float>(attribute.floats().begin(), attribute.floats().end());
        case onnx::AttributeProto::STRINGS:
            return std::vector<std::string>(attribute.strings().begin(), attribute.strings().end());
        case onnx::AttributeProto::TENSOR:
            return ReadConstant(attribute.t());
        default:
            return {};
        }
    }

    std::int64_t mTotalSize;
    std::optional<std::filesystem::path> mFolder;
    ProvenanceBuilder* mProvenance;
};

/// Older files list their constants among the inputs.
void ReadInput(const onnx::GraphProto& proto, Graph& graph)
{
    std::vector<const onnx::ValueInfoProto*> inputs;
    for (const onnx::ValueInfoProto& input : proto.input())
        if (!graph.constants.contains(input.name()))
            inputs.push_back(&input);
    if (inputs.size() != 1)
        throw Unsupported("the model has {} inputs. Export it with one, for the packet's bytes.", inputs.size());

    const onnx::TypeProto::Tensor& tensor = inputs[0]->type().tensor_type();
    graph.input = inputs[0]->name();
    graph.inputType = static_cast<Type>(tensor.elem_type());
    for (const onnx::TensorShapeProto::Dimension& axis : tensor.shape().dim())
        graph.inputShape.push_back(axis.dim_value() > 0 ? axis.dim_value() : Graph::AnySize);
}

}

Graph ReadOnnx(std::string_view content, const std::optional<std::filesystem::path>& folder,
               ProvenanceBuilder* provenance)
{
    RequireAtMost(std::ssize(content), MaxFileSize, "bytes");
    onnx::ModelProto model;
    if (!AllocationCounter().Walk(content, *onnx::ModelProto::descriptor()) ||
        !model.ParseFromArray(content.data(), static_cast<int>(content.size())) || !model.has_graph() ||
        model.opset_import_size() == 0)
        throw Error(
            STATUS_INVALID_MODEL,
            "it is not an ONNX model, or it is damaged or cut short. Name the .onnx file that the exporter wrote.");

    Graph graph;
    for (const onnx::OperatorSetIdProto& opset : model.opset_import())
        if (IsDefaultDomain(opset.domain()))
            graph.opset = opset.version();
    for (const onnx::StringStringEntryProto& entry : model.metadata_props())
        graph.metadata[entry.key()] = entry.value();

    const onnx::GraphProto& proto = model.graph();
    RequireAtMost(proto.node_size(), MaxNodes, "nodes");
    if (proto.sparse_initializer_size() != 0)
        throw Unsupported("the model has sparse tensors. Export it with dense ones.");

    Reader reader(content.size(), folder, provenance);
    for (const onnx::TensorProto& tensor : proto.initializer())
        if (!graph.constants.emplace(tensor.name(), reader.ReadConstant(tensor)).second)
            throw Damaged("the tensor \"{}\" is defined twice", Printable(tensor.name()));
    for (const onnx::NodeProto& node : proto.node())
        graph.nodes.push_back(reader.ReadNode(node));
    for (const onnx::ValueInfoProto& output : proto.output())
        graph.outputs.push_back(output.name());
    ReadInput(proto, graph);
    SortNodes(graph);
    return graph;
}

#else

Graph ReadOnnx(std::string_view /*content*/, const std::optional<std::filesystem::path>& /*folder*/,
               ProvenanceBuilder* /*provenance*/)
{
    throw Unsupported("this build of OpenNet cannot read models. Install libonnx-dev and libprotobuf-dev, and build it "
                      "with -DOPENNET_ONNX=ON.");
}

#endif

}
