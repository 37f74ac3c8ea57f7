#include "protocol/reports/verdict_report.hpp"

#include <fmt/format.h>

#include "protocol/language/language.hpp"
#include "protocol/language/phrases/reach.hpp"
#include "protocol/text/names.hpp"

namespace korol {
namespace {

std::string_view verdict_word(const Verdict& verdict) {
    constexpr std::array<std::string_view, 3> words{"reachable", "impossible", "undecided"};
    return words[verdict.index()];
}

Message last_move_sentence(const Diagram& diagram, const Impossibility& found) {
    const bool none = found.rule == Impossibility::Rule::no_last_move;
    if (const SquareSet checkers = diagram.board.checkers(diagram.turn); checkers.any())
        return (none ? say::no_last_move_gave_check : say::no_history_of_check)(found.side,
                                                                                men_on(diagram.board, checkers));
    if (en_passant_capturers(diagram).any())
        return (none ? say::no_last_move_was_double_step : say::no_history_of_double_step)(found.side, found.squares);
    return (none ? say::no_last_move : say::no_history)(found.side, found.squares);
}

Message impossibility_sentence(const Diagram& diagram, const Impossibility& found) {
    using enum Impossibility::Rule;
    const Board& board = diagram.board;
    const auto [rule, side, squares, count] = found;
    const Tally pawns{Role::pawn, static_cast<Number>(board.men(side, Role::pawn).size())};
    switch (rule) {
        case king_count: return squares.empty() ? say::king_count_none(side) : say::king_count_several(side, squares);
        case kings_touch: return say::kings_touch_on(squares);
        case wrong_check: return say::wrong_check(side, men_on(board, squares));
        case pawn_rank: return say::pawn_rank(squares);
        case too_many_men: return say::too_many_men(side, squares);
        case castling: return say::castling_not_standard(squares);
        case promotions: return say::promotions(side, squares, count, pawns);
        case stranded: return say::stranded(men_on(board, squares));
        case pawn_files: return say::pawn_files(side, squares, count);
        case pawn_flow: return count > 0 ? say::pawn_flow_with_promotions(squares, count) : say::pawn_flow(squares);
        case parity: return say::parity(squares, side);
        case caged: return say::caged(squares);
        case no_last_move:
        case no_history: break;
    }
    return last_move_sentence(diagram, found);
}

}  // namespace

std::string proof_text(const Proof& proof, Notation notation) {
    return proof.empty() ? "none" : line_text(Position::start(), proof, notation);
}

void VerdictReport::write_line(std::string& out, Notation notation) const {
    out += verdict_word(verdict);
    if (const auto* found = std::get_if<Impossibility>(&verdict))
        out += fmt::format(" {} {}", rule_codes[found->rule], square_list(found->squares));
    if (const auto* proof = std::get_if<Proof>(&verdict); proof != nullptr && with_proof)
        out += " proof " + proof_text(*proof, notation);
}

void VerdictReport::write_members(JsonWriter& json, Notation notation) const {
    json.key("verdict").text(verdict_word(verdict));
    if (const auto* found = std::get_if<Impossibility>(&verdict)) {
        json.key("code").text(rule_codes[found->rule]);
        json.key("squares").squares(found->squares);
        json.key("reason").any_text(english().words(impossibility_sentence(diagram, *found)));
    }
    if (const auto* proof = std::get_if<Proof>(&verdict)) {
        json.key("plies").number(proof->size());
        if (with_proof) write_sequence(json.key("proof"), *proof, notation);
    }
}

Explanation VerdictReport::explain(Style style) const {
    Figure figure{diagram};
    if (const auto* found = std::get_if<Impossibility>(&verdict)) {
        figure.mark(found->squares, Mark::subject);
        return {figure, {say::is_impossible(rule_codes[found->rule]), impossibility_sentence(diagram, *found)}};
    }
    const auto* proof = std::get_if<Proof>(&verdict);
    if (proof == nullptr) return {figure, {say::is_undecided}};
    if (proof->empty()) return {figure, {say::is_the_start}};

    Messages lines{say::is_reachable((proof->size() + 1) / 2)};
    if (with_proof) lines.push_back(say::game_moves({proof_text(*proof, style.notation())}));
    return {figure, lines};
}

}  // namespace korol
