#include "protocol/formats/tables/game_cell.hpp"

#include <algorithm>

#include "protocol/formats/pgn/parser.hpp"
#include "protocol/formats/pgn/words.hpp"
#include "protocol/formats/tables/cell_values.hpp"
#include "protocol/formats/tables/headings.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/notation/fen_finder.hpp"
#include "protocol/notation/move_pattern.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

/// Whether all that the cell says is in the record, whose game is `whole`.
bool adds_nothing(const CellGame& cell, const Entry& whole, const Record& record) {
    const Entry& game = cell.game;
    const auto is_kept = [&](const Field& tag) {
        return std::ranges::any_of(
            record.fields, [&](const Field& field) { return field.key == tag.key && field.value == tag.value; });
    };
    const auto& movetext = game.record.movetext;
    return !game.is_refused() && game.notes.empty() && !game.omits_text && game.moves == whole.moves &&
           game.record.diagram == whole.record.diagram && !record.fields[cell.field].value.starts_with("{\"") &&
           (!movetext || movetext->size() == game.moves.size() || movetext == whole.record.movetext) &&
           std::ranges::all_of(game.record.fields, is_kept);
}

}  // namespace

bool holds_game(std::string_view key, std::string_view text) {
    text = trim(text);
    return opens_tag(text) || (opens_movetext(text) && !has_board(text)) ||
           (heads_moves(key) && looks_like_move(first_word(text)));
}

bool is_game_cell(const Field& cell) {
    if (opens_tag(trim_left(cell.value))) return true;
    const bool is_state = same_word(cell.key, "state") && cell.value.starts_with('{');
    const auto text = is_state || heads_moves(cell.key) ? moves_in(cell) : std::nullopt;
    if (!text) return false;
    if (!is_state && !heads_game(cell.key)) return holds_game(cell.key, *text);
    return text->empty() ? is_state || cell.key == moves_key : mentions_move(*text);
}

CellGame read_game_cell(const Record& record, std::size_t field, std::string_view start, const ReadOptions& options) {
    const std::string text = moves_in(record.fields[field]).value_or(record.fields[field].value);
    // A game without a move needs some tag to be one, and this one says nothing.
    LineSource lines{text.empty() ? "[Result \"*\"]" : text, 1};
    PgnParser parser{lines, options, start};

    CellGame read{field, {}};
    Entry& game = read.game;
    if (!parser.next(game) || game.kind == Entry::Kind::remark) game.refuse(1, fail(say::no_game_in_cell(echo(text))));
    if (Entry more; !game.is_refused() && parser.next(more)) game.refuse(1, fail(say::more_than_a_game_in_cell));
    game.omits_text = parser.first_line_dropped().has_value();
    return read;
}

bool take_fullest(std::span<CellGame> games, Entry& entry) {
    Record& record = entry.record;
    const auto size_of = [&](const CellGame& cell) { return record.fields[cell.field].value.size(); };
    const auto fullest = std::ranges::max_element(games, {}, [&](const CellGame& cell) {
        return std::tuple{!cell.game.is_refused(), cell.game.moves.size(), size_of(cell)};
    });
    if (fullest == games.end() || fullest->game.is_refused()) return false;
    Entry& game = fullest->game;

    for (const Field& tag : game.record.fields) {
        if (std::ranges::count(record.fields, tag.key, &Field::key) == 0) entry.add_field(tag);
    }
    for (const Message& note : game.notes) entry.note(note);
    for (const CellGame& cell : games) {
        Field& field = record.fields[cell.field];
        field.repeats_game = adds_nothing(cell, game, record);
        if (cell.game.is_refused() && heads_game(field.key) && size_of(cell) > size_of(*fullest))
            entry.note(say::other_game_read(echo(field.key), echo(record.fields[fullest->field].key), cell.game.cause));
    }

    record.diagram = game.record.diagram;
    record.movetext = std::move(game.record.movetext);
    entry.is_from_game = entry.has_game_as_field = true;
    entry.moves = std::move(game.moves);
    entry.final_diagram = game.final_diagram;
    return true;
}

}  // namespace korol
