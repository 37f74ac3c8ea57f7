#include "protocol/reports/outcome_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/chess/movegen.hpp"
#include "protocol/language/phrases/endings.hpp"
#include "protocol/language/phrases/session.hpp"
#include "protocol/reports/commentary.hpp"
#include "protocol/reports/king_report.hpp"

namespace korol {
namespace {

constexpr EnumArray<endings::PawnIdea::Kind, std::string_view, 17> idea_names{"stalemate",
                                                                              "pawn-falls",
                                                                              "rook-pawn",
                                                                              "shut-in",
                                                                              "opposition",
                                                                              "outside-square",
                                                                              "on-key-square",
                                                                              "reaches-key-square",
                                                                              "inside-square",
                                                                              "kept-from-key-squares",
                                                                              "reaches-bishop-file",
                                                                              "overworked-king",
                                                                              "reaches-later-key-square",
                                                                              "holds-off",
                                                                              "on-key-square",
                                                                              "pawn-escapes",
                                                                              "underpromotion"};

/// What the prober has just found, unless it had to give up.
auto whole(auto commentary, const endings::Prober& prober) {
    throw_any_trouble(prober);
    return commentary;
}

void write_outcome(JsonWriter& json, const auto& commentary) {
    const std::optional<Outcome>& outcome = commentary.outcome;
    json.key("outcome").text(outcome ? result_names[outcome->result] : "unknown");
    outcome && outcome->moves ? json.key("mate").number(*outcome->moves) : json.key("mate").null();
    commentary.idea ? json.key("idea").text(idea_names[commentary.idea->kind]) : json.key("idea").null();
}

/// Marks each square with the best outcome among the moves that go there.
void mark_outcomes(Figure& figure, std::span<const endings::MoveCommentary> moves) {
    constexpr EnumArray<Outcome::Result, Mark, 3> marks{Mark::loses, Mark::draws, Mark::wins};
    // The best comes first, and keeps its square.
    SquareSet marked;
    for (const endings::MoveCommentary& commentary : moves) {
        const Square square = destination(commentary.move);
        if (!commentary.outcome || marked.contains(square) || figure.marks[square] == Mark::subject) continue;
        figure.marks[square] = marks[commentary.outcome->result];
        marked |= square;
    }
}

/// Only a person is offered what a script would have asked for.
void add_offer(Messages& lines, const Position& position, endings::Prober& prober, Style style) {
    endings::Tables& tables = prober.tables();
    if (style.for_person && tables.has_cache() && endings::is_solvable(position) && !prober.probe(position))
        lines.push_back(offer_to_solve(tables.seconds_to_solve(endings::tables_of(position))));
}

}  // namespace

std::string to_result(const std::optional<Outcome>& outcome, char separator) {
    if (!outcome) return "unknown";
    const std::string_view result = result_names[outcome->result];
    return outcome->moves ? fmt::format("{}{}{}", result, separator, *outcome->moves) : std::string{result};
}

Failure trouble_of(const endings::Prober& prober) {
    if (prober.trouble() == endings::Prober::Trouble::none) return std::nullopt;
    if (prober.trouble() == endings::Prober::Trouble::stopped) return fail(say::command_stopped, Cause::stopped);
    return fail(say::no_memory_for_ending, Cause::out_of_memory);
}

void throw_any_trouble(const endings::Prober& prober) {
    if (const Failure trouble = trouble_of(prober)) throw ThrownError{*trouble, trouble->kind};
}

void OutcomeReport::write_line(std::string& out, Notation /*notation*/) const { out += to_result(outcome); }

void OutcomeReport::write_members(JsonWriter& json, Notation notation) const {
    const endings::Commentary commentary = whole(comment_on(position, prober), prober);
    json.key("side").text(name(position.turn()));
    write_outcome(json, commentary);
    write_moves(json.key("keeping"), commentary.keeping, notation);
    write_sequence(json.key("line"), commentary.line, notation);
    json.key("fifty_move_rule")
        .truth(commentary.is_drawn_by_clock || (commentary.is_too_late && !commentary.is_always_too_late));
}

Explanation OutcomeReport::explain(Style style) const {
    const KingMoves judged = judge_king_moves(position, position.turn());
    Figure figure = to_figure(position, judged);
    mark_outcomes(figure, comment_on(position, legal_moves(position, SquareSet{judged.king}), prober));
    Explanation shown{figure, korol::explain(position, whole(comment_on(position, prober), prober), style.notation())};
    add_offer(shown.sentences, position, prober, style);
    return shown;
}

void MoveOutcomeReport::write_line(std::string& out, Notation notation) const {
    std::vector<std::string> words;
    for (const auto& [move, outcome] : outcomes)
        words.push_back(fmt::format("{}={}", move_text(position, move, notation), to_result(outcome, ':')));
    std::ranges::sort(words);
    out += words.empty() ? "none" : fmt::to_string(fmt::join(words, " "));
}

void MoveOutcomeReport::write_members(JsonWriter& json, Notation notation) const {
    auto commentaries = whole(comment_on(position, legal_moves(position, men), prober), prober);
    const auto text = [&](const endings::MoveCommentary& each) { return move_text(position, each.move, notation); };
    std::ranges::sort(commentaries, {}, text);
    moves.write_members(json, notation);
    json.key("outcomes").objects(commentaries, [&](const endings::MoveCommentary& each) {
        json.key("move").text(text(each));
        write_outcome(json, each);
        write_move(json.key("refutation"), each.refutation, notation);
    });
}

Explanation MoveOutcomeReport::explain(Style style) const {
    const auto commentaries = comment_on(position, legal_moves(position, men), prober);
    Explanation shown = moves.explanation(style);
    mark_outcomes(*shown.figure, commentaries);
    append(shown.sentences,
           korol::explain(position, whole(comment_on(position, prober), prober), commentaries, style.notation()));
    add_offer(shown.sentences, position, prober, style);
    return shown;
}

}  // namespace korol
