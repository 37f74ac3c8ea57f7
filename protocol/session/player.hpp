#pragma once

#include "engine/search/searcher.hpp"
#include "protocol/session/frontend.hpp"
#include "protocol/session/go_request.hpp"
#include "protocol/session/opening_book.hpp"
#include "protocol/session/options.hpp"

namespace korol {

/// Runs what `go` and `bench` ask for, under the options. One thread uses it at a time.
class Player {
public:
    explicit Player(Tier tier);

    [[nodiscard]] Tier tier() const { return tier_; }
    [[nodiscard]] const Options& options() const { return options_; }
    Failure set_option(std::string_view words, Notes& notes);
    void new_game() { searcher_.clear(); }

    /// Ends with the best move, and not before the signal allows.
    void search(const Game& game, const GoRequest& request, const StopSignal& signal, const Frontend& frontend);
    void perft(const Position& position, int depth, const StopSignal& signal, const Frontend& frontend) const;

private:
    void restrict_to_king(const Position& position, Limits& limits, SearchSettings& settings,
                          const Frontend& frontend) const;
    void consult_book(const Position& position, Limits& limits, const Frontend& frontend);

    Tier tier_;
    Options options_;
    Searcher searcher_;
    OpeningBook book_;
    Rng rng_;
};

/// Searches a fixed set of positions to a fixed depth. The node count is a fingerprint of the search.
void run_bench(Tier tier, const StopSignal& signal, const Frontend& frontend);

}  // namespace korol
