#pragma once

#include <map>

#include "engine/cpu/perft.hpp"
#include "protocol/files/line_source.hpp"
#include "protocol/language/error.hpp"
#include "tools/tool/child_process.hpp"

namespace korol::tool {

/// An answer to `go perft`.
struct Division {
    /// The leaves under each move, by the move's name.
    std::map<std::string, std::uint64_t> moves;
    std::optional<std::uint64_t> total;
    /// The first line that gave neither, or an empty text.
    std::string other_line;
};

/// Another program that answers `go perft` as Stockfish does. It is started afresh after a crash or a hang.
class ForeignEngine {
public:
    ForeignEngine(std::string command, std::chrono::seconds patience)
        : command_(std::move(command)), patience_(patience) {}

    /// `position` is a whole `position` command. The error says how the program failed.
    Result<Division> divide(const std::string& position, int depth, bool chess960);

private:
    /// Sends commands, and hands over each line of the answer until `is_last` says so.
    Failure ask(const std::string& commands, const std::function<bool(std::string_view)>& is_last);

    std::string command_;
    std::chrono::seconds patience_;
    std::optional<ChildProcess> process_;
    std::optional<LineSource> lines_;
    ChildProcess::Deadline deadline_;
    bool timed_out_ = false;
    bool chess960_ = false;
};

using Counter = std::function<std::vector<MoveCount>(const Position&, int depth)>;

/// Descends to the first position where the engine's moves differ from ours, and says how.
Failure find_difference(ForeignEngine& engine, const Position& root, int depth, const Counter& count);

/// The first line of such a report, without the position. Any other error is returned as it is.
Error finding_of(const Error& report);

}  // namespace korol::tool
