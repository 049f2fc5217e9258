#include "OpenNet/Stages/Kernel/KernelLabels.h"

#include "OpenNet/Core/Warning.h"

#include <algorithm>

namespace OpenNet::Internal
{

LabelClasses FindLabelClasses(const KernelProgram& program, const std::vector<std::string>& modelLabels)
{
    // A name in OpenCL C has an underscore for each other sign of a label.
    const auto standsFor = [](unsigned char inName, unsigned char inLabel) {
        return inName == inLabel || (inName == '_' && std::isalnum(inLabel) == 0);
    };
    LabelClasses classes;
    classes.fill(-2);
    for (const auto& declared : program.Labels())
    {
        const std::string& name = declared.second;
        auto found = std::ranges::find(modelLabels, name);
        if (found == modelLabels.end())
            found = std::ranges::find_if(
                modelLabels, [&](const std::string& label) { return std::ranges::equal(name, label, standsFor); });
        if (found != modelLabels.end())
            classes.at(declared.first) = static_cast<int>(found - modelLabels.begin());
        else if (!modelLabels.empty())
            Warn("{} names the label {}, which the model lacks, so no packet has that class.", program.Name(), name);
    }
    return classes;
}

}
