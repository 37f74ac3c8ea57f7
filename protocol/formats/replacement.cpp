#include "protocol/formats/replacement.hpp"

#include <algorithm>
#include <unordered_map>

#include "engine/base/rng.hpp"
#include "protocol/language/phrases/fen.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/text/unicode.hpp"

namespace korol {
namespace {

/// Stands for a position, for the game that starts from it, or for one of their fields.
using Fact = std::uint64_t;

Fact hash_of(std::string_view text) { return std::hash<std::string_view>{}(text); }

bool has_game(const Record& record) { return record.movetext && !record.movetext->empty(); }

/// The position first, then the game, then one for each field.
std::vector<Fact> facts_of(const Record& record) {
    const Fact position = hash_of(to_fen(record.diagram));
    const Fact game =
        scramble(position + hash_of(has_game(record) ? to_pgn(record.diagram, *record.movetext, {}) : ""));
    std::vector<Fact> facts{position, game};
    // A field that is there twice is two facts.
    std::unordered_map<Fact, std::uint64_t> times;
    for (const Field& field : record.fields) {
        const Fact fact = scramble(scramble(game + hash_of(field.key)) + hash_of(field.value));
        facts.push_back(field.repeats_game ? game : fact + times[fact]++);
    }
    return facts;
}

/// The records of the new file, by their facts. Each can stand for one old record.
class Heirs {
public:
    explicit Heirs(PositionFile& file) {
        for (Entry entry; file.next(entry);) {
            if (entry.kind != Entry::Kind::position) continue;
            for (const Fact fact : facts_of(entry.record)) holders_.emplace_back(fact, is_taken_.size());
            is_taken_.push_back(false);
        }
        std::ranges::sort(holders_);
    }

    [[nodiscard]] bool any_has(Fact fact) const { return !holders_of(fact).empty(); }

    /// Takes the first free record that has all the facts. That is enough wherever the order was kept.
    bool take(std::vector<Fact> facts, Repeats repeats) {
        std::ranges::sort(facts);
        Fact whole = 0;
        for (const Fact fact : facts) whole = scramble(whole + fact);
        const auto [last, is_first] = last_taken_.try_emplace(whole, 0);
        if (!is_first && repeats == Repeats::may_go) return true;

        const Fact rarest = std::ranges::min(facts, {}, [&](Fact fact) { return holders_of(fact).size(); });
        const std::span<const Holder> holders = holders_of(rarest);
        const auto has_all = [&](std::size_t record) {
            return !is_taken_[record] && std::ranges::all_of(facts, [&](Fact fact) {
                return std::ranges::binary_search(holders_, Holder{fact, record});
            });
        };
        const auto heir = std::ranges::find_if(std::ranges::lower_bound(holders, last->second, {}, &Holder::second),
                                               holders.end(), has_all, &Holder::second);
        if (heir == holders.end()) return false;
        last->second = heir->second;
        is_taken_[heir->second] = true;
        return true;
    }

private:
    /// A fact, and the number of a record that has it.
    using Holder = std::pair<Fact, std::size_t>;

    [[nodiscard]] std::span<const Holder> holders_of(Fact fact) const {
        const auto [first, end] = std::ranges::equal_range(holders_, fact, {}, &Holder::first);
        return {first, end};
    }

    std::vector<Holder> holders_;
    std::vector<bool> is_taken_;
    /// By the whole of an old record. Its next copy need not look at the records before that one.
    std::unordered_map<Fact, std::size_t> last_taken_;
};

/// The repair may be what is wrong, as when the rights are those of Chess960.
bool drops_a_right(const Message& note) {
    return note.find(say::dropped_castling_letter) != nullptr || note.find(say::dropped_castling_rook) != nullptr ||
           note.find(say::dropped_en_passant) != nullptr;
}

/// Names the part that no record has at all, if there is one.
Message loss_of(const Entry& entry, const Heirs& heirs) {
    const Record& record = entry.record;
    const std::vector<Fact> facts = facts_of(record);
    if (has_game(record) && !heirs.any_has(facts[1])) return say::lost_game(entry.line);
    if (!heirs.any_has(facts[0])) return say::lost_position(entry.line);
    for (std::size_t i = 0; i < record.fields.size(); ++i) {
        if (!heirs.any_has(facts[2 + i])) return say::lost_field(echo(record.fields[i].key), entry.line);
    }
    return say::lost_record(entry.line);
}

}  // namespace

Failure what_would_be_lost(PositionFile& old, PositionFile& fresh, Repeats repeats) {
    Heirs heirs{fresh};
    for (Entry entry; old.next(entry);) {
        if (entry.is_refused()) return fail(say::lost_refused_record(entry.line));
        if (std::ranges::any_of(entry.notes, drops_a_right)) return fail(say::lost_right(entry.line));
        if (entry.kind == Entry::Kind::position && !heirs.take(facts_of(entry.record), repeats))
            return fail(loss_of(entry, heirs));
    }
    if (const auto line = old.first_omission()) return fail(say::lost_text(*line));
    return std::nullopt;
}

}  // namespace korol
