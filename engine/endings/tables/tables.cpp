#include "engine/endings/tables/tables.hpp"

#include <thread>

#include "engine/endings/solver/job.hpp"

namespace korol::endings {
namespace {

/// Unlocked if `watch` breaks the wait off.
std::unique_lock<std::mutex> wait_for(std::mutex& mutex, const TableId& id, const Watch& watch) {
    std::unique_lock lock{mutex, std::try_to_lock};
    while (!lock && !lock.try_lock() && watch({id.model.material()}))
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    return lock;
}

}  // namespace

Tables::Tables(Tier tier, std::size_t budget)
    : tier_(tier), budget_(budget), allowed_(budget), unfinished_(std::make_unique<Unfinished>()) {}

Tables::~Tables() = default;

void Tables::use_cache(Cache* cache, FiveMen five_men) {
    cache_ = cache;
    five_men_ = has_cache() ? five_men : FiveMen::unknown;
    forget_all();
}

void Tables::forget_all() {
    unfinished_->solvers.clear();
    const std::scoped_lock lock{mutex_};
    held_.clear();
    distrusted_.clear();
    longest_.clear();
    bytes_ = 0;
    allowed_ = budget_;
    ++generation_;
}

void Tables::open_cache() {
    if (five_men_ != FiveMen::unknown) return;
    five_men_ = FiveMen::cached;
    // The small tables belong in the cache too, so they are solved again.
    free_idle();
}

Cache* Tables::cache_for(const TableId& id) const {
    // Few positions have a castling right, and their tables are soon solved from the others.
    return five_men_ == FiveMen::unknown || id.model.has_rights() ? nullptr : cache_;
}

bool Tables::has(const TableId& id) {
    {
        const std::scoped_lock lock{mutex_};
        if (held_.contains(id)) return true;
        if (distrusted_.contains(id)) return false;
    }
    Cache* const cache = cache_for(id);
    return cache != nullptr && cache->has(id);
}

std::shared_ptr<Table> Tables::find(const TableId& id) {
    {
        const std::scoped_lock lock{mutex_};
        if (const auto held = held_.find(id); held != held_.end()) {
            held->second.last_use = ++uses_;
            return held->second.table;
        }
        if (distrusted_.contains(id)) return nullptr;
    }
    Cache* const cache = cache_for(id);
    if (cache == nullptr || !cache->has(id)) return nullptr;
    auto table = std::make_shared<Table>(id);
    hold(table, true);
    return table;
}

void Tables::hold(const std::shared_ptr<Table>& table, bool is_packed) {
    const std::scoped_lock lock{mutex_};
    held_[table->id()] = {table, is_packed, ++uses_};
    bytes_ += table->bytes();
    heed_budget();
}

bool Tables::load(const std::shared_ptr<Table>& table, std::size_t page) {
    std::optional<Page> rows = table->unpack(page, *cache_);
    if (!rows) {
        distrust(table);
        return false;
    }
    bytes_ += table->add(page, std::move(*rows));
    if (bytes_ > allowed_) {
        const std::scoped_lock lock{mutex_};
        heed_budget();
    }
    return true;
}

void Tables::distrust(const std::shared_ptr<Table>& table) {
    const std::scoped_lock lock{mutex_};
    // Another thread may have solved it again already.
    const auto held = held_.find(table->id());
    if (held != held_.end() && held->second.table != table) return;
    held_.erase(table->id());
    distrusted_.insert(table->id());
}

std::optional<LongestWin> Tables::longest_win(const TableId& id) {
    const std::shared_ptr<Table> table = find(id);
    if (!table) return std::nullopt;
    {
        const std::scoped_lock lock{mutex_};
        if (const auto known = longest_.find(id); known != longest_.end()) return known->second;
    }
    LongestWin longest;
    for (std::size_t number = 0; number < table->pages(); ++number) {
        const std::optional<Page> page = table->unpack(number, *cache_);
        if (!page) {
            distrust(table);
            return std::nullopt;
        }
        longest = table->longest_win(number, *page, longest);
    }
    return longest;
}

void Tables::keep(Solution solution) {
    const TableId id = solution.table->id();
    const bool is_packed = !solution.packed.empty();
    const bool is_saved = is_packed && cache_->write(id, solution.packed);

    std::unique_lock lock{mutex_};
    const bool is_first = longest_.emplace(id, solution.longest).second;
    distrusted_.erase(id);
    lock.unlock();

    // A cache that has lost a table once is not relied on for it again, or solving might never end.
    if (is_saved && is_first) return hold(solution.table, true);
    if (!is_packed || id.men() <= few_men) return hold(solution.table, false);
    hold(std::make_shared<Table>(id, std::make_shared<std::vector<PackedPage>>(std::move(solution.packed))), true);
}

bool Tables::solve(std::span<const TableId> wanted, const Watch& watch, int threads) {
    const auto turn = wait_for(job_mutex_, wanted.front(), watch);
    if (!turn) return false;
    make_room_for(wanted);
    Job job{*this, *unfinished_, watch, threads};
    bool is_done = false;
    try {
        is_done = job.run(wanted);
    } catch (...) {
        forget_all();
        release_freed_memory();
        throw;
    }
    // The tables that were read for a long job are seldom asked about next.
    if (job.has_been_slow()) {
        const std::scoped_lock lock{mutex_};
        drop([](const Held& held) { return held.is_packed && held.table.use_count() == 1; }, 0, true);
        release_freed_memory();
    }
    return is_done;
}

/// What only solving could bring back stays until the next job, since a question needs all that was solved for it.
void Tables::make_room_for(std::span<const TableId> wanted) {
    if (bytes_ <= budget_) return;
    const bool is_new_ending = std::ranges::any_of(wanted, [&](const TableId& id) { return id.is_slow() && !has(id); });
    const std::scoped_lock lock{mutex_};
    drop([](const Held& /*held*/) { return true; }, after_trimming(), !is_new_ending);
}

double Tables::seconds_to_solve(std::span<const TableId> wanted) {
    // The answer may decide whether the cache is opened, so it looks there in any case.
    const Plan plan = Plan::of(wanted, [&](const TableId& id) { return has(id) || (has_cache() && cache_->has(id)); });
    return seconds_for(plan.effort(), tier_, threads_);
}

void Tables::free_idle() {
    const std::unique_lock turn{job_mutex_, std::try_to_lock};
    const std::scoped_lock lock{mutex_};
    if (turn) drop([](const Held& held) { return held.table.use_count() == 1; }, 0, true);
}

void Tables::heed_budget() {
    if (bytes_ > allowed_) drop([](const Held& held) { return held.is_packed; }, after_trimming(), true);
}

void Tables::drop(const std::function<bool(const Held&)>& is_spare, std::size_t down_to, bool keeps_packed) {
    std::vector<std::pair<std::uint64_t, TableId>> spare;
    std::size_t bytes = 0;
    for (const auto& [id, held] : held_) {
        bytes += held.table->bytes();
        if (is_spare(held)) spare.emplace_back(held.last_use, id);
    }
    std::ranges::sort(spare);
    for (const auto& [last_use, id] : spare) {
        if (bytes <= down_to) break;
        std::shared_ptr<Table>& table = held_[id].table;
        bytes -= table->bytes();
        if (keeps_packed && table->packed()) {
            table = std::make_shared<Table>(id, table->packed());
            bytes += table->bytes();
        } else {
            held_.erase(id);
        }
    }
    bytes_ = bytes;
    allowed_ = std::max(budget_, bytes + budget_ / 4);
    ++generation_;
}

}  // namespace korol::endings
