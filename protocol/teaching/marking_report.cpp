#include "protocol/teaching/marking_report.hpp"

#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/lessons.hpp"
#include "protocol/language/phrases/puzzles.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/reports/tactic_words.hpp"

namespace korol {
namespace {

bool goes_on(const MarkingReport& report) { return report.sequel && report.sequel->next; }

/// Requires a reply.
Position before_reply(const Sequel& sequel) { return sequel.game.at(sequel.game.ply() - 1).position(); }

/// It shows the refutation, and keeps the right move to itself: the pupil tries again.
Explanation taken_back(const Exercise& exercise, const Choice& tried, Notation notation) {
    Explanation shown{Figure{exercise.position.diagram()}, {say::that_is_wrong, tried.reason}};
    if (!tried.move) return shown;
    shown.figure->mark(tried.move.from() | destination(tried.move), Mark::played);
    shown.figure->arrows = {arrow_of(tried.move, Arrow::Kind::bad)};
    if (tried.refutation) {
        // The mark means that it attacks, which only a capture is sure to.
        if (exercise.position.after(tried.move).is_capture(tried.refutation))
            shown.figure->marks[tried.refutation.from()] = Mark::actor;
        shown.figure->arrows.push_back(arrow_of(tried.refutation, Arrow::Kind::reply));
    }
    if (const Dialogue* dialogue = exercise.dialogue())
        append(shown.sentences, dialogue->consequences(exercise.setting(notation), tried.move));
    return shown;
}

Figure figure_after(Move move, const Position& reached) {
    Figure figure{reached.diagram()};
    figure.mark(move.from() | destination(move), Mark::last_move);
    return figure;
}

Explanation played_on(const Exercise& exercise, const Choice& played, const Sequel& sequel, Notation notation) {
    Explanation shown{.sentences = {played.reason}};
    if (sequel.reply) {
        const Position position = before_reply(sequel);
        shown.sentences.push_back(say::side_replies(position.turn(), {move_text(position, sequel.reply, notation)}));
    }
    if (sequel.next) {
        shown.figure = exercise.next_step(sequel).figure();
        return shown;
    }
    const Move last = sequel.reply ? sequel.reply : played.move;
    shown.figure = figure_after(last, sequel.game.position());
    shown.sentences.insert(shown.sentences.begin(), say::that_is_right);
    // They are worded for a person, so they are made again.
    append(shown.sentences, notation == Notation::san
                                ? sequel.closing
                                : exercise.dialogue()->after(exercise.setting(notation), played.move).closing);
    return shown;
}

Explanation verdict_on(const MarkingReport& report, const Marking& marking, Notation notation) {
    const Exercise& exercise = report.exercise;
    if (report.stays_open) return taken_back(exercise, marking.extra.front(), notation);
    if (exercise.dialogue() == nullptr) {
        const Move made = report.is_patient && marking.is_right() ? marking.found.front().move : Move::none();
        return {made ? figure_after(made, exercise.position.after(made)) : to_figure(exercise, marking),
                explain(exercise, marking)};
    }
    return report.sequel ? played_on(exercise, marking.found.front(), *report.sequel, notation)
                         : taken_back(exercise, marking.extra.front(), notation);
}

}  // namespace

void MarkingReport::write_line(std::string& out, Notation notation) const {
    out += goes_on(*this) ? "more " + move_text(before_reply(*sequel), sequel->reply, notation) : to_result(marking);
}

void MarkingReport::write_members(JsonWriter& json, Notation notation) const {
    json.key("right").truth(marking.is_right());
    json.key("missed").texts(sorted_words(marking.missed));
    json.key("extra").texts(sorted_words(marking.extra));
    if (exercise.dialogue() == nullptr) return;
    json.key("more").truth(goes_on(*this));
    write_move(json.key("reply"), sequel ? sequel->reply : Move::none(), notation);
    write_move(json.key("refutation"), sequel ? Move::none() : marking.extra.front().refutation, notation);
    json.key("fen").text(to_fen((sequel ? sequel->game.position() : exercise.position).diagram()));
}

Explanation MarkingReport::explain(Style style) const {
    Explanation shown = verdict_on(*this, *mark_answer(exercise, words, style.notation(), language), style.notation());
    Messages& lines = shown.sentences;
    const bool is_dialogue = exercise.dialogue() != nullptr;
    const bool is_over = is_dialogue ? sequel && !sequel->next : !stays_open;
    if (style.explain && !is_dialogue && is_over) append(lines, exercise.explanation(style.notation()));
    for (const Message& definition : definitions) {
        if (say::paragraph(lines).find(definition.phrase()) == nullptr) lines.push_back(definition);
    }
    if (const std::string note = exercise.note(); is_over && !note.empty()) lines.push_back(say::verbatim(note));
    if (goes_on(*this)) lines.push_back(exercise.next_step(*sequel).prompt());
    if (style.for_person) append(lines, !is_over && !sequel ? Messages{say::move_is_taken_back} : advice);
    return shown;
}

Explanation MarkingReport::remark(Style style) const {
    if (style.json || goes_on(*this) || (marking.is_right() && !sequel)) return {};
    return {.sentences = verdict_on(*this, marking, style.notation()).sentences};
}

}  // namespace korol
