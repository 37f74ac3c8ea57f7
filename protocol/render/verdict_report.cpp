#include "protocol/render/verdict_report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "protocol/text/names.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

std::string_view verdict_word(const Verdict& verdict) {
    constexpr std::array<std::string_view, 3> words{"reachable", "impossible", "undecided"};
    return words[verdict.index()];
}

std::string last_move_subject(const Diagram& diagram, const Impossibility& found) {
    const SquareSet checkers = diagram.board.checkers(diagram.turn);
    if (checkers.any()) return "given the check from " + men_phrase(diagram.board, checkers);
    if (en_passant_capturers(diagram).any()) return "been the double step to " + square_phrase(found.squares);
    return "been played by the men round its king on " + square_phrase(found.squares) + ", or by any other";
}

std::string impossibility_sentence(const Diagram& diagram, const Impossibility& found) {
    using enum Impossibility::Rule;
    const Board& board = diagram.board;
    const std::string_view side = proper_name(found.side);
    const std::string squares = square_phrase(found.squares);
    switch (found.rule) {
        case king_count:
            return found.squares.empty() ? fmt::format("{} has no king.", side)
                                         : fmt::format("{} has kings on {}.", side, squares);
        case kings_touch: return fmt::format("The kings on {} touch.", squares);
        case wrong_check:
            return fmt::format("{} has just moved, yet is in check from {}.", side, men_phrase(board, found.squares));
        case pawn_rank: return fmt::format("No pawn can stand on {}.", squares);
        case too_many_men: return fmt::format("{} has more than 8 pawns or 16 men: {}.", side, squares);
        case castling: return fmt::format("The king and rook on {} cannot castle in standard chess.", squares);
        case promotions:
            return fmt::format("{}'s pieces on {} take {}, but with {} still on the board, too few have gone.", side,
                               squares, counted(found.count, "promotion"),
                               counted(board.men(found.side, Role::pawn).size(), "pawn"));
        case stranded:
            return fmt::format("Men that never moved have always barred the way for {}.",
                               men_phrase(board, found.squares));
        case pawn_files:
            return fmt::format("{}'s pawns on {} cannot each come from a file of its own, with {} open to them.", side,
                               squares, counted(found.count, "capture"));
        case pawn_flow:
            return fmt::format(
                "Too few men are missing for the pawns to get past each other{}, as the men on {} require.",
                found.count > 0 ? " and make " + counted(found.count, "promotion") : "", squares);
        case parity:
            return fmt::format(
                "Every move so far changed the colour of one man's square, and with the knights on {}, those colours "
                "show that it cannot be {}'s turn.",
                squares, side);
        case no_last_move: return fmt::format("No move of {} can have {}.", side, last_move_subject(diagram, found));
        case no_history: break;
    }
    return fmt::format("Every move of {} that can have {} leads back to an impossible position.", side,
                       last_move_subject(diagram, found));
}

}  // namespace

std::string proof_text(const Proof& proof, Notation notation) {
    return proof.empty() ? "none" : line_text(Position::start(), proof, notation);
}

std::string to_result(const Verdict& verdict, bool with_proof, Notation notation) {
    std::string text{verdict_word(verdict)};
    if (const auto* found = std::get_if<Impossibility>(&verdict))
        text += fmt::format(" {} {}", rule_codes[found->rule], square_list(found->squares));
    if (const auto* proof = std::get_if<Proof>(&verdict); proof != nullptr && with_proof)
        text += " proof " + proof_text(*proof, notation);
    return text;
}

std::string to_json(const Diagram& diagram, const Verdict& verdict, bool with_proof, Notation notation) {
    nlohmann::ordered_json json{{"verdict", verdict_word(verdict)}};
    if (const auto* found = std::get_if<Impossibility>(&verdict)) {
        json["code"] = rule_codes[found->rule];
        json["squares"] = names(found->squares);
        json["reason"] = impossibility_sentence(diagram, *found);
    }
    if (const auto* proof = std::get_if<Proof>(&verdict)) {
        json["plies"] = proof->size();
        if (with_proof) json["proof"] = split_words(line_text(Position::start(), *proof, notation));
    }
    return json.dump();
}

std::vector<std::string> explain(const Diagram& diagram, const Verdict& verdict, bool with_proof, Notation notation) {
    if (const auto* found = std::get_if<Impossibility>(&verdict)) {
        return {fmt::format("No game can reach this position ({}).", rule_codes[found->rule]),
                impossibility_sentence(diagram, *found)};
    }
    const auto* proof = std::get_if<Proof>(&verdict);
    if (proof == nullptr)
        return {"Undecided: no rule refutes this position, and no game was found. More effort may find one."};
    if (proof->empty()) return {"Reachable: this is the start position."};

    std::vector<std::string> lines{
        fmt::format("Reachable: a game of {} was found and replayed. It need not be the shortest.",
                    counted((proof->size() + 1) / 2, "move"))};
    if (with_proof) lines.push_back(proof_text(*proof, notation));
    return lines;
}

}  // namespace korol
