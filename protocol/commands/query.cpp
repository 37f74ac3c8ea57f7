// The query, which `random`, `quiz`, `find` and `lesson` all take.

#include "engine/query/conflict.hpp"
#include "protocol/commands/functions.hpp"
#include "protocol/language/phrases/queries.hpp"
#include "protocol/notation/outline_reader.hpp"
#include "protocol/reports/king_report.hpp"
#include "protocol/reports/outcome_report.hpp"
#include "protocol/reports/summary_report.hpp"
#include "protocol/reports/tactic_words.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol::commands {
namespace {

constexpr EnumArray<Feature, std::string_view, 9> feature_names{
    "castling", "en-passant", "promotion", "pin", "flee", "capture", "block", "only-move", "only-king-move"};

constexpr EnumArray<Conflict, const Phrase<>*, 17> conflict_sentences{
    &say::men_out_of_range,    &say::men_against_material, &say::material_without_kings, &say::material_too_large,
    &say::material_too_poor,   &say::pattern_without_room, &say::position_against_rest,  &say::too_few_men,
    &say::too_many_king_moves, &say::moves_without_moves,  &say::check_without_check,    &say::always_playable,
    &say::with_and_without,    &say::two_outcomes,         &say::mate_out_of_range,      &say::mate_too_long,
    &say::beyond_tables};

Failure read_features(std::string_view list, Features& features) {
    for (const std::string_view word : split(list, ',')) {
        if (const auto feature = named(feature_names, word)) {
            if (!features.has(*feature)) features.features.push_back(*feature);
        } else if (const auto reason = named(why_names, word)) {
            if (!features.has(*reason)) features.reasons.push_back(*reason);
        } else {
            return fail(say::not_a_feature(echo(word), texts_of(feature_names), texts_of(why_names)));
        }
    }
    return std::nullopt;
}

Result<tactics::Motifs> read_motifs(std::string_view list) {
    tactics::Motifs wanted;
    for (const std::string_view word : split(list, ',')) {
        const auto motif = named(motif_names, word);
        if (!motif) return fail(say::not_a_motif(echo(word), texts_of(motif_names)));
        wanted.add(*motif);
    }
    return wanted;
}

std::optional<CountRange> count_range(std::optional<NumberRange> range) {
    const auto small = [](std::uint64_t number) { return static_cast<int>(std::min<std::uint64_t>(number, 1000)); };
    return range ? std::optional{CountRange{small(range->lowest), small(range->highest)}} : std::nullopt;
}

Result<Outline> read_outline(const Arguments& arguments, const ReadOptions& reading) {
    if (arguments.has(arg::wanted_position) && arguments.has(arg::wanted_line)) return fail(say::position_and_line);
    Outline outline;
    Failure failure;
    const auto read = [&](const auto& parameter, auto& part, auto reader) {
        if (failure || !arguments.has(parameter)) return;
        const auto value = reader(*arguments[parameter]);
        if (value) part = *value;
        if (!value) failure = value.error();
    };
    read(arg::material, outline.material, read_material_range);
    read(arg::pattern, outline.pattern, read_board_pattern);
    read(arg::wanted_position, outline.position,
         [&](std::string_view fen) { return read_wanted_position(fen, reading.variant); });
    read(arg::wanted_line, outline.position,
         [&](std::string_view line) { return read_position_after(line, *reading.letters); });
    read(arg::next_moves, outline.moves,
         [&](std::string_view moves) { return read_sequence(moves, *reading.letters); });
    if (failure) return *failure;
    return outline;
}

}  // namespace

Result<Query> read_query(const Arguments& arguments, const endings::Tables& tables, const ReadOptions& reading) {
    const Result<Outline> outline = read_outline(arguments, reading);
    if (!outline) return outline.error();
    Query query{.outlines = arguments.has(arg::either_side) ? for_either_side(*outline) : std::vector{*outline},
                .men = count_range(arguments[arg::men]),
                .turn = arguments[arg::to_move],
                .king_moves = count_range(arguments[arg::king_moves]),
                .mate = count_range(arguments[arg::mate]),
                .solved_men = tables.men()};
    if (const auto text = arguments[arg::status]) {
        query.status = named(status_names, *text);
        if (!query.status) return fail(say::not_a_status(echo(*text)));
    }
    if (const auto text = arguments[arg::result]) {
        query.outcome = named(result_names, *text);
        if (!query.outcome) return fail(say::not_an_outcome(echo(*text)));
    }
    if (const auto text = arguments[arg::motif]) {
        const auto wanted = read_motifs(*text);
        if (!wanted) return wanted.error();
        query.motifs = *wanted;
    }
    for (const auto& [text, features] :
         {std::pair{arguments[arg::with], &query.with}, {arguments[arg::without], &query.without}}) {
        if (auto failure = text ? read_features(*text, *features) : std::nullopt) return *failure;
    }
    if (const auto conflict = find_conflict(query)) return fail(say::cannot_be_met(*conflict_sentences[*conflict]));
    return query;
}

}  // namespace korol::commands
