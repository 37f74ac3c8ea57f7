// The fields of a FEN that follow the side to move.

#include "engine/chess/castling.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/fen.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

constexpr bool is_file_letter(char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'h'; }

/// The rook that a castling letter stands for, if it and its king are in place.
SquareSet rook_named(char right, Variant variant, const Board& board) {
    const Color side = is_upper(right) ? Color::white : Color::black;
    const SquareSet king = board.men(side, Role::king);
    const SquareSet rooks = board.men(side, Role::rook) & SquareSet::rank(side, 0);
    if (!king.single() || !king.meets(SquareSet::rank(side, 0))) return {};
    if (is_file_letter(right)) return rooks & SquareSet::file(to_lower(right) - 'a');

    const Wing wing = to_lower(right) == 'k' ? Wing::king : Wing::queen;
    if (variant == Variant::standard) {
        const Castling castling = Castling::standard(side, wing);
        return king.contains(castling.king) ? rooks & castling.rook : SquareSet{};
    }
    const SquareSet on_wing = rooks & wing_squares(king.first(), wing);
    return on_wing.empty() ? on_wing : SquareSet{wing == Wing::king ? on_wing.last() : on_wing.first()};
}

Failure read_counter(std::string_view word, const Phrase<Number, Text>& refusal, int& counter) {
    const auto number = to_number<int>(word);
    if (!number || *number < 0 || *number > largest_counter) {
        return fail(refusal(largest_counter, echo(word)));
    }
    counter = *number;
    return std::nullopt;
}

}  // namespace

Failure read_castling(std::string_view word, Variant variant, Diagram& diagram, Notes& notes) {
    diagram.castling = {};
    for (const char right : word) {
        const bool known = right == '-' || to_lower(right) == 'k' || to_lower(right) == 'q' || is_file_letter(right);
        if (!known || word.size() > 8) return fail(say::bad_castling(echo(word)));
        if (is_file_letter(right) && rook_named(right, variant, diagram.board).any()) variant = Variant::chess960;
    }
    for (const char right : word) {
        if (right == '-') continue;
        const SquareSet rook = rook_named(right, variant, diagram.board);
        diagram.castling |= rook;
        if (rook.any()) continue;
        const Message dropped = say::dropped_castling_letter(right);
        const bool fits_chess960 = rook_named(right, Variant::chess960, diagram.board).any();
        notes.push_back(fits_chess960 ? say::with_advice(dropped, say::may_be_chess960) : dropped);
    }
    // Only two file letters on one wing can still be wrong.
    if (variant == Variant::chess960) repair(diagram, notes);
    return std::nullopt;
}

Failure read_en_passant(std::string_view word, Diagram& diagram, Notes& notes) {
    diagram.en_passant.reset();
    if (word == "-") return std::nullopt;
    diagram.en_passant = read_square(word);
    if (!diagram.en_passant) return fail(say::bad_en_passant(echo(word)));
    repair(diagram, notes);
    return std::nullopt;
}

Failure read_clock(std::string_view word, Diagram& diagram) {
    return read_counter(word, say::bad_clock, diagram.clock);
}

Failure read_move_number(std::string_view word, Diagram& diagram) {
    Failure failure = read_counter(word, say::bad_move_number, diagram.move_number);
    diagram.move_number = std::max(diagram.move_number, 1);
    return failure;
}

void repair(Diagram& diagram, Notes& notes) {
    const Repairs repairs = repair(diagram);
    for (const Square rook : repairs.castling) {
        notes.push_back(say::dropped_castling_rook(rook));
    }
    if (repairs.en_passant) {
        notes.push_back(say::dropped_en_passant(*repairs.en_passant));
    }
}

}  // namespace korol
