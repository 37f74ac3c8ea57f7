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

Prober::Prober(Tables& tables, Watch watch) : Prober(tables, std::move(watch), {.threads = tables.threads()}) {
    is_in_haste_ = false;
}

Prober::Prober(Tables& tables, Watch watch, const Haste& haste)
    : tables_(&tables), watch_(std::move(watch)), threads_(haste.threads), reader_(tables, haste.may_read) {}

bool Prober::covers(const Position& position) {
    if (is_small(position)) return true;
    if (tables_->five_men() == FiveMen::unknown || !is_solvable(position)) return false;
    return (tables_->five_men() == FiveMen::solved && !is_in_haste_) || is_solved(position);
}

/// Castling rights do not count, since their tables soon follow from the others.
bool Prober::is_solved(const Position& position) {
    return std::ranges::all_of(colors, [&](Color attacker) {
        return reader_.has(Setup::of(position, attacker).without_rights(Color::white).without_rights(Color::black));
    });
}

std::optional<Outcome> Prober::probe(const Position& position) {
    if (!has_legal_move(position)) return position.in_check() ? Outcome{Outcome::Result::loss, 0} : Outcome{};
    if (is_insufficient_material(position.board())) return Outcome{};
    if (!covers(position)) return ask_syzygy(position);
    return solving_as_needed(position, [&] {
        if (const int plies = win(position, Metric::mate); plies != Distances::never)
            return Outcome{Outcome::Result::win, (plies + 1) / 2};
        const int plies = loss(position, Metric::mate);
        return plies != Distances::never ? Outcome{Outcome::Result::loss, plies / 2} : Outcome{};
    });
}

std::optional<int> Prober::plies_to_zeroing(const Position& position, Color winner) {
    if (!covers(position)) return std::nullopt;
    return solving_as_needed(position, [&] {
        return winner == position.turn() ? win(position, Metric::zeroing) : loss(position, Metric::zeroing);
    });
}

template <class LookUp>
std::optional<std::invoke_result_t<LookUp>> Prober::solving_as_needed(const Position& position, LookUp look_up) try {
    reader_.heed_owner();
    for (;;) {
        const auto found = look_up();
        const std::optional<TableId> missing = reader_.take_missing();
        if (!missing) return found;
        // Both sides are solved even if one has the answer, and so is all that can follow an answered position.
        std::vector<TableId> wanted = tables_of(position);
        wanted.push_back(*missing);
        if (!reader_.may_read() || !solve(wanted)) return std::nullopt;
        reader_.forget(*missing);
    }
} catch (const std::bad_alloc&) {
    reader_.take_missing();
    reader_.let_go();
    trouble_ = Trouble::out_of_memory;
    return std::nullopt;
}

void Prober::solve(const Position& position) { solve(tables_of(position)); }

bool Prober::solve(std::span<const TableId> wanted) {
    const Watch watch = [&](const Progress& progress) {
        return !(is_in_haste_ && progress.is_slow) && watch_(progress);
    };
    // Four men are too quick to repay more threads.
    const int threads = wanted.front().men() > few_men ? threads_ : 1;
    try {
        if (trouble_ == Trouble::none && !tables_->solve(wanted, watch, threads)) trouble_ = Trouble::stopped;
    } catch (const std::bad_alloc&) {
        reader_.let_go();
        trouble_ = Trouble::out_of_memory;
    }
    return trouble_ == Trouble::none;
}

int Prober::win(const Position& position, Metric metric) {
    const Color side = position.turn();
    const Setup setup = Setup::of(position, side);
    int plies = reader_.win(reader_.view(setup, metric), setup, relative(side, position.king(opposite(side))));
    if (position.en_passant_capturers().empty()) return plies;
    for (const Move move : legal_moves(position, position.en_passant_capturers()))
        plies = std::min(plies, after(position, move, metric, &Prober::loss));
    return plies;
}

int Prober::loss(const Position& position, Metric metric) {
    const MoveList moves = legal_moves(position);
    int plies = moves.empty() && !position.in_check() ? Distances::never : 0;
    const Color winner = opposite(position.turn());
    const Setup setup = Setup::of(position, winner);
    const Reader::View& view = reader_.view(setup, metric);
    for (const Move move : moves) {
        if (setup.has_rights() || position.is_capture(move) || position.board().role_on(move.from()) == Role::pawn) {
            plies = std::max(plies, after(position, move, metric, &Prober::win));
        } else {
            // Most moves stay in the table, and need not be played.
            const Square to = relative(winner, move.to());
            Square king = to;
            Setup moved = setup;
            for (Man& man : moved.men()) {
                if (man.square != relative(winner, move.from())) continue;
                man.square = to;
                king = relative(winner, position.king(position.turn()));
            }
            plies = std::max(plies, reader_.win(view, moved, king) + 1);
        }
        if (plies >= Distances::never) return Distances::never;
    }
    return plies;
}

int Prober::after(const Position& position, Move move, Metric metric,
                  int (Prober::*distance)(const Position&, Metric)) {
    const Position next = position.after(move);
    if (metric == Metric::mate || next.clock() > 0)
        return std::min<int>((this->*distance)(next, metric) + 1, Distances::never);
    const int to_mate = (this->*distance)(next, Metric::mate);
    const bool is_in_time = to_mate <= fifty_move_plies ||
                            (to_mate != Distances::never && (this->*distance)(next, metric) <= fifty_move_plies);
    return is_in_time ? 1 : Distances::never;
}

}  // namespace korol::endings
