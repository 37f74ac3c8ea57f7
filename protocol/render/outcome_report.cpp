#include "protocol/render/outcome_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/chess/movegen.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/endings.hpp"
#include "protocol/render/summary_report.hpp"
#include "protocol/text/names.hpp"

namespace korol {
namespace {

using endings::Commentary;
using endings::MoveCommentary;
using endings::PawnIdea;

constexpr EnumArray<PawnIdea::Kind, std::string_view, 10> idea_names{
    "stalemate",      "pawn-falls",    "rook-pawn",          "shut-in",       "opposition",
    "outside-square", "on-key-square", "reaches-key-square", "inside-square", "kept-from-key-squares"};

Message idea_clause(const PawnIdea& idea) {
    using enum PawnIdea::Kind;
    const Color attacker = idea.attacker;
    const Color defender = opposite(attacker);
    switch (idea.kind) {
        case stalemate: return say::idea_stalemate;
        case pawn_falls: return say::idea_pawn_falls(attacker, defender);
        case rook_pawn: return say::idea_rook_pawn(attacker, defender);
        case shut_in: return say::idea_shut_in(attacker, defender);
        case opposition: return say::idea_opposition(opposite(idea.turn));
        case outside_square: return say::idea_outside_square(attacker, defender);
        case on_key_square: return say::idea_on_key_square(attacker, idea.key_squares);
        case reaches_key_square: return say::idea_reaches_key_square(attacker, idea.key_squares);
        case inside_square: return say::idea_inside_square(attacker, defender);
        case kept_from_key_squares: break;
    }
    return say::idea_kept_from_key_squares(attacker, idea.key_squares);
}

Message outcome_sentence(const Position& position, const std::optional<Outcome>& outcome) {
    const Color side = position.turn();
    if (!outcome) return say::outcome_unknown(endings::most_men, position.board().occupied().size());
    if (!has_legal_move(position)) return state_sentence(position.diagram());
    if (is_insufficient_material(position.board())) return say::drawn_by_material;
    if (outcome->is_draw()) return say::drawn_with_best_play;
    if (!outcome->moves) return (outcome->is_win() ? say::side_wins : say::side_loses)(side);
    return (outcome->is_win() ? say::side_mates : say::side_is_mated)(side, *outcome->moves);
}

std::vector<std::string> keeping_names(const Position& position, const Commentary& commentary, Notation notation) {
    MoveList moves;
    for (const Move move : commentary.keeping) moves.push_back(move);
    return move_names(position, moves, notation);
}

void add_best_play(Messages& lines, const Position& position, const Commentary& commentary, Notation notation) {
    if (!commentary.line.empty()) {
        const MoveText line{line_text(position, commentary.line, notation)};
        const auto& drawing = commentary.ends_in_stalemate ? say::stalemating_line : say::drawing_line;
        lines.push_back((commentary.outcome->is_draw() ? drawing : say::best_line)(line));
    }
    if (!commentary.is_too_late) return;
    const bool is_drawn = commentary.is_drawn_by_clock;
    lines.push_back((is_drawn ? say::fifty_moves_draw : say::fifty_moves_cut_line)(position.clock()));
    if (commentary.clock_move) {
        const MoveText move{move_text(position, commentary.clock_move, notation)};
        lines.push_back((is_drawn ? say::holds_out : say::wins_in_time)(move));
    }
}

/// Only where there is a way to go wrong.
void add_keeping_moves(Messages& lines, const Position& position, const Commentary& commentary, Notation notation) {
    const MoveTexts keeping = move_texts_of(keeping_names(position, commentary, notation));
    if (keeping.empty() || keeping.size() == legal_moves(position).size()) return;
    const bool wins = commentary.outcome->is_win();
    if (keeping.size() == 1) {
        const Message only = (wins ? say::only_winning_move : say::only_drawing_move)(keeping.front());
        const auto& idea = commentary.next_idea;
        lines.push_back(say::full_stop(idea ? say::move_because(only, idea_clause(*idea)) : only));
    } else {
        lines.push_back((wins ? say::winning_moves : say::drawing_moves)(keeping.size(), keeping));
    }
}

Message move_verdict(const MoveText& move, const MoveCommentary& commentary) {
    const auto& outcome = commentary.outcome;
    if (!outcome) return say::move_unknown(move);
    if (outcome->is_draw()) return (commentary.is_mistake ? say::move_only_draws : say::move_draws)(move);
    if (!outcome->moves) return (outcome->is_win() ? say::move_wins : say::move_loses)(move);
    if (outcome->plies() == 1) return say::move_mates(move);
    return (outcome->is_win() ? say::move_wins_in : say::move_loses_in)(move, *outcome->moves);
}

std::string refutation_text(const Position& position, const MoveCommentary& commentary, Notation notation) {
    return move_text(position.after(commentary.move), commentary.refutation, notation);
}

Message move_clause(const Position& position, const MoveCommentary& commentary, Notation notation) {
    Message verdict = move_verdict({move_text(position, commentary.move, notation)}, commentary);
    const auto& idea = commentary.idea;
    if (commentary.stalemates) return say::move_because(verdict, say::idea_stalemate);
    const Position next = position.after(commentary.move);
    if (is_insufficient_material(next.board())) return say::move_because(verdict, say::too_few_to_mate);
    if (!commentary.refutation) return idea ? say::move_because(verdict, idea_clause(*idea)) : verdict;
    const MoveText reply{refutation_text(position, commentary, notation)};
    if (idea) return say::move_refuted_because(verdict, reply, idea_clause(*idea));
    if (!next.is_capture(commentary.refutation)) return say::move_refuted(verdict, reply, next.turn());
    const Role victim = next.board().role_on(commentary.refutation.victim_square());
    return say::move_refuted_by_capture(verdict, reply, victim);
}

void add_outcome(nlohmann::ordered_json& json, const std::optional<Outcome>& outcome,
                 const std::optional<PawnIdea>& idea) {
    json["outcome"] = outcome ? result_names[outcome->result] : "unknown";
    json["mate"] = outcome && outcome->moves ? nlohmann::ordered_json(*outcome->moves) : nullptr;
    json["idea"] = idea ? nlohmann::ordered_json(idea_names[idea->kind]) : nullptr;
}

}  // namespace

std::string to_result(const std::optional<Outcome>& outcome, char separator) {
    if (!outcome) return "unknown";
    const std::string_view result = result_names[outcome->result];
    return outcome->moves ? fmt::format("{}{}{}", result, separator, *outcome->moves) : std::string{result};
}

std::string to_result(const Position& position, std::span<const endings::MoveOutcome> moves, Notation notation) {
    std::vector<std::string> words;
    for (const auto& [move, outcome] : moves)
        words.push_back(fmt::format("{}={}", move_text(position, move, notation), to_result(outcome, ':')));
    std::ranges::sort(words);
    return words.empty() ? "none" : fmt::to_string(fmt::join(words, " "));
}

std::string to_json(const Position& position, const Commentary& commentary, Notation notation) {
    nlohmann::ordered_json json{{"side", name(position.turn())}};
    add_outcome(json, commentary.outcome, commentary.idea);
    json["keeping"] = keeping_names(position, commentary, notation);
    const std::string line = line_text(position, commentary.line, notation);
    json["line"] = split_words(line);
    json["fifty_move_rule"] = commentary.is_too_late;
    return json.dump();
}

std::string to_json(const Position& position, std::span<const MoveCommentary> moves, Notation notation) {
    std::vector<nlohmann::ordered_json> objects;
    for (const MoveCommentary& commentary : moves) {
        auto& json = objects.emplace_back();
        json["move"] = move_text(position, commentary.move, notation);
        add_outcome(json, commentary.outcome, commentary.idea);
        json["refutation"] = nullptr;
        if (commentary.refutation) json["refutation"] = refutation_text(position, commentary, notation);
    }
    std::ranges::sort(objects, [](const auto& a, const auto& b) { return a["move"] < b["move"]; });
    return nlohmann::ordered_json(objects).dump();
}

Message explain(const Position& position, const MoveCommentary& move, Notation notation) {
    return say::full_stop(move_clause(position, move, notation));
}

Messages explain(const Position& position, const Commentary& commentary, Notation notation) {
    Messages lines{outcome_sentence(position, commentary.outcome)};
    if (const auto& idea = commentary.idea; idea && has_legal_move(position)) {
        const bool is_said_of_the_move = commentary.keeping.size() == 1 && legal_moves(position).size() > 1 &&
                                         commentary.next_idea && commentary.next_idea->kind == idea->kind;
        if (!is_said_of_the_move) lines.push_back(say::as_sentence(idea_clause(*idea)));
    } else if (commentary.is_zugzwang) {
        lines.push_back(say::in_zugzwang(position.turn()));
    }
    add_keeping_moves(lines, position, commentary, notation);
    add_best_play(lines, position, commentary, notation);
    return lines;
}

Messages explain(const Position& position, const Commentary& commentary, std::span<const MoveCommentary> moves,
                 Notation notation) {
    Messages lines;
    // With many men, a move may be known to win though the position is in no table.
    const bool has_win = !moves.empty() && moves.front().outcome && moves.front().outcome->is_win();
    if (commentary.outcome || !has_win) lines.push_back(outcome_sentence(position, commentary.outcome));
    for (const MoveCommentary& move : moves) lines.push_back(explain(position, move, notation));
    // The right move may be another man's.
    if (moves.empty() || moves.front().is_mistake) add_keeping_moves(lines, position, commentary, notation);
    add_best_play(lines, position, commentary, notation);
    return lines;
}

void mark_outcomes(Figure& figure, std::span<const MoveCommentary> moves) {
    constexpr EnumArray<Outcome::Result, Mark, 3> marks{Mark::loses, Mark::draws, Mark::wins};
    // The best comes first, and keeps its square.
    SquareSet marked;
    for (const MoveCommentary& commentary : moves) {
        const Square square = destination(commentary.move);
        if (!commentary.outcome || marked.contains(square) || figure.marks[square] == Mark::subject) continue;
        figure.marks[square] = marks[commentary.outcome->result];
        marked |= square;
    }
}

Message progress_sentence(const endings::Progress& progress) {
    return say::solving_ending(name(progress.material), progress.moves);
}

}  // namespace korol
