#include "tools/tool/finding/finder.hpp"

#include "protocol/language/phrases/formats.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol::tool {
namespace {

std::vector<std::string_view> place_in_game(bool is_wanted) {
    return is_wanted ? std::vector<std::string_view>{"ply", "played"} : std::vector<std::string_view>{};
}

}  // namespace

Finder::Finder(const Invocation& call, Selection selection, const std::optional<Query>& query)
    : selection_(selection == Selection::game && !query ? Selection::start
                 : selection == Selection::own          ? Selection::final
                                                        : selection),
      query_(query.value_or(Query{})),
      added_(call, place_in_game(query && selection != Selection::game)),
      tested_(call, place_in_game(query.has_value())) {
    for (const auto& [key, text] : call.assignments(option::field)) {
        Filter& filter = filters_.emplace_back();
        filter.key = key;
        filter.text = folded(text);
        filter.is_added = tested_.has(key);
    }
}

bool Finder::Filter::passes(const Record& record, std::span<const Field> added) const {
    const auto has_key = [&](const Field& field) { return same_word(field.key, key); };
    const std::span<const Field> fields = std::ranges::any_of(added, has_key) ? added : record.fields;
    return std::ranges::any_of(fields, [&](const Field& field) {
        if (!has_key(field)) return false;
        if (!was_seen) was_seen = true;
        if (!is_utf8(field.value)) met_other_encoding = true;
        return folded(field.value).find(text) != std::u32string::npos;
    });
}

bool Finder::asks_of_positions() const {
    return query_.material || query_.men || query_.turn || query_.has_conditions() ||
           std::ranges::any_of(filters_, &Filter::is_added);
}

Messages Finder::doubts() const {
    Messages doubts;
    for (const Filter& filter : filters_) {
        if (!filter.was_seen && !filter.is_added) doubts.push_back(say::no_record_has_field(echo(filter.key)));
        if (filter.met_other_encoding && std::ranges::any_of(filter.text, [](char32_t c) { return c >= 0x80; }))
            doubts.push_back(say::field_not_utf8(echo(filter.key)));
    }
    return doubts;
}

void Finder::find(const Entry& entry, const std::optional<Place>& after, std::size_t most, Matcher& matcher,
                  std::vector<Match>& matches) const {
    // Every filter looks, so that each can say whether its key was ever there.
    const auto is_failed = [&](const Filter& filter) {
        if (filter.is_added || filter.passes(entry.record, {})) return false;
        // A game has this field in any table that it is written to, whatever it came from.
        if (!entry.is_from_game || !same_word(filter.key, moves_key)) return true;
        return !filter.passes({}, std::array{main_line_field(entry.record.diagram, entry.moves)});
    };
    if (std::ranges::count_if(filters_, is_failed) != 0) return;

    const bool filters_added = std::ranges::any_of(filters_, &Filter::is_added);
    const std::vector<std::string> comments = filters_added ? comments_of(entry) : std::vector<std::string>{};
    const auto take = [&](const Place& place) {
        const std::vector<Field> added =
            filters_added ? tested_.at(Moment::at(place, entry, comments)) : std::vector<Field>{};
        const auto lets_by = [&](const Filter& filter) {
            return !filter.is_added || filter.passes(entry.record, added);
        };
        if (std::ranges::all_of(filters_, lets_by)) matches.push_back({place, added});
    };

    if (entry.moves.empty() || selection_ == Selection::start || selection_ == Selection::final) {
        const bool at_end = !entry.moves.empty() && selection_ == Selection::final;
        const Place place = at_end ? Place{entry.final_diagram, entry.moves.size()} : Place{entry.record.diagram};
        if (matcher.matches(place.diagram)) take(place);
        return;
    }
    Position position = *Position::from(after ? after->diagram : entry.record.diagram);
    if (!after && matcher.matches(position)) take({position.diagram(), 0});
    for (std::size_t ply = after ? after->ply : 0; ply < entry.moves.size() && matches.size() < most;) {
        position.play_or_pass(entry.moves[ply++]);
        if (matcher.matches(position)) take({position.diagram(), ply});
    }
}

void Finder::add_fields(const Entry& entry, std::span<Match> matches) const {
    // Without its ply, the first or the last position would be read back as the whole game once more.
    const bool needs_ply = selection_ == Selection::all && entry.has_game_as_field && !added_.has("ply");
    if (matches.empty() || (added_.empty() && !needs_ply)) return;
    const std::vector<std::string> comments = comments_of(entry);
    for (Match& match : matches) {
        if (match.added.empty()) match.added = added_.at(Moment::at(match.place, entry, comments));
        if (needs_ply) match.added.push_back({"ply", std::to_string(match.place.ply), Field::Form::json});
    }
}

std::vector<std::string> Finder::comments_of(const Entry& entry) const {
    if (!added_.needs_comments() || !entry.record.movetext) return {};
    return comments_on_main_line(*entry.record.movetext);
}

}  // namespace korol::tool
