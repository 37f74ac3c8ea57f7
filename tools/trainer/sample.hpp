#pragma once

#include <cmath>
#include <filesystem>
#include <span>
#include <vector>

#include "engine/chess/position.hpp"
#include "engine/eval/network.hpp"
#include "engine/search/score.hpp"

namespace korol::trainer {

/// The points that a side can expect in self-play, from 0 to 1.
inline float expected_points(float score) { return 1 / (1 + std::exp(-score / nnue::output_scale)); }

/// Which of the two networks evaluates a position.
enum class Phase : std::uint8_t { middlegame, ending };

constexpr Phase phase_of(SquareSet occupied) {
    return occupied.size() <= nnue::ending_men ? Phase::ending : Phase::middlegame;
}

/// A network sees no check, and no man that hangs.
bool is_calm(const Position& position);

/// A quiet position from self-play, as it is kept in a file. It is turned so that White is to move.
struct Sample {
    SquareSet occupied;
    /// Half a byte for each occupied square: eight times the colour, plus the role.
    std::array<std::uint8_t, 16> men;
    /// The search's. A mate counts as a large score, and the nearer the larger.
    std::int16_t score;
    /// The result: 2 for a win, 1 for a draw.
    std::int16_t half_points;
    /// The points that the searches of the following moves expected, with less weight on the later ones: TD(lambda).
    float outlook;

    /// Requires at most 32 men.
    static Sample of(const Position& position, Score score);

    void for_each_man(auto visit) const {
        for (unsigned place = 0; const Square square : occupied) {
            const unsigned code = men[place / 2] >> (place % 2 * 4);
            visit(Piece{static_cast<Color>(code >> 3 & 1), static_cast<Role>(code & 7)}, square);
            ++place;
        }
    }

    [[nodiscard]] Board board() const {
        Board board;
        for_each_man([&](Piece piece, Square square) { board.put(square, piece); });
        return board;
    }
};
static_assert(sizeof(Sample) == 32);

/// All that self-play has left in these folders, in an order that depends only on their names.
std::vector<Sample> read_samples(std::span<const std::filesystem::path> folders);

inline constexpr std::string_view sample_extension = ".samples";

}  // namespace korol::trainer
