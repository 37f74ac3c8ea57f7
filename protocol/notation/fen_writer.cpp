#include <fmt/format.h>

#include "engine/chess/castling.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

/// Men and gaps follow one another at random, so each gap is written, and then kept or not without a branch.
void append_placement(std::string& out, const Board& board) {
    constexpr std::string_view empty_ranks = "/8/8/8/8/8/8/8/8";
    std::array<char, 64 + 7 + empty_ranks.size() + 1> text;
    char* end = text.data();
    const auto put_gap = [&](int squares) {
        *end = static_cast<char>('0' + squares);
        end += int{squares > 0};
    };
    int row = 0;
    int next_file = 0;
    const auto go_to = [&](int new_row, int file) {
        const int is_new = -int{new_row != row};
        put_gap((8 - next_file) & is_new);
        std::ranges::copy(empty_ranks, end);
        end += (2 * (new_row - row) - 1) & is_new;
        put_gap(file - (next_file & ~is_new));
        row = new_row;
        next_file = file + 1;
    };
    for (const Square flipped : board.occupied().flipped()) {
        go_to(rank_of(flipped), file_of(flipped));
        *end++ = letter(board.piece_on(relative(Color::black, flipped)));
    }
    go_to(7, 8);
    out.append(text.data(), end - text.data());
}

Castling castling_with(const Diagram& diagram, Square rook) {
    return {diagram.board.king(diagram.board.color_on(rook)), rook};
}

}  // namespace

bool has_chess960_rights(const Diagram& diagram) {
    return std::any_of(diagram.castling.begin(), SquareSet::end(),
                       [&](Square rook) { return !castling_with(diagram, rook).is_standard(); });
}

std::string castling_text(const Diagram& diagram) {
    std::string text;
    for (const Color side : colors) {
        for (SquareSet rooks = diagram.castling & diagram.board.men(side); rooks.any(); rooks -= rooks.last()) {
            const Castling castling = castling_with(diagram, rooks.last());
            const char wing = castling.wing() == Wing::king ? 'k' : 'q';
            const char right = castling.is_standard() ? wing : file_letter(file_of(castling.rook));
            text += side == Color::white ? to_upper(right) : right;
        }
    }
    return text.empty() ? "-" : text;
}

void append_epd_fields(std::string& out, const Diagram& diagram) {
    append_placement(out, diagram.board);
    out += diagram.turn == Color::white ? " w " : " b ";
    out += castling_text(diagram);
    out += ' ';
    out += diagram.en_passant ? name(*diagram.en_passant) : "-";
}

void append_fen(std::string& out, const Diagram& diagram) {
    append_epd_fields(out, diagram);
    for (const int counter : {diagram.clock, diagram.move_number}) {
        out += ' ';
        out += fmt::format_int{counter}.c_str();
    }
}

std::string position_identity(const Diagram& diagram) {
    std::string fields;
    append_epd_fields(fields, without_idle_en_passant(diagram));
    return fields;
}

std::string to_fen(const Diagram& diagram) {
    std::string fen;
    append_fen(fen, without_idle_en_passant(diagram));
    return fen;
}

}  // namespace korol
