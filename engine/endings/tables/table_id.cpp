#include "engine/endings/tables/table_id.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <tuple>

namespace korol::endings {
namespace {

Arranging sorted_image(const Setup& setup, Symmetry symmetry) {
    const std::span<const Man> men = setup.men();
    const auto place = [&](std::size_t number) {
        if (number >= men.size()) return std::tuple{2, false, Color{}, Role{}, Square{}};
        const Man& man = men[number];
        // Twins come first, where the table need hold only one of their two orders.
        const bool is_single = std::ranges::count(men, man.piece, &Man::piece) == 1;
        return std::tuple{int{man.is_fixed()}, is_single, man.piece.color, man.piece.role,
                          man.is_fixed() ? symmetry(man.square) : Square{}};
    };
    Arranging arranging{setup, symmetry.mirrors_files};
    std::ranges::sort(arranging.order, {}, place);
    for (std::size_t number = 0; number < men.size(); ++number) {
        Man& man = arranging.model.men()[number] = men[arranging.order[number]];
        man.square = symmetry(man.square);
    }
    arranging.model = arranging.model.arrangement();
    return arranging;
}

/// Calls `visit` with the arrangement after each move of that pawn. A double step leads where two single ones do.
void visit_pawn_tables(const Setup& model, std::size_t pawn, auto visit) {
    const auto [side, role] = model.men()[pawn].piece;
    const Square from = model.men()[pawn].square;
    SquareSet fixed;
    for (const Man& man : model.men()) fixed |= man.is_fixed() ? SquareSet{man.square} : SquareSet{};

    const auto arrive = [&](Square to, auto finish) {
        Setup next = model.with(pawn, to);
        if (!back_ranks.contains(to)) return visit(finish(next));
        for (const Role promoted : promotion_roles) {
            next.men()[pawn].piece.role = promoted;
            visit(finish(next));
        }
    };
    for (const Square to : SquareSet{from}.forward(side) - fixed) arrive(to, std::identity{});
    for (std::size_t number = 0; number < model.men().size(); ++number) {
        const Man& victim = model.men()[number];
        if (victim.piece.color == side) continue;
        for (const Square to : pawn_attacks(side, from) & (victim.is_fixed() ? SquareSet{victim.square} : ~fixed))
            arrive(to, [&](const Setup& next) { return next.without(number); });
    }
}

void place_pawns(Setup setup, std::size_t number, std::set<TableId>& found) {
    if (number == setup.men().size()) {
        found.insert(TableId::of(setup));
    } else if (setup.men()[number].is_fixed()) {
        SquareSet free = ~back_ranks;
        for (const Man& placed : setup.men().first(number)) free -= placed.square;
        for (const Square square : free) place_pawns(setup.with(number, square), number + 1, found);
    } else {
        place_pawns(setup, number + 1, found);
    }
}

}  // namespace

Arranging Arranging::of(const Setup& setup) {
    const Arranging plain = sorted_image(setup, {});
    if (setup.has_rights()) return plain;
    const Arranging mirrored = sorted_image(setup, {.mirrors_files = true});
    return mirrored.model.bits() < plain.model.bits() ? mirrored : plain;
}

TableId TableId::of(const Setup& setup, Metric metric) { return {Arranging::of(setup).model, metric}; }

std::vector<TableId> TableId::successors() const {
    // Distances to mate settle most of what those to zeroing need to know. The rest is solved when it is missed.
    if (metric == Metric::zeroing) return {TableId{model}};

    std::vector<TableId> found;
    const auto add = [&](const Setup& next) {
        if (next.white_has_men()) found.push_back(of(next));
    };
    for (std::size_t number = 0; number < model.men().size(); ++number) {
        const Man& man = model.men()[number];
        add(model.without(number));
        if (man.may_castle) add(model.with(number, man.square));
        if (man.piece.role == Role::pawn) visit_pawn_tables(model, number, add);
    }
    return found;
}

std::vector<TableId> tables_of(const Position& position) {
    std::vector<TableId> found;
    for (const Color attacker : {position.turn(), opposite(position.turn())}) {
        if (const Setup setup = Setup::of(position, attacker); setup.white_has_men())
            found.push_back(TableId::of(setup));
    }
    return found;
}

std::vector<TableId> tables_of(const Material& ending) {
    std::set<TableId> found;
    for (const Material& material : {ending, with_colors_swapped(ending)}) {
        Setup setup;
        for (const Color side : colors) {
            for (const Role role : roles) {
                for (int count = int{role == Role::king}; count < material[side][role]; ++count)
                    setup.add({{side, role}});
            }
        }
        if (setup.white_has_men()) place_pawns(setup, 0, found);
    }
    return {found.begin(), found.end()};
}

}  // namespace korol::endings
