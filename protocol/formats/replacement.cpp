#include "protocol/formats/replacement.hpp"

#include <algorithm>

#include "engine/base/rng.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/text/unicode.hpp"

namespace korol {
namespace {

/// Stands for a position, for one of its fields, or for the game that starts from it.
using Fact = std::uint64_t;

Fact fact_of(const Diagram& diagram) { return std::hash<std::string>{}(position_identity(diagram)); }

Fact fact_of(Fact position, const Field& field) {
    const std::hash<std::string> hash;
    return scramble(scramble(position + hash(field.key)) + hash(field.value));
}

Fact fact_of_game(Fact position, const Record& game) {
    return fact_of(position, Field{{}, to_pgn(game.diagram, *game.movetext, {})});
}

/// Sorted.
std::vector<Fact> facts_in(PositionFile& file) {
    std::vector<Fact> facts;
    for (Entry entry; file.next(entry);) {
        if (entry.kind != Entry::Kind::position) continue;
        const Fact position = fact_of(entry.record.diagram);
        facts.push_back(position);
        if (entry.record.movetext) facts.push_back(fact_of_game(position, entry.record));
        for (const Field& field : entry.record.fields) facts.push_back(fact_of(position, field));
    }
    std::ranges::sort(facts);
    return facts;
}

}  // namespace

Failure what_would_be_lost(PositionFile& old, PositionFile& fresh) {
    const std::vector<Fact> kept = facts_in(fresh);
    for (Entry entry; old.next(entry);) {
        if (entry.is_refused()) return fail(say::lost_refused_record(entry.line));
        if (entry.kind != Entry::Kind::position) continue;
        const Fact position = fact_of(entry.record.diagram);
        const auto& movetext = entry.record.movetext;
        const bool loses_game = movetext && !movetext->empty()
                                    ? !std::ranges::binary_search(kept, fact_of_game(position, entry.record))
                                    : !entry.moves.empty();
        if (loses_game) return fail((movetext ? say::lost_game : say::lost_moves)(entry.line));
        if (!std::ranges::binary_search(kept, position)) return fail(say::lost_position(entry.line));
        for (const Field& field : entry.record.fields) {
            if (!std::ranges::binary_search(kept, fact_of(position, field)))
                return fail(say::lost_field(echo(field.key), entry.line));
        }
    }
    if (const auto line = old.first_omission()) return fail(say::lost_text(*line));
    return std::nullopt;
}

}  // namespace korol
