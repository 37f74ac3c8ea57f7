#include "tools/tool/finding/player_filter.hpp"

#include <fmt/format.h>

#include <utility>

#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/review.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol::tool {
namespace {

constexpr std::size_t most_suggestions = 3;
/// Only so much of a name is compared for nearness.
constexpr std::size_t longest_name = 64;

/// Keyboards differ in their apostrophes.
std::u32string comparable(std::string_view name) {
    std::u32string letters = folded(name);
    std::ranges::replace_if(letters, [](char32_t c) { return c == U'’' || c == U'ʼ'; }, U'\'');
    return letters;
}

/// The fewest edits that turn `wanted` into some part of `name`, since a surname is often typed alone.
std::size_t edits_to_part_of(std::u32string_view name, std::u32string_view wanted) {
    std::vector<std::size_t> edits(name.size() + 1);
    for (const char32_t letter : wanted) {
        std::size_t diagonal = edits.front()++;
        for (std::size_t at = 1; at <= name.size(); ++at) {
            const std::size_t replaced = diagonal + std::size_t{name[at - 1] != letter};
            diagonal = std::exchange(edits[at], std::min({replaced, edits[at] + 1, edits[at - 1] + 1}));
        }
    }
    return std::ranges::min(edits);
}

}  // namespace

PlayerFilter::PlayerFilter(std::string name)
    : name_(std::move(name)), folded_(comparable(fmt::to_string(fmt::join(split_words(name_), " ")))) {}

ByColor<bool> PlayerFilter::sides_in(const Record& game) const {
    const auto plays = [&](Color side) { return !folded_.empty() && comparable(game.player(side)) == folded_; };
    return {plays(Color::white), plays(Color::black)};
}

void PlayerFilter::note_names(const Record& game) {
    has_played_ = has_played_ || sides_in(game) != ByColor<bool>{};
    if (has_played_) return;
    for (const Color side : colors) {
        const std::string name = game.player(side);
        if (name.empty()) continue;
        met_other_encoding_ |= !is_utf8(game.find(korol::name(side))->value);
        // Word by word, so that their order does not matter.
        std::size_t edits = 0;
        for (const std::string_view word : split_words(name_))
            edits += edits_to_part_of(folded(name).substr(0, longest_name), folded(word).substr(0, longest_name));
        nearest_.emplace(edits, echo(name));
        if (nearest_.size() > most_suggestions) nearest_.erase(std::prev(nearest_.end()));
    }
}

Message PlayerFilter::complaint() const {
    Texts names;
    for (const auto& [edits, name] : nearest_) names.emplace_back(name);
    const Message missing = say::no_such_player(echo(name_));
    if (met_other_encoding_ && !std::ranges::all_of(name_, is_ascii))
        return say::with_advice(missing, say::names_not_utf8);
    return names.empty() ? missing : say::with_advice(missing, say::nearest_players(names));
}

Players::Players(const Invocation& call) {
    for (const std::string& name : call.texts(option::player)) players_.emplace_back(name);
}

ByColor<bool> Players::sides_in(const Record& game) const {
    ByColor<bool> sides{players_.empty(), players_.empty()};
    for (const PlayerFilter& player : players_) {
        const ByColor<bool> own = player.sides_in(game);
        for (const Color side : colors) sides[side] |= own[side];
    }
    return sides;
}

void Players::note_names(const Record& game) {
    for (PlayerFilter& player : players_) player.note_names(game);
}

Messages Players::complaints() const {
    Messages complaints;
    for (const PlayerFilter& player : players_) {
        if (!player.has_played()) complaints.push_back(player.complaint());
    }
    return complaints;
}

}  // namespace korol::tool
