#pragma once

#include <string>
#include <vector>

namespace OpenNet::Internal
{

/// Throws if a file would be written and also read, or written twice, under whatever names.
/// `-` is standard input or standard output.
void RequireDistinctFiles(const std::vector<std::string>& read, const std::vector<std::string>& written);

/// The name of file `index` in a rotation of `fileQty` files, or of any number if that is 0, as tcpdump names them.
/// A compression suffix stays at the end.
std::string RotatedName(const std::string& path, unsigned index, unsigned fileQty);
/// The first file of that rotation, and all the later ones that exist.
std::vector<std::string> FilesInRotation(const std::string& path, unsigned fileQty);

}
