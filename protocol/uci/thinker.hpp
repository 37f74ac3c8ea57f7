#pragma once

#include "engine/search/searcher.hpp"
#include "protocol/uci/go_request.hpp"
#include "protocol/uci/opening_book.hpp"
#include "protocol/uci/options.hpp"
#include "protocol/uci/voice.hpp"

namespace korol {

/// Runs what `go` and `bench` ask for, under the options. One thread uses it at a time.
class Thinker {
public:
    explicit Thinker(Tier tier);

    [[nodiscard]] Tier tier() const { return tier_; }
    [[nodiscard]] const Options& options() const { return options_; }
    Failure set_option(std::string_view words, Notes& notes);
    void new_game() { searcher_.clear(); }

    /// Ends with the best move, and not before the signal allows.
    void search(const Game& game, const GoRequest& request, const StopSignal& signal, const Voice& voice);
    void perft(const Position& position, int depth, const StopSignal& signal, const Voice& voice) const;

private:
    void restrict_to_king(const Position& position, Limits& limits, SearchSettings& settings, const Voice& voice) const;
    void consult_book(const Position& position, Limits& limits, const Voice& voice);

    Tier tier_;
    Options options_;
    Searcher searcher_;
    OpeningBook book_;
    Rng rng_;
};

/// Searches a fixed set of positions to a fixed depth. The node count is a fingerprint of the search.
void run_bench(Tier tier, const StopSignal& signal, const Voice& voice);

}  // namespace korol
