#pragma once

#include "engine/query/matcher.hpp"
#include "tools/tool/finding/added_fields.hpp"
#include "tools/tool/finding/field_filter.hpp"
#include "tools/tool/finding/player_filter.hpp"

namespace korol::tool {

struct Match {
    Place place;
    std::vector<Field> added{};
    /// Its record as it is to be written, if that is known yet.
    std::string draft{};
};

/// Picks from an entry the positions that a call asks for: by `--select`, the query, `--field`, `--where` and
/// `--player`. Threads may share it.
class Finder {
public:
    /// With a query it is for `find`. The `implied` fields are added besides those that the call names.
    Finder(const Invocation& call, Selection selection, const std::optional<Query>& query,
           std::span<const std::string> implied);

    [[nodiscard]] const Query& query() const { return query_; }
    [[nodiscard]] const AddedFields& added() const { return added_; }
    [[nodiscard]] bool needs_comments() const { return added_.needs_comments() || tested_.needs_comments(); }
    /// Whether it tells one position of this game from another, and not just games by their fields.
    [[nodiscard]] bool asks_of_positions(const Record& game) const;
    /// It refers to the finder.
    [[nodiscard]] Interest interest() const;
    /// Only one thread may call it.
    void note_names(const Record& game) { players_.note_names(game); }
    /// Why it may have kept less than was meant.
    [[nodiscard]] Messages doubts() const;

    /// The first `most` of them, or of those that come `after` a place in the game. The entry's diagram must be the
    /// start of its game, and the matcher that of `query`.
    void find(const Entry& entry, const std::optional<Place>& after, std::size_t most, Matcher& matcher,
              std::vector<Match>& matches) const;
    void add_fields(const Entry& entry, std::span<Match> matches) const;
    /// Those on the moves of its game, if some field needs them.
    [[nodiscard]] std::vector<std::string> comments_of(const Entry& entry) const;

private:
    [[nodiscard]] bool is_added(const FieldFilter& filter, const Record& record) const;
    [[nodiscard]] bool has_own_fields(const Entry& entry) const;
    [[nodiscard]] bool has_added_fields(const Record& record, const Moment& moment) const;

    Selection selection_;
    Query query_;
    std::deque<FieldFilter> filters_;
    Players players_;
    /// Those that are written, and those that a filter looks at.
    AddedFields added_, tested_;
};

}  // namespace korol::tool
