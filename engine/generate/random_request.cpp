#include "engine/generate/random_request.hpp"

#include <numeric>

namespace korol {
namespace {

int count_men(const ByRole<int>& army) { return std::accumulate(army.begin(), army.end(), 0); }

int extra_pieces(const ByRole<int>& army) {
    int extra = 0;
    for (const Role role : promotion_roles) extra += std::max(0, army[role] - standard_set[role]);
    return extra;
}

/// A pawn can only get past the one that faces it after a capture. Taking a pawn frees at most two of the taker's
/// side and one of the other; taking a piece frees one of each.
bool could_be_promoted(const Material& material) {
    for (const Color side : colors) {
        const ByRole<int>& ours = material[side];
        const ByRole<int>& theirs = material[opposite(side)];
        const int pawns_lost = 8 - theirs[Role::pawn] - extra_pieces(theirs);
        const int room = (32 - count_men(material)) + std::min(pawns_lost, 16 - count_men(theirs));
        if (count_men(ours) > 16 || ours[Role::pawn] + extra_pieces(ours) > 8 || extra_pieces(ours) > room)
            return false;
    }
    return true;
}

std::optional<Conflict> find_conflict(const RandomRequest& request, const Material& material) {
    if (material[Color::white][Role::king] != 1 || material[Color::black][Role::king] != 1)
        return Conflict::material_without_kings;
    if (!could_be_promoted(material)) return Conflict::material_too_large;
    const int men = count_men(material);
    if (request.men && (men < request.men->lowest || men > request.men->highest)) return Conflict::men_against_material;
    const auto suits = [&](Color side) { return request.turn.value_or(side) == side && request.suits(material, side); };
    return std::ranges::any_of(colors, suits) ? std::nullopt : std::optional{Conflict::material_too_poor};
}

}  // namespace

int count_men(const Material& material) {
    return count_men(material[Color::white]) + count_men(material[Color::black]);
}

bool needs_promotions(const Material& material) {
    return extra_pieces(material[Color::white]) + extra_pieces(material[Color::black]) > 0;
}

int RandomRequest::fewest_men(bool to_move) const {
    if (to_move) {
        const int needed =
            int{wants_castling_right()} + int{wants(Feature::en_passant)} + int{wants(Feature::promotion)};
        return 1 + std::max(needed, int{wants(Feature::pin) || wants(Why::own_piece)});
    }
    if (status == Status::double_check || wants(Why::protected_man)) return 3;
    const bool must_attack = wants_check() || wants(Why::attacked) || wants(Feature::pin) || wants(Feature::en_passant);
    return must_attack ? 2 : 1;
}

int RandomRequest::fewest_men() const {
    // A lone king can stalemate the other only with the help of that king's own men.
    return std::max(fewest_men(true) + fewest_men(false), status == Status::stalemate ? 3 : 2);
}

bool RandomRequest::suits(const Material& army, Color mover) const {
    const ByRole<int>& ours = army[mover];
    const ByRole<int>& theirs = army[opposite(mover)];
    const int their_sliders = theirs[Role::bishop] + theirs[Role::rook] + theirs[Role::queen];
    const bool needs_slider =
        wants(Feature::pin) || wants(Why::attacked_through_king) || status == Status::double_check;
    const bool lone_minor = count_men(army) == 3 && theirs[Role::knight] + theirs[Role::bishop] == 1;
    return count_men(ours) >= fewest_men(true) && count_men(theirs) >= fewest_men(false) &&
           ours[Role::rook] >= int{wants_castling_right()} &&
           ours[Role::pawn] >= int{wants(Feature::en_passant)} + int{wants(Feature::promotion)} &&
           theirs[Role::pawn] >= int{wants(Feature::en_passant)} && their_sliders >= int{needs_slider} &&
           !(status == Status::mate && lone_minor) && count_men(army) >= fewest_men();
}

std::optional<Conflict> find_conflict(const RandomRequest& request) {
    if (request.men && (request.men->lowest < 2 || request.men->highest > 32)) return Conflict::men_out_of_range;
    if (request.status == Status::unplayable) return Conflict::unplayable;
    if (request.men && request.men->highest < request.fewest_men()) return Conflict::too_few_men;

    const int king_moves =
        std::max(request.king_moves ? request.king_moves->lowest : 0, 2 * int{request.wants(Feature::castling)});
    if (king_moves > (request.wants_castling_right() ? 7 : 8)) return Conflict::too_many_king_moves;
    const bool other_moves = request.wants(Feature::en_passant) || request.wants(Feature::promotion);
    const bool king_is_stuck =
        request.wants_no_move() || (request.king_moves && request.king_moves->highest < king_moves);
    if ((king_moves > 0 && king_is_stuck) ||
        (other_moves && (request.wants_no_move() || request.status == Status::double_check))) {
        return Conflict::moves_without_moves;
    }
    const bool no_check =
        request.status == Status::normal || request.status == Status::stalemate || request.wants(Feature::castling);
    if (no_check && request.wants_check()) return Conflict::check_without_check;
    return request.material ? find_conflict(request, *request.material) : std::nullopt;
}

}  // namespace korol
