#pragma once

#include "engine/search/searcher.hpp"
#include "protocol/session/opening_book.hpp"
#include "protocol/session/options.hpp"

namespace korol {

/// A search that is ready to run, with the options applied to it.
struct SearchPlan {
    Limits limits;
    SearchSettings settings;
    /// Where the options changed what was asked for.
    Notes notes;
};

/// Chooses moves under the options: the search, its book and its skill. One thread uses it at a time.
class Player {
public:
    Player(Tier tier, Host host);

    [[nodiscard]] Tier tier() const { return tier_; }
    [[nodiscard]] Files* files() const { return host_.files; }
    [[nodiscard]] Browser* browser() const { return host_.browser; }
    [[nodiscard]] const Options& options() const { return options_; }
    Failure set_option(std::string_view words, Notes& notes);
    /// What the checking of tablebases has found meanwhile. It may be asked during a search.
    Notes take_news();
    /// Says so the first time that the cache has refused a table.
    void warn_of_cache(Notes& notes);
    void wait_for_tablebases() const;
    endings::Tables& tables() { return tables_; }
    Searcher& searcher() { return searcher_; }

    SearchPlan plan(const Position& position, Limits limits);

private:
    void use_tablebases(const std::string& folders, Notes& notes);
    void use_ending_cache();
    void consult_book(const Position& position, SearchPlan& plan);

    Tier tier_;
    Host host_;
    Options options_;
    endings::Tables tables_;
    bool has_warned_of_cache_ = false;
    Searcher searcher_;
    OpeningBook book_;
    Rng rng_;
};

}  // namespace korol
