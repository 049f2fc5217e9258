#include "Tests/Model/OnnxFiles.h"

#include "OpenNet/Model/Array.h"

#include <google/protobuf/text_format.h>
#include <onnx/defs/parser.h>

#include <fstream>

namespace OpenNet::Test
{

namespace
{

template <typename Message>
Message Read(const std::filesystem::path& path)
{
    Message message;
    std::ifstream file(path, std::ios::binary);
    if (!file || !message.ParseFromIstream(&file))
        throw std::runtime_error("cannot read " + path.string());
    return message;
}

}

std::string Compile(const std::string& graph, const std::string& patch)
{
    const std::string text = R"(<ir_version: 10, opset_import: ["" : 20, "com.microsoft" : 1]> test )" + graph;
    onnx::ModelProto model;
    if (const onnx::Common::Status status = onnx::OnnxParser::Parse(model, text.c_str()); !status.IsOK())
        throw std::runtime_error(status.ErrorMessage());
    if (!google::protobuf::TextFormat::MergeFromString(patch, &model))
        throw std::runtime_error("cannot parse " + patch);
    return model.SerializeAsString();
}

ConformanceCase::ConformanceCase(const std::filesystem::path& folder)
{
    const auto tensor = [&](const std::string& name) {
        return Read<onnx::TensorProto>(folder / "test_data_set_0" / (name + ".pb"));
    };
    auto proto = Read<onnx::ModelProto>(folder / "model.onnx");
    for (int i = 1; i < proto.graph().input_size(); ++i)
        *proto.mutable_graph()->add_initializer() = tensor("input_" + std::to_string(i));
    model = proto.SerializeAsString();
    input = tensor("input_0").raw_data();

    for (int index = 0; index < proto.graph().output_size(); ++index)
    {
        const onnx::TensorProto expected = tensor("output_" + std::to_string(index));
        const Internal::Neural::Array numbers{static_cast<Internal::Neural::Type>(expected.data_type()),
                                              expected.raw_data()};
        std::vector<float>& output = outputs[proto.graph().output(index).name()];
        for (std::size_t i = 0; i < numbers.Size(); ++i)
            output.push_back(static_cast<float>(numbers.Number(i)));
    }
}

}
