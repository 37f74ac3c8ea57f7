#include "protocol/session/request.hpp"

#include <algorithm>

#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/help.hpp"
#include "protocol/language/phrases/session.hpp"
#include "protocol/notation/fen_finder.hpp"
#include "protocol/notation/move_pattern.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

constexpr VerbRow::Traits of_uci{.in_specification = true};
constexpr VerbRow::Traits of_uci_and_waits{.in_specification = true, .needs_player = true};
constexpr VerbRow::Traits of_guis{.in_specification = true, .only_for_programs = true};

// clang-format off
constexpr std::array<VerbRow, 15> verb_table{{
    {Verb::position, "position", "startpos|fen FEN [moves MOVE...]", say::help_position,
     "position fen 4k3/8/8/8/8/8/8/R3K3 w Q - 0 1", of_uci},
    {Verb::go, "go", "[depth N] [movetime MS] [nodes N] [mate N] [infinite] [perft N] [searchmoves MOVE...]",
     say::help_go, "go movetime 500", of_uci_and_waits},
    {Verb::stop, "stop", "", say::help_stop, "stop", of_uci_and_waits},
    {Verb::wait, "wait", "", say::help_wait, "wait"},
    {Verb::setoption, "setoption", "name NAME [value VALUE]", say::help_setoption,
     "setoption name Skill Level value 5", of_uci_and_waits},
    {Verb::bench, "bench", "", say::help_bench, "bench", {.needs_player = true}},
    {Verb::help, "help", "[COMMAND]", say::help_help, "help random"},
    {Verb::legend, "legend", "", say::help_legend, "legend"},
    {Verb::about, "about", "", say::help_about, "about"},
    {Verb::quit, "quit", "", say::help_quit, "quit", of_uci_and_waits},
    {Verb::uci, "uci", "", say::help_uci, "uci", of_guis},
    {Verb::console, "console", "", say::help_console, "console", {.only_for_programs = true}},
    {Verb::isready, "isready", "", say::help_isready, "isready", of_guis},
    {Verb::ucinewgame, "ucinewgame", "", say::help_ucinewgame, "ucinewgame", of_uci_and_waits},
    {Verb::ponderhit, "ponderhit", "", say::help_ponderhit, "ponderhit", of_guis},
}};
// clang-format on

/// Null if there is none.
const VerbRow* verb_named(std::string_view word) {
    const auto row =
        std::ranges::find_if(verb_table, [&](const VerbRow& known) { return same_word(known.name, word); });
    return row == verb_table.end() ? nullptr : &*row;
}

/// Clients send these, and expect no answer.
bool is_ignored(std::string_view word) {
    constexpr std::array<std::string_view, 3> ignored{"xboard", "debug", "register"};
    return std::ranges::any_of(ignored, [&](std::string_view known) { return same_word(known, word); });
}

Request protocol_request(const VerbRow& row, std::string_view rest) {
    Request request{.verb = row.verb,
                    .name = std::string{row.name},
                    .words = std::string{trim(rest)},
                    .needs_player = row.traits.needs_player};
    if (request.verb == Verb::go) request.go = std::make_shared<GoRequest>(GoRequest::read(rest));
    if (request.verb == Verb::go || request.verb == Verb::bench)
        request.signal = std::make_shared<StopSignal>(request.go && request.go->ponder);
    return request;
}

/// A word of any language will do, since the reader of a line does not know which is spoken.
std::string_view in_english(std::string_view word) {
    for (const Language* language : all_languages()) word = language->english_word(word);
    return word;
}

/// Only for a command that takes no names or texts of the user's.
std::string arguments_in_english(const Command& command, std::string_view words) {
    if (std::ranges::count(command.parameters, Parameter::Type::side, &Parameter::type) == 0 ||
        std::ranges::count(command.parameters, Parameter::Type::file, &Parameter::type) != 0 ||
        std::ranges::all_of(words, is_ascii))
        return std::string{words};
    std::string english;
    for (const std::string_view word : split_words(words)) english.append(" ").append(in_english(word));
    return english;
}

Message unknown_command(std::string_view line) {
    const std::string_view word = first_word(line);
    const Message complaint = say::no_such_command(echo(word));
    if (has_board(word)) return say::with_advice(complaint, say::write_position_fen);
    if (word.size() <= 12 && looks_like_move(word))
        return say::with_advice(complaint, say::write_move(printable(word)));
    if (same_word(word, "exit")) return say::with_advice(complaint, say::did_you_mean("quit"));
    return unknown_word(complaint, word, all_command_words(), say::help_lists_them);
}

}  // namespace

std::span<const VerbRow> all_verbs() { return verb_table; }

std::vector<std::string_view> all_command_words() {
    std::vector<std::string_view> words;
    for (const Command& command : all_commands()) {
        if (!command.offers.for_page) words.push_back(command.name);
    }
    for (const VerbRow& row : verb_table) words.push_back(row.name);
    return words;
}

Request Request::read(std::string_view line, bool skip_unknown_words) {
    skip(line, byte_order_mark);
    std::string_view rest = line;
    const std::string_view typed = take_word(rest);
    const std::string_view word = in_english(typed);
    if (const Command* command = command_named(word))
        return {Verb::command, std::string{command->name}, arguments_in_english(*command, rest), command};
    if (word.empty()) return {.verb = Verb::bare};
    if (is_ignored(word)) return {.name = to_lower(word)};
    if (const VerbRow* row = verb_named(word)) {
        Request request = protocol_request(*row, rest);
        request.is_own_word = word != typed;
        return request;
    }

    while (skip_unknown_words && !trim(rest).empty()) {
        const VerbRow* row = verb_named(take_word(rest));
        if (row != nullptr && row->traits.in_specification) return protocol_request(*row, rest);
    }
    const bool plain =
        word.size() <= 20 && std::ranges::all_of(word, [](char c) { return is_letter(c) || is_digit(c); });
    return {Verb::bare, plain ? std::string{word} : "unknown", std::string{trim(line)}, nullptr,
            fail(unknown_command(line), Cause::unknown_command)};
}

Request Request::too_long(std::string_view start) {
    Request request{.verb = Verb::refused,
                    .name = "input",
                    .refusal = fail(say::line_too_long(max_command_bytes >> 20), Cause::too_large)};
    // If it set a position, the session must learn that the old one is stale.
    if (const VerbRow* row = verb_named(first_word(start)); row != nullptr && row->verb == Verb::position) {
        request.verb = row->verb;
        request.name = row->name;
    }
    return request;
}

}  // namespace korol
