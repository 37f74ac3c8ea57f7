#pragma once

#include <unordered_map>

#include "engine/chess/position.hpp"
#include "engine/endings/outcome.hpp"
#include "engine/endings/tables.hpp"

namespace korol::endings {

/// Finds outcomes, for one thread and one task.
class Prober {
public:
    /// Why it has given up solving. It still answers from the tables that are solved.
    enum class Trouble : std::uint8_t { none, stopped, out_of_memory };

    /// Without tables of its own, it takes the shared ones when it first needs any.
    explicit Prober(Watch watch = unwatched, std::shared_ptr<Tables> tables = nullptr)
        : watch_(std::move(watch)), tables_(std::move(tables)) {}

    /// For the side to move. It is known with up to four men, when the game is over, and where Syzygy tables are open.
    std::optional<Outcome> probe(const Position& position);
    /// For a position that it has found `winner` to win: how many plies go by until the mate, or until a capture or a
    /// pawn move that keeps the win, that one included. It may be one off, but never so as to misjudge the fifty moves.
    std::optional<int> plies_to_zeroing(const Position& position, Color winner);

    [[nodiscard]] Trouble trouble() const { return trouble_; }

private:
    std::optional<Outcome> look_up(const Position& position);
    Tables& tables();
    const Table* table_for(const Setup& setup);
    /// rights.cpp
    std::optional<Outcome> solve_with_rights(const Position& root);

    Watch watch_;
    std::shared_ptr<Tables> tables_;
    Trouble trouble_ = Trouble::none;
    std::unordered_map<Key, Outcome> with_rights_;
};

/// Whether Korol's own tables can answer for it.
inline bool is_small(const Position& position) { return position.board().occupied().size() <= most_men; }

/// Whether it has a castling right or an en passant capture, of which the tables know nothing.
inline bool has_rights(const Position& position) {
    return position.diagram().castling.any() || position.en_passant_capturers().any();
}

}  // namespace korol::endings
