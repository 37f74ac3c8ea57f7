#pragma once

#include "tools/tool/call/invocation.hpp"

// Which files a call reads. A folder stands for its position files, and `-` for the standard input.

namespace korol::tool {

bool has_archive_extension(const fs::path& path);

/// All must exist before any is read. What a folder holds besides gets a warning, and the output is not among them.
std::vector<Operand> list_inputs(const Invocation& call);

/// Whether the call names the file, by whatever name, through its folder, or as the standard input.
bool is_an_input(const Invocation& call, const fs::path& file);

}  // namespace korol::tool
