#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/chess/position.hpp"
#include "engine/search/parameters.hpp"
#include "engine/search/score.hpp"

namespace korol {

/// Each change pulls it a little towards zero ("history gravity"), so it stays within `limit` and old news fades.
class HistoryScore {
public:
    static constexpr int limit = 16384;

    void add(int bonus) { value_ = static_cast<std::int16_t>(value_ + bonus - value_ * std::abs(bonus) / limit); }
    [[nodiscard]] int value() const { return value_; }

private:
    std::int16_t value_;
};

/// For a move that has stood out in a search of that depth.
constexpr int history_bonus(Depth depth) {
    using namespace parameters;
    return std::min(history_bonus_per_depth * depth + history_bonus_offset, history_max_bonus);
}

inline Piece mover(const Position& position, Move move) {
    return {position.turn(), position.board().role_on(move.from())};
}

/// Indexed by the man that moves, and its target.
template <class Value>
struct PieceTo {
    ByColor<ByRole<BySquare<Value>>> values;

    Value& of(Piece piece, Move move) { return values[piece.color][piece.role][move.to()]; }
};

/// How moves have fared as answers to one earlier move.
using ContinuationHistory = PieceTo<HistoryScore>;

/// What the search has learnt about moves, and about the errors of its evaluation. All zeros is a fresh start.
class History {
public:
    /// The continuation histories of the moves of one, two and four plies ago.
    using Context = std::array<ContinuationHistory*, 3>;
    /// Of one and two plies ago.
    using LastMoves = std::array<Move, 2>;

    ContinuationHistory& continuation(const Position& position, Move move) {
        return continuations_.of(mover(position, move), move);
    }
    ContinuationHistory& null_continuation() { return null_continuation_; }

    /// A move that flees a threat, or runs into one, has a record of its own.
    HistoryScore& butterfly(Color side, Move move, SquareSet threats) {
        const int danger = 2 * int{threats.contains(move.from())} + int{threats.contains(move.to())};
        return butterfly_[side][move.from()][move.to()][danger];
    }

    int quiet_score(Piece piece, Move move, const Context& context, SquareSet threats) {
        return butterfly(piece.color, move, threats).value() * parameters::butterfly_eighths / 8 +
               context[0]->of(piece, move).value() + context[1]->of(piece, move).value() +
               context[2]->of(piece, move).value() / 2;
    }

    void update_quiet(Piece piece, Move move, const Context& context, SquareSet threats, int bonus) {
        butterfly(piece.color, move, threats).add(bonus);
        update_continuations(piece, move, context, bonus);
    }

    static void update_continuations(Piece piece, Move move, const Context& context, int bonus) {
        for (ContinuationHistory* continuation : context) continuation->of(piece, move).add(bonus);
    }

    /// The capture history. It holds promotions too.
    HistoryScore& noisy(const Position& position, Move move) {
        const Role victim = position.is_capture(move) ? position.board().role_on(move.victim_square()) : Role::king;
        return noisy_.of(mover(position, move), move)[victim];
    }

    /// The correction history: what searches have lately added to the evaluation, with these pawns, with these
    /// pieces, or after these moves.
    Score correction(const Position& position, LastMoves last) {
        const auto [pawns, white, black, moves] = corrections(position, last);
        using namespace parameters;
        const int sum = correction_pawn_weight * pawns->value() + correction_move_weight * moves->value() +
                        correction_piece_weight * (white->value() + black->value());
        return sum / correction_divisor;
    }

    void prefetch_corrections(const Position& position, LastMoves last) {
        for (const HistoryScore* score : corrections(position, last)) __builtin_prefetch(score);
    }

    void update_correction(const Position& position, LastMoves last, Score error, Depth depth) {
        using namespace parameters;
        const int bonus = std::clamp(correction_rate * error * depth, -correction_max_bonus, correction_max_bonus);
        for (HistoryScore* score : corrections(position, last)) score->add(bonus);
    }

private:
    static constexpr std::size_t correction_slots = 16384;
    using Corrections = ByColor<std::array<HistoryScore, correction_slots>>;

    std::array<HistoryScore*, 4> corrections(const Position& position, LastMoves last) {
        const auto slot = [&](Corrections& table, Key key) { return &table[position.turn()][key % correction_slots]; };
        const auto number = [](Move move) { return Key{64} * index(move.from()) + index(move.to()); };
        return {slot(by_pawns_, position.pawn_key()), slot(by_pieces_[Color::white], position.pieces_key(Color::white)),
                slot(by_pieces_[Color::black], position.pieces_key(Color::black)),
                slot(by_moves_, 4093 * number(last[0]) + number(last[1]))};
    }

    ByColor<BySquare<BySquare<std::array<HistoryScore, 4>>>> butterfly_;
    PieceTo<ContinuationHistory> continuations_;
    ContinuationHistory null_continuation_;
    PieceTo<ByRole<HistoryScore>> noisy_;
    Corrections by_pawns_, by_moves_;
    ByColor<Corrections> by_pieces_;
};

}  // namespace korol
