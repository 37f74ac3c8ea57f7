#pragma once

#include "protocol/language/message.hpp"

namespace korol {

/// For someone who has buttons, and no prompt: what tells them which command to write is reworded, or left out.
Messages for_touch(const Messages& messages);

}  // namespace korol
