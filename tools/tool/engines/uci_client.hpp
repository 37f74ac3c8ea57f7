#pragma once

#include <functional>
#include <vector>

#include "protocol/notation/move_writer.hpp"
#include "tools/tool/engines/child_process.hpp"

namespace korol::tool {

/// How another engine is told of moves from this position on.
Notation notation_from(const Position& root);

/// With its en passant square, even if the capture is illegal: taking there is the best-known bug of all.
std::string literal_fen(const Position& position);

std::string position_command(const Position& root, std::span<const Move> moves = {});

/// Another UCI engine. It is started when it is needed, and afresh after a crash or a hang.
class UciClient {
public:
    struct Setting {
        std::string name, value;
    };
    /// Gets each line of an answer, and says whether it is the last.
    using Listener = std::function<bool(std::string_view)>;

    UciClient(std::string command, std::chrono::seconds patience, std::vector<Setting> settings = {})
        : command_(std::move(command)), patience_(patience), settings_(std::move(settings)) {}

    /// Does nothing if it is running. It fails if the engine lacks an option that is to be set.
    Failure start();
    // These require that it is running.
    Failure new_game();
    /// Sends the position, and then the `go` command.
    Failure go(const Position& root, std::span<const Move> moves, std::string_view command, const Listener& listen);

private:
    Failure ask(std::string_view commands, const Listener& listen);

    std::string command_;
    std::chrono::seconds patience_;
    std::vector<Setting> settings_;
    std::optional<ChildProcess> process_;
    bool chess960_ = false;
};

}  // namespace korol::tool
