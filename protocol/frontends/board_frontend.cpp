#include "protocol/frontends/board_frontend.hpp"

#include "protocol/boards/svg_board.hpp"
#include "protocol/language/phrases/page.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/language/phrases/touch.hpp"
#include "protocol/language/touch.hpp"

namespace korol {
namespace {

/// Of the first move, unless that is castling.
std::optional<Square> destination_in(std::string_view line) {
    while (!line.empty() && !is_letter(line.front())) line.remove_prefix(1);
    for (std::string_view move = first_word(line); move.size() >= 2; move.remove_suffix(1)) {
        if (const auto square = to_square(move.substr(move.size() - 2))) return square;
    }
    return std::nullopt;
}

/// In the order in which they come.
void write_mentions(JsonWriter& json, std::span<const Argument> arguments) {
    for (const Argument& argument : arguments) {
        if (const auto* square = std::get_if<Square>(&argument.value)) json.text(name(*square));
        if (const auto* man = std::get_if<Man>(&argument.value)) json.text(name(man->square));
        if (const auto* moves = std::get_if<MoveText>(&argument.value)) {
            if (const auto square = destination_in(moves->text)) json.text(name(*square));
        }
        if (const auto* clause = std::get_if<Message>(&argument.value)) write_mentions(json, clause->arguments());
        if (const auto* list = std::get_if<List>(&argument.value)) write_mentions(json, *list);
    }
}

}  // namespace

Explanation BoardFrontend::explanation_of(const Reply& reply) const {
    // Only the result is for the script.
    Style style = reply.style;
    style.json = false;
    Explanation shown = reply.explanation(style);
    shown.sentences = for_touch(shown.sentences);
    return shown;
}

std::vector<std::string> BoardFrontend::worded(const Notes& notes) const {
    std::vector<std::string> sentences;
    for (const Message& note : for_touch(notes)) {
        // Nobody has typed the move that this would quote.
        const bool quotes_move = note.is(say::illegal_move);
        sentences.push_back(language().sentence(
            quotes_move ? say::touch_illegal_move(std::get<Message>(note.arguments().back().value)) : note));
    }
    return sentences;
}

void BoardFrontend::write_more(JsonWriter& json, const Explanation& shown) const {
    json.key("mentions").array(shown.sentences, [&](const Message& sentence) {
        json.array([&] { write_mentions(json, sentence.arguments()); });
    });
}

void BoardFrontend::write_more(JsonWriter& json, const Figure& figure) const {
    const Board& board = figure.diagram.board;
    json.key("men").object([&] {
        for (const Man man : men_on(board, board.occupied())) {
            json.key(name(man.square)).object([&] {
                json.key("drawing").text(piece_id(man.piece));
                json.key("side").text(name(man.piece.color));
                json.key("name").any_text(language().words(say::page_man(man)));
            });
        }
    });
}

void BoardFrontend::write_more(JsonWriter& json, const Message& progress) const {
    json.key("sentence").any_text(language().words(progress));
}

}  // namespace korol
