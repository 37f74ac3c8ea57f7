#include "protocol/commands/repertoire.hpp"

#include "engine/chess/game.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/language/phrases/session.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {

Result<Repertoire> Repertoire::compile(std::string_view text) {
    Repertoire repertoire;
    for (int number = 0; const std::string_view line : split(text, '\n')) {
        ++number;
        if (trim(line).empty() || line.starts_with('#')) continue;
        if (const Failure failure = repertoire.add(line)) return fail(say::in_book_line(number, *failure));
    }
    return repertoire;
}

Failure Repertoire::add(std::string_view line) {
    const std::size_t colon = line.find(':');
    const auto moves = read_line(Position::start(), line.substr(0, colon));
    if (!moves) return moves.error();
    const Position position = Game{Position::start(), *moves}.at_end().position();

    std::vector<Choice>& choices = choices_[position.key()];
    for (const std::string_view text : split(line.substr(colon + 1), ',')) {
        const std::string_view name = first_word(trim(text));
        const auto move = read_move(position, name);
        if (!move) return move.error();
        auto shares = split(trim(trim(text).substr(name.size())), '/');
        shares.resize(ratings.size());
        Choice choice{*move};
        for (std::size_t column = 0; column < ratings.size(); ++column) {
            int left = 100;
            for (const Choice& other : choices) left -= other.per_cent[column];
            const auto share = to_number<int>(shares[column]);
            if (!share || *share < 0 || *share > left)
                return fail(say::option_out_of_range(echo(name), 0, left, echo(shares[column])));
            choice.per_cent[column] = *share;
        }
        choices.push_back(choice);
    }
    return std::nullopt;
}

const Repertoire& Repertoire::built_in() {
    static const Repertoire repertoire = *compile(embedded::repertoire);
    return repertoire;
}

Move Repertoire::pick(const Position& position, int elo, Rng& rng) const {
    const auto known = choices_.find(position.key());
    if (known == choices_.end()) return Move::none();
    // Between two ratings, it follows the nearer one more often.
    const std::size_t below = elo < ratings[1] ? 0 : 1;
    const std::size_t column = below + std::size_t{rng.between(ratings[below], ratings[below + 1] - 1) < elo};
    int drawn = rng.below(100);
    for (const Choice& choice : known->second) {
        drawn -= choice.per_cent[column];
        if (drawn < 0) return choice.move;
    }
    return Move::none();
}

}  // namespace korol
