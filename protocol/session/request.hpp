#pragma once

#include <memory>
#include <span>
#include <string>

#include "protocol/commands/command.hpp"
#include "protocol/session/go_request.hpp"

namespace korol {

/// What a line asks for. All but the first three are the protocol's own words.
enum class Verb : std::uint8_t {
    /// A row of the command table.
    command,
    ignored,
    refused,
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
    quit,
};

struct VerbRow {
    Verb verb;
    std::string_view name, usage, summary, example;
};

std::span<const VerbRow> all_verbs();
/// Of the verbs and the commands.
std::vector<std::string_view> all_command_words();

/// One line of input, understood as far as it can be without a position.
struct Request {
    Verb verb = Verb::ignored;
    std::string name{};
    /// The rest of the line; or why it is refused.
    std::string words{};
    /// For `go` and `bench`.
    std::shared_ptr<StopSignal> signal{};
    std::shared_ptr<const GoRequest> go{};

    /// Once `uci` has come, the specification wants unknown words before one of its commands to be skipped.
    static Request read(std::string_view line, bool skip_unknown_words);
    static Request refusal(std::string name, Error error) {
        return {Verb::refused, std::move(name), std::move(error.message)};
    }

    /// Whether it has to wait for the search before it.
    [[nodiscard]] bool needs_player() const {
        return verb == Verb::go || verb == Verb::bench || verb == Verb::setoption || verb == Verb::ucinewgame;
    }
};

}  // namespace korol
