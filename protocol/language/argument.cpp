#include "protocol/language/argument.hpp"

#include "protocol/text/names.hpp"

namespace korol {

MoveTexts move_texts_of(std::vector<std::string> moves) {
    MoveTexts texts;
    texts.reserve(moves.size());
    for (std::string& move : moves) texts.push_back({std::move(move)});
    return texts;
}

Men men_on(const Board& board, SquareSet squares) {
    Men men;
    men.reserve(squares.size());
    for (const Square square : in_text_order(squares)) men.push_back(man_on(board, square));
    return men;
}

}  // namespace korol
