#include "protocol/formats/position_cell.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/formats/pgn_parser.hpp"
#include "protocol/formats/pgn_words.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/notation/fen_finder.hpp"
#include "protocol/notation/move_pattern.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

bool is_among(std::string_view key, std::initializer_list<std::string_view> names) {
    return std::ranges::any_of(names, [&](std::string_view name) { return same_word(trim(key), name); });
}

bool heads_start(std::string_view key) {
    return is_among(key, {"initialFen", "initial_fen", "startFen", "start_fen", "starting_fen", "initial_setup"});
}

/// Moves without numbers could be anything, unless the heading says otherwise.
bool holds_game(std::string_view key, std::string_view value) {
    value = trim(value);
    return opens_tag(value) || (opens_movetext(value) && !has_board(value)) ||
           (heads_moves(key) && looks_like_move(first_word(value)));
}

/// Reads text that should hold one game, after some tags of ours.
void read_only_game(std::string tags, std::string_view text, const ReadOptions& options, Entry& game) {
    LineSource lines{bytes_of(tags.append(text)), max_record_bytes};
    PgnParser parser{lines, options};
    const bool found = parser.next(game) && game.kind != Entry::Kind::remark;
    if (!found) return game.refuse(1, fail(say::no_game_in_cell(echo(text))));
    if (Entry more; parser.next(more)) game.refuse(1, fail(say::more_than_a_game_in_cell));
}

void take_over(Entry& game, Entry& entry) {
    for (Field& tag : game.record.fields) {
        if (entry.record.find(tag.key) == nullptr) entry.add_field(std::move(tag));
    }
    for (Message& note : game.notes) entry.note(std::move(note));
    entry.record.diagram = game.record.diagram;
    entry.record.movetext = std::move(game.record.movetext);
    entry.is_from_game = true;
    entry.moves = std::move(game.moves);
    entry.final_diagram = game.final_diagram;
}

}  // namespace

bool heads_moves(std::string_view key) {
    return is_among(key, {"pgn", "moves", "movetext", "game", "line", "san", "uci", "an", "notation"});
}

Evidence evidence_in(std::string_view key, std::string_view value, const ReadOptions& options) {
    const std::string_view wanted = options.column.empty() ? "fen" : std::string_view{options.column};
    if (same_word(key, wanted) || same_word(trim(plain_notation(key)), wanted)) return Evidence::heading;
    if (!options.column.empty()) return Evidence::none;
    if (holds_game(key, value)) return Evidence::game;
    if (!has_board(value)) return Evidence::none;
    Notes ignored;
    return read_fen(value, Variant::standard, ignored) ? Evidence::fen : Evidence::garbled_fen;
}

Result<PositionCell> find_position_cell(std::span<const Field> cells, const ReadOptions& options) {
    std::vector<Evidence> evidence;
    for (const Field& cell : cells) {
        evidence.push_back(evidence_in(cell.key, cell.form == Field::Form::json ? "" : cell.value, options));
        if (evidence.back() == Evidence::heading)
            return PositionCell{evidence.size() - 1, !options.column.empty() && holds_game(cell.key, cell.value)};
    }
    const bool has_headed_game = std::ranges::any_of(
        cells, [](const Field& cell) { return heads_moves(cell.key) && holds_game(cell.key, cell.value); });
    const bool has_game = std::ranges::count(evidence, Evidence::game) != 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const bool is_outdone = has_headed_game && evidence[i] == Evidence::game && !heads_moves(cells[i].key);
        if (is_outdone || (has_game && heads_start(cells[i].key))) evidence[i] = Evidence::none;
    }
    const auto best = std::ranges::max_element(evidence);
    if (best == evidence.end() || *best == Evidence::none)
        return fail(options.column.empty() ? Message{say::no_position_cell}
                                           : say::no_such_column(echo(options.column)));

    const auto key_at = [&](auto place) { return echo(cells[place - evidence.begin()].key); };
    if (const auto rival = std::find(best + 1, evidence.end(), *best);
        *best == Evidence::fen && rival != evidence.end())
        return fail(say::two_position_cells(key_at(best), key_at(rival)));
    return PositionCell{static_cast<std::size_t>(best - evidence.begin()), *best == Evidence::game};
}

void read_game_cell(std::string_view text, const ReadOptions& options, Entry& entry) {
    if (entry.is_refused()) return;
    std::string pgn;
    for (const Field& field : entry.record.fields) {
        const char* tag = heads_start(field.key)                      ? "FEN"
                          : is_among(field.key, {"variant", "rules"}) ? "Variant"
                                                                      : nullptr;
        if (tag != nullptr && field.form == Field::Form::text && !field.value.empty())
            pgn += fmt::format("[{} {}] ", tag, json_string(field.value));
    }
    Entry game;
    read_only_game(std::move(pgn), text, options, game);
    if (game.is_refused()) return entry.refuse(entry.line, game.cause);
    take_over(game, entry);
}

void take_moves_field(const ReadOptions& options, Entry& entry) {
    std::vector<Field>& fields = entry.record.fields;
    auto field = std::ranges::find(fields, moves_key, &Field::key);
    if (field == fields.end())
        field = std::ranges::find_if(fields, [](const Field& each) { return same_word(each.key, moves_key); });
    if (field == fields.end() || field->form == Field::Form::json) return;
    const std::string_view text = trim(field->value);
    if (!text.empty() && !mentions_move(text)) return;

    Entry game{.record = {entry.record.diagram, {}, Movetext{}}};
    if (!text.empty()) read_only_game(fmt::format("[FEN \"{}\"] ", to_fen(entry.record.diagram)), text, options, game);
    if (entry.is_from_game) {
        if (!game.is_refused() && game.record.movetext == entry.record.movetext) fields.erase(field);
    } else if (game.is_refused()) {
        entry.note(say::moves_kept_as_field(game.cause));
    } else {
        fields.erase(field);
        take_over(game, entry);
    }
}

}  // namespace korol
