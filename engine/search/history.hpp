#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/chess/position.hpp"
#include "engine/search/score.hpp"

namespace korol {

/// A running opinion. Each change pulls it a little towards zero, so it stays within `limit` and old news fades.
class Opinion {
public:
    static constexpr int limit = 16384;

    void add(int bonus) { value_ = static_cast<std::int16_t>(value_ + bonus - value_ * std::abs(bonus) / limit); }
    [[nodiscard]] int value() const { return value_; }

private:
    std::int16_t value_;
};

template <class Value>
struct ByArrival {
    ByColor<ByRole<BySquare<Value>>> values;

    Value& of(const Position& position, Move move) {
        return values[position.turn()][position.board().role_on(move.from())][move.to()];
    }
};

/// How moves have fared as answers to one earlier move.
using Answers = ByArrival<Opinion>;

/// What the search has learnt about moves, and about the errors of its evaluation. All zeros is a fresh start.
class History {
public:
    /// The answers to the moves of one, two and four plies ago.
    using Context = std::array<Answers*, 3>;

    Answers& answers_to(const Position& position, Move move) { return answers_.of(position, move); }
    Answers& answers_to_no_move() { return answers_to_no_move_; }

    int quiet_score(const Position& position, Move move, const Context& context, SquareSet threats) {
        return butterfly(position, move, threats).value() + context[0]->of(position, move).value() +
               context[1]->of(position, move).value() + context[2]->of(position, move).value() / 2;
    }

    void reward_quiet(const Position& position, Move move, const Context& context, SquareSet threats, int bonus) {
        butterfly(position, move, threats).add(bonus);
        for (Answers* answers : context) answers->of(position, move).add(bonus);
    }

    Opinion& noisy(const Position& position, Move move) {
        const Role victim = position.is_capture(move) ? position.board().role_on(move.victim_square()) : Role::king;
        return noisy_.of(position, move)[victim];
    }

    /// What searches have lately added to the evaluation of positions with these pawns, or with these pieces.
    Score correction(const Position& position) {
        const auto [pawns, white, black] = corrections(position);
        return (3 * pawns->value() + 2 * white->value() + 2 * black->value()) / 768;
    }

    void correct(const Position& position, Score error, Depth depth) {
        const int bonus = std::clamp(2 * error * depth, -Opinion::limit / 4, Opinion::limit / 4);
        for (Opinion* opinion : corrections(position)) opinion->add(bonus);
    }

private:
    static constexpr std::size_t correction_slots = 16384;
    using Corrections = ByColor<std::array<Opinion, correction_slots>>;

    /// A move that flees a threat, or runs into one, has a record of its own.
    Opinion& butterfly(const Position& position, Move move, SquareSet threats) {
        const int danger = 2 * int{threats.contains(move.from())} + int{threats.contains(move.to())};
        return butterfly_[position.turn()][move.from()][move.to()][danger];
    }

    std::array<Opinion*, 3> corrections(const Position& position) {
        const auto slot = [&](Corrections& table, Key key) { return &table[position.turn()][key % correction_slots]; };
        return {slot(by_pawns_, position.pawn_key()), slot(by_pieces_[Color::white], position.pieces_key(Color::white)),
                slot(by_pieces_[Color::black], position.pieces_key(Color::black))};
    }

    ByColor<BySquare<BySquare<std::array<Opinion, 4>>>> butterfly_;
    ByArrival<Answers> answers_;
    Answers answers_to_no_move_;
    ByArrival<ByRole<Opinion>> noisy_;
    Corrections by_pawns_;
    ByColor<Corrections> by_pieces_;
};

}  // namespace korol
