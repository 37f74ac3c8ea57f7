#pragma once

#include "engine/chess/position.hpp"
#include "engine/endings/outcome.hpp"
#include "engine/endings/tables/reader.hpp"
#include "engine/endings/tables/tables.hpp"

namespace korol::endings {

/// Finds outcomes, for one thread and one task.
class Prober {
public:
    /// Why it has given up solving. It still answers from the tables that are solved.
    enum class Trouble : std::uint8_t { none, stopped, out_of_memory };

    /// For one that works on a clock, and so takes the mates of five men only from the cache.
    struct Haste {
        int threads = 1;
        /// It is asked before each read of the cache.
        Checkpoint may_read = no_checkpoint;
    };

    explicit Prober(Tables& tables, Watch watch = unwatched);
    Prober(Tables& tables, Watch watch, const Haste& haste);

    /// Whether Korol's own tables answer for it, as they do for any position with up to four men.
    [[nodiscard]] bool covers(const Position& position);

    /// For the side to move. It is known where that `covers` it, when the game is over, and where Syzygy tables are
    /// open.
    std::optional<Outcome> probe(const Position& position);
    /// For a position that it has found `winner` to win: how many plies go by until the mate, or until a capture or a
    /// pawn move that keeps the win in spite of the fifty-move rule, that one included. Any number over 100 means
    /// never.
    std::optional<int> plies_to_zeroing(const Position& position, Color winner);

    /// Solves all that the position can reach, whatever the owner's `five_men` is. Requires that it `is_solvable`.
    void solve(const Position& position);

    /// False once its time for reading the cache is up.
    [[nodiscard]] bool may_read() const { return reader_.may_read(); }
    [[nodiscard]] Trouble trouble() const { return trouble_; }
    [[nodiscard]] Tables& tables() const { return *tables_; }

private:
    /// Runs `look_up` until it has missed no table. Nothing if one cannot be had.
    template <class LookUp>
    std::optional<std::invoke_result_t<LookUp>> solving_as_needed(const Position& position, LookUp look_up);
    bool solve(std::span<const TableId> wanted);
    bool is_solved(const Position& position);

    // In plies, or `Distances::never`. They are for the side to move, except that `after` is for whoever wins.
    int win(const Position& position, Metric metric);
    int loss(const Position& position, Metric metric);
    int after(const Position& position, Move move, Metric metric, int (Prober::*distance)(const Position&, Metric));

    Tables* tables_;
    Watch watch_;
    int threads_;
    bool is_in_haste_ = true;
    Reader reader_;
    Trouble trouble_ = Trouble::none;
};

/// Whether it is solved in a moment, whatever the options are.
inline bool is_small(const Position& position) { return position.board().occupied().size() <= few_men; }

/// Whether any table can hold it. With five men, none has a pawn on the first or the last rank.
inline bool is_solvable(const Position& position) {
    const Board& board = position.board();
    return is_small(position) || (board.occupied().size() == most_men && !board.men(Role::pawn).meets(back_ranks));
}

}  // namespace korol::endings
