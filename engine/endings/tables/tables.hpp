#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <set>

#include "engine/cpu/tier.hpp"
#include "engine/endings/tables/table.hpp"

namespace korol::endings {

/// What is being solved.
struct Progress {
    /// The side that tries to mate is White.
    Material material;
    /// The length of the wins that are being looked for.
    int moves = 0;
    /// How much of all that the question needs is done.
    int per_cent = 0;
    /// Some of that is slow: see `TableId::is_slow`.
    bool is_slow = false;
};

/// Solving calls this every few milliseconds. False breaks it off.
using Watch = std::function<bool(const Progress&)>;

inline const Watch unwatched = [](const Progress& /*progress*/) { return true; };

/// What becomes of a position with five men.
enum class FiveMen : std::uint8_t {
    /// The cache is not touched.
    unknown,
    /// It has an outcome if the cache has its tables.
    cached,
    solved,
};

struct Solution;
struct Unfinished;

/// Owns the tables: it has them solved, takes them from the cache, and frees those that have been idle longest once
/// they take more than the budget. Any thread may ask.
class Tables {
public:
    /// In bytes. All endings of four men fit in. A solver's own memory comes on top.
    static constexpr std::size_t usual_budget = std::size_t{512} << 20;

    explicit Tables(Tier tier = best_tier(), std::size_t budget = usual_budget);
    Tables(const Tables&) = delete;
    Tables& operator=(const Tables&) = delete;
    ~Tables();

    [[nodiscard]] Tier tier() const { return tier_; }
    /// For solving.
    [[nodiscard]] int threads() const { return threads_; }
    void set_threads(int threads) { threads_ = threads; }

    /// Without a cache, five men stay unknown. It forgets all tables, and none may be in use.
    void use_cache(Cache* cache, FiveMen five_men);
    [[nodiscard]] bool has_cache() const { return cache_ != nullptr; }
    /// From now on, five men are at least `cached`. Requires a cache.
    void open_cache();
    [[nodiscard]] FiveMen five_men() const { return five_men_; }
    /// With up to so many men, a position can have an outcome.
    [[nodiscard]] int men() const { return five_men_ == FiveMen::unknown ? few_men : most_men; }

    /// Whether it is solved, in memory or in the cache.
    [[nodiscard]] bool has(const TableId& id);
    /// Null unless it is solved. It stays in memory while it is held.
    [[nodiscard]] std::shared_ptr<Table> find(const TableId& id);
    /// Brings a page into memory. If that is lost or damaged, the table counts as unsolved from then on.
    bool load(const std::shared_ptr<Table>& table, std::size_t page);
    /// The same for all pages, which it only looks through. It is quick for a table that has been solved here.
    std::optional<LongestWin> longest_win(const TableId& id);

    /// With all that they lead into. False if `watch` breaks it off. Throws if memory is short.
    bool solve(std::span<const TableId> wanted, const Watch& watch, int threads);
    /// About how many seconds that would take.
    [[nodiscard]] double seconds_to_solve(std::span<const TableId> wanted);

    /// Frees all that nobody holds, unless a job is running.
    void free_idle();
    /// It changes whenever tables have been given up. Whoever holds any should then let go.
    [[nodiscard]] std::uint64_t generation() const { return generation_; }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    // For a job.
    /// Null if the table lives in memory only.
    [[nodiscard]] Cache* cache_for(const TableId& id) const;
    void keep(Solution solution);

private:
    struct Held {
        std::shared_ptr<Table> table;
        /// Its pages can be had again without solving.
        bool is_packed = false;
        std::uint64_t last_use = 0;
    };

    void hold(const std::shared_ptr<Table>& table, bool is_packed);
    void distrust(const std::shared_ptr<Table>& table);
    void forget_all();
    void make_room_for(std::span<const TableId> wanted);
    /// It leaves room for a while, so that not every page leads to trimming.
    [[nodiscard]] std::size_t after_trimming() const { return budget_ / 4 * 3; }
    /// These two require the lock. With `keeps_packed`, a table that the cache has refused only loses its pages.
    void heed_budget();
    void drop(const std::function<bool(const Held&)>& is_spare, std::size_t down_to, bool keeps_packed);

    Tier tier_;
    std::size_t budget_;
    /// The budget, or more while the last question needs more.
    std::atomic<std::size_t> allowed_;
    int threads_ = 1;
    Cache* cache_ = nullptr;
    std::atomic<FiveMen> five_men_ = FiveMen::unknown;
    std::atomic<std::size_t> bytes_ = 0;
    std::atomic<std::uint64_t> generation_ = 0;

    std::mutex mutex_;
    std::map<TableId, Held> held_;
    std::uint64_t uses_ = 0;
    /// What the cache has of these is damaged.
    std::set<TableId> distrusted_;
    /// Those that have been solved here.
    std::map<TableId, LongestWin> longest_;

    std::mutex job_mutex_;
    std::unique_ptr<Unfinished> unfinished_;
};

}  // namespace korol::endings
