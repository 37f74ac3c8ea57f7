#include "engine/query/conflict.hpp"

namespace korol {
namespace {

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

std::optional<Conflict> find_conflict(const Query& query, const MaterialRange& material) {
    const auto& [fewest, most] = material;
    if (fewest[Color::white][Role::king] != 1 || fewest[Color::black][Role::king] != 1)
        return Conflict::material_without_kings;
    if (!could_be_promoted(fewest)) return Conflict::material_too_large;
    if (query.men && (material.men().highest < query.men->lowest || material.men().lowest > query.men->highest))
        return Conflict::men_against_material;
    const auto suits = [&](Color side) {
        return query.turn.value_or(side) == side && query.suits(material.most, side);
    };
    return std::ranges::any_of(colors, suits) ? std::nullopt : std::optional{Conflict::material_too_poor};
}

/// Where a man could stand to meet the term.
SquareSet room_for(const Pattern::Term& term, const Outline& outline) {
    SquareSet room;
    for (const auto& [piece, squares] : term) {
        if (!outline.material || outline.material->most[piece.color][piece.role] > 0)
            room |= squares - outline.pattern.forbidden_to(piece);
    }
    return room;
}

std::optional<Conflict> find_conflict(const Query& query, const Outline& outline) {
    const auto lacks_room = [&](const Pattern::Term& term) { return room_for(term, outline).empty(); };
    if (std::ranges::any_of(outline.pattern.required(), lacks_room)) return Conflict::pattern_without_room;
    if (const auto& position = outline.position) {
        const Board& board = position->diagram.board;
        const bool has_other_turn =
            position->detail >= WantedPosition::Detail::turn && query.turn == opposite(position->diagram.turn);
        if (has_other_turn || !outline.pattern.holds(board) || (outline.material && !outline.material->holds(board)) ||
            (query.men && query.men->distance_to(board.occupied().size()) > 0))
            return Conflict::position_against_rest;
    }
    return outline.material ? find_conflict(query, *outline.material) : std::nullopt;
}

std::optional<Conflict> find_conflict_in_features(const Query& query) {
    const auto is_unwanted = [&](auto feature) { return query.without.has(feature); };
    const bool conflicts = std::ranges::any_of(query.with.features, is_unwanted) ||
                           std::ranges::any_of(query.with.reasons, is_unwanted) ||
                           (query.with.has(Feature::only_king_move) && is_unwanted(Feature::only_move));
    if (conflicts) return Conflict::with_and_without;
    const bool must_evade = query.status == Status::check || query.status == Status::double_check;
    const bool may_evade = !is_unwanted(Feature::flee) || !is_unwanted(Feature::capture) ||
                           (!is_unwanted(Feature::block) && query.status != Status::double_check);
    return must_evade && !may_evade ? std::optional{Conflict::moves_without_moves} : std::nullopt;
}

std::optional<Conflict> find_conflict_in_best_play(const Query& query) {
    using enum Outcome::Result;
    if (query.mate && (query.mate->lowest < 1 || query.mate->lowest > longest_mate(query.solved_men)))
        return Conflict::mate_out_of_range;
    const auto allows = [&](Outcome::Result result) {
        return query.outcome.value_or(result) == result && (!query.mate || result == win) &&
               (query.status != Status::mate || result == loss) &&
               (query.status != Status::stalemate || result == draw) && (!query.with.has_only_move() || result != loss);
    };
    if ((query.with.has_only_move() || query.motifs) && query.wants_no_move()) return Conflict::moves_without_moves;
    if (std::ranges::none_of(std::array{loss, draw, win}, allows)) return Conflict::two_outcomes;

    const int men = query.material() ? query.material()->men().lowest : 0;
    if (std::max({men, query.men.value_or(CountRange{}).lowest, query.fewest_men()}) <= query.most_men())
        return std::nullopt;
    return query.wants_long_mate() ? Conflict::mate_too_long : Conflict::beyond_tables;
}

}  // namespace

std::optional<Conflict> find_conflict(const Query& query) {
    if (query.men && (query.men->lowest < 2 || query.men->highest > 32)) return Conflict::men_out_of_range;
    if (query.status == Status::unplayable) return Conflict::unplayable;
    if (query.men && query.men->highest < query.fewest_men()) return Conflict::too_few_men;

    const int king_moves =
        std::max({query.king_moves ? query.king_moves->lowest : 0, 2 * int{query.with.has(Feature::castling)},
                  int{query.with.has(Feature::only_king_move) || query.with.has(Feature::flee)}});
    if (king_moves > (query.castling_rights() > 0 ? 7 : 8)) return Conflict::too_many_king_moves;
    const bool other_moves =
        query.with.has(Feature::en_passant) || query.with.has(Feature::promotion) || query.with.has(Feature::block);
    const bool king_is_stuck = query.wants_no_move() || (query.king_moves && query.king_moves->highest < king_moves);
    if ((king_moves > 0 && king_is_stuck) || (query.with.has_evasion() && query.wants_no_move()) ||
        (other_moves && (query.wants_no_move() || query.status == Status::double_check))) {
        return Conflict::moves_without_moves;
    }
    const bool no_check =
        query.status == Status::normal || query.status == Status::stalemate || query.with.has(Feature::castling);
    if (no_check && query.wants_check()) return Conflict::check_without_check;
    if (const auto conflict = find_conflict_in_features(query)) return conflict;
    const auto has_conflict = [&](const Outline& outline) { return find_conflict(query, outline).has_value(); };
    if (std::ranges::all_of(query.outlines, has_conflict)) return find_conflict(query, query.outline());
    return find_conflict_in_best_play(query);
}

}  // namespace korol
