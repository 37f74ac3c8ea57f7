#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "engine/chess/position.hpp"
#include "protocol/language/message.hpp"
#include "protocol/text/letters.hpp"

namespace korol {

/// Plays a game that could not be read in every other set of piece letters, to say which it is likely written in.
/// One move seldom tells: "Sf3" is German, Polish or Czech.
class LettersGuess {
public:
    /// The `moves` were read in the `given` letters, before a word that was not.
    LettersGuess(Position start, std::span<const Move> moves, const Letters& given);

    /// That word, and each after it.
    void add_move(std::string_view word);

    /// Names the sets in which the game goes furthest. Nothing if that word may be just a slip in the given letters, as
    /// "a8=K" is.
    [[nodiscard]] std::optional<Message> advice() const;

private:
    struct Reading {
        const Letters* letters;
        Position position;
    };

    /// Keeps the readings that can play the word. If none can, they all stay, and the game is over.
    bool play(std::string_view word);

    const Letters& given_;
    std::vector<Reading> readings_;
    bool is_over_ = false, has_played_ = false, has_evidence_ = false;
};

}  // namespace korol
