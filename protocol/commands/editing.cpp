// Showing a position, and setting one up by hand.

#include "protocol/commands/functions.hpp"
#include "protocol/commands/position_report.hpp"
#include "protocol/language/phrases/analysis.hpp"
#include "protocol/language/phrases/commands.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/reports/summary_report.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol::commands {
namespace {

struct FenReport : PositionReport {
    void write_line(std::string& out, Notation /*notation*/) const { out += to_fen(workspace.diagram()); }
    [[nodiscard]] Explanation explain(Style style) const {
        if (!style.explain) return {};
        return {.sentences = {state_sentence(workspace.diagram()), say::fen_is(to_fen(workspace.diagram()))}};
    }
    static Explanation remark(Style /*style*/) { return {}; }
};

/// A script sees the board too.
struct BoardReport : PositionReport {
    [[nodiscard]] Explanation remark(Style style) const {
        return style.json ? Explanation{} : Explanation{Figure{workspace.diagram()}};
    }
};

/// Takes an edited diagram as the new position. What led to it is no longer known.
Result<Answer> adopt(Diagram diagram, const Call& call) {
    diagram.en_passant.reset();
    repair(diagram, call.notes);
    call.workspace.set(diagram);
    return Answer{PositionReport{call.workspace}};
}

/// A right belongs to a king and a rook that have not moved, so it cannot pass to others, or travel with the king.
Result<Answer> adopt_board(const Board& board, const Call& call) {
    Diagram diagram = call.workspace.diagram();
    for (const Square rook : diagram.castling) {
        const Color side = diagram.board.color_on(rook);
        if (board.men(side, Role::king) == diagram.board.men(side, Role::king) &&
            board.men(side, Role::rook).contains(rook))
            continue;
        diagram.castling -= rook;
        call.notes.push_back(say::can_no_longer_castle(side, rook));
    }
    // Whoever drags a king and a rook home expects to castle, and sees the right beside the board.
    const auto at_home = [](const Board& men) {
        return rooks_at_home(men, Color::white) | rooks_at_home(men, Color::black);
    };
    if (call.workspace.screen() == Screen::position) diagram.castling |= at_home(board) - at_home(diagram.board);
    diagram.board = board;
    return adopt(diagram, call);
}

/// A board that was overfull already may be edited, as long as that does not make it worse.
Failure require_room(const Board& before, const Board& after) {
    constexpr ByRole<int> most{8, 10, 10, 10, 9, 1};
    constexpr int most_men = 16;
    const auto overflows = [](SquareSet was, SquareSet is, int limit) {
        return is.size() > std::max(limit, was.size());
    };
    for (const Color side : colors) {
        for (const Role role : roles) {
            if (!overflows(before.men(side, role), after.men(side, role), most[role])) continue;
            return fail(
                say::too_many_of_role(side, {role, static_cast<Number>(after.men(side, role).size())}, most[role]));
        }
        if (overflows(before.men(side), after.men(side), most_men)) {
            return fail(say::too_many_of_side(side, after.men(side).size(), most_men));
        }
    }
    return std::nullopt;
}

std::string listed(std::string items) {
    std::ranges::replace_if(items, [](char c) { return c == ',' || c == ';' || c == ':'; }, ' ');
    return items;
}

/// A letter and a square. The letter's case gives the colour.
std::optional<Man> read_man(std::string_view word, const Letters& own) {
    std::string_view start = word;
    const char32_t initial = take_character(start).value_or(0);
    const Color side = initial == lower_case(initial) ? Color::black : Color::white;
    for (const Letters* letters : {&english_letters, &own}) {
        std::string_view rest = word;
        const auto role = letters->take(rest);
        if (const auto square = read_square(rest); role && square) return Man{{side, *role}, *square};
    }
    return std::nullopt;
}

/// The word white or black gives the colour of the men after it. A bare square is a pawn of the colour before it.
Result<Men> read_men(std::string_view list, const Language& language) {
    Men men;
    std::optional<Color> named;
    for (const std::string_view word : split_words(list)) {
        const bool is_white = language.is_among(word, say::words_for_white);
        if (is_white || language.is_among(word, say::words_for_black)) {
            named = is_white ? Color::white : Color::black;
            continue;
        }
        const auto bare = read_square(word);
        const auto man = bare ? Man{{men.empty() ? Color::white : men.back().piece.color, Role::pawn}, *bare}
                              : read_man(word, language.letters());
        if (!man)
            return blame_cyrillic(word, language.letters()).value_or(fail(say::not_a_man_on_a_square(echo(word))));
        men.push_back({{named.value_or(man->piece.color), man->piece.role}, man->square});
    }
    return men;
}

}  // namespace

Result<Answer> fen(const Call& call) { return Answer{FenReport{{call.workspace}}}; }

Result<Answer> board(const Call& call) { return Answer{BoardReport{{call.workspace}}}; }

Result<Answer> flip(const Call& call) {
    call.workspace.view = opposite(call.workspace.view);
    return board(call);
}

Result<Answer> reset(const Call& call) { return adopt(Diagram::start(), call); }

Result<Answer> clear(const Call& call) { return adopt(Diagram{}, call); }

Result<Answer> put(const Call& call) {
    const auto men = read_men(listed(*call.arguments[arg::new_men]), call.language);
    if (!men) return men.error();
    const Board& before = call.workspace.diagram().board;
    Board board = before;
    for (const Man man : *men) {
        for (const Square old : man.piece.role == Role::king ? board.men(man.piece) - man.square : SquareSet{}) {
            board.remove(old);
            call.notes.push_back(say::king_carried(man.piece.color, old, man.square));
        }
        if (const auto there = board.at(man.square); there && *there != man.piece)
            call.notes.push_back(say::man_replaced(there->color, there->role, man.square));
        board.replace(man.square, man.piece);
    }
    if (auto failure = require_room(before, board)) return *failure;
    return adopt_board(board, call);
}

Result<Answer> remove(const Call& call) {
    Board board = call.workspace.diagram().board;
    const std::string squares = listed(*call.arguments[arg::squares]);
    for (const std::string_view word : split_words(squares)) {
        const auto square = read_square(word);
        if (!square) return no_square(word);
        if (!call.workspace.diagram().board.at(*square)) return fail(say::no_man_on(*square));
        board.remove(*square);
    }
    return adopt_board(board, call);
}

Result<Answer> drag(const Call& call) {
    Board board = call.workspace.diagram().board;
    const Square from = *call.arguments[arg::drag_from];
    if (!board.at(from)) return fail(say::no_man_on(from));
    board.relocate(from, *call.arguments[arg::drag_to]);
    return adopt_board(board, call);
}

Result<Answer> turn(const Call& call) {
    Diagram diagram = call.workspace.diagram();
    diagram.turn = *call.arguments[arg::new_turn];
    return adopt(diagram, call);
}

Result<Answer> castling(const Call& call) {
    Diagram diagram = call.workspace.diagram();
    diagram.en_passant.reset();
    if (auto failure = read_castling(*call.arguments[arg::rights], call.variant, diagram, call.notes)) return *failure;
    return adopt(diagram, call);
}

Result<Answer> mirror(const Call& call) {
    call.workspace.set(mirrored(call.workspace.diagram()));
    return Answer{PositionReport{call.workspace}};
}

Result<Answer> undo(const Call& call) {
    if (!call.workspace.undo()) return fail(say::nothing_to_undo, Cause::not_now);
    return Answer{PositionReport{call.workspace}};
}

}  // namespace korol::commands
