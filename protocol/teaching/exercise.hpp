#pragma once

#include "protocol/boards/figure.hpp"
#include "protocol/formats/record.hpp"
#include "protocol/teaching/past_mistake.hpp"
#include "protocol/teaching/topics.hpp"

namespace korol {

/// A question about a position. The quiz, the sheet, the page and the study are all made from it.
struct Exercise {
    const Topic* topic;
    /// They must outlive it.
    endings::Tables* tables;
    Position position;
    /// One of the question's subjects.
    Square subject;
    /// Of the record that it came from: a title, a note, a game's tags.
    std::vector<Field> fields{};
    /// A coach's own words for the question. Mostly empty.
    std::string wording{};
    /// Null unless its topic is `mistakes_topic`.
    std::shared_ptr<const PastMistake> past{};

    [[nodiscard]] const Question& question() const { return topic->question; }
    [[nodiscard]] Setting setting(Notation notation = Notation::san) const {
        return {position, subject, notation, past.get(), *tables};
    }

    // What is shown before it is answered
    /// "kingmoves", or "attacks:d4".
    [[nodiscard]] std::string asks() const;
    [[nodiscard]] Message prompt() const;
    /// What matters, and cannot be seen on the board: castling rights, and a pawn's double step.
    [[nodiscard]] Messages circumstances() const;
    [[nodiscard]] Figure figure() const;
    [[nodiscard]] Message hint() const;
    /// Its title, and the game or the file that it is from. It may have neither.
    [[nodiscard]] Messages credits() const;

    // What gives the answer away
    [[nodiscard]] Choices choices(Notation notation = Notation::san) const;
    /// The right choices as a result line lists them.
    [[nodiscard]] std::string answer() const;
    /// The same for a person.
    [[nodiscard]] Message answer_sentence(Notation notation = Notation::san) const;
    [[nodiscard]] Messages explanation(Notation notation = Notation::san) const;
    [[nodiscard]] Figure solution() const;
    /// A coach's. It may be empty.
    [[nodiscard]] std::string note() const;
    /// The answer, its explanation and the note.
    [[nodiscard]] Messages whole_answer() const;
};

/// `fields` say whose game it was.
Exercise exercise_of(review::Mistake mistake, std::vector<Field> fields, endings::Tables& tables);

/// Fails if a field that an exercise would read or show is not UTF-8.
Failure require_readable(std::span<const Field> fields);

std::vector<std::string> sorted_words(const Choices& choices);
/// The same, parted by blanks; or "none".
std::string word_list(const Choices& choices);

}  // namespace korol
