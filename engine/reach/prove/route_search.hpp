#pragma once

#include <bitset>
#include <functional>

#include "engine/base/rng.hpp"
#include "engine/reach/prove/patience.hpp"
#include "engine/reach/prove/route.hpp"

namespace korol {

/// Takes one man along a route by a small best-first search of legal retractions. The other moves of both sides
/// clear its way, and bring their own men nearer to their goals. On the way it brings missing knights back, and with
/// an empty route it does only that.
class RouteSearch {
public:
    using Acceptance = std::function<bool(const BackwardState&)>;

    RouteSearch(const Patience& patience, Rng& rng) : patience_(patience), rng_(rng) {}

    [[nodiscard]] const Patience& patience() const { return patience_; }

    /// Ends in a state without check that `accept` agrees to. If it fails, it changes nothing.
    bool run(BackwardState& state, BackwardGame& game, const Route& route, const Acceptance& accept);

private:
    struct Node {
        BackwardState state;
        Move move;
        int parent;
        /// How much of the route is done.
        int progress;
        /// The part of the score that adds up move by move.
        int drift;
        int score = 0;
        /// The squares that the rest of the route needs, and the men that spoil it by a check.
        SquareSet path{}, culprits{};
        /// The candidates that are its moves aside.
        int first_aside = 0, end_of_asides = 0;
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
    int add(const Candidate& candidate);
    void queue(int candidate);
    void queue_best_aside(const Node& node);
    [[nodiscard]] bool is_done(const Node& node) const;

    Patience patience_;
    Rng& rng_;
    const Route* route_ = nullptr;
    Color side_{};
    std::vector<Node> nodes_;
    /// Of the nodes. Their top bits are marked, which shows most new keys to be new without a search.
    std::vector<std::uint64_t> keys_;
    std::bitset<1024> key_marks_;
    std::vector<Candidate> candidates_;
    /// For each candidate that is still to be queued: its score, with its index in the low bits, so that no tie is left
    /// to the library.
    std::vector<std::int32_t> ranks_;
    /// A heap of ranks.
    std::vector<std::int32_t> queue_;
};

}  // namespace korol
