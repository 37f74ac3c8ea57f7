#include "engine/query/query.hpp"

#include "engine/endings/setup.hpp"
#include "engine/endings/tablebase.hpp"

namespace korol {

int Query::fewest_men(bool to_move) const {
    if (to_move) {
        const int needed =
            int{wants_castling_right()} + int{with.has(Feature::en_passant)} + int{with.has(Feature::promotion)};
        return 1 + std::max(needed, int{with.has(Feature::pin) || with.has(Feature::block) ||
                                        with.has(Why::own_piece) || wants_win()});
    }
    if (status == Status::double_check || with.has(Why::protected_man)) return 3;
    const bool must_attack = wants_check() || with.has(Why::attacked) || with.has(Feature::pin) ||
                             with.has(Feature::en_passant) || outcome == Outcome::Result::loss;
    return must_attack ? 2 : 1;
}

int Query::fewest_men() const {
    // Two lone kings can neither stalemate each other nor go wrong.
    return std::max(fewest_men(true) + fewest_men(false), status == Status::stalemate || with.has_only_move() ? 3 : 2);
}

int Query::most_men() const {
    if (wants_long_mate()) return endings::most_men;
    // A mate and a stalemate need no table.
    const bool needs_table = (outcome == Outcome::Result::win && !mate) || with.has_only_move();
    return needs_table ? std::max(endings::most_men, tablebase::most_men()) : 64;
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
           ours[Role::rook] >= int{wants_castling_right()} &&
           ours[Role::pawn] >= int{with.has(Feature::en_passant)} + int{with.has(Feature::promotion)} &&
           theirs[Role::pawn] >= int{with.has(Feature::en_passant)} && their_sliders >= int{needs_slider} &&
           !(is_dead && needs_life) && count_men(army) >= fewest_men();
}

}  // namespace korol
