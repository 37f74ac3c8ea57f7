#pragma once

#include <functional>

namespace korol {

/// Work calls this now and then, once it has gone on for longer than usual. False asks it to give up.
using Checkpoint = std::function<bool()>;

inline const Checkpoint no_checkpoint = [] { return true; };

}  // namespace korol
