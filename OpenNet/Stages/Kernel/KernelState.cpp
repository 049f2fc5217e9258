#include "OpenNet/Stages/Kernel/KernelState.h"

#include "OpenNet/Core/Access.h"
#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/Warning.h"
#include "OpenNet/Device/Includes.h"

namespace OpenNet::Internal
{

namespace
{

std::vector<SourcePiece> PiecesOf(const SourceCode& code, const char* unnamed)
{
    Require(code.GetCodeSize() != 0, STATUS_CODE_NOT_SET);
    return Access::State(code).text.Pieces(*code.GetName() != '\0' ? code.GetName() : unnamed);
}

/// The definitions go in as text, since compilers disagree on quoting an option's value.
std::vector<SourcePiece> WithDefinitions(const KernelState& state, std::vector<SourcePiece> pieces)
{
    std::string definitions;
    for (const auto& [name, value] : state.definitions)
        definitions += fmt::format("#define {} {}\n", name, value);
    pieces.insert(pieces.begin(), {"<definitions>", "", definitions});
    return pieces;
}

/// Gives the function's kernel its code, and returns that in pieces that keep the function's own file names.
std::vector<SourcePiece> Wrap(Function& function)
{
    FunctionState& state = Access::FunctionState(function);
    std::vector<SourcePiece> pieces = PiecesOf(function, "function");
    if (state.name.empty())
        throw Error(STATUS_NAME_TOO_SHORT, "The function has no name. Call SetFunctionName with the one it declares.");
    pieces.insert(pieces.begin(),
                  {"<wrapper>", "",
                   fmt::format("#include <OpenNetK/Kernel.h>\n#define OPEN_NET_FUNCTION_NAME {}\n", state.name)});
    pieces.push_back(EmbeddedPiece("Stages/call_function.cl"));

    SourceText& text = Access::State(state.wrapper).text;
    text.Clear();
    for (const SourcePiece& piece : pieces)
        text.Append(piece.text, "");
    Access::State(state.wrapper).name = *function.GetName() != '\0' ? function.GetName() : state.name;
    return pieces;
}

}

void BuiltKernel::PublishCounters() const
{
    Access::Counters(*static_cast<StatisticsProvider*>(state->owner.load()))
        .Describe(KernelCounters::Describe(program->Counters()));
}

void BuiltKernel::RefuseSpareBuffers() const
{
    const std::scoped_lock lock(state->mutex);
    const unsigned own = program->ArgumentQty() - 1;
    if (const auto spare = state->staticArguments.upper_bound(own); spare != state->staticArguments.end())
        throw Error(STATUS_INVALID_INDEX,
                    "There is a buffer for argument {}, but {} has {} of its own. Remove the buffer.", spare->first,
                    program->Name(), own == 0 ? "none" : fmt::format("only {}", own));
}

std::shared_ptr<KernelState> WrapperOf(SourceCode& code)
{
    auto* function = dynamic_cast<Function*>(&code);
    return function != nullptr ? Access::KernelState(Access::FunctionState(*function).wrapper) : nullptr;
}

std::vector<SourcePiece> PiecesToBuild(Kernel& kernel)
{
    return WithDefinitions(*Access::KernelState(kernel), PiecesOf(kernel, "kernel"));
}

BuiltKernel BuildKernel(SourceCode& code, const std::shared_ptr<Device>& device, const BuiltKernel* replaced)
{
    auto* function = dynamic_cast<Function*>(&code);
    auto* kernel = function != nullptr ? &Access::FunctionState(*function).wrapper : dynamic_cast<Kernel*>(&code);
    if (kernel == nullptr)
        throw Error(STATUS_INVALID_ARGUMENT, "A filter is a Kernel or a Function, not plain SourceCode.");
    const std::shared_ptr<KernelState>& state = Access::KernelState(*kernel);
    const std::vector<SourcePiece> pieces =
        function != nullptr ? WithDefinitions(*state, Wrap(*function)) : PiecesToBuild(*kernel);

    std::unique_lock lock(state->mutex);
    std::erase_if(state->programs, [](const auto& program) { return program.expired(); });
    for (const auto& known : state->programs)
        if (const auto program = known.lock(); program != nullptr && program->GetDevice() != device)
            throw Error(STATUS_INVALID_PROCESSOR,
                        "{} already serves an adapter on another processor. Make a second Kernel.", program->Name());
    lock.unlock();

    const bool onlyForwards = Access::State(code).text.Get() == ForwardingCode;
    BuiltKernel built{state, std::make_shared<KernelProgram>(device, pieces, onlyForwards, state->buildLog)};
    KernelCounters::Describe(built.program->Counters());

    Access::State(code).argumentCount = built.program->ArgumentQty();
    state->argumentNames = built.program->ArgumentNames();
    for (const auto& [name, value] : state->definitions)
        if (!built.program->Uses(name))
            Warn("{} never mentions {}, so defining it has no effect. Check its spelling.", built.program->Name(),
                 name);

    lock.lock();
    state->programs.emplace_back(built.program);
    if (state->lineage == nullptr)
        state->lineage = replaced != nullptr ? replaced->state->lineage : std::make_shared<KernelLineage>();
    if (state->userQueue() == nullptr || state->userQueue.getInfo<CL_QUEUE_CONTEXT>()() != device->Context()())
        state->userQueue = device->MakeQueue(true);
    return built;
}

}
