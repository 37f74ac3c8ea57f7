#include "protocol/notation/reasons.hpp"

#include <fmt/format.h>

#include "protocol/text/names.hpp"

namespace korol {
namespace {

std::string step_clause(const Board& board, Square to, const Reason& reason) {
    switch (reason.why) {
        case Why::own_piece: return fmt::format("its own {} stands there", name(board.role_on(to)));
        case Why::attacked: return fmt::format("{} it", men_who(board, reason.by, "attack"));
        case Why::protected_man:
            return fmt::format("{} the {} there", men_who(board, reason.by, "protect"), name(board.role_on(to)));
        case Why::attacked_through_king:
            return fmt::format("{} would reach it once the king steps back along the line of check",
                               men_phrase(board, reason.by));
        default: return fmt::format("it touches the enemy king on {}", square_phrase(reason.by));
    }
}

std::string_view how_it_moves(Role role) {
    constexpr ByRole<std::string_view> rules{
        "a pawn steps one square forward, or two from its first square, and takes one square diagonally forward",
        "a knight leaps two squares one way and one square to the side",
        "a bishop moves along diagonals",
        "a rook moves along ranks and files",
        "a queen moves along ranks, files and diagonals",
        "a king moves one square"};
    return rules[role];
}

}  // namespace

std::string men_who(const Board& board, SquareSet men, std::string_view verb) {
    return fmt::format("{} {}{}", men_phrase(board, men), verb, men.several() ? "" : "s");
}

std::string describe(const Board& board, const StepVerdict& verdict) {
    std::vector<std::string> clauses;
    for (const Reason& reason : verdict.reasons) clauses.push_back(step_clause(board, verdict.to, reason));
    return fmt::to_string(fmt::join(clauses, ", and "));
}

std::string describe(const Board& board, const CastlingVerdict& verdict) {
    if (!verdict.castling) return "the right is lost, as it is once the king or that rook has moved";

    std::vector<std::string> clauses;
    SquareSet blockers;
    for (const Reason& reason : verdict.reasons) {
        if (reason.why == Why::path_blocked) blockers |= reason.by;
        if (reason.why == Why::in_check) clauses.push_back("the king is in check from " + men_phrase(board, reason.by));
        if (reason.why != Why::path_attacked) continue;
        const bool lands = reason.square == verdict.castling->king_target();
        clauses.push_back(fmt::format("{} {}, {}", men_who(board, reason.by, "attack"), name(*reason.square),
                                      lands ? "where the king would land" : "which the king must cross"));
    }
    if (blockers.any()) clauses.insert(clauses.begin(), men_who(board, blockers, "stand") + " in the way");
    return fmt::to_string(fmt::join(clauses, ", and "));
}

std::string describe(const Position& position, const Objection& objection) {
    using enum Objection::Kind;
    const Board& board = position.board();
    const auto [kind, from, to, by] = objection;
    switch (kind) {
        case no_man: return fmt::format("there is no man on {}", name(from));
        case other_side:
            return fmt::format("{} is {}'s, and it is {}'s turn", man_phrase(board, from),
                               proper_name(board.color_on(from)), proper_name(position.turn()));
        case wrong_shape:
            return fmt::format("{} cannot reach {}: {}", man_phrase(board, from), name(to),
                               how_it_moves(board.role_on(from)));
        case nothing_to_take:
            return fmt::format("a pawn moves diagonally only to capture, and there is nothing to take on {}", name(to));
        case blocked: return fmt::format("{} the way from {}", men_who(board, by, "block"), name(from));
        case own_piece:
            return fmt::format("{}'s own {} stands on {}", proper_name(position.turn()), name(board.role_on(to)),
                               name(to));
        case unsafe_for_king:
            return fmt::format("the king may not go to {}, since {}", name(to),
                               describe(board, judge_step(position, position.turn(), to)));
        case pinned:
            return fmt::format("{} is pinned to its king by {}", man_phrase(board, from), men_phrase(board, by));
        case leaves_check: return fmt::format("the king would still be in check from {}", men_phrase(board, by));
        case exposes_king: break;
    }
    return fmt::format("taking en passant would expose the king to {}", men_phrase(board, by));
}

}  // namespace korol
