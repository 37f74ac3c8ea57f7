#include "protocol/session/request.hpp"

#include <algorithm>

#include "protocol/notation/fen_finder.hpp"
#include "protocol/notation/move_pattern.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

// clang-format off
constexpr std::array<VerbRow, 14> verb_table{{
    {Verb::position, "position", "startpos|fen FEN [moves MOVE...]", "set the position from a FEN",
     "position fen 4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"},
    {Verb::go, "go", "[depth N] [movetime MS] [nodes N] [mate N] [infinite] [perft N] [searchmoves MOVE...]",
     "search for the best move, or count moves", "go movetime 500"},
    {Verb::stop, "stop", "", "end the search; at the console, press Ctrl-C", "stop"},
    {Verb::wait, "wait", "", "hold later commands back until the search ends", "wait"},
    {Verb::setoption, "setoption", "name NAME [value VALUE]", "set an option; uci lists them",
     "setoption name Skill Level value 5"},
    {Verb::bench, "bench", "", "a fixed search, to compare builds", "bench"},
    {Verb::help, "help", "[COMMAND]", "the commands, or one in detail", "help random"},
    {Verb::legend, "legend", "", "what the marks on the board mean", "legend"},
    {Verb::about, "about", "", "version, authors, licence and CPU tier", "about"},
    {Verb::quit, "quit", "", "leave", "quit"},
    {Verb::uci, "uci", "", "speak the protocol from now on, as to a GUI", "uci"},
    {Verb::isready, "isready", "", "answer readyok", "isready"},
    {Verb::ucinewgame, "ucinewgame", "", "forget what earlier searches have learnt", "ucinewgame"},
    {Verb::ponderhit, "ponderhit", "", "the expected move was played: start the clock", "ponderhit"},
}};
// clang-format on

std::optional<Request> protocol_request(std::string_view word, std::string_view rest) {
    for (const std::string_view silent : {"", "xboard", "debug", "register"}) {
        if (same_word(word, silent)) return Request{};
    }
    const auto* row =
        std::ranges::find_if(verb_table, [&](const VerbRow& candidate) { return same_word(candidate.name, word); });
    if (row == verb_table.end()) return std::nullopt;

    Request request{row->verb, std::string{row->name}, std::string{trim(rest)}};
    if (request.verb == Verb::go) request.go = std::make_shared<GoRequest>(GoRequest::read(rest));
    if (request.verb == Verb::go || request.verb == Verb::bench)
        request.signal = std::make_shared<StopSignal>(request.go && request.go->ponder);
    return request;
}

bool is_in_specification(Verb verb) { return (verb >= Verb::uci && verb <= Verb::ponderhit) || verb == Verb::quit; }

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
        return {Verb::command, std::string{command->name}, std::string{rest}};
    if (auto request = protocol_request(word, rest)) return *request;

    while (skip_unknown_words && !trim(rest).empty()) {
        const std::string_view later = take_word(rest);
        if (auto request = protocol_request(later, rest); request && is_in_specification(request->verb))
            return *request;
    }
    const bool plain =
        word.size() <= 20 && std::ranges::all_of(word, [](char c) { return is_letter(c) || is_digit(c); });
    return refusal(plain ? std::string{word} : "unknown", unknown_command(line));
}

}  // namespace korol
