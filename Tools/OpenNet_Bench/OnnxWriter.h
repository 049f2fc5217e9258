#pragma once

#include <onnx/onnx_pb.h>

#include <string>
#include <vector>

namespace OpenNet::Bench
{

/// Puts an ONNX file together. A float input takes the bytes unscaled.
class OnnxWriter
{
public:
    OnnxWriter()
    {
        mModel.set_ir_version(8);
        mModel.add_opset_import()->set_version(13);
        onnx::OperatorSetIdProto& trees = *mModel.add_opset_import();
        trees.set_domain("ai.onnx.ml");
        trees.set_version(1);
        onnx::StringStringEntryProto& scale = *mModel.add_metadata_props();
        scale.set_key("input_scale");
        scale.set_value("1");
    }

    /// Returns its name.
    template <typename T>
    std::string Constant(int type, const std::vector<T>& values, const std::vector<unsigned>& shape = {})
    {
        onnx::TensorProto& tensor = *mModel.mutable_graph()->add_initializer();
        tensor.set_name(NewName());
        tensor.set_data_type(type);
        tensor.mutable_dims()->Add(shape.begin(), shape.end());
        tensor.set_raw_data(values.data(), values.size() * sizeof(T));
        return tensor.name();
    }

    /// Adds a node, which reads the last one's last output, or else the graph's input, at that place among its inputs.
    onnx::NodeProto& Then(const char* operation, std::vector<std::string> inputs = {}, int place = 0, int outputQty = 1)
    {
        onnx::NodeProto& node = *mModel.mutable_graph()->add_node();
        node.set_op_type(operation);
        inputs.insert(inputs.begin() + place, mLast);
        for (const std::string& input : inputs)
            node.add_input(input);
        while (node.output_size() < outputQty)
            node.add_output(mLast = NewName());
        return node;
    }

    static onnx::AttributeProto& Attribute(onnx::NodeProto& node, const char* name,
                                           onnx::AttributeProto::AttributeType type)
    {
        onnx::AttributeProto& attribute = *node.add_attribute();
        attribute.set_name(name);
        attribute.set_type(type);
        return attribute;
    }

    std::string Finish(int inputType, unsigned inputWidth, int outputType, unsigned outputWidth)
    {
        Describe(*mModel.mutable_graph()->add_input(), "x", inputType, inputWidth);
        Describe(*mModel.mutable_graph()->add_output(), mLast, outputType, outputWidth);
        return mModel.SerializeAsString();
    }

private:
    std::string NewName() { return std::to_string(mNameQty++); }

    static void Describe(onnx::ValueInfoProto& value, const std::string& name, int elementType, unsigned width)
    {
        value.set_name(name);
        onnx::TypeProto::Tensor& type = *value.mutable_type()->mutable_tensor_type();
        type.set_elem_type(elementType);
        type.mutable_shape()->add_dim()->set_dim_param("N");
        type.mutable_shape()->add_dim()->set_dim_value(width);
    }

    onnx::ModelProto mModel;
    std::string mLast = "x";
    unsigned mNameQty = 0;
};

}
