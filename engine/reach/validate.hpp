#pragma once

#include <variant>

#include "engine/base/checkpoint.hpp"
#include "engine/reach/prove/prover.hpp"
#include "engine/reach/refute/impossibility.hpp"

namespace korol {

struct Undecided {};
using Verdict = std::variant<Proof, Impossibility, Undecided>;

inline constexpr int default_effort = 200;
inline constexpr int max_effort = 100'000;

/// `effort` is the number of attempts to find a game. The verdict is the same on every machine. Attempts
/// past the default number each pass the checkpoint.
Verdict validate(const Diagram& given, int effort = default_effort, const Checkpoint& go_on = no_checkpoint);

}  // namespace korol
