#include "engine/endings/tables.hpp"

#include <memory>
#include <thread>

namespace korol::endings {
namespace {

/// Tables must leave the rest of the program some room. Throws if there is none.
void require_headroom() { ::operator delete(::operator new(std::size_t{16} << 20)); }

/// Unlocked if `watch` breaks the wait off.
std::unique_lock<std::mutex> wait_for(std::mutex& mutex, const Setup& setup, const Watch& watch) {
    std::unique_lock lock{mutex, std::try_to_lock};
    while (!lock && !lock.try_lock() && watch({setup.material(), 0}))
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    return lock;
}

struct SharedTables {
    std::mutex mutex;
    std::shared_ptr<Tables> tables;
};
SharedTables of_process;

}  // namespace

std::shared_ptr<Tables> Tables::shared() {
    const std::scoped_lock lock{of_process.mutex};
    if (!of_process.tables) of_process.tables = std::make_shared<Tables>();
    return of_process.tables;
}

void Tables::give_up() const {
    const std::scoped_lock lock{of_process.mutex};
    if (of_process.tables.get() == this) of_process.tables.reset();
}

Tables::SharedWork& Tables::work_on(const Setup& setup) {
    const std::scoped_lock lock{mutex_};
    return work_[setup.table_number()];
}

bool Tables::finish(Work& work, const Setup& setup, Metric metric, const Watch& watch) try {
    if (work.table) return true;
    while (!work.solver || !work.solver->is_done()) {
        if (!watch({setup.material(), work.solver ? work.solver->distance() : 0})) return false;
        if (!work.solver) {
            require_headroom();
            work.solver.emplace(setup, metric);
        } else if (const auto needed = work.solver->step(solved_); needed && solve(*needed, watch) == nullptr) {
            return false;
        }
    }
    work.table = std::move(*work.solver).table();
    work.solver.reset();
    return true;
} catch (const std::bad_alloc&) {
    work.solver.reset();
    give_up();
    throw;
}

const Table* Tables::solve(const Setup& setup, const Watch& watch) {
    SharedWork& work = work_on(setup);
    const auto lock = wait_for(work.mutex, setup, watch);
    if (!lock || !finish(work, setup, Metric::mate, watch)) return nullptr;
    return solved_[setup.table_number()] = &*work.table;
}

std::optional<Distances> Tables::solve_zeroing(const Setup& setup, Color turn, Metric metric, const Watch& watch) {
    constexpr std::size_t most_kept = 4;
    const auto lock = wait_for(zeroing_mutex_, setup, watch);
    if (!lock) return std::nullopt;
    const std::pair key{setup.table_number(), metric};
    if (zeroing_work_.size() == most_kept && !zeroing_work_.contains(key)) zeroing_work_.clear();
    Work& work = zeroing_work_[key];
    if (!finish(work, setup, metric, watch)) return std::nullopt;
    return work.table->at(work.table->row_of(setup), turn);
}

}  // namespace korol::endings
