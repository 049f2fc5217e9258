#include "OpenNet/Tensor/Group/Stacks.h"

#include <algorithm>

namespace OpenNet::Internal
{

namespace
{

using Kind = CArg::Kind;

/// Calls are limited because each launch of each iteration keeps its own `cl_kernel`.
constexpr std::size_t MaxCalls = 1 << 16;

std::vector<StackedTensors> Join(std::vector<StackedTensors> first, const std::vector<StackedTensors>& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

bool Overlap(const std::pair<std::int64_t, std::int64_t>& a, const std::pair<std::int64_t, std::int64_t>& b)
{
    return a.first < b.second && b.first < a.second;
}

class Resolver
{
public:
    Resolver(const Definition& definition, const Declaration& declaration,
             const std::vector<StackedTensors>& graphStacks, MemberSizes& sizes)
        : mDefinition(definition), mDeclaration(declaration), mCheck("Kernel group " + declaration.name),
          mStacks(mCheck, Join(declaration.stacks, graphStacks)), mSizes(sizes)
    {
        mSchedule.name = declaration.name;
        mSchedule.merged = definition.merge;
        mSchedule.iterationQty = declaration.iterationQty;
    }

    GroupSchedule Run()
    {
        mCheck.Require(mSchedule.iterationQty != 0, STATUS_INVALID_ARGUMENT, "IterCount is 0, but must be at least 1.");
        const std::size_t callQty = mDeclaration.calls.size() * mSchedule.iterationQty;
        mCheck.Require(callQty != 0 && callQty <= MaxCalls, STATUS_INVALID_ARGUMENT,
                       "it has {} calls over all iterations, but must have from 1 to {}.", callQty, MaxCalls);
        DeclareVariables();
        DeclareSizes();
        for (const KernelCall& call : mDeclaration.calls)
            AddNode(call);
        SizeMembers();
        CheckStacks();
        for (KernelNode& node : mSchedule.nodes)
            BindNode(node);
        return std::move(mSchedule);
    }

private:
    [[nodiscard]] std::optional<std::size_t> Find(const std::string& name) const
    {
        const auto found = mNames.find(name);
        return found == mNames.end() ? std::nullopt : std::optional(found->second);
    }

    [[nodiscard]] bool IsMemory(std::optional<std::size_t> index) const
    {
        return index && (mSchedule.variables[*index].Is(Kind::TENSOR) || mSchedule.variables[*index].Is(Kind::LOCAL));
    }

    void DeclareVariables()
    {
        for (const CArg& cArg : mDeclaration.cArgs)
        {
            mCheck.Require(!cArg.mName.empty(), STATUS_INVALID_ARGUMENT, "parameter {} has no name.",
                           mSchedule.variables.size());
            mCheck.Require(mNames.emplace(cArg.mName, mSchedule.variables.size()).second, STATUS_INVALID_ARGUMENT,
                           "{} is declared twice.", cArg.mName);
            mCheck.Require(DataType_GetSize(cArg.mType) != 0, STATUS_INVALID_SHAPE, "{} has an unknown type.",
                           cArg.mName);
            mSchedule.variables.push_back({.declared = cArg, .alignment = DataType_GetSize(cArg.mType)});
        }
        mKerArgs.resize(mSchedule.variables.size());
    }

    void DeclareSizes()
    {
        for (const KerArg& kerArg : mDeclaration.kerArgs)
        {
            const std::optional<std::size_t> index = Find(kerArg.mCArgName);
            mCheck.Require(IsMemory(index), STATUS_INVALID_ARGUMENT,
                           "the KerGroupArg {} is for {}, which is not a tensor parameter.", kerArg.mName,
                           kerArg.mCArgName);
            Variable& variable = mSchedule.variables[*index];
            mCheck.Require(mKerArgs[*index] == nullptr, STATUS_INVALID_ARGUMENT, "{} has two KerGroupArgs.",
                           variable.Name());
            mCheck.Require(mNames.emplace(kerArg.mName, *index).first->second == *index, STATUS_INVALID_ARGUMENT,
                           "{} is declared twice.", kerArg.mName);
            mCheck.Require(kerArg.mItemSize_byte == variable.alignment, STATUS_INVALID_SIZE,
                           "{} is {}, but its ItemSize is {}.", variable.Name(),
                           DataType_GetName(variable.declared.mType), kerArg.mItemSize_byte);
            variable.size = SaturatingMultiply(kerArg.mArgSize, kerArg.mItemSize_byte);
            mCheck.Require(variable.size != 0 && variable.size <= MaxTensorSize, STATUS_INVALID_SIZE,
                           "{} has an ArgSize of {}, but must take from 1 byte to less than 2 GiB.", variable.Name(),
                           kerArg.mArgSize);
            variable.direction = kerArg.mDirection & (O_IN | O_OUT);
            mCheck.Require(variable.direction != 0, STATUS_INVALID_ARGUMENT, "{} is neither O_IN nor O_OUT.",
                           variable.Name());
            mKerArgs[*index] = &kerArg;
            if (variable.Is(Kind::TENSOR))
                mSchedule.tensorOrder.push_back(*index);
        }
        for (std::size_t i = 0; i < mSchedule.variables.size(); ++i)
            if (mSchedule.variables[i].Is(Kind::TENSOR) && mKerArgs[i] == nullptr)
                mSchedule.tensorOrder.push_back(i);
    }

    void AddNode(const KernelCall& call)
    {
        const auto found = mDefinition.kernels.find(call.mName);
        mCheck.Require(found != mDefinition.kernels.end(), STATUS_INVALID_ARGUMENT,
                       "{} is called, but is not one of its kernels.", call.mName);
        mCheck.Require(call.mLocation == LOC_GROUP, STATUS_INVALID_ARGUMENT, "the call of {} is not at LOC_GROUP.",
                       call.mName);
        const UserKernelEntry& kernel = found->second;
        std::string names;
        for (const Slot& slot : kernel.recipe->slots)
            names += (names.empty() ? "" : ", ") + slot.name;
        mCheck.Require(call.mBindings.size() == kernel.recipe->slots.size(), STATUS_INVALID_ARGUMENT_COUNT,
                       "the call of {} has {} bindings, but it takes {}: {}.", call.mName, call.mBindings.size(),
                       kernel.recipe->slots.size(), names);
        mSchedule.device = kernel.device;
        KernelNode& node = mSchedule.nodes.emplace_back(KernelNode{call.mName, kernel.recipe, kernel.tuning, {}});
        for (const Binding& binding : call.mBindings)
            node.operands.push_back({binding});
    }

    /// A member's size is that of the largest argument bound to it without an operator, or failing that, with one.
    void SizeMembers()
    {
        std::map<std::string, std::pair<bool, std::size_t>> largest;
        for (const KernelNode& node : mSchedule.nodes)
            for (std::size_t slot = 0; slot < node.operands.size(); ++slot)
                if (const Binding& binding = node.operands[slot].binding;
                    IsMember(binding.mName) && node.recipe->slots[slot].IsTensor())
                {
                    auto& size = largest[binding.mName];
                    size = std::max(
                        size, {binding.mKind == Binding::Kind::ARGUMENT, node.recipe->slots[slot].info.GetSize()});
                }

        // The group's own stacks start afresh; the graph's must agree with earlier groups.
        for (const StackedTensors& stack : mDeclaration.stacks)
            for (const std::string& member : stack.mMembers)
                mSizes.erase(member);
        for (const auto& [member, size] : largest)
        {
            const std::size_t known = mSizes.emplace(member, size.second).first->second;
            mCheck.Require(!size.first || known == size.second, STATUS_INVALID_SIZE,
                           "the member {} takes {} bytes here, but {} in an earlier group.", member, size.second,
                           known);
        }
    }

    /// A graph's stack applies only to the groups that have its outermost tensor.
    [[nodiscard]] bool IsMember(const std::string& name) const
    {
        return mStacks.Enclosing(name) != nullptr && Find(mStacks.Root(name)).has_value();
    }

    [[nodiscard]] std::size_t Known(const std::variant<std::size_t, std::string>& bytes) const
    {
        if (const auto* member = std::get_if<std::string>(&bytes))
            mCheck.Require(false, STATUS_UNBOUND_ARGUMENT,
                           "the member {} is bound to no kernel argument, so it has no size.", *member);
        return std::get<std::size_t>(bytes);
    }

    void CheckStacks()
    {
        for (std::size_t i = 0; i < mStacks.All().size(); ++i)
        {
            const StackedTensors& stack = mStacks.All()[i];
            const bool own = i < mDeclaration.stacks.size();
            const std::optional<std::size_t> root = Find(mStacks.Root(stack.mName));
            if (!own && !root)
                continue;
            mCheck.Require(IsMemory(root), STATUS_INVALID_ARGUMENT,
                           "{} encloses a stack, but is not a tensor parameter or a local.", mStacks.Root(stack.mName));
            for (const std::string& member : stack.mMembers)
                mCheck.Require(!Find(member), STATUS_INVALID_ARGUMENT,
                               "{} is a member of a stack, so it must not also be a parameter.", member);

            // A later group may yet give the sizes of a graph's stack.
            const auto total = mStacks.Total(stack, stack.mMembers.size(), mSizes);
            if (!own && std::holds_alternative<std::string>(total))
                continue;
            const std::size_t size = Known(total);
            std::size_t room = mKerArgs[*root] != nullptr ? mSchedule.variables[*root].size : MaxTensorSize;
            if (IsMember(stack.mName) && mSizes.contains(stack.mName))
                room = mSizes.at(stack.mName);
            mCheck.Require(size <= room, STATUS_INVALID_SIZE, "the members of {} take {} bytes, but it has only {}.",
                           stack.mName, size, room);
        }
    }

    void BindNode(KernelNode& node)
    {
        const std::vector<Slot>& slots = node.recipe->slots;
        for (std::size_t slot = 0; slot < slots.size(); ++slot)
        {
            const Checker check(fmt::format("Kernel group {}, {} of {}", mSchedule.name, slots[slot].name, node.name));
            if (!slots[slot].IsTensor())
            {
                BindScalar(check, node.operands[slot]);
                continue;
            }
            BindTensor(check, node.operands[slot], slots[slot]);
            CheckBounds(check, node, slot);
            CheckDirection(check, node, slot);
        }

        for (std::size_t slot = 0; slot < slots.size(); ++slot)
            if (slots[slot].Writes())
                mWritten.emplace_back(node.operands[slot].variable, node.Span(slot));
        if (!node.recipe->WorksInPlace())
            CheckNotInPlace(node);
    }

    void CheckNotInPlace(const KernelNode& node) const
    {
        const std::size_t output = node.operands.size() - 1;
        for (std::size_t input = 0; input < output; ++input)
            for (unsigned i = 0;
                 i < mSchedule.iterationQty && node.operands[input].variable == node.operands[output].variable; ++i)
                mCheck.Require(!Overlap(node.Span(input, i), node.Span(output, i)), STATUS_INVALID_ARGUMENT,
                               "{} reads {} where it writes {}, but does not work in place.", node.name,
                               node.operands[input].binding.mName, node.operands[output].binding.mName);
    }

    void BindScalar(const Checker& check, Operand& operand)
    {
        const Binding& binding = operand.binding;
        if (binding.mKind == Binding::Kind::IMMEDIATE)
            return;
        const std::optional<std::size_t> index = Find(binding.mName);
        check.Require(index.has_value(), STATUS_INVALID_ARGUMENT, "{} is not a parameter.", binding.mName);
        operand.variable = *index;
        Variable& variable = mSchedule.variables[*index];

        if (binding.mKind == Binding::Kind::INDEX || binding.mKind == Binding::Kind::INDIRECT)
        {
            check.Require(variable.Is(Kind::ARRAY), STATUS_INVALID_ARGUMENT,
                          "{} is not a host array. An element of device memory would need a wait.", binding.mName);
            check.Require(binding.mValue >= 0, STATUS_INVALID_INDEX, "the index into {} is negative.", binding.mName);
            const std::size_t times = binding.mKind == Binding::Kind::INDEX ? mSchedule.iterationQty - 1 : 1;
            variable.size = std::max(variable.size, times * binding.mValue + 1);
            return;
        }

        check.Require(variable.Is(Kind::SCALAR), STATUS_INVALID_ARGUMENT, "it takes a scalar, which {} is not.",
                      binding.mName);
        variable.size = 1;
        if (binding.mKind != Binding::Kind::OPERATION)
            return;
        check.Require(std::string_view("+-*/%").find(binding.mOper) != std::string_view::npos, STATUS_INVALID_ARGUMENT,
                      "the operator on {} must be one of + - * / %.", binding.mName);
        check.Require(binding.mValue != 0 || (binding.mOper != '/' && binding.mOper != '%'), STATUS_INVALID_ARGUMENT,
                      "{} is divided by zero.", binding.mName);
    }

    void BindTensor(const Checker& check, Operand& operand, const Slot& slot) const
    {
        const Binding& binding = operand.binding;
        check.Require(binding.mKind == Binding::Kind::ARGUMENT || binding.mKind == Binding::Kind::OPERATION,
                      STATUS_INVALID_ARGUMENT, "it takes a tensor, but is bound to a scalar.");
        std::string name = binding.mName;
        for (; IsMember(name); name = mStacks.Enclosing(name)->mName)
            operand.offset += static_cast<std::int64_t>(Known(mStacks.Offset(name, mSizes)));
        const std::optional<std::size_t> index = Find(name);
        check.Require(index.has_value(), STATUS_INVALID_ARGUMENT, "{} is not a parameter, a local or a stack's member.",
                      name);
        check.Require(IsMemory(index), STATUS_INVALID_ARGUMENT, "it takes a tensor, which {} is not.", name);
        operand.variable = *index;
        const CArg& declared = mSchedule.variables[*index].declared;
        operand.enclosesStack = mStacks.Named(IsMember(binding.mName) ? binding.mName : declared.mName) != nullptr;
        check.Require(StorageOf(declared.mType) == StorageOf(slot.info.mType), STATUS_INVALID_SHAPE,
                      "it takes {}, but {} is {}.", DataType_GetName(slot.info.mType),
                      name == binding.mName ? name
                                            : fmt::format("{}, like its enclosing tensor {},", binding.mName, name),
                      DataType_GetName(declared.mType));
        if (binding.mKind == Binding::Kind::ARGUMENT)
            return;

        const auto itemSize = static_cast<std::int64_t>(DataType_GetSize(declared.mType));
        if (binding.mOper == '+' || binding.mOper == '-')
        {
            operand.offset += (binding.mOper == '+' ? itemSize : -itemSize) * binding.mValue;
            return;
        }
        check.Require(binding.mOper == '*', STATUS_INVALID_ARGUMENT,
                      "the operator on the tensor {} must be one of + - *.", binding.mName);
        check.Require(binding.mValue % itemSize == 0, STATUS_INVALID_ARGUMENT,
                      "{} advances by {} bytes, which is not a multiple of its ItemSize, {}.", binding.mName,
                      binding.mValue, itemSize);
        operand.advance = mSchedule.iterationQty > 1 ? binding.mValue : 0;
    }

    void CheckBounds(const Checker& check, const KernelNode& node, std::size_t slot)
    {
        const Operand& operand = node.operands[slot];
        Variable& variable = mSchedule.variables[operand.variable];
        const auto room =
            static_cast<std::int64_t>(mKerArgs[operand.variable] != nullptr ? variable.size : MaxTensorSize);
        // The room before a parameter's start is known only when its tensor is set, so SetArgument checks it.
        const bool mayReachBack = variable.Is(Kind::TENSOR) && operand.binding.mOper == '-';
        for (const unsigned iteration : {0U, mSchedule.iterationQty - 1})
        {
            const auto [begin, end] = node.Span(slot, iteration);
            check.Require((begin >= 0 || mayReachBack) && end <= room, STATUS_INVALID_OFFSET,
                          "iteration {} reaches bytes {} to {} of {}, which has 0 to {}.", iteration, begin, end,
                          variable.Name(), room);
            variable.size = std::max<std::int64_t>(static_cast<std::int64_t>(variable.size), end);
            variable.sizeBefore = std::max<std::int64_t>(static_cast<std::int64_t>(variable.sizeBefore), -begin);
            // A user's kernel may use its padding.
            if (variable.Is(Kind::LOCAL))
                variable.size = std::max(variable.size, begin + node.recipe->slots[slot].info.GetSize());
        }
    }

    void CheckDirection(const Checker& check, const KernelNode& node, std::size_t slot)
    {
        const Slot& use = node.recipe->slots[slot];
        const Operand& operand = node.operands[slot];
        Variable& variable = mSchedule.variables[operand.variable];
        const bool needsContent =
            use.Reads() && std::ranges::none_of(mWritten, [&](const auto& written) {
                return written.first == operand.variable && Overlap(written.second, node.Span(slot));
            });
        const int direction = (needsContent ? O_IN : 0) | (use.Writes() ? O_OUT : 0);
        if (variable.Is(Kind::LOCAL))
            check.Require(!needsContent, STATUS_INVALID_ARGUMENT, "the local {} is read before any call writes it.",
                          operand.binding.mName);
        else if (mKerArgs[operand.variable] == nullptr)
            variable.direction |= direction;
        else
        {
            const int missing = direction & ~variable.direction;
            check.Require((missing & O_OUT) == 0, STATUS_INVALID_ARGUMENT, "{} is written, but is not O_OUT.",
                          variable.Name());
            check.Require((missing & O_IN) == 0, STATUS_INVALID_ARGUMENT,
                          "{} is read before any call writes it, but is not O_IN.", variable.Name());
        }
    }

    const Definition& mDefinition;
    const Declaration& mDeclaration;
    Checker mCheck;
    Stacks mStacks;
    MemberSizes& mSizes;

    GroupSchedule mSchedule;
    /// Maps the name of each variable, and of its KerGroupArg, to the variable's index.
    std::map<std::string, std::size_t> mNames;
    std::vector<const KerArg*> mKerArgs;
    /// The variables and byte ranges that the nodes bound so far write in the first iteration.
    std::vector<std::pair<std::size_t, std::pair<std::int64_t, std::int64_t>>> mWritten;
};

}

GroupSchedule Resolve(const Definition& definition, const Declaration& declaration,
                      const std::vector<StackedTensors>& graphStacks, MemberSizes& sizes)
{
    return Resolver(definition, declaration, graphStacks, sizes).Run();
}

}
