#include "protocol/notation/move_reader.hpp"

#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/notation/move_pattern.hpp"
#include "protocol/notation/move_writer.hpp"
#include "protocol/notation/reasons.hpp"
#include "protocol/text/unicode.hpp"

namespace korol {
namespace {

/// Of the men that the pattern could mean, speaks of the one that came nearest.
Message why_nothing_fits(const Position& position, const MovePattern& pattern) {
    const Board& board = position.board();
    if (const auto wing = castling_meant(position, pattern))
        return why_not(board, judge_castling(position, position.turn(), *wing));

    const SquareSet men = pattern.role ? board.men(position.turn(), *pattern.role) & pattern.from : pattern.from;
    std::optional<Objection> nearest;
    for (const Square from : men) {
        const Objection objection = object_to(position, from, pattern.to);
        if (!nearest || objection.kind > nearest->kind) nearest = objection;
    }
    if (nearest && (men.single() || nearest->kind != Objection::Kind::wrong_shape)) return why_not(position, *nearest);
    return say::no_such_man_reaches(position.turn(), pattern.role.value_or(Role::pawn), pattern.to);
}

Error refusal(const Position& position, const MovePattern& pattern, std::string_view text) {
    const MoveList near = near_matches(position, pattern);
    if (near.empty()) return fail(say::illegal_move(echo(text), why_nothing_fits(position, pattern)));

    const MoveTexts choices = move_texts_of(move_names(position, near, Notation::san));
    if (near[0].is_promotion() && !pattern.promotion) return fail(say::promotion_not_named(echo(text), choices));
    if (pattern.says_capture && !position.is_capture(near[0])) {
        return fail(say::captures_nothing(echo(text), choices));
    }
    if (pattern.promotion && near.size() != 8) return fail(say::impossible_promotion(echo(text), choices));
    return fail(say::ambiguous_move(echo(text), choices));
}

}  // namespace

Result<Move> read_move(const Position& position, std::string_view text) {
    auto pattern = read_pattern(text);
    if (!pattern) pattern = read_pattern(plain_notation(text.substr(0, 64)));
    if (const Move move = pattern ? find_move(position, *pattern) : Move::none()) return move;

    const Error error = pattern ? refusal(position, *pattern, text) : fail(say::not_a_move(echo(text)));
    // Any other man's letter may be small, but b is a file.
    const auto as_bishop = text.starts_with('b') ? read_pattern(capitalised(std::string{text})) : std::nullopt;
    const Move meant = as_bishop && as_bishop->role ? find_move(position, *as_bishop) : Move::none();
    return meant ? fail(say::with_advice(error, say::bishop_needs_capital({move_text(position, meant, Notation::san)})))
                 : error;
}

}  // namespace korol
