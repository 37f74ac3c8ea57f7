#pragma once

#include "engine/review/mistake.hpp"
#include "protocol/boards/figure.hpp"
#include "protocol/formats/record.hpp"
#include "protocol/teaching/tasks/task.hpp"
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
    /// Null if the board tells all.
    std::shared_ptr<const Task> task{};
    /// Where a file has it, for messages.
    struct Origin {
        std::string file;
        std::size_t line = 0;
    } origin{};

    [[nodiscard]] const Question& question() const { return topic->question; }
    [[nodiscard]] Setting setting(Notation notation = Notation::san) const {
        return {position, subject, notation, task.get(), *tables};
    }
    /// Null unless Korol answers each move.
    [[nodiscard]] const Dialogue* dialogue() const { return task ? task->dialogue() : nullptr; }
    /// The step that a right move has led to. Requires that there is one.
    [[nodiscard]] Exercise next_step(const Sequel& sequel) const;

    // What is shown before it is answered
    /// "kingmoves", or "attacks:d4".
    [[nodiscard]] std::string asks() const;
    [[nodiscard]] Message prompt() const;
    /// What matters, and cannot be seen on the board: castling rights, and a pawn's double step.
    [[nodiscard]] Messages circumstances() const;
    [[nodiscard]] Figure figure() const;
    [[nodiscard]] HintSteps hints() const;
    /// Its title, and the game or the file that it is from. It may have neither.
    [[nodiscard]] Messages credits() const;
    /// Whose turn it is, its circumstances and its credits.
    [[nodiscard]] Messages facts() const;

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

/// How to answer on a page.
Message how_to_tap(const Question& question);

/// `fields` say whose game it was.
Exercise exercise_of(review::Mistake mistake, std::vector<Field> fields, endings::Tables& tables);

/// The fields that an exercise reads or shows.
inline constexpr std::array<std::string_view, 19> exercise_keys{
    "topic",   "question", "answer", "solution", "prompt", "title", "id",      "PuzzleId", "note",  "notes",
    "comment", "c0",       "White",  "Black",    "Event",  "Date",  "UTCDate", "ply",      "source"};

/// Fails if one of those is not UTF-8.
Failure require_readable(std::span<const Field> fields);

std::vector<std::string> sorted_words(const Choices& choices);
/// The same, parted by blanks; or "none".
std::string word_list(const Choices& choices);

}  // namespace korol
