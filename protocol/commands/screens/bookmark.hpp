#pragma once

#include "protocol/commands/workspace.hpp"

namespace korol {

/// The command that sets the open question again, once Korol has started afresh. That of a quiz also replays its
/// answers. It is empty if there is nothing to come back to. Requires a question.
std::string bookmark_of(const Workspace& workspace);

}  // namespace korol
