#pragma once

#include <atomic>
#include <deque>

#include "engine/query/matcher.hpp"
#include "tools/tool/finding/added_fields.hpp"

namespace korol::tool {

struct Match {
    Place place;
    std::vector<Field> added{};
    /// Its record as it is to be written, if that is known yet.
    std::string draft{};
};

/// Picks from an entry the positions that a call asks for: by `--select`, the query and `--field`. Threads may share
/// it.
class Finder {
public:
    /// With a query it is for `find`, whose matches know their place in a game.
    Finder(const Invocation& call, Selection selection, const std::optional<Query>& query);

    [[nodiscard]] const Query& query() const { return query_; }
    [[nodiscard]] const AddedFields& added() const { return added_; }
    /// Whether it tells one position of a game from another, and not just games by their fields.
    [[nodiscard]] bool asks_of_positions() const;
    /// Why `--field` may have kept less than was meant.
    [[nodiscard]] Messages doubts() const;

    /// The first `most` of them, or of those that come `after` a place in the game. The entry's diagram must be the
    /// start of its game, and the matcher that of `query`.
    void find(const Entry& entry, const std::optional<Place>& after, std::size_t most, Matcher& matcher,
              std::vector<Match>& matches) const;
    void add_fields(const Entry& entry, std::span<Match> matches) const;
    /// Those on the moves of its game, if some field needs them.
    [[nodiscard]] std::vector<std::string> comments_of(const Entry& entry) const;

private:
    struct Filter {
        std::string key;
        /// In lower case.
        std::u32string text;
        bool is_added = false;
        mutable std::atomic<bool> was_seen = false, met_other_encoding = false;

        [[nodiscard]] bool passes(const Record& record, std::span<const Field> added) const;
    };

    Selection selection_;
    Query query_;
    /// Those that are written, and those that a filter may look at.
    AddedFields added_, tested_;
    std::deque<Filter> filters_;
};

}  // namespace korol::tool
