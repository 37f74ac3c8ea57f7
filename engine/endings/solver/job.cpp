#include "engine/endings/solver/job.hpp"

#include "engine/base/parallel.hpp"

namespace korol::endings {
namespace {

/// Tables must leave the rest of the program some room. Throws if there is none.
void require_headroom() { ::operator delete(::operator new(std::size_t{16} << 20)); }

}  // namespace

bool Job::run(std::span<const TableId> wanted) {
    if (solve(wanted)) return true;
    // A search solves a little at each move. It never takes up a slow table, so that solver would only hold memory.
    std::erase_if(broken_off_.solvers, [](const auto& entry) { return entry.first.is_slow(); });
    if (!broken_off_.solvers.empty()) unfinished_ = std::move(broken_off_);
    return false;
}

bool Job::solve(std::span<const TableId> wanted) {
    Plan plan = Plan::of(wanted, [&](const TableId& id) { return tables_.has(id); });
    effort_ += plan.effort();
    is_slow_ |= plan.is_slow();
    if (plan.waves.empty()) return true;
    // It says at once what it is after.
    if (!watch_(progress_of(wanted.front()))) return false;
    for (std::vector<TableId>& wave : plan.waves) {
        while (!wave.empty()) {
            const std::vector<TableId> missing = attempt(wave);
            if (is_stopped_ || (!missing.empty() && !solve(missing))) return false;
        }
    }
    return true;
}

Progress Job::progress_of(const TableId& id) const {
    return {id.model.material(), 0, static_cast<int>(100 * effort_done_ / effort_), is_slow_};
}

std::vector<TableId> Job::attempt(std::vector<TableId>& wave) {
    // Small tables are solved side by side. Threads share a large one, which bounds the memory.
    const bool are_many = std::ssize(wave) >= 4 * threads_;
    const auto is_shared = [&](const TableId& id) {
        const Layout layout{id.model};
        return layout.is_huge() || (!are_many && layout.blocks() >= 4096);
    };
    const std::size_t shared = std::ranges::stable_partition(wave, is_shared).begin() - wave.begin();

    std::vector<std::optional<TableId>> missed(wave.size());
    for (std::size_t number = 0; number < shared; ++number) missed[number] = attempt(wave[number], threads_, true);
    std::atomic<std::size_t> next = shared;
    run_in_parallel(std::min(threads_, static_cast<int>(wave.size() - shared)), [&](int thread) {
        try {
            for (std::size_t number = next++; number < wave.size(); number = next++)
                missed[number] = attempt(wave[number], 1, thread == 0);
        } catch (...) {
            is_stopped_ = true;
            throw;
        }
    });

    std::vector<TableId> missing;
    for (std::size_t number = 0; number < wave.size(); ++number) {
        if (!missed[number]) continue;
        wave[missing.size()] = wave[number];
        missing.push_back(*missed[number]);
    }
    wave.resize(missing.size());
    return missing;
}

std::optional<TableId> Job::attempt(const TableId& id, int threads, bool watches) {
    if (is_stopped_) return std::nullopt;
    std::unique_ptr<Solver> solver;
    std::unique_lock lock{mutex_};
    if (auto kept = unfinished_.solvers.extract(id)) solver = std::move(kept.mapped());
    Progress progress = progress_of(id);
    lock.unlock();

    while (!solver || !solver->is_done()) {
        progress.moves = solver ? (solver->plies() + 1) / 2 : 0;
        if (watches && !watch_(progress)) is_stopped_ = true;
        if (is_stopped_) {
            lock.lock();
            if (solver) broken_off_.solvers[id] = std::move(solver);
            return std::nullopt;
        }
        if (!solver) {
            if (Layout{id.model}.blocks() > 1) require_headroom();
            solver = std::make_unique<Solver>(id, solver_kernel(tables_.tier()), tables_.cache_for(id));
        } else if (auto missing = solver->step(tables_, threads)) {
            return missing;
        }
    }
    Solution solution = std::move(*solver).solution();
    solver.reset();
    tables_.keep(std::move(solution));
    lock.lock();
    effort_done_ += effort_of(id);
    return std::nullopt;
}

}  // namespace korol::endings
