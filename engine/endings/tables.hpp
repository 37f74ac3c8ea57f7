#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>

#include "engine/endings/solver.hpp"

namespace korol::endings {

/// What is being solved.
struct Progress {
    /// The side that tries to mate is White.
    Material material;
    /// The length of the wins that are being looked for.
    int moves;
};

/// Solving calls this every millisecond or two. False breaks it off.
using Watch = std::function<bool(const Progress&)>;

inline const Watch unwatched = [](const Progress& /*progress*/) { return true; };

/// Solves each table when it is first asked for, and keeps it. Any thread may ask.
class Tables {
public:
    /// Those of the whole process.
    static std::shared_ptr<Tables> shared();
    /// For when memory has run out. Later callers of `shared` start afresh, and these go with their last holder.
    void give_up() const;

    // All take a canonical set-up in which White has men.

    /// Null if it is not solved yet.
    [[nodiscard]] const Table* find(const Setup& setup) const { return solved_[setup.table_number()]; }
    /// With all that it leads into. Null if `watch` breaks it off, but the work so far is kept. Throws if memory is
    /// short.
    const Table* solve(const Setup& setup, const Watch& watch);
    /// One row of a table of distances to zeroing. Few positions need those, so only the last few tables are kept.
    /// Requires that the set-up is solved.
    std::optional<Distances> solve_zeroing(const Setup& setup, Color turn, Metric metric, const Watch& watch);

private:
    struct Work {
        std::optional<Table> table;
        std::optional<Solver> solver;
    };
    struct SharedWork : Work {
        /// A thread that holds it waits only for tables that this one leads into, so there is no deadlock.
        std::mutex mutex;
    };

    SharedWork& work_on(const Setup& setup);
    bool finish(Work& work, const Setup& setup, Metric metric, const Watch& watch);

    TableIndex solved_{};
    std::mutex mutex_;
    std::map<int, SharedWork> work_;
    std::mutex zeroing_mutex_;
    std::map<std::pair<int, Metric>, Work> zeroing_work_;
};

}  // namespace korol::endings
