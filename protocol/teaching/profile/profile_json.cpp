#include "protocol/teaching/profile/profile_json.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

using OrderedJson = nlohmann::ordered_json;

constexpr const char* version_key = "korol_profile";

OrderedJson json_of(const KeptGame& kept) {
    // A loaded game may have null moves, which cannot be read again. What follows the last is a game too.
    const std::span<const Move> all = kept.game.moves();
    const auto since = static_cast<std::size_t>(std::find(all.rbegin(), all.rend(), Move::none()).base() - all.begin());
    const Position start = kept.game.at(since).position();
    return {{"fen", to_fen(start.diagram())},
            {"moves", unnumbered_line(start, all.subspan(since))},
            {"side", name(kept.person)},
            {"seed", std::to_string(kept.seed)}};
}

OrderedJson json_of(const Repeat& repeat) {
    OrderedJson fields = OrderedJson::object();
    for (const Field& field : repeat.exercise.fields) fields[field.key] = field.value;
    return {{"due", date_text(repeat.due)},
            {"successes", repeat.successes},
            {"fen", to_fen(repeat.exercise.diagram)},
            {"fields", fields}};
}

/// The library throws where a key is missing or has another type, and this where its value has no sense.
struct Nonsense {};

auto required(auto value) {
    if (!value) throw Nonsense{};
    return *value;
}

std::uint64_t count_in(const OrderedJson& json, std::uint64_t lowest = 0, std::uint64_t highest = UINT32_MAX) {
    if (!json.is_number_unsigned() || json < lowest || json > highest) throw Nonsense{};
    return json.get<std::uint64_t>();
}

const std::string& text_in(const OrderedJson& json) { return json.get_ref<const std::string&>(); }

Position position_in(const OrderedJson& json) {
    Notes repairs;
    return required(Position::from(required(read_fen(text_in(json.at("fen")), Variant::chess960, repairs))));
}

Day day_in(const OrderedJson& json) {
    using namespace std::chrono;
    const std::vector<std::string_view> parts = split(text_in(json), '-');
    if (parts.size() != 3) throw Nonsense{};
    const year_month_day date{year{required(to_number<std::int16_t>(parts[0]))},
                              month{required(to_number<std::uint8_t>(parts[1]))},
                              day{required(to_number<std::uint8_t>(parts[2]))}};
    if (!date.ok()) throw Nonsense{};
    return date;
}

KeptGame game_in(const OrderedJson& json) {
    const Position start = position_in(json);
    return {Game{start, required(read_line(start, text_in(json.at("moves"))))}.at_end(),
            required(to_color(text_in(json.at("side")))), required(to_number<std::uint64_t>(text_in(json.at("seed"))))};
}

Repeat repeat_in(const OrderedJson& json) {
    Repeat repeat{{position_in(json).diagram()},
                  day_in(json.at("due")),
                  static_cast<int>(count_in(json.at("successes"), 0, Profile::intervals.size()))};
    for (const auto& [key, value] : json.at("fields").get_ref<const OrderedJson::object_t&>())
        repeat.exercise.fields.push_back({key, text_in(value)});
    return repeat;
}

Profile profile_in(const OrderedJson& json) {
    Profile profile{.place = text_in(json.at("place")),
                    .elo = static_cast<int>(count_in(json.at("rating"), Skill::lowest_elo, Skill::highest_elo))};
    for (const auto& [topic, score] : json.at("topics").get_ref<const OrderedJson::object_t&>())
        profile.scores[topic] = {count_in(score.at("right")), count_in(score.at("asked"))};
    if (!json.at("game").is_null()) profile.unfinished = game_in(json.at("game"));
    for (const OrderedJson& game : json.at("unreviewed").get_ref<const OrderedJson::array_t&>())
        profile.unreviewed.push_back(game_in(game));
    for (const OrderedJson& repeat : json.at("repeats").get_ref<const OrderedJson::array_t&>())
        profile.repeats.push_back(repeat_in(repeat));
    return profile;
}

}  // namespace

std::string to_json(const Profile& profile) {
    OrderedJson json{{version_key, profile_version},
                     {"place", profile.place},
                     {"rating", profile.elo},
                     {"topics", OrderedJson::object()},
                     {"game", profile.unfinished ? json_of(*profile.unfinished) : OrderedJson{}},
                     {"unreviewed", OrderedJson::array()},
                     {"repeats", OrderedJson::array()}};
    for (const auto& [topic, score] : profile.scores)
        json["topics"][topic] = {{"right", score.right}, {"asked", score.asked}};
    for (const KeptGame& game : profile.unreviewed) json["unreviewed"].push_back(json_of(game));
    for (const Repeat& repeat : profile.repeats) json["repeats"].push_back(json_of(repeat));
    return json.dump(2) + '\n';
}

Expected<Profile, ProfileFault> read_profile(std::string_view text) try {
    const OrderedJson json = OrderedJson::parse(text);
    if (count_in(json.at(version_key), 1) > profile_version) return ProfileFault::too_new;
    return profile_in(json);
} catch (const OrderedJson::exception&) {
    return ProfileFault::damaged;
} catch (const Nonsense&) {
    return ProfileFault::damaged;
}

std::string date_text(Day day) {
    const std::chrono::year_month_day date{day};
    return fmt::format("{:04}-{:02}-{:02}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
}

}  // namespace korol
