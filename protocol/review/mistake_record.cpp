#include "protocol/review/mistake_record.hpp"

#include "engine/review/retrial.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/review.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/reports/tactic_words.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

std::string_view text_of(const Record& record, std::string_view key) {
    const Field* field = record.find(key);
    return field == nullptr ? "" : trim(field->value);
}

Result<std::vector<Move>> moves_in(const Record& record, std::string_view key, const Position& position) {
    auto moves = read_line(position, text_of(record, key));
    if (!moves) return fail(say::bad_mistake_field(key, moves.error()));
    if (moves->empty() && key != "refutation") return fail(say::mistake_lacks_field(key));
    return moves;
}

}  // namespace

std::vector<Field> fields_of(const review::Mistake& mistake) {
    const Position& position = mistake.position;
    return {{"played", move_text(position, mistake.played, Notation::san)},
            {"grade", std::string{grade_names[mistake.grade]}},
            {"kind", std::string{kind_names[mistake.kind]}},
            {"line", unnumbered_line(position, mistake.line)},
            {"refutation", unnumbered_line(position.after(mistake.played), mistake.refutation)}};
}

Record to_record(const review::Mistake& mistake, PlaceInGames place, Voice voice, const Language& language) {
    std::vector<Field> fields = fields_of(mistake);
    fields.insert(std::ranges::find(fields, "line", &Field::key),
                  {{"motifs", motif_list(mistake.point())},
                   {"reason", language.words(say::paragraph(reason_for(mistake, voice)))}});
    fields.insert(fields.begin(), {{"game", std::to_string(place.game), Field::Form::json},
                                   {"ply", std::to_string(place.ply), Field::Form::json}});
    for (const char* key : {"White", "Black", "Event", "Site", "Date"}) {
        if (const Field* tag = find_field(place.tags, key)) fields.push_back({key, tag->value});
    }
    return {mistake.position.diagram(), std::move(fields)};
}

bool holds_mistake(const Record& record) {
    return record.find("grade") != nullptr && (record.find("played") != nullptr || record.find("line") != nullptr);
}

Result<review::Mistake> read_mistake(const Record& record, const Position& position, endings::Prober& prober) {
    const auto played = moves_in(record, "played", position);
    if (!played) return played.error();
    const auto line = moves_in(record, "line", position);
    if (!line) return line.error();
    if (line->front() == played->front()) return fail(say::mistake_is_best_move);
    const auto refutation = moves_in(record, "refutation", position.after(played->front()));
    if (!refutation) return refutation.error();

    // An exercise is the same whatever its grade.
    const auto grade = named(grade_names, text_of(record, "grade")).value_or(review::Grade::mistake);
    const auto kind =
        text_of(record, "kind").empty() ? review::Kind::other : named(kind_names, text_of(record, "kind"));
    if (!kind) return fail(say::option_takes("kind", texts_of(kind_names), echo(text_of(record, "kind"))));

    if (review::cure_for_blunder(position, line->front(), prober))
        return fail(say::best_move_is_blunder({move_text(position, line->front(), Notation::san)}));
    return review::replay_mistake({position, played->front(), grade, *kind, *line, *refutation}, prober);
}

}  // namespace korol
