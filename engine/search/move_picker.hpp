#pragma once

#include "engine/search/history.hpp"

namespace korol {

/// Hands out legal moves, the most promising first. It generates in stages, since the first move often suffices.
class MovePicker {
public:
    struct Hints {
        Move hash_move = Move::none();
        Move killer = Move::none();
        History::Context context{};
        SquareSet threats;
    };

    MovePicker(const Position& position, History& history, const Hints& hints)
        : position_(position), history_(history), hints_(hints) {}

    /// `Move::none()` when there are no more.
    Move next();
    void skip_quiets() { quiets_wanted_ = false; }
    /// Whether the last move is a capture that loses material. They all come at the end.
    [[nodiscard]] bool is_losing() const { return stage_ == Stage::losing_noisy; }

private:
    enum class Stage : std::uint8_t { hash_move, list_noisy, winning_noisy, killer, list_quiets, quiets, losing_noisy };

    struct Candidate {
        Move move;
        int score;
    };

    void list_noisy();
    void list_quiets();
    Candidate take_best();

    const Position& position_;
    History& history_;
    Hints hints_;
    Stage stage_ = Stage::hash_move;
    bool quiets_wanted_ = true;
    SmallList<Candidate, max_moves> candidates_;
    MoveList losing_;
    std::size_t next_losing_ = 0;
};

}  // namespace korol
