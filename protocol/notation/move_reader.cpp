#include "protocol/notation/move_reader.hpp"

#include "protocol/notation/move_pattern.hpp"
#include "protocol/notation/move_writer.hpp"
#include "protocol/notation/reasons.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

/// Of the men that the pattern could mean, speaks of the one that came nearest.
std::string why_nothing_fits(const Position& position, const MovePattern& pattern) {
    const Board& board = position.board();
    if (const auto wing = castling_meant(position, pattern))
        return describe(board, judge_castling(position, position.turn(), *wing));

    const SquareSet men = pattern.role ? board.men(position.turn(), *pattern.role) & pattern.from : pattern.from;
    std::optional<Objection> nearest;
    for (const Square from : men) {
        const Objection objection = object_to(position, from, pattern.to);
        if (!nearest || objection.kind > nearest->kind) nearest = objection;
    }
    if (nearest && (men.single() || nearest->kind != Objection::Kind::wrong_shape)) return describe(position, *nearest);
    return fmt::format("{} has no such {} that can reach {}", proper_name(position.turn()),
                       name(pattern.role.value_or(Role::pawn)), name(pattern.to));
}

Error refusal(const Position& position, const MovePattern& pattern, std::string_view text) {
    const MoveList near = near_matches(position, pattern);
    if (near.empty()) return fail("{} is illegal: {}", echo(text), why_nothing_fits(position, pattern));

    const std::string choices = enumerate(move_names(position, near, Notation::san), "or");
    if (near[0].is_promotion() && !pattern.promotion)
        return fail("{} must name the new piece: {}", echo(text), choices);
    if (pattern.says_capture && !position.is_capture(near[0])) {
        return fail("{} captures nothing; did you mean {}?", echo(text), choices);
    }
    if (pattern.promotion && near.size() != 8)
        return fail("{} names a promotion that cannot be made; did you mean {}?", echo(text), choices);
    return fail("{} is ambiguous: it could be {}", echo(text), choices);
}

}  // namespace

Result<Move> read_move(const Position& position, std::string_view text) {
    auto pattern = read_pattern(text);
    if (!pattern) pattern = read_pattern(plain_notation(text.substr(0, 64)));
    if (!pattern) {
        return fail("{} is not a move; write it like e2e4 or Nf3, with the English letters K, Q, R, B and N",
                    echo(text));
    }
    if (const Move move = find_move(position, *pattern)) return move;
    return refusal(position, *pattern, text);
}

}  // namespace korol
