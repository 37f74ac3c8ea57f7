#include "protocol/reports/tactic_report.hpp"

#include "engine/chess/movegen.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/tactics.hpp"
#include "protocol/reports/summary_report.hpp"
#include "protocol/reports/tactic_words.hpp"

namespace korol {
namespace {

using tactics::Point;

std::vector<Move> first_moves(const std::vector<Point>& points) {
    std::vector<Move> moves;
    for (const Point& point : points) moves.push_back(point.line.move(0));
    return moves;
}

/// The men that it takes, or the king that it mates, where they stand now.
SquareSet victims_of(const Point& point) {
    const tactics::Replay& line = point.line;
    if (point.mates()) return line.board(0).men(line.defender(), Role::king);
    SquareSet victims;
    for (const Square man : line.board(0).men(line.defender())) {
        if (line.capture_of(man, 0)) victims |= man;
    }
    return victims;
}

/// The quickest mate, and of several threats to the same men only the greatest.
std::vector<const Point*> worth_telling(const tactics::Threats& threats) {
    std::vector<const Point*> told;
    if (const auto& mates = threats.mates.empty() ? threats.slow_mates : threats.mates; !mates.empty())
        told.push_back(&mates.front());
    SquareSet named;
    for (const Point& gain : threats.gains) {
        const SquareSet victims = victims_of(gain);
        if (victims.meets(named)) continue;
        told.push_back(&gain);
        named |= victims;
    }
    return told;
}

}  // namespace

void MotifReport::write_line(std::string& out, Notation /*notation*/) const {
    out += motif_list(point ? &*point : nullptr);
}

void MotifReport::write_members(JsonWriter& json, Notation notation) const {
    json.key("motifs").objects(point ? point->tactics : std::vector<tactics::Tactic>{},
                               [&](const tactics::Tactic& tactic) {
                                   json.key("motif").text(motif_names[tactic.motif]);
                                   write_move(json.key("move"), point->line.move(tactic.ply), notation);
                                   json.key("ply").number(tactic.ply);
                                   json.key("by").squares(tactic.by);
                                   json.key("targets").squares(tactic.targets);
                               });
    write_sequence(json.key("line"), line, notation);
}

Explanation MotifReport::explain(Style style) const {
    const Notation notation = style.notation();
    Explanation shown{Figure{position.diagram()}};
    Messages& lines = shown.sentences;
    if (!point) {
        lines = {line.empty() ? state_sentence(position.diagram())
                 : is_best_line
                     ? say::nothing_to_gain_soon(position.turn(), {move_text(position, line.front(), notation)})
                     : say::line_gains_nothing(position.turn())};
        return shown;
    }
    const PointWords words{*point, notation};
    if (is_best_line) lines.push_back(say::best_line_is(words.line()));
    for (const tactics::Tactic& tactic : point->tactics) {
        const bool is_named_better =
            tactic.motif == tactics::Motif::mate &&
            std::ranges::any_of(point->tactics, [](const auto& other) { return other.motif < tactics::Motif::mate; });
        if (!is_named_better)
            lines.push_back(say::full_stop(say::move_does(words.move(tactic.ply), words.deed(tactic))));
    }
    lines.push_back(say::line_achieves(words.achievement()));
    if (point->tactics.empty()) return shown;

    const tactics::Tactic* main = main_tactic(*point);
    const tactics::Tactic& tactic = main != nullptr ? *main : point->tactics.front();
    shown.figure = Figure{point->line.position(tactic.ply + 1).diagram()};
    shown.figure->mark(tactic.targets, Mark::target);
    shown.figure->mark(tactic.by, Mark::actor);
    lines.push_back(say::board_is_after({line_text(position, point->line.moves().first(tactic.ply + 1), notation)}));
    return shown;
}

void ThreatReport::write_line(std::string& out, Notation notation) const {
    if (position.in_check()) {
        out += "none";
        return;
    }
    append_move_list(out.append("mate "), position, first_moves(threats.mates), notation);
    append_move_list(out.append(" material "), position, first_moves(threats.gains), notation);
}

void ThreatReport::write_members(JsonWriter& json, Notation notation) const {
    json.key("side").text(name(opposite(position.turn())));
    write_moves(json.key("mate"), first_moves(threats.mates), notation);
    write_moves(json.key("material"), first_moves(threats.gains), notation);
}

Messages ThreatReport::warnings(Notation notation) const {
    Messages lines;
    for (const Point* threat : worth_telling(threats)) {
        const PointWords words{*threat, notation};
        const Color side = threat->line.attacker();
        lines.push_back(threat->mates() ? say::threatens_mate(side, words.prize(), words.line())
                                        : say::threatens_move(side, words.recommendation()));
    }
    return lines;
}

Explanation ThreatReport::explain(Style style) const {
    Figure figure{position.diagram()};
    if (position.in_check() || !has_legal_move(position)) return {figure, {state_sentence(position.diagram())}};
    if (threats.empty()) return {figure, {say::threatens_nothing(opposite(position.turn()))}};
    for (const Point* threat : worth_telling(threats)) {
        figure.mark(victims_of(*threat), Mark::target);
        figure.marks[threat->line.move(0).from()] = Mark::actor;
        figure.arrows.push_back(arrow_of(threat->line.move(0), Arrow::Kind::reply));
    }
    return {figure, warnings(style.notation())};
}

}  // namespace korol
