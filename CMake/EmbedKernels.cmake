# Writes OUTPUT, which defines FindEmbeddedKernel for FILES by their paths from ROOT.
set(code "#include \"OpenNet/Device/EmbeddedKernels.h\"\n\n")
string(APPEND code "std::optional<std::string_view> OpenNet::Internal::FindEmbeddedKernel(std::string_view path)\n{\n")
foreach(file IN LISTS FILES)
    file(RELATIVE_PATH name "${ROOT}" "${file}")
    file(READ "${file}" text)
    string(APPEND code "    if (path == \"${name}\")\n        return R\"OpenNet(${text})OpenNet\";\n")
endforeach()
file(WRITE "${OUTPUT}" "${code}    return std::nullopt;\n}\n")
