#include "protocol/teaching/handouts/page.hpp"

#include <fmt/format.h>

#include <set>

#include "engine/base/rng.hpp"
#include "protocol/boards/svg_board.hpp"
#include "protocol/language/phrases/analysis.hpp"
#include "protocol/language/phrases/boards.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/lessons.hpp"
#include "protocol/language/phrases/page.hpp"
#include "protocol/notation/reasons.hpp"
#include "protocol/teaching/handouts/html.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"

namespace korol {
namespace {

/// Keys, each with JSON for its value. One with an empty value is left out.
using Members = std::vector<std::pair<std::string_view, std::string>>;

std::string object_of(const Members& members) {
    std::vector<std::string> parts;
    for (const auto& [key, value] : members) {
        if (!value.empty()) parts.push_back(fmt::format(R"("{}":{})", key, value));
    }
    return fmt::format("{{{}}}", fmt::join(parts, ","));
}

/// Unlike SAN, it does not tell a check or a mate.
Message plain_label(Move move) {
    if (move.is_castling()) return say::page_castling(Castling::of(move).wing());
    return move.is_promotion() ? say::page_promotion(move.from(), move.to(), move.promoted())
                               : say::page_move(move.from(), move.to());
}

Message how_to_tap(const Question& question) {
    const bool wants_all = question.wants == Question::Wants::all;
    if (question.form == Question::Form::squares) return say::tap_squares;
    if (question.form == Question::Form::moves) return wants_all ? say::tap_moves : say::tap_one_move;
    return wants_all ? say::tap_words : say::tap_one_word;
}

/// The reason as it is said of several choices, if it is one that they can share.
std::optional<Message> shared_reason(const Message& reason) {
    const auto last = [&] { return reason.arguments().back().value; };
    if (reason.is(say::step_refused)) return say::page_all_refused("%0", std::get<Message>(last()));
    if (reason.is(say::move_is_illegal)) return say::page_all_illegal("%0", std::get<Message>(last()));
    if (reason.is(say::attacks_empty_square)) return say::page_all_attacked("%0", std::get<Role>(last()));
    if (reason.is(say::move_flees)) return say::move_flees({"%0"});
    if (reason.is(say::step_is_safe)) return say::page_all_safe("%0");
    return std::nullopt;
}

Messages facts_of(const Exercise& exercise) {
    Messages facts{say::to_move(exercise.position.turn())};
    append(facts, exercise.circumstances());
    append(facts, exercise.credits());
    return facts;
}

/// The lesson as it shows where no script runs, as in the preview of a phone or a messenger. The script removes it.
std::string plain_lesson(std::span<const Exercise> exercises, const Language& language) {
    const auto html = [&](const Message& message) { return xml_escaped(language.words(message)); };
    std::string text =
        fmt::format("<section id=\"plain\">\n<p class=\"faint\">{}</p>\n", html(say::page_without_script));
    std::set<const Topic*> introduced;
    for (std::size_t number = 0; const Exercise& exercise : exercises) {
        if (introduced.insert(exercise.topic).second)
            text +=
                fmt::format("<h2>{}</h2><p>{}</p>\n", html(exercise.topic->title), html(exercise.topic->introduction));

        const Message place = say::page_place(std::to_string(++number), std::to_string(exercises.size()));
        const auto board = [&](const Figure& figure) { return svg_board(figure, language.words(place)); };
        std::string answer;
        for (const Message& sentence : exercise.whole_answer()) answer += fmt::format("<p>{}</p>", html(sentence));
        text += fmt::format(
            R"(<article class="card"><h3>{}</h3><p class="faint">{}. {}</p>{}<details><summary>{}</summary>{}{}</details></article>)"
            "\n",
            html(exercise.prompt()), html(place), html(say::paragraph(facts_of(exercise))), board(exercise.figure()),
            html(say::button_answer), board(exercise.solution()), answer);
    }
    return text + "</section>\n";
}

class PageData {
public:
    explicit PageData(const Language& language) : language_(language) {}

    [[nodiscard]] std::string of(std::span<const Exercise> exercises, std::string_view title) const {
        std::vector<std::string> objects;
        // Progress is stored under this, so another lesson starts afresh.
        std::uint64_t id = 0;
        const auto mix_in = [&](std::string_view part) {
            for (const char c : part) id = scramble(id ^ static_cast<unsigned char>(c));
        };
        mix_in(title);
        for (const Exercise& exercise : exercises) {
            objects.push_back(of(exercise));
            id = scramble(id ^ exercise.position.key());
            mix_in(exercise.asks());
        }
        return object_of({{"id", fmt::format(R"("{:x}")", id)},
                          {"words", words()},
                          {"exercises", fmt::format("[\n{}]", fmt::join(objects, ",\n"))}});
    }

private:
    [[nodiscard]] std::string text(const Message& message) const { return json_string(language_.words(message)); }

    [[nodiscard]] std::string texts(const Messages& messages) const {
        std::vector<std::string> sentences;
        for (const Message& message : messages) sentences.push_back(language_.words(message));
        return json_list(sentences);
    }

    [[nodiscard]] std::string words() const {
        return object_of({{"place", text(say::page_place("%0", "%1"))},
                          {"score", text(say::page_score("%0", "%1"))},
                          {"illegal", text(say::page_illegal("%0", "%1", "%2"))},
                          {"allIllegal", text(say::page_all_illegal("%0", say::verbatim("%1")))},
                          {"manFirst", text(say::tap_man_first)},
                          {"tapTarget", text(say::tap_target)},
                          {"useButtons", text(say::tap_button)},
                          {"otherMan", text(say::tap_other_man)},
                          {"sure", text(say::page_sure)},
                          {"keep", text(say::button_keep)},
                          {"wipe", text(say::button_wipe)},
                          {"none", text(say::button_none)},
                          {"hint", text(say::button_hint)},
                          {"check", text(say::button_check)},
                          {"next", text(say::button_next)},
                          {"why", text(say::button_why)},
                          {"retry", text(say::button_retry)},
                          {"restart", text(say::button_restart)},
                          {"right", text(say::marks_right)},
                          {"wrong", text(say::marks_wrong)},
                          {"missed", text(say::marks_missed)},
                          {"wasMissed", text(say::was_missed(say::verbatim("%0")))},
                          {"isRight", text(say::that_is_right)},
                          {"isWrong", text(say::that_is_wrong)},
                          {"allRight", text(say::page_all_right)},
                          {"someWrong", text(say::page_some_wrong)}});
    }

    [[nodiscard]] std::string men_of(const Exercise& exercise) const {
        const Board& board = exercise.position.board();
        Members men;
        for (const Color side : colors) {
            const bool may_move = side == exercise.position.turn() && exercise.question().form == Question::Form::moves;
            for (const Man man : men_on(board, board.men(side))) {
                men.emplace_back(name(man.square),
                                 object_of({{"drawing", json_string(piece_id(man.piece))},
                                            {"name", text(say::page_man(man))},
                                            {"otherwise", may_move ? text(how_it_moves(man.piece.role)) : ""}}));
            }
        }
        return object_of(men);
    }

    [[nodiscard]] std::string choices_of(const Exercise& exercise) const {
        const bool are_moves = exercise.question().form == Question::Form::moves;
        std::vector<std::string> objects;
        for (const Choice& choice : exercise.choices()) {
            const std::string label = choice.label != nullptr ? text(say::page_label(*choice.label))
                                      : are_moves             ? text(plain_label(choice.move))
                                                              : json_string(choice.word);
            const auto shared = shared_reason(choice.reason);
            objects.push_back(object_of({{"label", label},
                                         {"right", fmt::to_string(choice.is_right)},
                                         {"reason", text(choice.reason)},
                                         {"shared", shared ? text(*shared) : ""},
                                         {"square", choice.square ? json_string(name(*choice.square)) : ""},
                                         {"from", are_moves ? json_string(name(choice.move.from())) : ""}}));
        }
        return fmt::format("[{}]", fmt::join(objects, ","));
    }

    [[nodiscard]] std::string of(const Exercise& exercise) const {
        constexpr EnumArray<Question::Form, std::string_view, 3> forms{"squares", "moves", "words"};
        const Question& question = exercise.question();
        const bool marks_subject = exercise.figure().marks[exercise.subject] == Mark::subject;
        return object_of({{"form", json_string(forms[question.form])},
                          {"wantsAll", fmt::to_string(question.wants == Question::Wants::all)},
                          {"turned", fmt::to_string(exercise.position.turn() == Color::black)},
                          {"men", men_of(exercise)},
                          {"subject", marks_subject ? json_string(name(exercise.subject)) : ""},
                          {"choices", choices_of(exercise)},
                          {"facts", texts(facts_of(exercise))},
                          {"explanation", texts(exercise.explanation())},
                          {"text", object_of({{"topic", text(exercise.topic->title)},
                                              {"introduction", text(exercise.topic->introduction)},
                                              {"prompt", text(exercise.prompt())},
                                              {"how", text(how_to_tap(question))},
                                              {"hint", text(exercise.hint())},
                                              {"answer", text(exercise.answer_sentence())},
                                              {"note", json_string(exercise.note())}})}});
    }

    const Language& language_;
};

}  // namespace

std::string interactive_page(std::span<const Exercise> exercises, std::string_view title, const Language& language) {
    // A title with "</script>" in it must not end the data.
    const std::string data = fmt::to_string(fmt::join(split(PageData{language}.of(exercises, title), '<'), "\\u003c"));
    return fmt::format(R"({}<header><h1>{}</h1><div id="track" aria-hidden="true"></div></header>
{}{}<script id="lesson" type="application/json">{}</script>
<script>
{}</script>
{})",
                       html_opening(language, title, embedded::page_css), xml_escaped(title),
                       plain_lesson(exercises, language), embedded::page_html, data, embedded::page_js, html_closing);
}

}  // namespace korol
