#pragma once

#include <functional>
#include <span>

#include "engine/base/rng.hpp"
#include "engine/reach/prove/route.hpp"

namespace korol {

/// Takes one man along a route by a small best-first search of legal retractions. The other moves of both sides
/// clear its way, and bring their own men nearer to their goals. On the way it brings missing knights back, and with
/// an empty route it does only that.
class RouteSearch {
public:
    using Acceptance = std::function<bool(const BackwardState&)>;

    explicit RouteSearch(Rng& rng) : rng_(rng) {}

    /// Ends in a state without check that `accept` agrees to. If it fails, it changes nothing.
    bool run(BackwardState& state, BackwardGame& game, const Route& route, const Acceptance& accept);

private:
    struct Node {
        BackwardState state;
        std::uint64_t key;
        Move move;
        int parent;
        /// How much of the route is done.
        int progress;
        /// The part of the score that adds up move by move.
        int drift;
        int score = 0;
        /// The squares that the rest of the route needs, and the men that spoil it by a check.
        SquareSet path{}, culprits{};
    };

    /// A move that has a guessed score, and has not been looked at.
    struct Candidate {
        int score;
        int parent;
        int drift;
        Move move;
        enum class Kind : std::uint8_t { on_route, aside, other_moves, assessed } kind;
    };

    void assess(Node& node) const;
    void follow(const Candidate& candidate);
    void expand(int index, bool route_first);
    void push(Candidate candidate);
    [[nodiscard]] bool is_done(const Node& node) const;

    Rng& rng_;
    const Route* route_ = nullptr;
    Color side_{};
    std::vector<Node> nodes_;
    std::vector<Candidate> candidates_;
    /// A heap of scores, each with the index of its candidate in the low bits, so that no tie is left to the library.
    std::vector<std::uint32_t> queue_;
};

}  // namespace korol
