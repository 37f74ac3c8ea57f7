#include "protocol/reports/attack_report.hpp"

#include <fmt/format.h>

#include "engine/analysis/attacks.hpp"
#include "engine/chess/movegen.hpp"
#include "protocol/language/phrases/analysis.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/reports/move_report.hpp"
#include "protocol/text/names.hpp"

namespace korol {
namespace {

void write_square(JsonWriter& json, const Board& board, Square square, SquareSet pinned) {
    json.key("square").text(name(square));
    for (const Color side : colors) {
        const Pressure pressure = pressure_on(board, side, square, pinned);
        json.key(name(side)).object([&] {
            json.key("direct").squares(pressure.direct);
            json.key("behind").squares(pressure.behind);
            json.key("pinned").squares(pressure.pinned);
        });
    }
}

void write_man(JsonWriter& json, const ManReport& man, const MoveList& moves, Notation notation) {
    json.key("square").text(name(man.square));
    json.key("side").text(name(man.piece.color));
    json.key("piece").text(name(man.piece.role));
    write_moves(json.key("moves"), moves, notation);
    json.key("attacks").squares(man.attacks);
    json.key("enemies").squares(man.enemies_attacked);
    json.key("defends").squares(man.defends);
    json.key("behind_king").squares(man.behind_king);
    json.key("pinned_by").squares(man.pinned_by);
    json.key("attacked_by").squares(man.attacked_by);
    json.key("defended_by").squares(man.defended_by);
    json.key("undefended").truth(man.defended_by.empty());
}

void write_en_passant(JsonWriter& json, const Diagram& diagram) {
    const SquareSet capturers = en_passant_capturers(diagram);
    if (capturers.empty()) return json.null();
    json.object([&] {
        json.key("square").text(name(*diagram.en_passant));
        json.key("victim").text(name(*diagram.en_passant - forward_step(diagram.turn)));
        json.key("by").squares(capturers);
    });
}

}  // namespace

SquareSet AttackReport::men() const {
    if (question_.from) return SquareSet{*question_.from};
    if (question_.to) return board_.attackers(*question_.to, board_.occupied());
    return question_.side ? board_.men(*question_.side) : board_.occupied();
}

SquareSet AttackReport::attacked() const {
    if (question_.to) return SquareSet{*question_.to};
    SquareSet squares;
    for (const Square man : men()) squares |= board_.attacks_from(man);
    return squares;
}

MoveList AttackReport::moves(SquareSet from) const { return position_ ? moves_of(*position_, from) : MoveList{}; }

SquareSet AttackReport::listed_for(Color side) const {
    return question_.to ? men() & board_.men(side) : board_.attacked_by(side);
}

void AttackReport::write_line(std::string& out, Notation /*notation*/) const {
    if (question_.from) {
        out += fmt::format("from {} {}", name(*question_.from), square_list(attacked()));
        return;
    }
    if (question_.to) out += fmt::format("to {} ", name(*question_.to));
    for (const Color side : colors) {
        if (question_.side.value_or(side) == side)
            out.append(name(side)).append(" ").append(square_list(listed_for(side))).append(" ");
    }
    out.pop_back();
}

void AttackReport::write_members(JsonWriter& json, Notation notation) const {
    if (question_.from) {
        json.key("from").text(name(*question_.from));
        json.key("attacks").squares(attacked());
    }
    if (question_.to) json.key("to").text(name(*question_.to));
    for (const Color side : colors) {
        if (!question_.from && question_.side.value_or(side) == side) json.key(name(side)).squares(listed_for(side));
    }
    json.key("men").objects(in_text_order(men()), [&](Square man) {
        write_man(json, report_man(board_, man), moves(SquareSet{man}), notation);
    });
    const SquareSet pinned = pinned_men(board_);
    json.key("squares").objects(in_text_order(attacked()),
                                [&](Square square) { write_square(json, board_, square, pinned); });
    write_en_passant(json.key("en_passant"), diagram_);
}

Messages AttackReport::facts_about(Square square, Notation notation) const {
    const ManReport report = report_man(board_, square);
    const Man man = man_on(board_, square);
    const SquareSet empty = report.attacks - board_.occupied();
    Messages facts;
    if (report.enemies_attacked.any()) facts.push_back(say::man_attacks(man, men_on(board_, report.enemies_attacked)));
    if (empty.any()) facts.push_back(say::man_covers(man, empty));
    if (report.behind_king.any()) facts.push_back(say::man_reaches_through_king(man, report.behind_king));
    if (report.defends.any()) facts.push_back(say::man_defends(man, report.defends));
    if (report.pinned_by.any()) facts.push_back(say::man_is_pinned(man, men_on(board_, report.pinned_by)));
    if (man.piece.role != Role::king && report.defended_by.empty())
        facts.push_back(report.attacked_by.any() ? say::man_hangs(man) : say::man_is_undefended(man));
    if (position_) {
        MoveTexts legal = move_texts_of(move_names(*position_, moves(SquareSet{square}), notation));
        facts.push_back(legal.empty() ? say::man_is_stuck(man) : say::man_can_play(man, std::move(legal)));
    }
    return facts;
}

Message AttackReport::pressure_sentence(Color side, Square square) const {
    const Pressure pressure = pressure_on(board_, side, square);
    const bool own = board_.men(side).contains(square);
    if (pressure.direct.empty()) return (own ? say::does_not_defend : say::does_not_attack)(side, square);

    Message clause = (own ? say::defends_with : say::attacks_with)(side, square, men_on(board_, pressure.direct));
    if (pressure.behind.any()) clause = say::backed_in_battery(clause, men_on(board_, pressure.behind));
    if (pressure.pinned.any()) clause = say::pinned_but_counts(clause, men_on(board_, pressure.pinned));
    return say::full_stop(clause);
}

Messages AttackReport::details(Color side, Notation notation) const {
    Messages lines;
    for (const Square man : in_text_order(men() & board_.men(side)))
        lines.push_back(say::about_man(man_on(board_, man), facts_about(man, notation)));
    for (const Square square : in_text_order(attacked() & board_.men(opposite(side)))) {
        const Pressure pressure = pressure_on(board_, side, square);
        if (pressure.direct.meets(men()) && (pressure.behind | pressure.pinned).any())
            lines.push_back(pressure_sentence(side, square));
    }
    return lines;
}

Messages AttackReport::digest(Color side) const {
    const Color other = opposite(side);
    const SquareSet victims = board_.attacked_by(side) & board_.men(other);
    const SquareSet hanging = victims - board_.attacked_by(other) - board_.men(other, Role::king);
    const SquareSet pinned = pinned_men(board_) & board_.men(other);
    Messages lines;
    if (victims.any())
        lines.push_back(hanging.any() ? say::men_hanging(other, victims, hanging)
                                      : say::men_under_attack(other, victims));
    if (pinned.any()) lines.push_back(say::men_pinned(other, pinned));
    return lines;
}

Explanation AttackReport::explain(Style style) const {
    // A sentence for each man would not fit a screen.
    const bool is_brief = !style.explain && !question_.from && !question_.to;
    Messages lines;
    for (const Color side : colors) {
        if (question_.to) {
            lines.push_back(pressure_sentence(side, *question_.to));
        } else if (question_.side.value_or(side) == side) {
            append(lines, is_brief ? digest(side) : details(side, style.notation()));
            if (!question_.from) lines.push_back(say::attacks_in_all(side, board_.attacked_by(side).size()));
        }
    }
    for (const Square pawn : en_passant_capturers(diagram_)) {
        const Square target = *diagram_.en_passant;
        const Square victim = target - forward_step(diagram_.turn);
        if (!men().contains(pawn) && question_.to != victim) continue;
        lines.push_back(say::can_take_en_passant(pawn, victim, target));
    }
    if (is_brief) lines.emplace_back(say::attacks_in_detail);
    return {figure(), std::move(lines)};
}

Figure AttackReport::figure() const {
    Figure figure{diagram_};
    if (question_.to) {
        figure.mark(men(), Mark::subject);
        figure.marks[*question_.to] = Mark::attacked;
    } else if (question_.from || question_.side) {
        for (const Square man : men()) figure.mark(report_man(board_, man).behind_king, Mark::behind_king);
        figure.mark(attacked(), Mark::attacked);
        if (men().any()) figure.mark(attacked() & board_.men(board_.color_on(men().first())), Mark::defended);
        mark_moves(figure, moves(men()));
        if (question_.from) figure.marks[*question_.from] = Mark::subject;
    } else {
        auto& counts = figure.attackers.emplace();
        for (const Square square : attacked()) {
            for (const Color side : colors) counts[side][square] = board_.attackers(side, square).size();
        }
    }
    return figure;
}

}  // namespace korol
