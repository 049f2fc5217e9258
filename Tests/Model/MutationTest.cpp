#include "OpenNet/Model/Limits.h"
#include "OpenNet/Model/Lowering.h"
#include "OpenNet/Model/Onnx/Reader.h"
#include "Tests/Fuzz/Targets/Soundness.h"
#include "Tests/Model/Models.h"

#include <algorithm>
#include <random>

using namespace OpenNet::Internal::Neural;
using namespace OpenNet::Test;

namespace
{

class Mutator
{
public:
    void Mutate(Graph& graph)
    {
        Node& node = Pick(graph.nodes);
        const Node& other = Pick(graph.nodes);
        switch (mRandom() % 8)
        {
        case 0:
            node.operation = other.operation;
            node.attributes = other.attributes;
            break;
        case 1:
            if (!node.inputs.empty())
                Pick(node.inputs) = mRandom() % 2 == 0 ? other.outputs[0] : graph.input;
            break;
        case 2:
            if (!node.inputs.empty() && !other.inputs.empty())
                Pick(node.inputs) = mRandom() % 8 == 0 ? "" : Pick(other.inputs);
            break;
        case 3:
            if (!node.attributes.empty())
                Mutate(Pick(node.attributes).second);
            break;
        case 4:
            if (!graph.constants.empty())
                Mutate(Pick(graph.constants).second);
            break;
        case 5:
            Pick(graph.inputShape) = std::max<std::int64_t>(Integer(), Graph::AnySize) | 1;
            break;
        case 6:
            graph.outputs = {node.outputs[0]};
            graph.inputShape[0] = 1;
            break;
        default:
            node.operation = "Identity";
            node.attributes.clear();
            node.inputs.resize(1);
        }
    }

private:
    auto Pick(auto& list) -> decltype(*list.begin()) { return *std::next(list.begin(), mRandom() % list.size()); }

    std::int64_t Integer()
    {
        const Shape integers{0, 0, 1, 1, 2, 3, 4, 7, -1, -1, -2, -9, 1000003, INT32_MAX, INT64_MAX, INT64_MIN};
        return Pick(integers);
    }

    void Mutate(Attribute& attribute)
    {
        if (auto* list = std::get_if<Shape>(&attribute); list != nullptr && !list->empty())
            Pick(*list) = Integer();
        else if (auto* constant = std::get_if<Constant>(&attribute))
            Mutate(*constant);
        else
            attribute = Integer();
    }

    void Mutate(Constant& constant)
    {
        if (constant.array->type == Type::Int64)
        {
            Array array{Type::Int64};
            for (std::size_t i = 0; i < constant.array->Size(); ++i)
                array.AppendInteger(mRandom() % 2 == 0 ? Integer() : constant.array->Integer(i));
            constant.array = std::make_shared<Array>(array);
            return;
        }
        constant.shape.push_back(mRandom() % 4 == 0 ? 0 : 1);
        if (constant.shape.back() == 0)
            constant.array = std::make_shared<Array>(Array{constant.array->type});
        std::shuffle(constant.shape.begin(), constant.shape.end(), mRandom);
    }

    std::mt19937 mRandom{1};
};

}

BOOST_AUTO_TEST_CASE(MutatedGraphsGiveASoundPlanOrARefusal)
{
    const char* more = std::getenv("OPENNET_TEST_ROUNDS");
    const int rounds = 400 * (more != nullptr ? std::stoi(more) : 1);
    Mutator mutator;
    int plans = 0;
    for (const char* folder : {"Networks", "Operators", "Exports"})
        for (const std::filesystem::path path : Fixtures(folder))
        {
            const Graph original = ReadOnnx(ReadFile(path), path.parent_path());
            for (int round = 0; round < rounds; ++round)
            {
                Graph graph = original;
                for (int change = 0; change <= round % 3; ++change)
                    mutator.Mutate(graph);
                try
                {
                    SortNodes(graph);
                    const bool sound = IsSound(Lower(graph, {.takesFloats = round % 4 == 3}));
                    BOOST_TEST(sound, path << ", round " << round);
                    ++plans;
                }
                catch (const OpenNet::Internal::Error& refusal)
                {
                    BOOST_TEST(std::string_view(refusal.what()).ends_with('.'), refusal.what());
                }
            }
        }
    BOOST_TEST(plans > rounds);
}
