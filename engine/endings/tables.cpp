#include "engine/endings/tables.hpp"

#include <memory>
#include <thread>

namespace korol::endings {
namespace {

/// Tables are never given back, so they must leave the rest of the program some room. Throws if there is none.
void require_headroom() { ::operator delete(::operator new(std::size_t{16} << 20)); }

}  // namespace

Tables& Tables::shared() {
    static const auto tables = std::make_unique<Tables>();
    return *tables;
}

Tables::Work& Tables::work_on(const Setup& setup) {
    const std::scoped_lock lock{mutex_};
    return work_[setup.table_number()];
}

const Table* Tables::solve(const Setup& setup, const Watch& watch) {
    const Material material = setup.material();
    Work& work = work_on(setup);
    std::unique_lock lock{work.mutex, std::try_to_lock};
    while (!lock && !lock.try_lock()) {
        if (!watch({material, 0})) return nullptr;
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
    if (const Table* table = find(setup)) return table;

    while (!work.solver || !work.solver->is_done()) {
        if (!watch({material, work.solver ? work.solver->distance() : 0})) return nullptr;
        if (!work.solver) {
            require_headroom();
            work.solver.emplace(work.table.emplace(setup));
        } else if (const auto needed = work.solver->step(solved_); needed && solve(*needed, watch) == nullptr) {
            return nullptr;
        }
    }
    work.solver.reset();
    return solved_[setup.table_number()] = &*work.table;
}

}  // namespace korol::endings
