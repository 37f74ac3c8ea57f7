#pragma once

#include <memory>
#include <span>
#include <string>

#include "protocol/commands/command.hpp"
#include "protocol/session/go_request.hpp"

namespace korol {

inline constexpr std::size_t max_command_bytes = std::size_t{1} << 20;

/// What a line asks for. All but the first five are the protocol's own words.
enum class Verb : std::uint8_t {
    /// A row of the command table.
    command,
    ignored,
    refused,
    /// No command, but at the console it may be an answer or a move. An empty line is one too.
    bare,
    /// Nothing but something to say, in its turn.
    note,
    uci,
    isready,
    setoption,
    ucinewgame,
    position,
    go,
    stop,
    ponderhit,
    wait,
    bench,
    help,
    legend,
    about,
    console,
    quit,
};

struct VerbRow {
    Verb verb;
    std::string_view name, usage;
    const Phrase<>& summary;
    std::string_view example;

    struct Traits {
        /// The UCI specification names it, so it is looked for behind unknown words too.
        bool in_specification = false;
        /// It has to wait for the search before it.
        bool needs_player = false;
        /// A person at the console is not offered it.
        bool only_for_programs = false;
    } traits{};
};

std::span<const VerbRow> all_verbs();
/// Of the verbs and the commands.
std::vector<std::string_view> all_command_words();

/// One line of input, understood as far as it can be without a position.
struct Request {
    Verb verb = Verb::ignored;
    std::string name{};
    /// The rest of the line.
    std::string words{};
    /// For `Verb::command`.
    const Command* command = nullptr;
    /// If set, it is the whole answer, unless the console can make sense of a bare line.
    Failure refusal{};
    /// For `Verb::note`.
    Notes notes{};
    bool needs_player = false;
    /// It was asked for by a synonym.
    bool is_own_word = false;
    /// For `go` and `bench`.
    std::shared_ptr<StopSignal> signal{};
    std::shared_ptr<const GoRequest> go{};
    /// Its place among the lines of the input that are not blank, from 1. Without one, nobody waits for its end.
    std::uint64_t id = 0;
    /// Its place among all requests.
    std::uint64_t number = 0;

    [[nodiscard]] bool is_blank() const { return verb == Verb::bare && !refusal; }

    /// Once `uci` has come, the specification wants unknown words before one of its commands to be skipped.
    static Request read(std::string_view line, bool skip_unknown_words);
    /// For a line that passed the limit, of which only the start is known.
    static Request too_long(std::string_view start);
};

}  // namespace korol
