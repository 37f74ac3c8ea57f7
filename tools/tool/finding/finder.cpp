#include "tools/tool/finding/finder.hpp"

#include "protocol/text/words.hpp"

namespace korol::tool {
namespace {

std::vector<std::string> keys_in(const std::deque<FieldFilter>& filters) {
    std::vector<std::string> keys;
    for (const FieldFilter& filter : filters) keys.push_back(filter.key());
    return keys;
}

}  // namespace

Finder::Finder(const Invocation& call, Selection selection, const std::optional<Query>& query,
               std::span<const std::string> implied)
    : selection_(selection == Selection::game && !query ? Selection::start
                 : selection == Selection::own          ? Selection::final
                                                        : selection),
      query_(query.value_or(Query{})),
      filters_(field_filters(call)),
      players_(call),
      added_(call, implied),
      tested_(added_.only(keys_in(filters_))) {}

bool Finder::is_added(const FieldFilter& filter, const Record& record) const {
    return tested_.supplies(filter.key(), record);
}

bool Finder::asks_of_positions(const Record& game) const {
    return !query_.empty() ||
           std::ranges::any_of(filters_, [&](const FieldFilter& filter) { return is_added(filter, game); });
}

Interest Finder::interest() const {
    Interest interest;
    for (const Outline& outline : query_.outlines) {
        if (outline.position) interest.positions.push_back(*outline.position);
    }
    // What is not among the tags may still come from the moves, as a result does.
    interest.may_want = [this](const Record& tags) {
        const auto is_failed = [&](const FieldFilter& filter) {
            return !is_added(filter, tags) && !same_word(filter.key(), moves_key) &&
                   tags.find(filter.key()) != nullptr && !filter.passes(tags.fields);
        };
        return std::ranges::none_of(filters_, is_failed) && players_.take_part_in(tags);
    };
    return interest;
}

Messages Finder::doubts() const {
    Messages doubts = players_.complaints();
    for (const FieldFilter& filter : filters_) append(doubts, filter.doubts(tested_.has(filter.key())));
    return doubts;
}

bool Finder::has_own_fields(const Entry& entry) const {
    const auto is_failed = [&](const FieldFilter& filter) {
        if (is_added(filter, entry.record) || filter.passes(entry.record.fields)) return false;
        // A game has this field in any table that it is written to, whatever it came from.
        if (!entry.is_from_game || !same_word(filter.key(), moves_key)) return true;
        return !filter.passes(std::array{main_line_field(entry.record.diagram, entry.moves)});
    };
    // Every filter looks, so that each can say whether its key was ever there.
    return std::ranges::count_if(filters_, is_failed) == 0 && players_.take_part_in(entry.record);
}

bool Finder::has_added_fields(const Record& record, const Moment& moment) const {
    const std::vector<Field> added = tested_.at(moment);
    return std::ranges::all_of(filters_, [&](const FieldFilter& filter) {
        return !is_added(filter, record) ||
               filter.passes(find_field(added, filter.key()) != nullptr ? added : record.fields);
    });
}

void Finder::find(const Entry& entry, const std::optional<Place>& after, std::size_t most, Matcher& matcher,
                  std::vector<Match>& matches) const {
    if (!has_own_fields(entry)) return;
    const std::vector<std::string> comments = tested_.empty() ? std::vector<std::string>{} : comments_of(entry);
    const auto take = [&](const Place& place) {
        if (tested_.empty() || has_added_fields(entry.record, Moment::at(place, entry, comments)))
            matches.push_back({place});
    };

    const std::span<const Move> moves = entry.moves;
    const bool is_at_end = !moves.empty() && selection_ == Selection::final;
    Place place = after ? *after : is_at_end ? Place{entry.final_diagram, moves.size()} : Place{entry.record.diagram};
    if (!after && matcher.matches(place.diagram, moves.subspan(place.ply))) take(place);
    while (selection_ != Selection::start && matches.size() < most) {
        const std::optional<std::size_t> played = matcher.play_to_match(place.diagram, moves.subspan(place.ply));
        if (!played) break;
        place.ply += *played;
        take(place);
    }
}

void Finder::add_fields(const Entry& entry, std::span<Match> matches) const {
    // Without its ply, the first or the last position would be read back as the whole game once more.
    const bool needs_ply = selection_ == Selection::all && entry.has_game_as_field && !added_.has("ply");
    if (matches.empty() || (added_.empty() && !needs_ply)) return;
    const std::vector<std::string> comments = comments_of(entry);
    for (Match& match : matches) {
        match.added = added_.at(Moment::at(match.place, entry, comments));
        if (needs_ply) match.added.push_back({"ply", std::to_string(match.place.ply), Field::Form::json});
    }
}

std::vector<std::string> Finder::comments_of(const Entry& entry) const {
    if (!needs_comments() || !entry.record.movetext) return {};
    return comments_on_main_line(*entry.record.movetext);
}

}  // namespace korol::tool
