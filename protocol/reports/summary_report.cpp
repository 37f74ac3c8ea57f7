#include "protocol/reports/summary_report.hpp"

#include <fmt/format.h>

#include "protocol/language/phrases/analysis.hpp"
#include "protocol/language/phrases/play.hpp"
#include "protocol/notation/reasons.hpp"
#include "protocol/text/names.hpp"

namespace korol {
namespace {

Message army_sentence(Color side, const Army& army) {
    std::vector<Tally> men;
    for (const Role role : by_importance) {
        if (army.men[role] > 0) men.push_back({role, static_cast<Number>(army.men[role])});
    }
    return men.empty() ? say::has_no_men(side) : say::army_of(side, men, army.points, army.controls);
}

}  // namespace

void SummaryReport::write_line(std::string& out, Notation /*notation*/) const {
    out += fmt::format("turn {} status {}", name(summary.turn), status_names[summary.status]);
    for (const Color side : colors) {
        const Army& army = summary.armies[side];
        const std::string letters = name(army.men);
        out += fmt::format(" {} {} points {} controls {}", name(side), letters.empty() ? "none" : letters, army.points,
                           army.controls);
    }
}

void SummaryReport::write_members(JsonWriter& json, Notation /*notation*/) const {
    json.key("turn").text(name(summary.turn));
    json.key("status").text(status_names[summary.status]);
    for (const Color side : colors) {
        const Army& army = summary.armies[side];
        json.key(name(side)).object([&] {
            json.key("material").text(name(army.men));
            json.key("points").number(army.points);
            json.key("controls").number(army.controls);
        });
    }
}

Explanation SummaryReport::explain(Style /*style*/) const {
    const int lead = summary.armies[Color::white].points - summary.armies[Color::black].points;
    const Message balance =
        lead == 0 ? say::material_is_level : say::points_ahead(lead > 0 ? Color::white : Color::black, std::abs(lead));
    return {Figure{diagram},
            {state_sentence(diagram), army_sentence(Color::white, summary.armies[Color::white]),
             army_sentence(Color::black, summary.armies[Color::black]), balance}};
}

Message state_sentence(const Diagram& diagram) {
    const Color side = diagram.turn;
    const auto position = Position::from(diagram);
    if (!position) return say::to_move_but_unplayable(side, why_unplayable(diagram));

    const Men checkers = men_on(diagram.board, position->checkers());
    switch (status_of(*position, side)) {
        case Status::mate: return say::checkmated(side, checkers);
        case Status::stalemate: return say::stalemated(side);
        case Status::normal: return say::to_move(side);
        default: return say::to_move_in_check(side, checkers);
    }
}

Message termination_clause(const Game& game) {
    const Color to_move = game.position().turn();
    switch (*game.termination()) {
        case Termination::checkmate: return say::ended_by_mate(opposite(to_move));
        case Termination::stalemate: return say::ended_by_stalemate(to_move);
        case Termination::insufficient_material: return say::ended_by_material;
        case Termination::fifty_moves: return say::ended_by_fifty_moves;
        case Termination::repetition: break;
    }
    return say::ended_by_repetition;
}

}  // namespace korol
