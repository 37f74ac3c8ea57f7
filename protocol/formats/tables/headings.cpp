#include "protocol/formats/tables/headings.hpp"

#include <algorithm>

#include "protocol/text/words.hpp"

namespace korol {

bool heads_moves(std::string_view key) {
    return heads_game(key) || is_spelled_as(key, {"game", "line", "san", "uci", "an", "notation"});
}

bool heads_game(std::string_view key) {
    return is_spelled_as(key, {"pgn", "moves", "movetext", "movelist", "moveslist", "movessan", "movesuci", "sanmoves",
                               "ucimoves", "gamemoves", "gamepgn", "fullpgn"});
}

bool heads_start(std::string_view key) {
    return is_spelled_as(key, {"initialfen", "startfen", "startingfen", "initialsetup"});
}

bool heads_variant(std::string_view key) { return is_spelled_as(key, {"variant", "rules"}); }

bool heads_comment(std::string_view key) {
    return is_spelled_as(key, {"title", "id", "note", "comment"}) || (key.size() == 2 && is_digit(key[1]));
}

bool heads_fact_of_position(std::string_view key) {
    return is_spelled_as(key, {"question", "solution", "bm", "am", "dm", "pm", "ce"});
}

const Field* find_puzzle_moves(std::span<const Field> fields) {
    const auto id =
        std::ranges::find_if(fields, [](const Field& field) { return is_spelled_as(field.key, {"puzzleid"}); });
    const Field* moves = id == fields.end() ? nullptr : find_field(fields, "Moves");
    // Spelled so, they are a game that Korol has written, and that has a puzzle's number among its tags.
    return moves != nullptr && id->key == "PuzzleId" && moves->key == moves_key ? nullptr : moves;
}

}  // namespace korol
