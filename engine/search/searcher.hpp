#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "engine/eval/evaluator.hpp"
#include "engine/search/hash_table.hpp"
#include "engine/search/root_moves.hpp"
#include "engine/search/skill.hpp"

namespace korol {

class Worker;

struct SearchSettings {
    Tier tier = best_tier();
    int threads = 1;
    /// How many of the best moves get an exact score.
    int lines = 1;
    Skill skill{};
    /// With these, it solves small endings as they are needed, and reads five men from their cache. A handicapped
    /// search never does.
    endings::Tables* endings = nullptr;
};

struct SearchResult {
    /// The best first. There are none if the side to move is mated or stalemated.
    std::vector<Line> lines;
    std::uint64_t nodes = 0, tablebase_hits = 0;
    Milliseconds elapsed{};
    int hash_fullness = 0;
    /// It has been shown that no mate can be forced in so many moves.
    std::optional<int> no_mate_in{};
    /// An ending was left unsolved for that reason.
    bool lacked_memory = false;
};

/// Any may be empty.
struct SearchObserver {
    /// After each finished iteration.
    std::function<void(const SearchResult&)> iteration{};
    std::function<void(const endings::Progress&)> solving{};
    /// In a long search, as each move at the root is begun. They are numbered from 1.
    std::function<void(Move, int number)> root_move{};
};

/// The search, as the rest of the program sees it. It remembers what it learns until `clear`.
class Searcher {
public:
    explicit Searcher(std::size_t hash_megabytes = HashTable::default_megabytes, const Networks& networks = {});
    ~Searcher();

    /// False if there is not enough memory. The old table stays then.
    bool resize_hash(std::size_t megabytes) { return table_.resize(megabytes); }
    void clear();
    /// Makes the threads' tables now, rather than on a search's clock. If there is not enough memory, it throws and
    /// keeps those that it had.
    void hire(int threads);

    /// Runs on the calling thread.
    SearchResult search(const Game& game, const Limits& requested, const SearchSettings& settings = {},
                        const StopSignal& signal = StopSignal{}, const SearchObserver& observer = {});

private:
    Networks networks_;
    HashTable table_;
    std::vector<std::unique_ptr<Worker>> workers_;
    bool has_searched_ = false;
};

}  // namespace korol
