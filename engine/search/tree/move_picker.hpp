#pragma once

#include "engine/search/tree/candidates.hpp"
#include "engine/search/tree/threat_map.hpp"

namespace korol {
namespace {

/// Hands out legal moves, the most promising first. It generates in stages, since the first move often suffices.
class MovePicker {
public:
    struct Hints {
        Move hash_move = Move::none();
        Move killer = Move::none();
        History::Context context{};
        /// Only quiet moves need them.
        const ThreatMap* threats = nullptr;
    };

    MovePicker(const Position& position, History& history, const HashTable& table, const Hints& hints)
        : position_(position), history_(history), table_(table), hints_(hints) {}

    /// `Move::none()` when there are no more.
    Move next();
    void skip_quiets() { quiets_wanted_ = false; }
    /// Whether the last move is a capture that loses material. They all come at the end.
    [[nodiscard]] bool is_losing() const { return stage_ == Stage::losing_noisy; }

private:
    enum class Stage : std::uint8_t { hash_move, list_noisy, winning_noisy, killer, list_quiets, quiets, losing_noisy };

    struct NoisyLister;
    struct QuietLister;

    void list_noisy();
    void list_quiets();
    Move take_quiet();

    const Position& position_;
    History& history_;
    const HashTable& table_;
    Hints hints_;
    Move upcoming_ = Move::none();
    Stage stage_ = Stage::hash_move;
    bool quiets_wanted_ = true;
    std::size_t next_losing_ = 0;
    Candidates candidates_;
    MoveList losing_;
};

struct MovePicker::NoisyLister {
    MovePicker& picker;

    void add(Move move) {
        using namespace parameters;
        const int history = picker.history_.noisy(picker.position_, move).value() / capture_history_divisor;
        picker.table_.prefetch(likely_key_after(picker.position_, move));
        picker.candidates_.add(move, victim_weight * material_gain(picker.position_, move) + history);
    }
    void piece(Role /*role*/, Square from, SquareSet targets) {
        for (const Square to : targets) add({from, to});
    }
    void pawns(int step, SquareSet targets) {
        for (const Square to : targets - back_ranks) add({to - step, to});
        for (const Square to : targets& back_ranks) {
            add({to - step, to, Role::queen});
            for (const Role role : {Role::rook, Role::bishop, Role::knight}) {
                if (const Move move{to - step, to, role}; move != picker.hints_.hash_move)
                    picker.losing_.push_back(move);
            }
        }
    }
    void special(Move move) {
        if (move.is_en_passant()) add(move);
    }
};

struct MovePicker::QuietLister {
    const Position& position;
    History& history;
    History::Context context;
    ThreatMap threats;
    ByRole<SquareSet> checking;
    Candidates& candidates;

    void add(Role role, Move move) {
        using namespace parameters;
        const SquareSet unsafe = threats.to(role);
        int score = history.quiet_score({position.turn(), role}, move, context, threats.all);
        score += escape_bonus * (int{unsafe.contains(move.from())} - int{unsafe.contains(move.to())});
        if (checking[role].contains(move.to()) && (threats.spares(move) || exchange_at_least(position, move, 0)))
            score += safe_check_bonus;
        // Four histories and two bonuses would overflow a candidate's 16 bits.
        candidates.add(move, score >> 2);
    }
    void piece(Role role, Square from, SquareSet targets) {
        for (const Square to : targets) add(role, {from, to});
    }
    void pawns(int step, SquareSet targets) {
        for (const Square to : targets) add(Role::pawn, {to - step, to});
    }
    void special(Move move) { add(Role::king, move); }
};

[[gnu::flatten, gnu::noinline]] void MovePicker::list_noisy() {
    const Color us = position_.turn();
    NoisyLister lister{*this};
    visit_moves(position_, {.to = position_.board().men(opposite(us)), .push_to = back_ranks}, lister);
    candidates_.close();
}

[[gnu::flatten, gnu::noinline]] void MovePicker::list_quiets() {
    const Board& board = position_.board();
    const Color us = position_.turn();
    candidates_.clear();
    QuietLister lister{position_,  history_, hints_.context, *hints_.threats, check_squares(board, opposite(us)),
                       candidates_};
    const MoveFilter filter{.to = ~board.occupied(), .push_to = ~back_ranks, .attacked = hints_.threats->all};
    visit_moves(position_, us, position_.safety(), filter, lister);
    candidates_.close();
    take_quiet();
}

/// It stays one move ahead, so that the next one's hash entry arrives while this one is searched.
Move MovePicker::take_quiet() {
    const Move move = std::exchange(upcoming_, candidates_.empty() ? Move::none() : candidates_.take_best().move);
    table_.prefetch(likely_key_after(position_, upcoming_));
    return move;
}

Move MovePicker::next() {
    switch (stage_) {
        case Stage::hash_move:
            stage_ = Stage::list_noisy;
            if (hints_.hash_move && is_legal(position_, hints_.hash_move)) return hints_.hash_move;
            [[fallthrough]];
        case Stage::list_noisy:
            if (quiets_wanted_ && hints_.killer) table_.prefetch(likely_key_after(position_, hints_.killer));
            list_noisy();
            stage_ = Stage::winning_noisy;
            [[fallthrough]];
        case Stage::winning_noisy:
            while (!candidates_.empty()) {
                const auto [move, score] = candidates_.take_best();
                if (move == hints_.hash_move) continue;
                if (exchange_at_least(position_, move, -score / parameters::good_capture_see_divisor)) return move;
                losing_.push_back(move);
            }
            [[fallthrough]];
        case Stage::killer:
            stage_ = Stage::list_quiets;
            if (quiets_wanted_ && hints_.killer && hints_.killer != hints_.hash_move &&
                !is_noisy(position_, hints_.killer) && is_legal(position_, hints_.killer)) {
                return hints_.killer;
            }
            [[fallthrough]];
        case Stage::list_quiets:
            if (quiets_wanted_) list_quiets();
            stage_ = Stage::quiets;
            [[fallthrough]];
        case Stage::quiets:
            while (quiets_wanted_ && upcoming_) {
                const Move move = take_quiet();
                if (move != hints_.hash_move && move != hints_.killer) return move;
            }
            stage_ = Stage::losing_noisy;
            [[fallthrough]];
        case Stage::losing_noisy: break;
    }
    return next_losing_ < losing_.size() ? losing_[next_losing_++] : Move::none();
}

}  // namespace
}  // namespace korol
