#include "protocol/teaching/exercise.hpp"

#include <fmt/format.h>

#include "engine/chess/movegen.hpp"
#include "protocol/language/phrases/analysis.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/lessons.hpp"
#include "protocol/language/phrases/page.hpp"
#include "protocol/reports/king_report.hpp"
#include "protocol/teaching/course.hpp"
#include "protocol/teaching/tasks/past_mistake.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"

namespace korol {
namespace {

std::optional<Message> source_of(const std::vector<Field>& fields, int move_number) {
    const std::string white = known_value(fields, {"White"});
    const std::string black = known_value(fields, {"Black"});
    const std::string year = known_value(fields, {"Date", "UTCDate"}).substr(0, 4);
    Texts parts;
    if (!white.empty() || !black.empty())
        parts.emplace_back(fmt::format("{} - {}", white.empty() ? "?" : white, black.empty() ? "?" : black));
    // lichess puts a tournament's address in its name.
    if (const std::string event = known_value(fields, {"Event"}); !event.empty())
        parts.emplace_back(event.substr(0, event.find(" http")));
    if (!parts.empty() && to_number<int>(year)) parts.emplace_back(year);
    if (std::string file = known_value(fields, {"source"}); parts.empty() && !file.empty())
        parts.emplace_back(std::move(file));
    if (parts.empty()) return std::nullopt;
    return find_field(fields, "ply") != nullptr ? say::from_game(parts, move_number) : say::from_record(parts);
}

Choices right_choices(Choices choices) {
    std::erase_if(choices, [](const Choice& choice) { return !choice.is_the_answer(); });
    return choices;
}

}  // namespace

std::string Exercise::asks() const {
    return question().names_subject ? fmt::format("{}:{}", question().name, name(subject))
                                    : std::string{question().name};
}

Exercise Exercise::next_step(const Sequel& sequel) const {
    Exercise next = *this;
    next.position = sequel.game.position();
    next.subject = next.position.king(next.position.turn());
    next.wording.clear();
    next.task = sequel.next;
    return next;
}

Message Exercise::prompt() const {
    return wording.empty() ? question().prompt(setting()) : say::verbatim(printable(wording));
}

Messages Exercise::circumstances() const {
    if (question().names_subject) return {};
    const Color side = position.turn();
    // In a game's opening, the rights go without saying until they can be used.
    const bool can_castle = std::ranges::any_of(legal_moves(position), &Move::is_castling);
    Messages facts;
    if (const SquareSet rooks = position.castling_rooks(side); rooks.any() && (!task || can_castle))
        facts.push_back(rooks.single() ? say::one_rook_unmoved(rooks.first()) : say::both_rooks_unmoved);
    for (const Wing wing : wings) {
        const CastlingVerdict verdict = judge_castling(position, side, wing);
        if (!verdict.castling && dialogue() == nullptr && looks_possible(position.board(), side, verdict))
            facts.push_back(say::right_is_lost(side, wing));
    }
    if (position.en_passant_capturers().any())
        facts.push_back(say::just_double_stepped(*position.diagram().en_passant - forward_step(side)));
    return facts;
}

Figure Exercise::figure() const {
    Figure plain{position.diagram()};
    if (question().form != Question::Form::moves) plain.marks[subject] = Mark::subject;
    if (dialogue() == nullptr) return plain;
    plain.mark(dialogue()->zone(), Mark::zone);
    if (const Move reply = dialogue()->game().last_move(opposite(position.turn())))
        plain.mark(reply.from() | destination(reply), Mark::last_move);
    return plain;
}

HintSteps Exercise::hints() const { return task ? task->hints(setting()) : HintSteps{{question().hint(setting())}}; }

Messages Exercise::credits() const {
    Messages lines;
    if (const std::string title = known_value(fields, {"title", "id", "PuzzleId"}); !title.empty())
        lines.push_back(
            say::verbatim(std::string_view{".!?"}.find(title.back()) == std::string_view::npos ? title + '.' : title));
    if (const auto source = source_of(fields, position.diagram().move_number)) lines.push_back(*source);
    return lines;
}

Messages Exercise::facts() const {
    Messages all{say::to_move(position.turn())};
    append(all, circumstances());
    append(all, credits());
    return all;
}

Choices Exercise::choices(Notation notation) const { return question().choices(setting(notation)); }

std::string Exercise::answer() const { return word_list(right_choices(choices())); }

Message Exercise::answer_sentence(Notation notation) const {
    if (const auto line = dialogue() != nullptr ? dialogue()->line(setting()) : std::vector<Move>{}; line.size() > 1)
        return say::answer_is_line({line_text(position, line, notation)});
    List parts;
    for (const Choice& choice : right_choices(choices(notation))) {
        if (question().form == Question::Form::words) parts.emplace_back(Message{*choice.label});
        if (question().form == Question::Form::squares) parts.emplace_back(*choice.square);
        if (question().form == Question::Form::moves)
            parts.emplace_back(MoveText{move_text(position, choice.move, notation)});
    }
    if (parts.empty()) return say::answer_is_none;
    return (question().wants == Question::Wants::all ? say::answer_is_all : say::answer_is_any)(std::move(parts));
}

Messages Exercise::explanation(Notation notation) const { return question().explanation(setting(notation)); }

Figure Exercise::solution() const {
    const Board& board = position.board();
    Figure marked = figure();
    for (const Choice& choice : choices()) {
        if (!choice.square || marked.marks[*choice.square] == Mark::subject) continue;
        const Square square = *choice.square;
        if (question().form == Question::Form::moves) {
            if (choice.is_the_answer()) marked.arrows.push_back({choice.move.from(), square});
        } else if (choice.is_right) {
            marked.marks[square] = board.at(square) ? Mark::capture : Mark::move;
        } else if (choice.move && !board.men(position.turn()).contains(square)) {
            marked.marks[square] = Mark::refused;
        }
    }
    // Without a square to mark, the king's own moves show the most.
    const bool is_blank = marked.arrows.empty() && marked.marks == figure().marks;
    return is_blank ? to_figure(position, judge_king_moves(position, position.turn())) : marked;
}

std::string Exercise::note() const { return known_value(fields, {"note", "notes", "comment", "c0"}); }

Messages Exercise::whole_answer() const {
    Messages lines{answer_sentence()};
    append(lines, explanation());
    if (std::string own = note(); !own.empty()) lines.push_back(say::verbatim(std::move(own)));
    return lines;
}

Message how_to_tap(const Question& question) {
    const bool wants_all = question.wants == Question::Wants::all;
    if (question.form == Question::Form::squares) return say::tap_squares;
    if (question.form == Question::Form::moves) return wants_all ? say::tap_moves : say::tap_one_move;
    return wants_all ? say::tap_words : say::tap_one_word;
}

Exercise exercise_of(review::Mistake mistake, std::vector<Field> fields, endings::Tables& tables) {
    const Position position = mistake.position;
    return {&mistakes_topic(),          &tables, position, position.king(position.turn()), std::move(fields), "",
            task_of(std::move(mistake))};
}

Failure require_readable(std::span<const Field> fields) {
    for (const std::string_view key : exercise_keys) {
        const Field* field = find_field(fields, key);
        if (auto failure = field != nullptr ? require_utf8(*field) : std::nullopt) return failure;
    }
    return std::nullopt;
}

std::vector<std::string> sorted_words(const Choices& choices) {
    std::vector<std::string> words;
    for (const Choice& choice : choices) words.push_back(choice.word);
    std::ranges::sort(words);
    return words;
}

std::string word_list(const Choices& choices) {
    return choices.empty() ? "none" : fmt::to_string(fmt::join(sorted_words(choices), " "));
}

}  // namespace korol
