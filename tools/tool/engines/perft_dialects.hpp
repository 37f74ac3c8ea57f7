#pragma once

#include <map>

#include "tools/tool/engines/uci_client.hpp"

namespace korol::tool {

/// How another program is asked for a perft.
enum class Dialect : std::uint8_t {
    /// `position` and `go perft`, as Stockfish takes them.
    uci,
    /// `CMD DEPTH FEN [MOVES]`, which prints a line for each move, and the total.
    perftree,
    /// `CMD DEPTH FEN`, which prints the total alone.
    total,
};

inline constexpr EnumArray<Dialect, std::string_view, 3> dialect_names{"uci", "perftree", "total"};

/// The count that is asked for: `depth` plies on from where `path` leads.
struct PerftQuestion {
    Position root;
    int depth;
    std::vector<Move> path{};
};

struct Division {
    /// The leaves under each move, by the move's name.
    std::map<std::string, std::uint64_t> moves;
    std::optional<std::uint64_t> total;
    /// The first line that gave neither, or an empty text.
    std::string other_line;
};

/// The program that is being debugged.
class ForeignCounter {
public:
    ForeignCounter(const std::string& command, Dialect dialect, std::chrono::seconds patience)
        : command_(command), dialect_(dialect), patience_(patience), engine_(command, patience) {}

    [[nodiscard]] Dialect dialect() const { return dialect_; }

    /// The error says how the program failed. In the dialect `total`, the path must be empty.
    Result<Division> divide(const PerftQuestion& question);
    /// What a person would type to ask the same.
    [[nodiscard]] std::string as_typed(const PerftQuestion& question) const;
    /// Says that the line is not of this dialect, and what is.
    [[nodiscard]] Message not_understood(std::string_view line) const;

private:
    Failure ask_engine(const PerftQuestion& question, Division& division);
    Failure run_once(const PerftQuestion& question, Division& division) const;

    std::string command_;
    Dialect dialect_;
    std::chrono::seconds patience_;
    UciClient engine_;
};

}  // namespace korol::tool
