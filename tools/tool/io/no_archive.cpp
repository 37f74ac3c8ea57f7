// For a build without libarchive.

#include "tools/tool/io/archive.hpp"

namespace korol::tool {

std::unique_ptr<Archive> open_archive(ByteSource& /*bytes*/, const Packer& /*packer*/) { return nullptr; }

}  // namespace korol::tool
