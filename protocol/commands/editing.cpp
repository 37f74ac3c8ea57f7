// Setting a position up by hand.

#include "engine/chess/castling.hpp"
#include "protocol/commands/functions.hpp"
#include "protocol/language/phrases/commands.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/text/letter_case.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol::commands {
namespace {

/// Takes an edited diagram as the new position. What led to it is no longer known.
Failure adopt(Diagram diagram, const Call& call, Reply& reply) {
    diagram.en_passant.reset();
    repair(diagram, reply.notes);
    call.workspace.set(diagram);
    show_position(call, reply);
    return std::nullopt;
}

/// A right belongs to a king and a rook that have not moved, so it cannot pass to others, or travel with the king.
Failure adopt_board(const Board& board, const Call& call, Reply& reply) {
    Diagram diagram = call.workspace.diagram();
    for (const Square rook : diagram.castling) {
        const Color side = diagram.board.color_on(rook);
        if (board.men(side, Role::king) == diagram.board.men(side, Role::king) &&
            board.men(side, Role::rook).contains(rook))
            continue;
        diagram.castling -= rook;
        reply.notes.push_back(say::can_no_longer_castle(side, rook));
    }
    diagram.board = board;
    return adopt(diagram, call, reply);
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

std::optional<Message> castling_hint(Diagram diagram, Color side) {
    const SquareSet before = diagram.castling;
    diagram.castling |= rooks_at_home(diagram.board, side);
    if (diagram.castling == before) return std::nullopt;
    return say::give_castling_right(castling_text(diagram));
}

Failure reset(const Call& call, Reply& reply) { return adopt(Diagram::start(), call, reply); }

Failure clear(const Call& call, Reply& reply) { return adopt(Diagram{}, call, reply); }

Failure put(const Call& call, Reply& reply) {
    const auto men = read_men(listed(*call.arguments[arg::new_men]), call.language);
    if (!men) return men.error();
    const Board& before = call.workspace.diagram().board;
    Board board = before;
    for (const Man man : *men) {
        for (const Square old : man.piece.role == Role::king ? board.men(man.piece) - man.square : SquareSet{}) {
            board.remove(old);
            reply.notes.push_back(say::king_carried(man.piece.color, old, man.square));
        }
        if (const auto there = board.at(man.square); there && *there != man.piece)
            reply.notes.push_back(say::man_replaced(there->color, there->role, man.square));
        board.replace(man.square, man.piece);
    }
    if (auto failure = require_room(before, board)) return failure;
    return adopt_board(board, call, reply);
}

Failure remove(const Call& call, Reply& reply) {
    Board board = call.workspace.diagram().board;
    const std::string squares = listed(*call.arguments[arg::squares]);
    for (const std::string_view word : split_words(squares)) {
        const auto square = read_square(word);
        if (!square) return no_square(word);
        if (!call.workspace.diagram().board.at(*square)) return fail(say::no_man_on(*square));
        board.remove(*square);
    }
    return adopt_board(board, call, reply);
}

Failure drag(const Call& call, Reply& reply) {
    Board board = call.workspace.diagram().board;
    const Square from = *call.arguments[arg::drag_from];
    if (!board.at(from)) return fail(say::no_man_on(from));
    board.relocate(from, *call.arguments[arg::drag_to]);
    return adopt_board(board, call, reply);
}

Failure turn(const Call& call, Reply& reply) {
    Diagram diagram = call.workspace.diagram();
    diagram.turn = *call.arguments[arg::new_turn];
    return adopt(diagram, call, reply);
}

Failure castling(const Call& call, Reply& reply) {
    Diagram diagram = call.workspace.diagram();
    diagram.en_passant.reset();
    if (auto failure = read_castling(*call.arguments[arg::rights], call.variant, diagram, reply.notes)) return failure;
    return adopt(diagram, call, reply);
}

Failure mirror(const Call& call, Reply& reply) {
    call.workspace.set(mirrored(call.workspace.diagram()));
    show_position(call, reply);
    return std::nullopt;
}

Failure move(const Call& call, Reply& reply) {
    if (call.workspace.sparring() != nullptr) return move_in_game(call, reply);
    Game game = call.workspace.game();
    const auto read = read_typed_move(game.position(), *call.arguments[arg::one_move], call.language.letters());
    if (!read) {
        const auto hint = read.error().find(say::castling_right_lost) != nullptr
                              ? castling_hint(call.workspace.diagram(), game.position().turn())
                              : std::nullopt;
        return hint ? fail(say::with_advice(read.error(), *hint)) : read.error();
    }
    game.play(*read);
    call.workspace.set(std::move(game));
    show_position(call, reply);
    return std::nullopt;
}

Failure undo(const Call& call, Reply& reply) {
    if (!call.workspace.undo()) return fail(say::nothing_to_undo);
    show_position(call, reply);
    return std::nullopt;
}

}  // namespace korol::commands
