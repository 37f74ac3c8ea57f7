#include "protocol/teaching/marking.hpp"

#include <fmt/format.h>

#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/lessons.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/notation/move_pattern.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"

namespace korol {
namespace {

/// No right answer is nearly so long.
constexpr std::size_t most_answer_words = 256;

/// A typed word, as result lines spell what it means.
std::vector<std::string_view> usual_words(std::string_view word, const Language& language) {
    constexpr std::array<std::pair<const Phrase<>*, std::string_view>, 9> meanings{{
        {&say::words_for_check, "check"},
        {&say::words_for_mate, "mate"},
        {&say::words_for_stalemate, "stalemate"},
        {&say::words_for_normal, "normal"},
        {&say::words_for_kingside, "kingside"},
        {&say::words_for_queenside, "queenside"},
        {&say::words_for_both, "kingside queenside"},
        {&say::words_for_none, "none"},
        {&say::words_to_pass_over, ""},
    }};
    for (const auto& [words, meaning] : meanings) {
        if (language.is_among(word, *words)) return split_words(meaning);
    }
    return {word};
}

/// Turns each word of an answer into one of the exercise's choices, or into a wrong one of its own.
class AnswerReader {
public:
    AnswerReader(const Exercise& exercise, const Choices& choices, const Letters& letters)
        : exercise_(exercise), position_(exercise.position), choices_(choices), letters_(letters) {}

    /// The `word` as it was typed, and one of its `usual_words`.
    [[nodiscard]] Result<Choice> read(std::string_view word, std::string_view usual) const {
        if (const Choice* listed = first([&](const Choice& choice) { return same_word(choice.word, usual); }))
            return *listed;
        const auto pattern = read_pattern(word, letters_typed(word, letters_));
        if (!pattern && !read_capture_by_files(word, letters_).empty()) {
            const Result<Move> capture = read_typed_move(position_, word, letters_);
            if (!capture) return capture.error();
            const std::string spelled = move_text(position_, *capture, Notation::uci);
            return read(spelled, spelled);
        }
        if (!pattern) return blame_cyrillic(word, letters_).value_or(unreadable(word));
        if (const auto wing = castling_meant(position_, *pattern)) {
            const auto is_meant = [&](const Choice& choice) {
                return choice.move.is_castling() && Castling::of(choice.move).wing() == *wing;
            };
            if (const Choice* castling = first(is_meant)) return *castling;
        }
        switch (exercise_.question().form) {
            case Question::Form::squares: return square_of(word, *pattern);
            case Question::Form::moves: return move_of(word, *pattern);
            case Question::Form::words: break;
        }
        const Choice* target =
            first([&](const Choice& choice) { return !pattern->castling && choice.square == pattern->to; });
        return target != nullptr ? Result<Choice>{*target} : unreadable(word);
    }

private:
    /// Null if there is none.
    [[nodiscard]] const Choice* first(auto test) const {
        const auto found = std::ranges::find_if(choices_, test);
        return found == choices_.end() ? nullptr : &*found;
    }

    [[nodiscard]] Error unreadable(std::string_view word) const {
        return fail(say::not_an_answer(echo(word), exercise_.question().how_to_answer));
    }

    [[nodiscard]] SquareSet movers(const MovePattern& pattern) const {
        const Board& board = position_.board();
        return pattern.from & (pattern.role ? board.men(position_.turn(), *pattern.role) : SquareSet::all());
    }

    /// A move of the man in question stands for its square.
    [[nodiscard]] Choice square_of(std::string_view word, const MovePattern& pattern) const {
        const Man man = man_on(position_.board(), exercise_.subject);
        const bool is_his = !pattern.castling && pattern.from.contains(man.square) &&
                            pattern.role.value_or(man.piece.role) == man.piece.role;
        if (is_his) return *first([&](const Choice& choice) { return choice.square == pattern.to; });
        return {.word = spelling(word, pattern), .reason = say::asked_about_another(echo(word), man)};
    }

    [[nodiscard]] Result<Choice> move_of(std::string_view word, MovePattern pattern) const {
        // An x too many is no mistake in chess.
        pattern.says_capture = false;
        if (const Move move = find_move(position_, pattern))
            return *first([&](const Choice& choice) { return choice.move == move; });
        const Error refusal = read_typed_move(position_, word, letters_).error();
        if (!refusal.is(say::illegal_move)) return refusal;
        const Choice* tried = first([&](const Choice& choice) {
            return !pattern.castling && choice.square == pattern.to && movers(pattern).contains(choice.move.from());
        });
        return tried != nullptr ? *tried : Choice{.word = spelling(word, pattern), .reason = say::as_sentence(refusal)};
    }

    /// In coordinates, if the man is known.
    [[nodiscard]] std::string spelling(std::string_view word, const MovePattern& pattern) const {
        if (const Move move = find_move(position_, pattern)) return move_text(position_, move, Notation::uci);
        if (pattern.castling || !movers(pattern).single())
            return english_spelling(word, letters_typed(word, letters_))->substr(0, 10);
        return fmt::format("{}{}", name(movers(pattern).first()), name(pattern.to));
    }

    const Exercise& exercise_;
    const Position& position_;
    const Choices& choices_;
    const Letters& letters_;
};

bool has_choice(const Choices& choices, const Choice& choice) {
    return std::ranges::count(choices, choice.word, &Choice::word) != 0;
}

Result<Choices> read_answer(const Exercise& exercise, const Choices& choices, std::string_view answer,
                            const Language& language) {
    std::string text = plain_notation(answer);
    std::ranges::replace_if(
        text, [](char c) { return std::string_view{",;.!\""}.find(c) != std::string_view::npos; }, ' ');
    const std::vector<std::string_view> typed = split_words(text);
    if (typed.size() > most_answer_words) return fail(say::answer_too_long(most_answer_words));

    const AnswerReader reader{exercise, choices, language.letters()};
    Choices given;
    bool says_none = false;
    for (const std::string_view each : typed) {
        for (const std::string_view word : usual_words(each, language)) {
            says_none |= word == "none";
            if (word == "none") continue;
            const Result<Choice> choice = reader.read(each, word);
            if (!choice) return choice.error();
            if (!has_choice(given, *choice)) given.push_back(*choice);
        }
    }
    if (says_none != given.empty())
        return fail(say::not_an_answer(echo(trim(answer)), exercise.question().how_to_answer));
    return given;
}

}  // namespace

Result<Marking> mark_answer(const Exercise& exercise, std::string_view answer, Notation notation,
                            const Language& language) {
    const Choices choices = exercise.choices(notation);
    const Result<Choices> given = read_answer(exercise, choices, answer, language);
    if (!given) return given.error();

    Marking marking;
    for (const Choice& choice : *given) (choice.is_right ? marking.found : marking.extra).push_back(choice);
    if (exercise.question().wants == Question::Wants::one && !marking.found.empty()) return marking;
    for (const Choice& choice : choices) {
        if (choice.is_the_answer() && !has_choice(*given, choice)) marking.missed.push_back(choice);
    }
    return marking;
}

std::string to_result(const Marking& marking) {
    if (marking.is_right()) return "right";
    return fmt::format("wrong missed {} extra {}", word_list(marking.missed), word_list(marking.extra));
}

Messages explain(const Exercise& exercise, const Marking& marking) {
    const bool wants_one = exercise.question().wants == Question::Wants::one;
    Messages lines{marking.is_right() ? say::that_is_right : say::that_is_wrong};
    for (const Choice& choice : marking.extra) lines.push_back(choice.reason);
    for (const Choice& choice : marking.missed)
        lines.push_back(wants_one ? choice.reason : say::was_missed(choice.reason));
    if (marking.is_right() && wants_one) lines.push_back(marking.found.front().reason);
    return lines;
}

Figure to_figure(const Exercise& exercise, const Marking& marking) {
    Figure figure = exercise.figure();
    // Of two moves to one square, the mistake matters more.
    for (const auto& [choices, mark] :
         {std::pair{&marking.found, Mark::right}, {&marking.extra, Mark::wrong}, {&marking.missed, Mark::missed}}) {
        for (const Choice& choice : *choices) {
            if (choice.square) figure.marks[*choice.square] = mark;
        }
    }
    return figure;
}

}  // namespace korol
