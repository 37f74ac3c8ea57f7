#include "protocol/teaching/solution.hpp"

#include <fmt/format.h>

#include "protocol/formats/pgn/words.hpp"
#include "protocol/formats/tables/cell_values.hpp"
#include "protocol/language/language.hpp"
#include "protocol/language/phrases/puzzles.hpp"
#include "protocol/notation/fen_finder.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/teaching/tasks/puzzle_task.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {

bool has_solution(std::span<const Field> fields) {
    const Field* field = find_field(fields, solution_key);
    return field != nullptr && !trim(field->value).empty();
}

Result<std::vector<Move>> read_solution(const Position& position, std::span<const Field> fields) {
    const Field& field = *find_field(fields, solution_key);
    std::string text = plain_notation(moves_in(field).value_or(field.value));
    std::ranges::replace_if(text, [](char c) { return c == ',' || c == ';'; }, ' ');
    std::vector<std::string_view> words = split_words(text);
    std::erase_if(words, [](std::string_view word) { return read_result(word) || is_only_punctuation(word); });
    // Each move may have its number before it.
    if (words.size() > 2 * longest_solution) return fail(say::solution_too_long(longest_solution));
    if (!words.empty()) drop_last(words.back(), ".");
    text = fmt::to_string(fmt::join(words, " "));

    for (const Language* language : all_languages()) {
        Result<std::vector<Move>> moves = read_line(position, text, language->letters());
        if (!moves) continue;
        if (moves->size() > longest_solution) return fail(say::solution_too_long(longest_solution));
        return moves->empty() ? fail(say::solution_without_moves) : moves;
    }
    return fail(say::bad_solution(position.turn(), read_line(position, text).error()), Cause::illegal_move);
}

}  // namespace korol
