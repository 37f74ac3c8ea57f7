#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/endings/prober.hpp"
#include "protocol/language/message.hpp"
#include "protocol/notation/move_writer.hpp"

namespace korol {

/// Something that a pupil might answer, and what a coach would say to it.
struct Choice {
    /// As result lines spell it: a square, a move in coordinates, or a word.
    std::string word;
    bool is_right = false;
    Message reason;
    /// The square that it stands for, or that its move goes to.
    std::optional<Square> square{};
    /// The move that it is, legal or not, or that it stands for.
    Move move = Move::none();
    /// For a word, as a person reads it.
    const Phrase<>* label = nullptr;
    /// It is accepted, but another is shown as the answer.
    bool is_spare = false;
    /// The reply that punishes it, in an exercise of several moves.
    Move refutation = Move::none();

    [[nodiscard]] bool is_the_answer() const { return is_right && !is_spare; }
};

using Choices = std::vector<Choice>;

/// Each says more than the one before.
using HintSteps = std::vector<Messages>;

class Task;

/// What a question is asked about.
struct Setting {
    const Position& position;
    /// The man in question: mostly the king of the side to move.
    Square subject;
    /// Of the moves in sentences.
    Notation notation;
    /// Null if the board tells all.
    const Task* task;
    endings::Tables& tables;

    [[nodiscard]] const Board& board() const { return position.board(); }
    [[nodiscard]] Color side() const { return position.turn(); }
    [[nodiscard]] Man man() const { return man_on(board(), subject); }
    [[nodiscard]] MoveText text(Move move) const { return {move_text(position, move, notation)}; }
};

/// One kind of question. Whatever shows or marks an exercise asks this, and never looks at the name.
struct Question {
    enum class Form : std::uint8_t { squares, moves, words };
    /// Whether an answer has to name every right choice, or any one.
    enum class Wants : std::uint8_t { all, one };

    std::string_view name;
    Form form;
    Wants wants;
    /// Its name is followed by a colon and the subject's square.
    bool names_subject;
    /// The men that it can be asked about. There are none if it has no sense in the position.
    SquareSet (*subjects)(const Position& position);
    Message (*prompt)(const Setting& setting);
    /// How to write an answer at the console.
    const Phrase<>& how_to_answer;
    /// It helps, but gives no answer. It is null if a task gives the hints.
    Message (*hint)(const Setting& setting);
    /// Every square, every word, or every move that has its man's shape.
    Choices (*choices)(const Setting& setting);
    Messages (*explanation)(const Setting& setting);
    /// What else it needs to have a sense, where only the tables can tell. That solves all that its answers need.
    bool (*suits_ending)(const Position& position, endings::Prober& prober) = nullptr;

    [[nodiscard]] bool takes_one_move() const { return form == Form::moves && wants == Wants::one; }
    [[nodiscard]] SquareSet subjects_in(const Position& position, endings::Prober& prober) const {
        return suits_ending == nullptr || suits_ending(position, prober) ? subjects(position) : SquareSet{};
    }
};

inline constexpr EnumArray<Question::Form, std::string_view, 3> form_names{"squares", "moves", "words"};

inline SquareSet own_king(const Position& position) { return position.board().men(position.turn(), Role::king); }

/// Every move that has its man's shape. `judge` gets each legal one.
Choices for_every_move(const Setting& setting, const std::function<Choice(Move)>& judge);

/// For a move that is meant to mate.
Choice judge_mating_try(const Setting& setting, Move move);

namespace ask {

extern const Question king_moves, attacked_squares;                     // square_questions.cpp
extern const Question evasions, mating_move, best_move, opposing_move;  // move_questions.cpp
extern const Question status, castling;                                 // word_questions.cpp
extern const Question better_move, line, play;                          // tasks/task.cpp

}  // namespace ask

}  // namespace korol
