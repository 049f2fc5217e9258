#include "Control/Console/Buffers.h"
#include "Control/Console/Session.h"

namespace OpenNet::Console
{

namespace
{

NamedBuffer& Chosen(Request& request)
{
    return request.instance.buffers.at(request.session.SelectedBuffer());
}

std::string ContentOf(UserBuffer& memory, unsigned offset, unsigned size)
{
    std::string content(size, '\0');
    Check(memory.Read(offset, content.data(), size));
    return content;
}

void MakeBuffer(Request& request)
{
    FindHostBuffers(request.instance);
    CreateBuffer(request.instance, request.NewName(), request.session.SelectedProcessor(),
                 request.Number(1, 1U, LargestBuffer));
    request.session.selected.buffer = request.arguments[0];
}

void SelectBuffer(Request& request)
{
    FindHostBuffers(request.instance);
    request.session.selected.buffer = Choose(request.arguments[0], NamesOf(request.instance.buffers), "UserBuffer");
}

void ListBuffers(Request& request)
{
    FindHostBuffers(request.instance);
    for (const auto& [name, buffer] : request.instance.buffers)
    {
        std::string text = fmt::format("{}: {} bytes", name, buffer.memory->GetSize());
        text += buffer.file.empty() ? "" : " from " + buffer.file;
        for (const auto& [kernel, index] : buffer.bindings)
            text += fmt::format(", argument {} of {}", index, kernel);
        request.ListItem(name == request.session.selected.buffer, text);
    }
}

void BindToKernel(Request& request)
{
    BindBuffer(request.instance, Chosen(request), request.session.SelectedKernel(),
               request.Number(0, 1U, LastArgument));
}

void SaveBuffer(Request& request)
{
    const NamedBuffer& buffer = Chosen(request);
    request.instance.RefuseUsedFile(request.Path(), &buffer);
    Replacement(request.Path()).Commit(ContentOf(*buffer.memory, 0, buffer.memory->GetSize()));
}

std::string DumpLine(std::size_t offset, std::string_view bytes)
{
    std::string digits;
    std::string letters;
    for (const unsigned char byte : bytes)
    {
        digits += fmt::format("{}{:02x}", letters.size() % 8 == 0 ? "  " : " ", byte);
        letters += byte >= ' ' && byte < 0x7f ? static_cast<char>(byte) : '.';
    }
    return fmt::format("{:08x}{:<50}  |{}|\n", offset, digits, letters);
}

void DumpBuffer(Request& request)
{
    constexpr unsigned Width = 16;
    constexpr unsigned MostDumped = 64 << 10;
    UserBuffer& memory = *Chosen(request).memory;
    const unsigned offset = request.arguments.empty() ? 0 : request.Number(0, 0U, memory.GetSize() - 1);
    const unsigned left = memory.GetSize() - offset;
    const bool sized = request.arguments.size() > 1;
    const std::string content =
        ContentOf(memory, offset, std::min(left, sized ? request.Number(1, 1U, MostDumped) : MostDumped));

    std::string text;
    for (std::size_t at = 0; at < content.size(); at += Width)
    {
        if (at == 0 || content.compare(at, Width, content, at - Width, Width) != 0)
            text += DumpLine(offset + at, std::string_view(content).substr(at, Width));
        else if (!text.ends_with("*\n"))
            text += "*\n";
    }
    request.Print("{}{:08x}", text, offset + content.size());
    if (!sized && content.size() < left)
        request.Note("{} more bytes follow. Give an offset, or use UserBuffer Save.", left - content.size());
}

void RemoveBuffer(Request& request)
{
    DeleteBuffer(request.instance, request.session.SelectedBuffer());
    request.session.selected.buffer.reset();
}

}

std::vector<Command> BufferCommands()
{
    return {
        {"UserBuffer Create", "NAME SIZE", "Makes and selects that many zero bytes on the selected processor",
         "table 4096", Holds::Data, MakeBuffer},
        {"UserBuffer Select", "BUFFER", "Selects one by its name; that of --buffer 1 is arg1", "arg1", Holds::Data,
         SelectBuffer},
        {"UserBuffer List", "", "Lists the buffers, and where each is bound", "", Holds::Data, ListBuffers},
        {"UserBuffer Bind", "INDEX", "Makes the selected one that argument of the selected kernel", "1", Holds::Data,
         BindToKernel},
        {"UserBuffer Load", "FILE", "Replaces its contents: packets see the old or the new, never a mixture",
         "blocked.bin", Holds::Data, [](Request& r) { LoadBuffer(r.instance, Chosen(r), r.Path()); }},
        {"UserBuffer Save", "FILE", "Writes its contents", "flows.bin", Holds::Data, SaveBuffer},
        {"UserBuffer Dump", "[OFFSET] [SIZE]", "Prints up to 64 KiB in hexadecimal; * stands for repeated lines",
         "0 64", Holds::Data, DumpBuffer},
        {"UserBuffer Clear", "", "Fills it with zeros", "", Holds::Data,
         [](Request& r) { Check(Chosen(r).memory->Clear()); }},
        {"UserBuffer Delete", "", "Takes it from its kernels, and deletes it", "", Holds::Data, RemoveBuffer},
    };
}

}
