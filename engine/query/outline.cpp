#include "engine/query/outline.hpp"

namespace korol {

bool MaterialRange::holds(const Board& board) const {
    // Most positions have some kind of man that is not wanted at all, which needs no counting.
    for (const Role role : roles) {
        for (const Color side : colors) {
            if (most[side][role] == 0 && board.men(side, role).any()) return false;
        }
    }
    for (const Role role : roles) {
        for (const Color side : colors) {
            const int count = board.men(side, role).size();
            if (count < fewest[side][role] || count > most[side][role]) return false;
        }
    }
    return true;
}

bool WantedPosition::has_rest_of(const Diagram& other) const {
    return (detail < Detail::turn || other.turn == diagram.turn) &&
           (detail < Detail::castling || other.castling == diagram.castling) &&
           (detail < Detail::en_passant || without_idle_en_passant(other).en_passant == diagram.en_passant);
}

bool WantedPosition::may_follow(const Diagram& earlier) const {
    if (detail >= Detail::castling && (diagram.castling - earlier.castling).any()) return false;
    return std::ranges::all_of(colors, [&](Color side) {
        const SquareSet wanted = diagram.board.men(side, Role::pawn);
        const SquareSet pawns = earlier.board.men(side, Role::pawn);
        // Only in a composed position can a pawn come to its home rank, from behind it.
        if ((wanted - pawns).meets(SquareSet::rank(side, 1)) && !pawns.meets(SquareSet::rank(side, 0))) return false;
        return pawns.size() >= wanted.size() && earlier.board.men(side).size() >= diagram.board.men(side).size();
    });
}

std::vector<Outline> for_either_side(const Outline& outline) {
    Outline other{outline.material, outline.pattern.mirrored(), outline.position, outline.moves.mirrored()};
    if (auto& material = other.material)
        material = {with_colors_swapped(material->fewest), with_colors_swapped(material->most)};
    if (other.position) other.position->diagram = mirrored(other.position->diagram);
    return {outline, other};
}

std::optional<Outline> intersection(const Outline& one, Outline other) {
    other.pattern.add(one.pattern);
    if (!one.material) return other;
    auto& [fewest, most] = other.material ? *other.material : other.material.emplace(*one.material);
    for (const Color side : colors) {
        for (const Role role : roles) {
            fewest[side][role] = std::max(fewest[side][role], one.material->fewest[side][role]);
            most[side][role] = std::min(most[side][role], one.material->most[side][role]);
            if (fewest[side][role] > most[side][role]) return std::nullopt;
        }
    }
    return other;
}

}  // namespace korol
