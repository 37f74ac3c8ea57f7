#pragma once

#include <functional>

#include "engine/base/checkpoint.hpp"
#include "engine/endings/prober.hpp"
#include "engine/review/grading.hpp"
#include "engine/search/searcher.hpp"

namespace korol::review {

/// What a position is worth to the side to move, on lichess's scale, and the best line.
struct Estimate {
    Score score = draw_score;
    std::vector<Move> line{};
    /// By the rules or by a table, so that no search could change it.
    bool is_exact = false;

    /// The same for the side that has just played this move.
    [[nodiscard]] Estimate before(Move move) const;
};

/// An engine that searches a game's present position, which has a legal move, for so many nodes. It should remember
/// what it has seen. It answers nothing if it has failed, or was stopped.
using Engine = std::function<std::optional<Estimate>(const Game& game, std::uint64_t nodes)>;

/// Korol's own. It passes the checkpoint before each search.
Engine own_engine(Searcher& searcher, Checkpoint go_on = no_checkpoint);

/// A search that is cut off may leave a stub of a line. This plays on, to the mate that the score tells of, or far
/// enough to see what is won.
void complete_line(Game game, Estimate& estimate, const Engine& search);

/// Estimates positions: by the rules if it can, else by the tables, and else by the engine.
class Assessor {
public:
    Assessor(Engine engine, endings::Prober& prober) : engine_(std::move(engine)), prober_(prober) {}

    Estimate assess(const Game& game, std::uint64_t nodes);
    void complete_line(const Game& game, Estimate& estimate);

    /// Once it has, its estimates mean nothing, and come at once.
    [[nodiscard]] bool has_failed() const { return has_failed_ || prober_.trouble() != endings::Prober::Trouble::none; }
    [[nodiscard]] endings::Prober& prober() const { return prober_; }

private:
    std::optional<Estimate> search(const Game& game, std::uint64_t nodes);
    std::optional<Estimate> look_up(const Game& game);

    Engine engine_;
    endings::Prober& prober_;
    bool has_failed_ = false;
};

/// The game one move on.
Game after(Game game, Move move);

}  // namespace korol::review
