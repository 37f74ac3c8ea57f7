#pragma once

#include "engine/base/small_list.hpp"
#include "engine/eval/network.hpp"

// The shape of the network of endings, which the engine and its trainer share. An ending turns on how its men stand to
// each other, and they are so few that each pair can be an input, and all can be added up afresh.

namespace korol::nnue::ending {

inline constexpr int units = 128;
inline constexpr int second_units = 32;

/// The inputs lie in three ranges, one after another. All are seen from the end of the side to move.
namespace input {

/// A kind of man on a square.
inline constexpr int placings = nnue::inputs;

/// From a king or a pawn, another man can stand 3 files towards the nearer edge, 7 away from it, and 7 ranks each way.
inline constexpr int offsets = 11 * 15;
/// Of a king or a pawn, and another kind of man.
inline constexpr int pairs = 11 + 10 + 10 + 9;

/// Whose passed pawn, whose king, the pawn's rank, the king's rank, and the files between them.
inline constexpr int races = 2 * 2 * 8 * 8 * 8;

}  // namespace input

inline constexpr int inputs = input::placings + input::pairs * input::offsets + input::races;
inline constexpr int most_inputs = ending_men + ending_men * (ending_men - 1) / 2 + 2 * (ending_men - 2);

inline constexpr auto offset_between = [] {
    BySquare<BySquare<std::uint8_t>> offsets{};
    for (const Square anchor : SquareSet::all()) {
        for (const Square other : SquareSet::all()) {
            const int inwards = (file_of(other) - file_of(anchor)) * (file_of(anchor) < 4 ? 1 : -1);
            offsets[anchor][other] =
                static_cast<std::uint8_t>(15 * (inwards + 3) + rank_of(other) - rank_of(anchor) + 7);
        }
    }
    return offsets;
}();

/// Calls `visit` with the number of each input that is on. Requires at most `ending_men` men.
[[gnu::always_inline]] inline void for_each_input(const Board& board, Color us, auto visit) {
    struct Man {
        /// The kings are 0 and 1, the pawns 2 and 3, and so on. Those of the side to move are even.
        int kind;
        Square square;
    };
    SmallList<Man, ending_men> men;
    const Perspective view{us, board.king(us)};
    const auto add = [&](Piece piece, Square square) {
        visit(view.input(piece, square));
        const int order = piece.role == Role::king ? 0 : index(piece.role) + 1;
        men.push_back({2 * order + int{piece.color != us}, relative(us, square)});
    };

    const std::array sides{us, opposite(us)};
    for (const Color side : sides) add({side, Role::king}, board.king(side));
    for (const Color side : sides) {
        // Like pawns must come in the same order for both colours.
        const SquareSet pawns = board.men(side, Role::pawn);
        for (const Square square : us == Color::white ? pawns : pawns.flipped())
            add({side, Role::pawn}, relative(us, square));
    }
    const std::size_t anchors = men.size();
    for (const Square square : board.occupied() - board.men(Role::king) - board.men(Role::pawn))
        add(board.piece_on(square), square);

    for (std::size_t first = 0; first < anchors; ++first) {
        constexpr std::array pair_of_kind_0{-1, 9, 19, 28};
        const auto [kind, square] = men[first];
        for (std::size_t second = first + 1; second < men.size(); ++second) {
            const int pair = pair_of_kind_0[kind] + men[second].kind;
            visit(input::placings + pair * input::offsets + offset_between[square][men[second].square]);
        }
    }

    for (const Color side : sides) {
        const SquareSet guarded = board.men(opposite(side), Role::pawn).ahead(opposite(side));
        for (const Square passer : board.men(side, Role::pawn) - guarded - guarded.beside()) {
            for (const Man& king : {men[0], men[1]}) {
                const int ranks = 8 * relative_rank(us, passer) + rank_of(king.square);
                const int files = gap(file_of(passer), file_of(king.square));
                visit(inputs - input::races + ((2 * int{side != us} + king.kind) * 64 + ranks) * 8 + files);
            }
        }
    }
}

// What 1 is among the integers. No weight is larger than 1, so that nothing overflows.
inline constexpr int unit_one = 127;
inline constexpr int weight_one = 512;
/// Both layers cut their units off at 0, and the second at this too.
inline constexpr int second_ceiling = 16;
static_assert(std::int64_t{units + 1} * most_inputs * unit_one * weight_one <= std::numeric_limits<int>::max());

/// A network's file is these very bytes.
struct Network {
    /// A word has the weights of two units: its low byte that of its own, and its high byte that of the one which is
    /// half a layer further on. A king is always there, so no bias is needed.
    struct alignas(64) Row : std::array<std::int16_t, units / 2> {};
    /// For each unit of the second layer, the weights of two neighbours in the first.
    struct alignas(64) Fan : std::array<std::array<std::int16_t, 2>, second_units> {};

    std::array<Row, inputs> first;
    std::array<Fan, units / 2> second;
    /// In a bias, 1 is `unit_one * weight_one`.
    alignas(64) std::array<std::int32_t, second_units> second_bias;
    std::array<std::int32_t, second_units> output;
    std::int32_t output_bias;

    [[nodiscard]] int first_weight(int input, int unit) const {
        const int word = first[input][unit % (units / 2)];
        return unit < units / 2 ? static_cast<std::int8_t>(word) : word >> 8;
    }
};

bool is_within_limits(const Network& network);

/// The file endings.nnue, which is built in.
const Network& trained();

}  // namespace korol::nnue::ending
