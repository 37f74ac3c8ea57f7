// The solver's sweeps, for one tier: see engine/cpu/target.hpp. Each block pulls from its neighbours, and writes only
// to itself.

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "engine/base/small_list.hpp"
#include "engine/cpu/target.hpp"
#include "engine/endings/solver/neighbours.hpp"
#include "engine/endings/solver/workings.hpp"

KOROL_BEGIN_TIER
#include "engine/endings/solver/lane_moves.hpp"
#include "engine/endings/solver/turning.hpp"

namespace korol::endings {
namespace {

/// The cells of a block that a move can lead to, and the squares that the move passes.
struct Source {
    const Block* targets;
    /// A `SquareSet` would have to be zeroed in every unused slot.
    std::uint64_t path;
};

/// At most two queens and a king move.
struct Sources {
    std::array<Source, 64> all;
    std::size_t size = 0;

    /// It takes no branch, since none could be foreseen.
    void add_if(bool counts, Source source) {
        all[size] = source;
        size += std::size_t{counts};
    }
};

/// The cells from which one of those moves reaches a target.
[[gnu::always_inline]] inline Cells pull(const Sources& sources) {
    Cells found = no_cells();
    for (std::size_t number = 0; number < sources.size; ++number) {
        const auto [targets, path] = sources.all[number];
#pragma GCC unroll 32
        for (std::size_t v = 0; v < vectors_a_block; ++v)
            found[v] |= if_none(load(lane_squares, v) & path, load(*targets, v) & ~path);
    }
    return found;
}

using Bytes = std::uint8_t __attribute__((vector_size(sizeof(Lanes))));

Bytes load(const Distances& plies, std::size_t first) {
    Bytes bytes;
    std::memcpy(&bytes, reinterpret_cast<const std::byte*>(&plies) + first, sizeof bytes);
    return bytes;
}

SquareSet due_at(const Distances& plies, std::uint8_t ply) {
    std::uint64_t found = 0;
    for (std::size_t first = 0; first < 64; first += sizeof(Bytes))
        found |= equal_bytes(Lanes(load(plies, first)), ply) << first;
    return SquareSet{found};
}

/// The first of them after that ply, or `never`.
std::uint8_t next_after(const Distances& plies, std::uint8_t ply) {
    // Those that are past wrap round, to beyond `never`.
    const std::uint8_t soonest = ply + 1;
    std::uint8_t wait = Distances::never - soonest;
    for (const std::uint8_t given : std::bit_cast<std::array<std::uint8_t, 64>>(plies))
        wait = std::min<std::uint8_t>(wait, given - soonest);
    return soonest + wait;
}

const Distances& row_of(const Givens& givens, Square lane) {
    return givens.rows[(givens.lanes & SquareSet{SquareSet{lane}.bits() - 1}).size()];
}

/// The cells that are given at this ply.
Cells take_givens(Workings::Turn& turn, std::size_t block, std::uint8_t ply) {
    // They are scattered, so those of the next block are fetched in good time.
    if (block + 2 < turn.givens.size()) {
        const Givens& coming = turn.givens[block + 1];
        for (const Square lane : due_at(coming.next, ply)) __builtin_prefetch(&row_of(coming, lane));
        for (const Givens::Column& column : coming.columns) __builtin_prefetch(&column);
        __builtin_prefetch(&turn.givens[block + 2].next);
        __builtin_prefetch(&turn.givens[block + 2].lanes);
    }

    Givens& givens = turn.givens[block];
    Block rows;
    for (const Square lane : due_at(givens.next, ply)) {
        const Distances& row = row_of(givens, lane);
        rows.rows[lane] = due_at(row, ply);
        givens.next[lane] = next_after(row, ply);
    }

    std::uint8_t next = next_after(givens.next, ply);
    Cells cells = load(rows);
    for (const auto& [plies, victim] : givens.columns) {
        const std::uint64_t lanes = due_at(plies, ply).bits();
        next = std::min(next, next_after(plies, ply));
        for (std::size_t v = 0; v < vectors_a_block; ++v) {
            const Lanes own = load(lane_squares, v);
            cells[v] |= if_any(own & lanes, victim ? Lanes{} | SquareSet{*victim}.bits() : own);
        }
    }
    turn.next_given[block] = next;
    return cells;
}

void find_losses(Workings& workings, std::size_t block, std::uint8_t ply) {
    const Layout& layout = workings.layout;
    if (block + 1 < layout.blocks()) {
        prefetch(workings.undecided[block + 1]);
        prefetch(workings.unwon[block + 1]);
    }
    Cells undecided = load(workings.undecided[block]);
    if (Workings::Turn& turn = workings.turns[Color::black]; turn.next_given[block] == ply) {
        undecided = undecided | take_givens(turn, block, ply);
        store(workings.undecided[block], undecided);
    }

    const Setup setup = layout.setup_of(64 * block);
    const SquareSet outer = layout.outer_squares(setup);
    Cells lost = undecided;
    Cells stalemated = no_cells();
    if (outer.any()) {
        const Cells real = real_cells(outer);
        const Cells unwon = load(workings.unwon[block]);
        for (std::size_t v = 0; v < vectors_a_block; ++v) lost[v] &= ~(king_steps(unwon[v]) & real[v]);
        if (!any(lost)) return;
        if (const Piece piece = layout.in_lanes(); piece.color == Color::black) {
            lost = lost - (lane_moves(piece.role, unwon, real) & real);
            if (!any(lost)) return;
        }
        Sources sources;
        visit_neighbours(layout, block, setup, outer, Color::black, [&](Neighbour neighbour) {
            sources.add_if(true, {&workings.unwon[neighbour.block], neighbour.path.bits()});
        });
        lost = lost - (pull(sources) & real);
        // At first these have no move at all. Where White could be to move there is no check.
        if (ply == 0) stalemated = lost & unwon & real;
    }
    if (!any(lost)) return;
    store(workings.undecided[block], undecided - lost);
    store(workings.lost[ply % 2][block], lost - stalemated);
    workings.lost_at[ply % 2][block] = ply;
}

/// The real cells from which White can move to a loss of that ply.
[[gnu::always_inline]] inline Cells moves_to_losses(const Workings& workings, std::size_t block, std::uint8_t ply) {
    const Layout& layout = workings.layout;
    const Setup setup = layout.setup_of(64 * block);
    const SquareSet outer = layout.outer_squares(setup);
    if (outer.empty()) return no_cells();
    const Block* const lost = workings.lost[ply % 2].data();
    const std::uint8_t* const lost_at = workings.lost_at[ply % 2].data();

    // The king's blocks are far away in memory, so they are fetched first and used last.
    const auto moves = layout.is_symmetric() ? king_moves(setup.king) : std::span<const KingMoves>{};
    std::array<SmallList<const Block*, 8>, 8> images;
    for (std::size_t group = 0; group < moves.size(); ++group) {
        const std::size_t pieces =
            layout.pieces_part([&](std::size_t piece) { return moves[group].symmetry(setup.men()[piece].square); });
        for (const Square king : moves[group].images) {
            const std::size_t image = layout.king_part(king) + pieces;
            if (lost_at[image] != ply) continue;
            prefetch(lost[image]);
            images[group].push_back(&lost[image]);
        }
    }

    Sources sources;
    visit_neighbours(layout, block, setup, outer, Color::white, [&](Neighbour neighbour) {
        sources.add_if(lost_at[neighbour.block] == ply, {&lost[neighbour.block], neighbour.path.bits()});
    });
    const Cells real = real_cells(outer);
    Cells found = pull(sources);
    if (const Piece piece = layout.in_lanes(); piece.color == Color::white && lost_at[block] == ply)
        found = found | lane_moves(piece.role, load(lost[block]), real);

    for (std::size_t group = 0; group < moves.size(); ++group) {
        if (images[group].empty()) continue;
        Cells turned = no_cells();
        for (const Block* image : images[group]) turned = turned | load(*image);
        found = found | turned_back(turned, moves[group].symmetry);
    }
    return found & real;
}

void find_wins(Workings& workings, std::size_t block, std::uint8_t ply) {
    // Counting up changes two planes on average, where writing the ply out would change four.
    const unsigned before = workings.won_at[block];
    prefetch(workings.unwon[block]);
    for (unsigned changed = before + 2 < ply ? 0 : before ^ ply; changed != 0; changed &= changed - 1)
        prefetch(workings.planes[std::countr_zero(changed)][block]);

    Cells won = ply > 0 ? moves_to_losses(workings, block, ply - 1) : no_cells();
    if (Workings::Turn& turn = workings.turns[Color::white]; turn.next_given[block] == ply)
        won = won | take_givens(turn, block, ply);
    const Cells unwon = load(workings.unwon[block]);
    if (!any(won & unwon)) return;

    for (unsigned changed = before ^ ply; changed != 0; changed &= changed - 1) {
        const int bit = std::countr_zero(changed);
        Block& plane = workings.planes[bit][block];
        // To read fresh memory before writing it would cost a second page fault.
        store(plane, before >> bit == 0 ? unwon : load(plane) ^ unwon);
    }
    store(workings.unwon[block], unwon - won);
    workings.won_at[block] = ply;
}

/// One step of transposing eight words with their eight units of bits.
template <std::size_t Width, int Unit>
[[gnu::always_inline]] inline void swap_corners(Rows<8>& words, std::uint64_t lower) {
#pragma GCC unroll 8
    for (std::size_t word = 0; word < 8; ++word) {
        if ((word & Width) != 0) continue;
        const Lanes differing = (words[word] >> Unit * Width ^ words[word + Width]) & lower;
        words[word] ^= differing << Unit * Width;
        words[word + Width] ^= differing;
    }
}

void read_out(const Workings& workings, std::size_t block, std::span<Distances, 64> rows) {
    const SquareSet outer = workings.layout.outer_squares(workings.layout.setup_of(64 * block));
    const Cells real = outer.any() ? real_cells(outer) : Cells{};
    const std::size_t planes = std::bit_width(workings.won_at[block]);
    for (std::size_t v = 0; v < vectors_a_block; ++v) {
        const Lanes never = load(workings.unwon[block], v);
        Rows<8> words;
#pragma GCC unroll 8
        for (std::size_t bit = 0; bit < 8; ++bit)
            words[bit] = ((bit < planes ? load(workings.planes[bit][block], v) : Lanes{}) | never) & real[v];
        // From a word for each bit to one for each file, and then for each rank.
        swap_corners<4, 1>(words, 0x0f0f0f0f0f0f0f0f);
        swap_corners<2, 1>(words, 0x3333333333333333);
        swap_corners<1, 1>(words, 0x5555555555555555);
        swap_corners<4, 8>(words, 0x00000000ffffffff);
        swap_corners<2, 8>(words, 0x0000ffff0000ffff);
        swap_corners<1, 8>(words, 0x00ff00ff00ff00ff);
        for (std::size_t lane = 0; lane < lane_count; ++lane) {
            std::array<std::uint64_t, 8> ranks{};
            for (std::size_t rank = 0; rank < 8; ++rank) ranks[rank] = words[rank][lane];
            rows[v * lane_count + lane] = std::bit_cast<Distances>(ranks);
        }
    }
}

}  // namespace
}  // namespace korol::endings
KOROL_END_TIER

namespace korol::endings {

extern const SolverKernel KOROL_KERNEL;
constinit const SolverKernel KOROL_KERNEL{find_losses, find_wins, read_out};

}  // namespace korol::endings
