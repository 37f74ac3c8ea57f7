#include "engine/query/query.hpp"

#include "engine/endings/tablebase.hpp"

namespace korol {
namespace {

// Each narrows the first by the second, and returns whether anything is left.

template <class Value>
bool narrow(std::optional<Value>& value, const std::optional<Value>& by) {
    if (!value) value = by;
    return !by || value == by;
}

bool narrow(std::optional<CountRange>& range, const std::optional<CountRange>& by) {
    if (!by) return true;
    range = range ? CountRange{std::max(range->lowest, by->lowest), std::min(range->highest, by->highest)} : by;
    return range->lowest <= range->highest;
}

bool narrow(std::optional<tactics::Motifs>& motifs, const std::optional<tactics::Motifs>& by) {
    if (by) motifs = motifs.value_or(*by) & *by;
    return !by || !motifs->empty();
}

bool narrow(std::vector<Outline>& outlines, const std::vector<Outline>& by) {
    const std::vector<Outline> own = std::exchange(outlines, {});
    for (const Outline& other : by) {
        for (const Outline& one : own) {
            if (auto both = intersection(one, other)) outlines.push_back(std::move(*both));
        }
    }
    return !outlines.empty();
}

void add_features(Features& features, const Features& more) {
    features.features.insert(features.features.end(), more.features.begin(), more.features.end());
    features.reasons.insert(features.reasons.end(), more.reasons.begin(), more.reasons.end());
}

}  // namespace

int Query::fewest_men(bool to_move) const {
    if (to_move) {
        const int needed = castling_rights() + int{with.has(Feature::en_passant)} + int{with.has(Feature::promotion)};
        return 1 + std::max(needed, int{with.has(Feature::pin) || with.has(Feature::block) ||
                                        with.has(Why::own_piece) || wants_win() || motifs});
    }
    if (status == Status::double_check || with.has(Why::protected_man)) return 3;
    const bool must_attack = wants_check() || with.has(Why::attacked) || with.has(Feature::pin) ||
                             with.has(Feature::en_passant) || outcome == Outcome::Result::loss;
    return must_attack ? 2 : 1;
}

int Query::fewest_men() const {
    if (mate && mate->lowest > longest_mate(endings::few_men)) return endings::most_men;
    // Two lone kings can neither stalemate each other nor go wrong.
    return std::max(fewest_men(true) + fewest_men(false), status == Status::stalemate || with.has_only_move() ? 3 : 2);
}

int Query::most_men() const {
    if (wants_long_mate()) return solved_men;
    // A mate and a stalemate need no table.
    const bool needs_table = (outcome == Outcome::Result::win && !mate) || with.has_only_move();
    return needs_table ? std::max(solved_men, tablebase::most_men()) : 64;
}

bool Query::suits(const Material& army, Color mover) const {
    const ByRole<int>& ours = army[mover];
    const ByRole<int>& theirs = army[opposite(mover)];
    const int their_sliders = theirs[Role::bishop] + theirs[Role::rook] + theirs[Role::queen];
    const bool needs_slider = with.has(Feature::pin) || with.has(Feature::block) ||
                              with.has(Why::attacked_through_king) || status == Status::double_check;
    const auto minors = [](const ByRole<int>& side) { return side[Role::knight] + side[Role::bishop]; };
    const bool is_dead = count_men(army) == 3 && minors(ours) + minors(theirs) == 1;
    const bool needs_life =
        status == Status::mate || wants_win() || outcome == Outcome::Result::loss || with.has_only_move();
    return count_men(ours) >= fewest_men(true) && count_men(theirs) >= fewest_men(false) &&
           ours[Role::rook] >= castling_rights() &&
           ours[Role::pawn] >= int{with.has(Feature::en_passant)} + int{with.has(Feature::promotion)} &&
           theirs[Role::pawn] >= int{with.has(Feature::en_passant)} && their_sliders >= int{needs_slider} &&
           !(is_dead && needs_life) && count_men(army) >= fewest_men();
}

std::optional<Query> intersection(Query one, const Query& other) {
    one.solved_men = std::max(one.solved_men, other.solved_men);
    add_features(one.with, other.with);
    add_features(one.without, other.without);
    const bool agree = narrow(one.outlines, other.outlines) && narrow(one.men, other.men) &&
                       narrow(one.turn, other.turn) && narrow(one.status, other.status) &&
                       narrow(one.king_moves, other.king_moves) && narrow(one.outcome, other.outcome) &&
                       narrow(one.mate, other.mate) && narrow(one.motifs, other.motifs);
    return agree ? std::optional{std::move(one)} : std::nullopt;
}

}  // namespace korol
