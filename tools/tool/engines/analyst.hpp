#pragma once

#include "engine/review/assessor.hpp"
#include "engine/search/limits.hpp"
#include "tools/tool/call/invocation.hpp"

namespace korol::tool {

/// What a search has found. Another engine may leave out all but the first move.
struct Analysis {
    std::vector<Move> line{};
    std::optional<int> centipawns{};
    /// In moves, and negative for the side that is mated.
    std::optional<int> mate{};
    std::optional<int> depth{};
    std::optional<std::uint64_t> nodes{};
};

/// Each thread needs its own.
class Analyst {
public:
    virtual ~Analyst() = default;
    /// Searches the position as if it had seen no other, and gives its best lines: at least one, each with another
    /// first move. Requires a legal move.
    virtual Result<std::vector<Analysis>> analyse(const Position& position, const Limits& limits) = 0;
    /// For the review of one game, with nothing remembered of another. If the engine fails, `failure` says why.
    virtual review::Engine for_review(Failure& failure) = 0;
};

/// The options that it obeys.
void declare_analyst(OptionList& options);

/// Korol's own search, or the engine that `--engine` names. One that does not start is a usage error.
std::unique_ptr<Analyst> hire_analyst(const Invocation& call, const Limits& limits);

}  // namespace korol::tool
