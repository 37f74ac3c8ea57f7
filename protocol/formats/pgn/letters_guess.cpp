#include "protocol/formats/pgn/letters_guess.hpp"

#include "protocol/language/argument.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/notation/move_pattern.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/notation/move_writer.hpp"

namespace korol {

LettersGuess::LettersGuess(Position start, std::span<const Move> moves, const Letters& given) : given_(given) {
    for (const Letters* letters : all_letters()) {
        if (letters != &given) readings_.push_back({letters, start});
    }
    for (const Move move : moves) {
        if (!play(given.spell(move_text(start, move, Notation::san)))) return;
        start.play(move);
    }
}

void LettersGuess::add_move(std::string_view word) {
    if (!play(word)) return;
    // A word that the given letters can read too needs a later piece's move to bear it out.
    const auto as_given = read_pattern(word, given_);
    const bool is_foreign = !as_given && read_capture_by_files(word, given_).empty();
    has_evidence_ |= is_foreign || (std::exchange(has_played_, true) && as_given && as_given->role > Role::pawn);
}

bool LettersGuess::play(std::string_view word) {
    if (is_over_) return false;
    std::vector<Reading> going_on;
    for (const auto& [letters, position] : readings_) {
        if (const auto move = read_move(position, word, *letters)) going_on.push_back({letters, position.after(*move)});
    }
    is_over_ = going_on.empty();
    if (!is_over_) readings_ = std::move(going_on);
    return !is_over_;
}

std::optional<Message> LettersGuess::advice() const {
    if (!has_evidence_) return std::nullopt;
    Texts languages;
    Texts codes;
    for (const Reading& reading : readings_) {
        languages.emplace_back(reading.letters->language);
        codes.emplace_back(reading.letters->code);
    }
    return say::letters_look_like(languages, codes);
}

}  // namespace korol
