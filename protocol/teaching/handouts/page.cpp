#include "protocol/teaching/handouts/page.hpp"

#include <fmt/format.h>

#include <set>

#include "engine/base/rng.hpp"
#include "engine/chess/castling.hpp"
#include "protocol/boards/svg_board.hpp"
#include "protocol/language/phrases/analysis.hpp"
#include "protocol/language/phrases/boards.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/lessons.hpp"
#include "protocol/language/phrases/page.hpp"
#include "protocol/language/phrases/puzzles.hpp"
#include "protocol/notation/reasons.hpp"
#include "protocol/teaching/handouts/html.hpp"
#include "protocol/text/names.hpp"

namespace korol {
namespace {

/// Unlike SAN, it does not tell a check or a mate.
Message plain_label(Move move) {
    if (move.is_castling()) return say::page_castling(Castling::of(move).wing());
    return move.is_promotion() ? say::page_promotion(move.from(), move.to(), move.promoted())
                               : say::page_move(move.from(), move.to());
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
            html(exercise.prompt()), html(place), html(say::paragraph(exercise.facts())), board(exercise.figure()),
            html(say::button_answer), board(exercise.solution()), answer);
    }
    return text + "</section>\n";
}

/// Progress is stored under this, so another lesson starts afresh.
std::uint64_t lesson_id(std::span<const Exercise> exercises, std::string_view title) {
    std::uint64_t id = 0;
    const auto mix_in = [&](std::string_view part) {
        for (const char c : part) id = scramble(id ^ static_cast<unsigned char>(c));
    };
    mix_in(title);
    for (const Exercise& exercise : exercises) {
        id = scramble(id ^ exercise.position.key());
        mix_in(exercise.asks());
    }
    return id;
}

class PageData {
public:
    PageData(std::string& out, const Language& language) : json_(out), language_(language) {}

    void write(std::span<const Exercise> exercises, std::string_view title, std::string_view pupil) {
        json_.object([&] {
            json_.key("id").text(fmt::format("{:x}", lesson_id(exercises, title)));
            json_.key("pupil").any_text(pupil);
            json_.key("words").object([&] { write_words(); });
            json_.key("exercises").objects(exercises, [&](const Exercise& exercise) { write_exercise(exercise); });
        });
    }

private:
    void member(std::string_view key, const Message& message) { json_.key(key).any_text(language_.words(message)); }

    void write_words() {
        member("place", say::page_place("%0", "%1"));
        member("score", say::page_score("%0", "%1"));
        member("illegal", say::page_illegal("%0", "%1", "%2"));
        member("allIllegal", say::page_all_illegal("%0", say::verbatim("%1")));
        member("manFirst", say::tap_man_first);
        member("tapTarget", say::tap_target);
        member("useButtons", say::tap_button);
        member("otherMan", say::tap_other_man);
        member("sure", say::page_sure);
        member("keep", say::button_keep);
        member("wipe", say::button_wipe);
        member("none", say::button_none);
        member("hint", say::button_hint);
        member("check", say::button_check);
        member("next", say::button_next);
        member("why", say::button_why);
        member("retry", say::button_retry);
        member("restart", say::button_restart);
        member("right", say::marks_right);
        member("wrong", say::marks_wrong);
        member("missed", say::marks_missed);
        member("wasMissed", say::was_missed(say::verbatim("%0")));
        member("isRight", say::that_is_right);
        member("isWrong", say::that_is_wrong);
        member("allRight", say::page_all_right);
        member("someWrong", say::page_some_wrong);
        member("tryAgain", say::page_try_again);
        member("giveUp", say::button_answer);
        member("atLast", say::page_at_last);
        member("name", say::page_your_name);
        member("forCoach", say::page_for_coach);
        member("copy", say::button_copy);
        member("share", say::button_share);
        member("copied", say::page_copied);
        member("copyByHand", say::page_copy_by_hand);
        member("needsName", say::page_needs_name);
    }

    void write_man(const Exercise& exercise, Man man) {
        json_.key("drawing").text(piece_id(man.piece));
        member("name", say::page_man(man));
        if (man.piece.color == exercise.position.turn() && exercise.question().form == Question::Form::moves)
            member("otherwise", how_it_moves(man.piece.role));
    }

    void write_men(const Exercise& exercise, const Board& board) {
        json_.key("men").object([&] {
            for (const Color side : colors) {
                for (const Man man : men_on(board, board.men(side)))
                    json_.key(name(man.square)).object([&] { write_man(exercise, man); });
            }
        });
    }

    void write_arrow(std::string_view key, const Position& position, Move move) {
        json_.key(key).object([&] {
            json_.key("word").text(move_text(position, move, Notation::uci));
            json_.key("from").text(name(move.from()));
            json_.key("square").text(name(destination(move)));
        });
    }

    /// What follows a move, where Korol answers each.
    void write_sequel(const Exercise& exercise, const Choice& choice) {
        const Position next = exercise.position.after(choice.move);
        if (!choice.is_right) return write_arrow("refutation", next, choice.refutation);
        const Sequel sequel = exercise.dialogue()->after(exercise.setting(), choice.move);
        if (!sequel.next) {
            json_.key("closing").texts(language_.words(sequel.closing));
            return write_men(exercise, next.board());
        }
        write_arrow("reply", next, sequel.reply);
        member("replyText", say::side_replies(next.turn(), {move_text(next, sequel.reply, Notation::san)}));
        json_.key("then").object([&] { write_exercise(exercise.next_step(sequel)); });
    }

    void write_choice(const Exercise& exercise, const Choice& choice) {
        const bool is_move = exercise.question().form == Question::Form::moves;
        json_.key("word").text(choice.word);
        member("label", choice.label != nullptr ? say::page_label(*choice.label)
                        : is_move               ? plain_label(choice.move)
                                                : say::verbatim(choice.word));
        json_.key("right").truth(choice.is_right);
        if (choice.is_spare) json_.key("spare").truth(true);
        member("reason", choice.reason);
        if (const auto shared = shared_reason(choice.reason)) member("shared", *shared);
        if (choice.square) json_.key("square").text(name(*choice.square));
        if (is_move) json_.key("from").text(name(choice.move.from()));
        if (exercise.dialogue() != nullptr && (choice.is_right || choice.refutation)) write_sequel(exercise, choice);
    }

    void write_exercise(const Exercise& exercise) {
        const Question& question = exercise.question();
        json_.key("form").text(form_names[question.form]);
        json_.key("wantsAll").truth(question.wants == Question::Wants::all);
        json_.key("turned").truth(exercise.position.turn() == Color::black);
        json_.key("inSteps").truth(exercise.dialogue() != nullptr);
        write_men(exercise, exercise.position.board());
        if (exercise.figure().marks[exercise.subject] == Mark::subject)
            json_.key("subject").text(name(exercise.subject));
        json_.key("choices").objects(exercise.choices(), [&](const Choice& choice) { write_choice(exercise, choice); });
        json_.key("facts").texts(language_.words(exercise.facts()));
        json_.key("explanation").texts(language_.words(exercise.explanation()));
        json_.key("hints").array(exercise.hints(),
                                 [&](const Messages& step) { json_.any_text(language_.words(say::paragraph(step))); });
        json_.key("topic").text(exercise.topic->name);
        json_.key("text").object([&] {
            member("topic", exercise.topic->title);
            member("introduction", exercise.topic->introduction);
            member("prompt", exercise.prompt());
            member("how", how_to_tap(question));
            member("answer", exercise.answer_sentence());
            json_.key("note").any_text(exercise.note());
        });
    }

    JsonWriter json_;
    const Language& language_;
};

}  // namespace

std::string interactive_page(std::span<const Exercise> exercises, std::string_view title, const Language& language,
                             std::string_view pupil) {
    std::string data;
    PageData{data, language}.write(exercises, title, pupil);
    return fmt::format(R"({}<header><h1>{}</h1><div id="track" aria-hidden="true"></div></header>
{}{}{}{})",
                       html_opening(language, title, embedded::page_css), xml_escaped(title),
                       plain_lesson(exercises, language), embedded::page_html,
                       script_with_data("lesson", data, embedded::page_js), html_closing);
}

}  // namespace korol
