#pragma once

#include <atomic>
#include <map>

#include "engine/endings/solver/plan.hpp"
#include "engine/endings/solver/solver.hpp"
#include "engine/endings/tables/tables.hpp"

namespace korol::endings {

/// Solvers that have been broken off, and can go on.
struct Unfinished {
    std::map<TableId, std::unique_ptr<Solver>> solvers;
};

/// Solves some tables with all that they need, and hands each to the owner. One runs at a time.
class Job {
public:
    Job(Tables& tables, Unfinished& unfinished, const Watch& watch, int threads)
        : tables_(tables), unfinished_(unfinished), watch_(watch), threads_(threads) {}

    /// False if the watch breaks it off.
    bool run(std::span<const TableId> wanted);
    [[nodiscard]] bool has_been_slow() const { return is_slow_ && effort_done_ > 0; }

private:
    bool solve(std::span<const TableId> wanted);
    [[nodiscard]] Progress progress_of(const TableId& id) const;
    /// Leaves in the wave those that have missed a table, and returns the missing ones.
    std::vector<TableId> attempt(std::vector<TableId>& wave);
    /// Only the thread that has started the job may watch.
    std::optional<TableId> attempt(const TableId& id, int threads, bool watches);

    Tables& tables_;
    Unfinished& unfinished_;
    const Watch& watch_;
    int threads_;

    std::atomic<bool> is_stopped_ = false;
    std::mutex mutex_;
    Unfinished broken_off_;
    double effort_ = 0, effort_done_ = 0;
    bool is_slow_ = false;
};

}  // namespace korol::endings
