#include "protocol/commands/program.hpp"

#include <random>

#include "protocol/language/phrases/commands.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {

std::string_view program_version() { return KOROL_VERSION; }

// Small enough to type again, and for any JSON reader to hold exactly.
std::uint64_t fresh_seed() { return std::random_device{}(); }

Result<Tier> choose_tier(std::string_view name) {
    for (const Tier tier : tiers) {
        if (!same_word(name, tier_names[tier])) continue;
        if (tier > best_tier()) return fail(say::tier_unavailable(tier_names[tier], tier_names[best_tier()]));
        return tier;
    }
    return fail(say::no_such_tier(texts_of(tier_names), echo(name)));
}

}  // namespace korol
