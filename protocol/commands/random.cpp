// Random positions that a game can reach.

#include "engine/generate/random_position.hpp"
#include "protocol/commands/functions.hpp"
#include "protocol/commands/program.hpp"
#include "protocol/render/king_report.hpp"
#include "protocol/render/summary_report.hpp"
#include "protocol/render/verdict_report.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol::commands {
namespace {

constexpr EnumArray<Feature, std::string_view, 4> feature_names{"castling", "en-passant", "promotion", "pin"};

constexpr EnumArray<Conflict, std::string_view, 10> conflict_sentences{
    "men runs from 2 to 32",
    "the material has another number of men than men asks for",
    "the material must have one king a side, as in KRPvKR",
    "no game can have that material: it takes more pawns, promotions or captures than there can have been",
    "that material lacks the men for what is asked",
    "that takes more men",
    "a king has at most 8 moves, and 7 if it may castle",
    "it asks for a legal move where there can be none",
    "it asks for a check and for no check",
    "a random position is always playable"};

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
        return fail("{} is not material; write White's men, v and Black's, as in KRPvKR", echo(text));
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
            return fail("{} is not a feature; they are {}, {}", echo(word), fmt::join(feature_names, ", "),
                        fmt::join(why_names, ", "));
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
    if (arguments.has("proof") && arguments.has("quick"))
        return fail("quick skips the proof, so ask for only one of the two");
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
        if (!request.status)
            return fail("{} is not a status; write normal, check, doublecheck, mate or stalemate", echo(*text));
    }
    if (const auto text = arguments.get<std::string>("with")) {
        if (auto failure = read_features(*text, request)) return *failure;
    }
    if (const auto conflict = find_conflict(request))
        return fail("the request cannot be met: {}", conflict_sentences[*conflict]);
    return request;
}

}  // namespace

Result<RandomPosition> draw_random(const Arguments& arguments, std::uint64_t seed, std::uint64_t index) {
    const auto request = read_request(arguments);
    if (!request) return request.error();
    auto drawn = draw_position(*request, seed, index);
    if (!drawn) return fail("gave up with seed {}: such a position is impossible or very rare; ask for less", seed);
    if (!arguments.has("proof")) drawn->proof.reset();
    return std::move(*drawn);
}

Failure random(const Call& call, Reply& reply) {
    const std::uint64_t seed = call.arguments.has("seed") ? *call.arguments.get<std::uint64_t>("seed") : fresh_seed();
    const auto drawn = draw_random(call.arguments, seed, 0);
    if (!drawn) return drawn.error();

    call.workspace.set(drawn->diagram);
    const std::string proof = drawn->proof ? proof_text(*drawn->proof, call.notation()) : "";
    if (call.for_person) {
        show_position(call, reply);
        reply.sentences.push_back(fmt::format("To get it again, add: seed {}", seed));
        if (drawn->proof) reply.sentences.push_back("A game that reaches it: " + proof);
    }
    reply.result =
        fmt::format("seed {} fen {}{}{}", seed, to_fen(drawn->diagram), drawn->proof ? " proof " : "", proof);
    return std::nullopt;
}

}  // namespace korol::commands
