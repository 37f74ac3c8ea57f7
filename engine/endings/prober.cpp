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

std::optional<int> Prober::plies_to_zeroing(const Position& position, Color winner) {
    if (!is_small(position) || has_rights(position) || trouble_ != Trouble::none) return std::nullopt;
    const bool is_to_move = winner == position.turn();
    // If the winner moves on odd counts, the loser's move after its last chance comes too late.
    const bool rounds_up = (position.clock() % 2 == 1) == is_to_move;
    Setup setup = Setup::of(position.board(), winner);
    const Symmetry symmetry = setup.make_canonical();
    try {
        const auto row =
            tables().solve_zeroing(setup, is_to_move ? Color::white : Color::black,
                                   rounds_up ? Metric::zeroing_rounded_up : Metric::zeroing_rounded_down, watch_);
        if (row) return 2 * row->at(symmetry(relative(winner, position.king(opposite(winner))))) - (is_to_move ? 1 : 2);
        trouble_ = Trouble::stopped;
    } catch (const std::bad_alloc&) {
        trouble_ = Trouble::out_of_memory;
    }
    return std::nullopt;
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

Tables& Prober::tables() {
    if (!tables_) tables_ = Tables::shared();
    return *tables_;
}

const Table* Prober::table_for(const Setup& setup) {
    const Table* table = tables().find(setup);
    if (table != nullptr || trouble_ != Trouble::none) return table;
    table = tables().solve(setup, watch_);
    if (table == nullptr) trouble_ = Trouble::stopped;
    return table;
}

}  // namespace korol::endings
