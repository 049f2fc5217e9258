#pragma once

#include "OpenNet/Model/Builder.h"

#include <set>

namespace OpenNet::Internal::Neural
{

/// Gives an operator its node's inputs and attributes. It records which attributes were read, so that an unknown one is
/// an error rather than ignored.
class NodeContext
{
public:
    NodeContext(Builder& target, const Node& node, std::int64_t version, std::vector<const Value*> inputs)
        : builder(target), opset(version), mNode(node), mInputs(std::move(inputs))
    {
    }

    [[nodiscard]] std::size_t InputQty() const { return mInputs.size(); }
    [[nodiscard]] bool Has(std::size_t input) const { return input < mInputs.size() && mInputs[input] != nullptr; }
    [[nodiscard]] const Value& operator[](std::size_t input) const;
    [[nodiscard]] const Value& Constant(std::size_t input) const;
    /// Returns the value of an input that must be a constant with one element.
    [[nodiscard]] double Scalar(std::size_t input) const;

    template <typename T>
    std::optional<T> Find(const std::string& name)
    {
        const auto attribute = mNode.attributes.find(name);
        if (attribute == mNode.attributes.end())
            return std::nullopt;
        if (!std::holds_alternative<T>(attribute->second))
            throw Damaged("its attribute {} has the wrong type", name);
        mRead.insert(name);
        return std::get<T>(attribute->second);
    }

    /// Reads a list that is empty if the attribute is absent.
    template <typename T>
    std::vector<T> All(const std::string& name)
    {
        return Find<std::vector<T>>(name).value_or(std::vector<T>());
    }

    std::int64_t Integer(const std::string& name);
    std::int64_t Integer(const std::string& name, std::int64_t otherwise);
    bool Flag(const std::string& name, bool otherwise = false);
    /// Throws if the attribute is present and differs from `value`.
    void RequireDefault(const std::string& name, std::int64_t value);
    /// Reads a list that is an attribute in older opsets, and an input in newer ones.
    std::optional<std::vector<std::int64_t>> List(const std::string& name, std::size_t input);

    void RefuseUnreadAttributes() const;

    [[nodiscard]] std::size_t OutputQty() const { return mNode.outputs.size(); }

    Builder& builder;
    const std::int64_t opset;
    /// An operator returns its first output, and puts any others here.
    std::vector<Value> laterOutputs;

private:
    const Node& mNode;
    std::vector<const Value*> mInputs;
    std::set<std::string> mRead;
};

/// Checks an axis number. A negative axis counts from the end.
std::size_t ToAxis(std::int64_t axis, std::size_t rank);
/// Returns a flag for each axis that says whether it is in the list. Throws if an axis is listed twice.
std::vector<bool> ToAxisSet(const std::vector<std::int64_t>& axes, std::size_t rank);
/// Returns such flags for the axes from `first` on.
std::vector<bool> AxesFrom(std::size_t first, std::size_t rank);

Error UnsupportedType(const std::string& subject, Type type);
void RequireType(const Value& value, Type type);

}
