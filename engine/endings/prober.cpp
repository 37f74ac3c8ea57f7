#include "engine/endings/prober.hpp"

#include <new>

#include "engine/chess/game.hpp"
#include "engine/chess/movegen.hpp"
#include "engine/endings/tablebase.hpp"

namespace korol::endings {
namespace {

std::optional<Outcome> ask_syzygy(const Position& position) {
    const auto wdl = tablebase::probe(position);
    if (!wdl) return std::nullopt;
    if (*wdl == tablebase::Wdl::draw) return Outcome{};
    return Outcome{*wdl > tablebase::Wdl::draw ? Outcome::Result::win : Outcome::Result::loss};
}

}  // namespace

std::optional<Outcome> Prober::probe(const Position& position) {
    if (!has_legal_move(position)) return position.in_check() ? Outcome{Outcome::Result::loss, 0} : Outcome{};
    if (is_insufficient_material(position.board())) return Outcome{};
    if (!is_small(position)) return ask_syzygy(position);
    try {
        return has_rights(position) ? solve_with_rights(position) : look_up(position);
    } catch (const std::bad_alloc&) {
        trouble_ = Trouble::out_of_memory;
        return std::nullopt;
    }
}

/// It wants both sides' tables even if one has the answer. So all that can follow an answered position is solved.
std::optional<Outcome> Prober::look_up(const Position& position) {
    Outcome outcome;
    for (const Color attacker : colors) {
        Setup setup = Setup::of(position.board(), attacker);
        if (!setup.white_has_men()) continue;
        const Symmetry symmetry = setup.make_canonical();
        const Table* table = table_for(setup);
        if (table == nullptr) return std::nullopt;

        const bool is_to_move = attacker == position.turn();
        const int distance = table->at(table->row_of(setup), is_to_move ? Color::white : Color::black)
                                 .at(symmetry(relative(attacker, position.king(opposite(attacker)))));
        if (distance == Distances::never) continue;
        outcome = is_to_move ? Outcome{Outcome::Result::win, distance} : Outcome{Outcome::Result::loss, distance - 1};
    }
    return outcome;
}

const Table* Prober::table_for(const Setup& setup) {
    const Table* table = tables_.find(setup);
    if (table != nullptr || trouble_ != Trouble::none) return table;
    table = tables_.solve(setup, watch_);
    if (table == nullptr) trouble_ = Trouble::stopped;
    return table;
}

}  // namespace korol::endings
