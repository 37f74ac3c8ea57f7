#pragma once

#include "engine/search/search_thread.hpp"

namespace korol {

/// One thread's search at the root: iterative deepening, aspiration windows and MultiPV.
class Worker {
public:
    explicit Worker(const Networks& networks) : thread_(networks) {}

    void prepare(SharedState& search, bool is_main);
    /// Returns the best lines, the best first.
    std::vector<RootMove> iterative_deepening();

    [[nodiscard]] std::uint64_t nodes() const { return thread_.nodes(); }
    [[nodiscard]] std::uint64_t tablebase_hits() const { return thread_.tablebase_hits; }

private:
    [[nodiscard]] SharedState& shared() const { return *thread_.shared; }

    void guess_root_scores();
    std::vector<RootMove> deepen();
    void give_mate_search_a_turn();
    void search_for_mate(std::uint64_t more_nodes);
    [[nodiscard]] std::vector<RootMove> with_proved_mates(std::vector<RootMove> best) const;
    [[nodiscard]] bool answers_mate(std::span<const RootMove> lines) const;
    void aspiration_search(std::size_t slot);
    Score search_root(std::size_t slot, Depth depth, Window window);
    [[nodiscard]] bool is_resolved() const;

    SearchThread thread_;
    std::vector<RootMove> root_moves_;
    /// Only the main thread has one.
    std::optional<MateSearch> mate_search_;
    std::uint64_t mate_search_until_ = 0;
};

}  // namespace korol
