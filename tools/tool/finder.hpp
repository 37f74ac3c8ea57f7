#pragma once

#include <atomic>
#include <deque>

#include "engine/query/matcher.hpp"
#include "tools/tool/added_fields.hpp"

namespace korol::tool {

struct Match {
    Place place;
    std::vector<Field> added{};
};

/// Picks from an entry the positions that a call asks for: by `--select`, the query and `--field`. Threads may share
/// it.
class Finder {
public:
    Finder(const Invocation& call, Selection selection, Query query, std::span<const std::string_view> implied_fields);

    [[nodiscard]] const Query& query() const { return query_; }
    [[nodiscard]] const AddedFields& added() const { return added_; }
    /// The keys of `--field` that no record has had.
    [[nodiscard]] std::vector<std::string> keys_never_seen() const;

    /// The first `most` of them. The entry's diagram must be the start of its game, and the matcher that of `query`.
    void find(const Entry& entry, std::size_t most, Matcher& matcher, std::vector<Match>& matches) const;
    void add_fields(const Entry& entry, std::span<Match> matches) const;

private:
    struct Filter {
        std::string key;
        /// In lower case.
        std::u32string text;
        bool is_added = false;
        mutable std::atomic<bool> was_seen = false;

        [[nodiscard]] bool passes(const Record& record, std::span<const Field> added) const;
    };

    [[nodiscard]] std::vector<std::string> comments_of(const Entry& entry) const;

    Selection selection_;
    Query query_;
    AddedFields added_;
    std::deque<Filter> filters_;
};

}  // namespace korol::tool
