#include <fmt/format.h>

#include "engine/base/small_list.hpp"
#include "engine/chess/castling.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

void append_placement(std::string& out, const Board& board) {
    // A string would check its room at every character.
    SmallList<char, 64 + 7> text;
    for (int rank = 7; rank >= 0; --rank) {
        int next_file = 0;
        for (const Square square : board.occupied() & SquareSet::rank(rank)) {
            if (file_of(square) > next_file) text.push_back(static_cast<char>('0' + file_of(square) - next_file));
            text.push_back(letter(board.piece_on(square)));
            next_file = file_of(square) + 1;
        }
        if (next_file < 8) text.push_back(static_cast<char>('0' + 8 - next_file));
        if (rank > 0) text.push_back('/');
    }
    out += std::string_view{text.begin(), text.end()};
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
