// Random positions that a game can reach.

#include <fmt/format.h>

#include "engine/generate/random_position.hpp"
#include "protocol/commands/functions.hpp"
#include "protocol/commands/program.hpp"
#include "protocol/language/phrases/reach.hpp"
#include "protocol/render/king_report.hpp"
#include "protocol/render/summary_report.hpp"
#include "protocol/render/verdict_report.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol::commands {
namespace {

constexpr EnumArray<Feature, std::string_view, 4> feature_names{"castling", "en-passant", "promotion", "pin"};

constexpr EnumArray<Conflict, const Phrase<>*, 10> conflict_sentences{
    &say::men_out_of_range,    &say::men_against_material, &say::material_without_kings, &say::material_too_large,
    &say::material_too_poor,   &say::too_few_men,          &say::too_many_king_moves,    &say::moves_without_moves,
    &say::check_without_check, &say::always_playable};

template <class Enum, std::size_t Size>
std::optional<Enum> named(const EnumArray<Enum, std::string_view, Size>& table, std::string_view word) {
    const auto found = std::ranges::find_if(table, [&](std::string_view name) { return same_word(name, word); });
    return found == table.end() ? std::nullopt : std::optional{static_cast<Enum>(found - table.begin())};
}

Result<Material> read_material(std::string_view text) {
    const std::string lower = to_lower(text);
    const std::vector<std::string_view> armies = split(lower, 'v');
    const auto is_man = [](char c) { return c == 'v' || to_role(c); };
    if (armies.size() != 2 || !std::ranges::all_of(lower, is_man)) {
        return fail(say::not_material(echo(text)));
    }
    Material material{};
    for (const Color side : colors) {
        for (const char man : armies[index(side)]) ++material[side][*to_role(man)];
    }
    return material;
}

Failure read_features(std::string_view list, RandomRequest& request) {
    for (const std::string_view word : split(list, ',')) {
        if (const auto feature = named(feature_names, word)) {
            if (!request.wants(*feature)) request.features.push_back(*feature);
        } else if (const auto reason = named(why_names, word)) {
            if (!request.wants(*reason)) request.reasons.push_back(*reason);
        } else {
            return fail(say::not_a_feature(echo(word), texts_of(feature_names), texts_of(why_names)));
        }
    }
    return std::nullopt;
}

std::optional<CountRange> count_range(const Arguments& arguments, std::string_view name) {
    const auto range = arguments.get<NumberRange>(name);
    const auto small = [](std::uint64_t number) { return static_cast<int>(std::min<std::uint64_t>(number, 1000)); };
    return range ? std::optional{CountRange{small(range->lowest), small(range->highest)}} : std::nullopt;
}

Result<RandomRequest> read_request(const Arguments& arguments) {
    if (arguments.has("proof") && arguments.has("quick")) return fail(say::quick_and_proof);
    RandomRequest request{.men = count_range(arguments, "men"),
                          .turn = arguments.get<Color>("turn"),
                          .king_moves = count_range(arguments, "kingmoves"),
                          .promoted = arguments.has("promoted"),
                          .quick = arguments.has("quick")};
    if (const auto text = arguments.get<std::string>("material")) {
        const auto material = read_material(*text);
        if (!material) return material.error();
        request.material = *material;
    }
    if (const auto text = arguments.get<std::string>("status")) {
        request.status = named(status_names, *text);
        if (!request.status) return fail(say::not_a_status(echo(*text)));
    }
    if (const auto text = arguments.get<std::string>("with")) {
        if (auto failure = read_features(*text, request)) return *failure;
    }
    if (const auto conflict = find_conflict(request)) return fail(say::cannot_be_met(*conflict_sentences[*conflict]));
    return request;
}

}  // namespace

Result<RandomPosition> draw_random(const Arguments& arguments, std::uint64_t seed, std::uint64_t index,
                                   const Checkpoint& go_on) {
    const auto request = read_request(arguments);
    if (!request) return request.error();
    auto drawn = draw_position(*request, seed, index, go_on);
    if (!drawn) return fail(say::gave_up(seed));
    if (!arguments.has("proof")) drawn->proof.reset();
    return std::move(*drawn);
}

Failure random(const Call& call, Reply& reply) {
    const std::uint64_t seed = call.arguments.has("seed") ? *call.arguments.get<std::uint64_t>("seed") : fresh_seed();
    const auto drawn = draw_random(call.arguments, seed, 0, call.go_on);
    if (!drawn) return drawn.error();

    call.workspace.set(drawn->diagram);
    const std::string proof = drawn->proof ? proof_text(*drawn->proof, call.notation()) : "";
    if (call.for_person) {
        show_position(call, reply);
        reply.sentences.push_back(say::seed_to_repeat(seed));
        if (drawn->proof) reply.sentences.push_back(say::game_that_reaches_it({proof}));
    }
    reply.result =
        fmt::format("seed {} fen {}{}{}", seed, to_fen(drawn->diagram), drawn->proof ? " proof " : "", proof);
    return std::nullopt;
}

}  // namespace korol::commands
