#include "OpenNet/Model/Plan.h"

#include <algorithm>
#include <cmath>

namespace OpenNet::Internal::Neural
{

int Quantization::Apply(float number) const
{
    const auto lowest = static_cast<float>(Lowest(type));
    const float steps = std::nearbyint(number / scale) + static_cast<float>(zeroPoint);
    return static_cast<int>(std::fmin(std::fmax(steps, lowest), lowest + 255));
}

float Epilogue::Clamp(float number) const
{
    return std::min(std::max(number, low), high);
}

float Epilogue::Apply(float number) const
{
    return quantization ? static_cast<float>(quantization->Apply(Clamp(number))) : Clamp(number);
}

Epilogue Epilogue::Then(const Epilogue& next) const
{
    return {next.Clamp(low), next.Clamp(high), next.quantization};
}

std::vector<StepId> SourcesOf(const Work& work)
{
    std::vector<StepId> sources;
    const auto add = [&](const Operand& operand) {
        if (operand.source)
            sources.push_back(*operand.source);
    };

    if (const auto* move = std::get_if<Move>(&work))
        for (const Move::Part& part : move->parts)
            sources.push_back(part.source);
    else if (const auto* multiply = std::get_if<Multiply>(&work))
        sources.push_back(multiply->source);
    else if (const auto* floats = std::get_if<FloatMultiply>(&work))
        sources.push_back(floats->source);
    else if (const auto* product = std::get_if<StackProduct>(&work))
        sources = {product->left, product->right};
    else if (const auto* recurrent = std::get_if<Recurrent>(&work))
        sources = {recurrent->gates, recurrent->initial};
    else if (const auto* forest = std::get_if<Forest>(&work))
        sources.push_back(forest->source);
    else if (const auto* maximum = std::get_if<MaxBytes>(&work))
        sources.push_back(maximum->source);
    else if (const auto* reduce = std::get_if<Reduce>(&work))
        add(reduce->operand);
    else if (const auto* arithmetic = std::get_if<Arithmetic>(&work))
    {
        add(arithmetic->a);
        if (arithmetic->b)
            add(*arithmetic->b);
    }
    return sources;
}

std::int64_t Plan::RowBytes() const
{
    std::int64_t bytes = 0;
    for (const std::optional<Step>& step : steps)
        if (step)
            bytes += step->size * static_cast<std::int64_t>(SizeOf(step->type));
    return bytes;
}

}
