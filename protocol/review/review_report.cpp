#include "protocol/review/review_report.hpp"

#include <fmt/format.h>

#include <cmath>

#include "protocol/language/phrases/review.hpp"
#include "protocol/reports/tactic_words.hpp"
#include "protocol/review/annotation.hpp"
#include "protocol/review/reason.hpp"

namespace korol {

Message graded_move(const review::Mistake& mistake) {
    return say::graded_move(signed_move(mistake), grade_title(mistake.grade));
}

Message fall_in_chances(const review::Review& review, std::size_t ply) {
    const Color side = review.mistakes.at(ply).position.turn();
    const auto chances = [&](std::size_t at) {
        return static_cast<Number>(
            std::lround(chances_per_cent(side == Color::white ? review.scores[at] : -review.scores[at])));
    };
    // A mate that is allowed or missed may cost less than one per cent.
    if (chances(ply + 1) >= chances(ply)) return say::report_same_chances(side, chances(ply));
    return say::report_chances(side, chances(ply), chances(ply + 1));
}

void ReviewReport::write_line(std::string& out, Notation /*notation*/) const {
    const auto [inaccuracies, mistakes, blunders] = review.count().values;
    out += fmt::format("inaccuracies {} mistakes {} blunders {}", inaccuracies, mistakes, blunders);
}

void ReviewReport::write_members(JsonWriter& json, Notation notation) const {
    const auto [inaccuracies, mistakes, blunders] = review.count().values;
    json.key("inaccuracies").number(inaccuracies);
    json.key("mistakes").number(mistakes);
    json.key("blunders").number(blunders);
    json.key("accuracy").object([&] {
        for (const Color side : colors) {
            if (review.accuracy[side]) json.key(name(side)).number(std::lround(*review.accuracy[side]));
        }
    });
    json.key("moves").objects(review.mistakes, [&](const auto& found) {
        const auto& [ply, mistake] = found;
        json.key("ply").number(ply);
        write_move(json.key("played"), mistake.played, notation);
        json.key("grade").text(grade_names[mistake.grade]);
        json.key("kind").text(kind_names[mistake.kind]);
        json.key("motifs").texts(names_of_motifs(mistake.point()));
        write_sequence(json.key("line"), mistake.line, notation);
        write_sequence(json.key("refutation"), mistake.refutation, notation);
    });
    json.key("evals").array(review.scores, [&](Score score) { json.text(eval_text(score)); });
}

Explanation ReviewReport::explain(Style style) const {
    const Notation notation = style.notation();
    Explanation shown;
    Messages& lines = shown.sentences;
    for (const auto& [ply, mistake] : review.mistakes) {
        lines.push_back(say::mistake_row(signed_move(mistake, notation), ply,
                                         reason_for(mistake, voice_for(review.sides), notation)));
    }
    for (const Color side : colors) {
        if (const auto accuracy = review.accuracy[side])
            lines.push_back(say::side_has_played(side, std::lround(*accuracy), grade_counts(review.count(side))));
    }
    if (review.mistakes.empty()) {
        lines.emplace_back(say::report_is_clean);
        return shown;
    }
    const review::Mistake& worst = review.mistakes.at(review.worst_first().front());
    shown.figure = to_figure(worst);
    lines.push_back(say::board_is_before(signed_move(worst, notation)));
    if (style.for_person) lines.emplace_back(say::after_the_review);
    return shown;
}

}  // namespace korol
