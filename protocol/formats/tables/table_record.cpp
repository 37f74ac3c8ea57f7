#include "protocol/formats/tables/table_record.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/formats/epd.hpp"
#include "protocol/formats/pgn/tags.hpp"
#include "protocol/formats/tables/cell_values.hpp"
#include "protocol/formats/tables/game_cell.hpp"
#include "protocol/formats/tables/headings.hpp"
#include "protocol/language/phrases/fen.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/fen_finder.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

/// Empty unless the cell is PGN with that tag.
std::string variant_tag_in(std::string_view cell) {
    const std::size_t at = opens_tag(trim_left(cell)) ? cell.find("[Variant ") : std::string_view::npos;
    if (at == std::string_view::npos) return {};
    std::string_view line = first_line(cell.substr(at));
    return take_tag(line).value_or(PgnTag{}).text();
}

/// Beside a FEN, a column "variant" may as well name an opening. So there only a well-known name is refused.
Result<Variant> variant_of(const Record& record, bool has_fen, Variant usual) {
    for (const bool is_headed : {true, false}) {
        for (const Field& field : record.fields) {
            if (is_headed && !heads_variant(field.key)) continue;
            const std::string name = is_headed ? name_in(field) : variant_tag_in(field.value);
            if (name.empty() || names_standard_chess(name)) continue;
            if (names_chess960(name)) {
                usual = Variant::chess960;
            } else if (!has_fen || !is_headed || names_other_variant(name)) {
                return fail(say::variant_unsupported(echo(name)));
            }
        }
    }
    return usual;
}

/// Empty for the usual one.
std::string_view start_of(const Record& record) {
    const auto found = std::ranges::find_if(record.fields, [](const Field& field) {
        return heads_start(field.key) && field.form == Field::Form::text && !same_word(field.value, "startpos");
    });
    return found == record.fields.end() ? std::string_view{} : trim(found->value);
}

Failure read_fen_or_epd(std::string_view cell, Variant variant, Entry& entry) {
    std::string rest;
    const auto diagram = read_pasted_fen(cell, variant, entry.notes, rest);
    if (!diagram) return diagram.error();
    entry.record.diagram = *diagram;
    if (is_only_punctuation(rest)) return std::nullopt;
    const bool is_epd = is_common_opcode(first_word(rest)) || rest.find(';') != std::string::npos;
    return is_epd ? read_epd_operations(rest, entry) : fail(say::text_after_fen(echo(trim(rest))));
}

/// In lichess's export, the FEN is one ply before the puzzle.
Failure start_puzzle(Field& moves, const Letters& letters, Record& record) {
    const std::string text = moves_in(moves).value_or("");
    if (text.empty()) return fail(say::puzzle_without_moves);
    const auto position = Position::from(record.diagram);
    if (!position) return fail(say::puzzle_not_playable);

    std::string_view solution = text;
    const auto first = read_move(*position, take_word(solution), letters);
    if (!first) return first.error();
    record.diagram = position->after(*first).diagram();
    moves = {"Solution", fmt::to_string(fmt::join(split_words(solution), " "))};
    return std::nullopt;
}

bool stands_as(const Diagram& one, const Diagram& other) { return one.board == other.board; }

/// Beside a position, numbered moves may be its game under any heading but that of a comment.
bool may_be_game(const Field& cell) {
    return is_game_cell(cell) || (holds_game({}, cell.value) && !heads_comment(cell.key));
}

bool has_tags(const Field& cell) { return opens_tag(trim_left(cell.value)); }

/// Other moves that start at a position are rather an engine's line.
bool claims_to_be_game(const Field& cell) { return has_tags(cell) || heads_game(cell.key); }

bool fails_at_once(const Error& cause) {
    const Message* in_move = cause.find(say::in_move);
    return in_move == nullptr || std::get<Number>(in_move->arguments()[1].value) == 1;
}

/// The game of a field, if it starts at the record's position or, where that is allowed, ends there.
CellGame game_at_position(const Record& record, std::size_t field, bool may_end_there, const ReadOptions& options) {
    const Field& cell = record.fields[field];
    const bool may_start_there = claims_to_be_game(cell);

    CellGame read = read_game_cell(record, field, start_of(record), options);
    Entry& game = read.game;
    if (!game.is_refused()) {
        if (may_start_there && game.record.diagram == record.diagram) return read;
        if (may_end_there && !game.moves.empty() && stands_as(game.final_diagram, record.diagram)) return read;
    }
    if (may_start_there) {
        std::string fen;
        append_fen(fen, record.diagram);
        CellGame from_here = read_game_cell(record, field, fen, options);
        if (!from_here.game.is_refused() && stands_as(from_here.game.record.diagram, record.diagram)) return from_here;
        if (game.is_refused() && !has_tags(cell) && fails_at_once(game.cause)) game.cause = from_here.game.cause;
    }
    game.refuse(1, fail(say::game_is_elsewhere(echo(cell.key))));
    return read;
}

}  // namespace

void read_position_record(std::string_view cell, const ReadOptions& options, Entry& entry) {
    Record& record = entry.record;
    if (entry.is_refused()) return;
    if (trim(cell).empty()) {
        const auto game = std::ranges::find_if(record.fields, is_game_cell);
        if (game == record.fields.end() || !options.column.empty() || find_puzzle_moves(record.fields) != nullptr)
            return entry.refuse(entry.line, fail(say::position_cell_empty));
        return read_game_record(game - record.fields.begin(), options, entry);
    }

    const Result<Variant> variant = variant_of(record, true, options.variant);
    Failure failure = variant ? read_fen_or_epd(cell, *variant, entry) : variant.error();
    if (const Field* moves = failure ? nullptr : find_puzzle_moves(record.fields)) {
        entry.omits_text = true;
        failure = start_puzzle(record.fields[moves - record.fields.data()], *options.letters, record);
    }
    if (failure) entry.refuse(entry.line, *failure);
}

void read_game_record(std::size_t field, const ReadOptions& options, Entry& entry) {
    const Record& record = entry.record;
    if (entry.is_refused()) return;
    const Result<Variant> variant = variant_of(record, false, options.variant);
    if (!variant) return entry.refuse(entry.line, variant.error());
    ReadOptions in_variant = options;
    in_variant.variant = *variant;

    std::vector<CellGame> games;
    for (std::size_t each = 0; each < record.fields.size() && games.size() < most_game_cells; ++each) {
        if (each == field || (options.column.empty() && is_game_cell(record.fields[each])))
            games.push_back(read_game_cell(record, each, start_of(record), in_variant));
    }
    if (!take_fullest(games, entry)) entry.refuse(entry.line, games.front().game.cause);
}

void take_game_beside_position(const ReadOptions& options, Entry& entry) {
    const Record& record = entry.record;
    if (std::ranges::none_of(record.fields, may_be_game)) return;
    // Such a record was taken from its game, and is not to stand for all of it again.
    const bool is_one_position = !options.column.empty() || record.find("ply") != nullptr;
    if (is_one_position && options.selection != Selection::game) return;
    const bool is_about_position = is_one_position || std::ranges::any_of(record.fields, [](const Field& field) {
                                       return heads_fact_of_position(field.key);
                                   });

    const Result<Variant> variant = variant_of(record, true, options.variant);
    if (!variant) return entry.note(say::only_position_read(variant.error()));
    ReadOptions in_variant = options;
    in_variant.variant = *variant;

    std::vector<CellGame> games;
    for (std::size_t field = 0; field < record.fields.size() && games.size() < most_game_cells; ++field) {
        const Field& cell = record.fields[field];
        if (may_be_game(cell) && (!is_one_position || same_word(cell.key, moves_key)))
            games.push_back(game_at_position(record, field, !is_about_position, in_variant));
    }
    const Diagram given = record.diagram;
    if (take_fullest(games, entry)) entry.was_given_by_its_end = !stands_as(record.diagram, given);
    if (entry.is_from_game || is_about_position) return;
    for (const auto& [field, game] : games) {
        if (claims_to_be_game(record.fields[field])) return entry.note(say::only_position_read(game.cause));
    }
}

}  // namespace korol
