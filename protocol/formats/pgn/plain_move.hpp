#pragma once

#include <bit>
#include <cstring>
#include <string_view>

#include "engine/chess/playback.hpp"
#include "protocol/text/names.hpp"

// Reads one move as the standard spells it. Moves of every kind follow one another at random, so tables stand here for
// the branches that would be mispredicted.

namespace korol::plain {

/// Up to seven characters in one number, the last of them in its highest byte.
using Word = std::uint64_t;

constexpr Word word_of(std::string_view text) {
    Word word = 0;
    for (const char c : text) word = word >> 8 | Word{static_cast<unsigned char>(c)} << 56;
    return word;
}

/// Drops a sign of check. Of a longer word it takes so much that it is no move. Requires a visible character, and eight
/// bytes.
inline Word take_word(const char*& at) {
    static_assert(std::endian::native == std::endian::little);
    constexpr Word ones = 0x0101010101010101;
    Word bytes = 0;
    std::memcpy(&bytes, at, sizeof bytes);
    const Word blanks = (bytes - '!' * ones) & ~bytes & 0x80 * ones;
    const unsigned size = static_cast<unsigned>(std::countr_zero(blanks | Word{1} << 63)) / 8;
    at += size;
    const Word word = bytes << (64 - 8 * size);
    return word << 8 * (int{word >> 56 == '+'} | int{word >> 56 == '#'});
}

/// What stands before the target square: nothing, "ex", "N", "Nbx" and so on.
struct Prefix {
    /// No word has this.
    Word text = ~Word{0};
    SquareSet origins;
    /// All squares if it takes, or else none.
    SquareSet capture;
    Role role = Role::pawn;
    /// Its row of `origins_on_empty_board`.
    std::uint8_t way = 0;
};

/// The factor was searched for, to give each prefix a slot of its own.
constexpr std::size_t slot_of(Word prefix) { return prefix * 0x88760697dd >> 55; }

/// Beside the ways of the six roles. A pawn attacks its last rank, but no move of it there is plain.
inline constexpr std::uint8_t pawn_capture = 6, pawn_attack = 7;

inline constexpr auto prefixes = [] {
    std::array<Prefix, 512> table{};
    // g++ 12 would leave zeros after the last element that is assigned.
    table.fill({});
    const auto add = [&](Role role, char hint, SquareSet origins, bool takes) {
        Word text = 0;
        for (const char c : {role == Role::pawn ? ' ' : letter(role), hint, takes ? 'x' : ' '})
            text = c == ' ' ? text : text >> 8 | Word{static_cast<unsigned char>(c)} << 40;
        const auto way = role == Role::pawn && takes ? pawn_capture : static_cast<std::uint8_t>(index(role));
        table[slot_of(text)] = {text, origins, takes ? SquareSet::all() : SquareSet{}, role, way};
    };
    add(Role::pawn, ' ', SquareSet::all(), false);
    for (int line = 0; line < 8; ++line) add(Role::pawn, file_letter(line), SquareSet::file(line), true);
    for (const Role role : {Role::knight, Role::bishop, Role::rook, Role::queen, Role::king}) {
        for (const bool takes : {false, true}) {
            add(role, ' ', SquareSet::all(), takes);
            for (int line = 0; line < 8; ++line) add(role, file_letter(line), SquareSet::file(line), takes);
            for (int line = 0; line < 8; ++line) add(role, rank_digit(line), SquareSet::rank(line), takes);
        }
    }
    return table;
}();
static_assert(std::ranges::count(prefixes, Prefix{}.text, &Prefix::text) == prefixes.size() - (1 + 8 + 5 * 2 * 17));

/// Where a side's man can have come from to a square, for each way of moving.
inline const auto origins_on_empty_board = [] {
    ByColor<BySquare<std::array<SquareSet, 8>>> origins{};
    for (const Color side : colors) {
        for (const Square to : SquareSet::all()) {
            auto& by_way = origins[side][to];
            for (const Role role : roles) by_way[index(role)] = attacks({opposite(side), role}, to, {});
            const SquareSet behind = SquareSet{to}.backward(side);
            by_way[index(Role::pawn)] = behind | (behind & SquareSet::rank(side, 2)).backward(side);
            by_way[pawn_capture] = by_way[pawn_attack] = pawn_attacks(opposite(side), to);
            if (back_ranks.contains(to)) by_way[index(Role::pawn)] = by_way[pawn_capture] = {};
        }
    }
    return origins;
}();

/// Of the side's men.
template <Color Side>
SquareSet aimed_at(const Board& board, Square target) {
    const auto& origins = origins_on_empty_board[Side][target];
    const auto by = [&](Role role) { return origins[index(role)] & board.men(role); };
    return board.men(Side) & ((origins[pawn_attack] & board.men(Role::pawn)) | by(Role::knight) | by(Role::bishop) |
                              by(Role::rook) | by(Role::queen) | by(Role::king));
}

/// Requires a move that is no castling and takes nothing en passant.
template <Color Us>
bool leaves_king_safe(const Board& board, Square from, Square to) {
    const SquareSet kings = board.men(Us, Role::king);
    const Square king = (kings ^ (from | to).only_if(kings.contains(from))).first();
    const SquareSet occupied = (board.occupied() - from) | to;
    const SquareSet enemies = aimed_at<opposite(Us)>(board, king) - to;
    // Half of the time there is none, and seldom more than one. So the first takes no branch.
    const Square first = (enemies | Square::h8).first();
    for (const Square other : enemies - SquareSet{first}.only_if(between(king, first).meets(occupied))) {
        if (!between(king, other).meets(occupied)) return false;
    }
    return true;
}

/// Plays the one legal move that a word such as "e4", "exd5" or "Nbd7" can mean, if that is plain to see.
template <Color Us>
Move play(Playback& game, Word word) {
    const Word text = word & ((Word{1} << 48) - 1);
    const Prefix& prefix = prefixes[slot_of(text)];
    const Word target = (word >> 48) - (word_of("a1") >> 48);
    if (prefix.text != text || (target & ~Word{0x0707}) != 0) return Move::none();
    const auto to = static_cast<Square>((target | target >> 5) & 63);

    const Board& board = game.board();
    const SquareSet occupied = board.occupied();
    SquareSet origins = origins_on_empty_board[Us][to][prefix.way] & board.men(Us, prefix.role) & prefix.origins;
    if (origins.several()) [[unlikely]] {
        for (const Square from : origins) origins -= SquareSet{from}.only_if(between(to, from).meets(occupied));
    }
    const SquareSet no_targets = board.men(Us) | (occupied ^ prefix.capture);
    if (!origins.single() || no_targets.contains(to)) return Move::none();
    const Square from = origins.first();
    if (between(to, from).meets(occupied) || !leaves_king_safe<Us>(board, from, to)) return Move::none();
    game.play_plain({Us, prefix.role}, from, to);
    return {from, to};
}

/// The legal castling that the word names, in standard chess.
[[gnu::noinline]] inline Move castling_named(const Diagram& diagram, Word word) {
    if (word != word_of("O-O") && word != word_of("O-O-O")) return Move::none();
    const Castling castling = Castling::standard(diagram.turn, word == word_of("O-O") ? Wing::king : Wing::queen);
    const Board& board = diagram.board;
    const bool has_right = diagram.castling.contains(castling.rook) && board.king(diagram.turn) == castling.king;
    return has_right && board.checkers(diagram.turn).empty() && castling.is_open(board) ? castling.move()
                                                                                        : Move::none();
}

}  // namespace korol::plain
