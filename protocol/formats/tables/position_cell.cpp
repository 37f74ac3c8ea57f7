#include "protocol/formats/tables/position_cell.hpp"

#include <algorithm>

#include "protocol/formats/tables/cell_values.hpp"
#include "protocol/formats/tables/game_cell.hpp"
#include "protocol/formats/tables/headings.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/fen_finder.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {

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
    // Without a FEN to play them from, moves must look like the start of a game.
    const auto is_headed_game = [](const Field& cell) {
        return is_game_cell(cell) && holds_game(moves_key, moves_in(cell).value_or(""));
    };
    std::vector<Evidence> evidence;
    std::vector<bool> is_headed;
    for (const Field& cell : cells) {
        const Evidence own = evidence_in(cell.key, cell.form == Field::Form::json ? "" : cell.value, options);
        if (own == Evidence::heading) {
            const bool is_game = !options.column.empty() && (is_headed_game(cell) || holds_game(cell.key, cell.value));
            return PositionCell{evidence.size(), is_game};
        }
        is_headed.push_back(options.column.empty() && is_headed_game(cell));
        evidence.push_back(is_headed.back() ? Evidence::game : own);
    }

    const bool has_headed_game = std::ranges::count(is_headed, true) != 0;
    const bool has_game = std::ranges::count(evidence, Evidence::game) != 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const bool is_outdone = has_headed_game && evidence[i] == Evidence::game && !is_headed[i];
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

}  // namespace korol
