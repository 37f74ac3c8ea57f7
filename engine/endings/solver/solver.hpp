#pragma once

#include <optional>
#include <vector>

#include "engine/endings/solver/workings.hpp"
#include "engine/endings/tables/reader.hpp"

namespace korol::endings {

/// A table, as it comes from the solver.
struct Solution {
    /// A huge table that is packed has no page in memory.
    std::shared_ptr<Table> table;
    std::vector<PackedPage> packed;
    LongestWin longest;
};

/// Fills one table by retrograde analysis, ply by ply: a position is lost once all its moves lead to wins, and won once
/// one leads to a loss. On one thread a step takes a millisecond or two, so it can be broken off and taken up again.
class Solver {
public:
    /// With a cache, it also packs the table.
    Solver(const TableId& id, const SolverKernel& kernel, Cache* cache);

    /// Returns a table that has to be solved before it can go on, if there is one.
    std::optional<TableId> step(Tables& tables, int threads);

    [[nodiscard]] bool is_done() const { return stage_ == Stage::done; }
    /// Of the wins that it has got to.
    [[nodiscard]] int plies() const { return last_change_; }
    [[nodiscard]] Solution solution() && { return std::move(solution_); }

private:
    enum class Stage : std::uint8_t { seeding, sweeping, reading_out, done };

    /// Works on the next few of `count` items, in batches. Returns where that has got to.
    std::size_t advance(std::size_t count, std::size_t batch, int threads,
                        const std::function<void(std::size_t first, std::size_t end, int thread)>& work) const;
    std::optional<TableId> seed(Tables& tables, int threads);
    void sweep(int threads);
    void read_out(int threads);

    void begin_next_sweep();
    /// Lists the blocks in which the sweep may find something. Returns whether a later one of that side still may.
    bool list_due_blocks();
    void mark_neighbours(std::size_t block);

    TableId id_;
    const SolverKernel& kernel_;
    Cache* cache_;
    Workings workings_;
    Solution solution_;
    std::vector<LongestWin> longest_of_page_;

    Stage stage_ = Stage::seeding;
    /// How many of the stage's items are done: blocks, due blocks or pages.
    std::size_t done_ = 0;
    int ply_ = 0, last_change_ = 0;
    /// Whose turn it is in the positions that this sweep looks at.
    Color turn_ = Color::black;
    int idle_sweeps_ = 0;
    std::vector<std::uint32_t> kept_, due_;
    Stamps is_due_;
};

}  // namespace korol::endings
