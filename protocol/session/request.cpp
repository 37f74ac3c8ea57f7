#include "protocol/session/request.hpp"

#include <algorithm>

#include "protocol/notation/fen_finder.hpp"
#include "protocol/notation/move_pattern.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

constexpr VerbRow::Traits of_uci{.in_specification = true};
constexpr VerbRow::Traits of_uci_and_waits{.in_specification = true, .needs_player = true};

// clang-format off
constexpr std::array<VerbRow, 14> verb_table{{
    {Verb::position, "position", "startpos|fen FEN [moves MOVE...]", "set the position from a FEN",
     "position fen 4k3/8/8/8/8/8/8/R3K3 w Q - 0 1", of_uci},
    {Verb::go, "go", "[depth N] [movetime MS] [nodes N] [mate N] [infinite] [perft N] [searchmoves MOVE...]",
     "search for the best move, or count moves", "go movetime 500", of_uci_and_waits},
    {Verb::stop, "stop", "", "end the search; at the console, press Ctrl-C", "stop", of_uci},
    {Verb::wait, "wait", "", "hold later commands back until the search ends", "wait"},
    {Verb::setoption, "setoption", "name NAME [value VALUE]", "set an option; uci lists them",
     "setoption name Skill Level value 5", of_uci_and_waits},
    {Verb::bench, "bench", "", "a fixed search, to compare builds", "bench", {.needs_player = true}},
    {Verb::help, "help", "[COMMAND]", "the commands, or one in detail", "help random"},
    {Verb::legend, "legend", "", "what the marks on the board mean", "legend"},
    {Verb::about, "about", "", "version, authors, licence and CPU tier", "about"},
    {Verb::quit, "quit", "", "leave", "quit", of_uci},
    {Verb::uci, "uci", "", "speak the protocol from now on, as to a GUI", "uci", of_uci},
    {Verb::isready, "isready", "", "answer readyok", "isready", of_uci},
    {Verb::ucinewgame, "ucinewgame", "", "forget what earlier searches have learnt", "ucinewgame", of_uci_and_waits},
    {Verb::ponderhit, "ponderhit", "", "the expected move was played: start the clock", "ponderhit", of_uci},
}};
// clang-format on

/// Null if there is none.
const VerbRow* verb_named(std::string_view word) {
    const auto* row =
        std::ranges::find_if(verb_table, [&](const VerbRow& known) { return same_word(known.name, word); });
    return row == verb_table.end() ? nullptr : row;
}

/// Clients send these, and expect no answer.
bool is_ignored(std::string_view word) {
    constexpr std::array<std::string_view, 4> ignored{"", "xboard", "debug", "register"};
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

Error unknown_command(std::string_view line) {
    const std::string_view word = first_word(line);
    std::string hint = suggestion(word, all_command_words());
    if (same_word(word, "exit")) hint = "; did you mean quit?";
    if (read_pattern(word)) hint = fmt::format("; to play it, write move {}", printable(word.substr(0, 10)));
    if (has_board(word)) hint = "; to set a position up, write position fen before it";
    return fail("there is no command {}{}", echo(word), hint.empty() ? "; help lists them" : hint);
}

}  // namespace

std::span<const VerbRow> all_verbs() { return verb_table; }

std::vector<std::string_view> all_command_words() {
    std::vector<std::string_view> words;
    for (const Command& command : all_commands()) words.push_back(command.name);
    for (const VerbRow& row : verb_table) words.push_back(row.name);
    return words;
}

Request Request::read(std::string_view line, bool skip_unknown_words) {
    skip(line, byte_order_mark);
    std::string_view rest = line;
    const std::string_view word = take_word(rest);
    if (const Command* command = command_named(word))
        return {Verb::command, std::string{command->name}, std::string{rest}, command};
    if (is_ignored(word)) return {};
    if (const VerbRow* row = verb_named(word)) return protocol_request(*row, rest);

    while (skip_unknown_words && !trim(rest).empty()) {
        const VerbRow* row = verb_named(take_word(rest));
        if (row != nullptr && row->traits.in_specification) return protocol_request(*row, rest);
    }
    const bool plain =
        word.size() <= 20 && std::ranges::all_of(word, [](char c) { return is_letter(c) || is_digit(c); });
    return refused(plain ? std::string{word} : "unknown", unknown_command(line));
}

Request Request::too_long(std::string_view start) {
    Request request =
        refused("input", fail("the line is longer than the limit of {} MiB, and was skipped", max_command_bytes >> 20));
    // If it set a position, the session must learn that the old one is stale.
    if (const VerbRow* row = verb_named(first_word(start)); row != nullptr && row->verb == Verb::position) {
        request.verb = row->verb;
        request.name = row->name;
    }
    return request;
}

}  // namespace korol
