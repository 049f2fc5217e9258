#include "Tests/Model/Models.h"

#include "Tests/Support/TestProcessor.h"

#include <algorithm>
#include <cstring>
#include <random>

namespace OpenNet::Test
{

namespace fs = std::filesystem;

std::vector<std::string> Fixtures(const std::string& folder)
{
    std::vector<std::string> paths;
    for (const fs::directory_entry& entry : fs::directory_iterator("Tests/Model/Fixtures/" + folder))
        if (entry.path().extension() == ".onnx")
            paths.push_back(entry.path());
    std::sort(paths.begin(), paths.end());
    BOOST_REQUIRE(!paths.empty());
    return paths;
}

Expected::Expected(const std::string& path, const Model& model)
{
    const std::string file = ReadFile(fs::path(path).replace_extension(".expected"));
    const std::size_t rowSize = model.GetInputSize() + model.GetOutputSize() * sizeof(float);
    BOOST_REQUIRE(!file.empty() && file.size() % rowSize == 0);
    input = file.substr(0, file.size() / rowSize * model.GetInputSize());
    output.resize((file.size() - input.size()) / sizeof(float));
    std::memcpy(output.data(), file.data() + input.size(), file.size() - input.size());
}

std::string RandomRows(const Model& model, std::size_t rowQty)
{
    std::mt19937 random(1);
    std::string rows(rowQty * model.GetInputSize(), '\0');
    std::generate(rows.begin(), rows.end(), [&] { return static_cast<char>(random()); });
    return rows;
}

Status Load(Model& model, const std::string& bytes)
{
    return model.Load(bytes.data(), bytes.size());
}

std::vector<float> Run(Model& model, const std::string& rows, Processor* processor)
{
    const std::size_t rowQty = rows.size() / model.GetInputSize();
    std::vector<float> output(rowQty * model.GetOutputSize());
    REQUIRE_OK(model.Run(processor != nullptr ? processor : TestProcessor(), rows.data(), rowQty, output.data()));
    return output;
}

std::string Displayed(const Model& model)
{
    const Folder folder;
    FILE* file = std::fopen((folder / "display").c_str(), "w");
    REQUIRE_OK(model.Display(file));
    std::fclose(file);
    return ReadFile(folder / "display");
}

}
