#include "engine/endings/solver.hpp"

#include "engine/endings/exits.hpp"

namespace korol::endings {
namespace {

/// The squares that are a king's step from one of these.
SquareSet neighbours(SquareSet squares) {
    const SquareSet wide = squares | squares.beside();
    return squares.beside() | wide.forward(Color::white) | wide.forward(Color::black);
}

}  // namespace

Solver::Solver(const Setup& example, Metric metric)
    : table_(example), metric_(metric), rows_(table_.rows()), black_exits_(table_.rows()) {}

std::optional<Setup> Solver::step(const TableIndex& solved) {
    if (prepared_ < rows_.size()) return prepare_rows(solved);
    ++distance_;
    assert(distance_ < Distances::never);
    const bool more_losses = find_losses();
    const bool more_wins = find_wins();
    is_done_ = !more_losses && !more_wins;
    return std::nullopt;
}

std::optional<Setup> Solver::prepare_rows(const TableIndex& solved) {
    constexpr std::size_t rows_a_step = 4096;
    Exits exits{solved};
    for (const std::size_t end = std::min(rows_.size(), prepared_ + rows_a_step); prepared_ < end; ++prepared_) {
        const Setup setup = table_.setup_of(prepared_);
        const SquareSet white_to_move = setup.legal_squares(Color::white);
        SquareSet black_to_move = setup.legal_squares(Color::black);
        Distances white_exit = white_to_move.any() ? exits.best_of_white(setup) : Distances{};
        Distances black_exit = black_to_move.any() ? exits.best_of_black(setup) : Distances{};
        if (exits.missing()) return exits.missing();
        if (metric_ != Metric::mate) {
            black_to_move &= solved[setup.table_number()].load()->at(prepared_, Color::black).finite();
            white_exit.set(white_exit.finite(), 1);
            black_exit.set(Distances{0}.below(black_exit), int{metric_ == Metric::zeroing_rounded_up});
        }

        // An exit's distance stands, unless a pass finds a shorter one.
        table_.at(prepared_, Color::white).lower_to(white_exit, white_to_move);
        black_exits_[prepared_] = black_exit;
        rows_[prepared_] = {.unwon = white_to_move,
                            .undecided = black_to_move & black_exit.finite(),
                            .won_by_exit = white_to_move & white_exit.finite()};
    }
    return std::nullopt;
}

bool Solver::find_losses() {
    const Distances now{distance_};
    bool found = false;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        SquareSet lost = rows_[row].undecided - neighbours(rows_[row].unwon);
        if (lost.empty()) continue;
        const Setup setup = table_.setup_of(row);
        lost = without_escapes_of_piece(setup, row, lost);
        if (lost.empty()) continue;

        found = true;
        lost &= black_exits_[row].below(now);
        rows_[row].undecided -= lost;
        // So far these have no move at all. Where White could be to move there is no check, so that is stalemate.
        if (distance_ == 1 && metric_ == Metric::mate) lost -= rows_[row].unwon;
        if (lost.empty()) continue;
        table_.at(row, Color::black).set(lost, distance_);
        retract_white_moves(setup, row, lost);
    }
    return found;
}

SquareSet Solver::without_escapes_of_piece(const Setup& setup, std::size_t row, SquareSet lost) const {
    const SquareSet occupied = setup.occupied();
    for (std::size_t man = 0; man < table_.pieces(); ++man) {
        const auto [piece, from] = setup.men[man];
        if (piece.color == Color::white) continue;
        for (const Square to : attacks(piece, from, occupied) - occupied) {
            lost -= rows_[table_.row_with(row, man, to)].unwon - between(from, to);
            if (lost.empty()) break;
        }
    }
    return lost;
}

/// What this marks in an illegal position does no harm, since no such position is `unwon`.
void Solver::retract_white_moves(Setup setup, std::size_t row, SquareSet lost) {
    const SquareSet occupied = setup.occupied();
    for (std::size_t man = 0; man < table_.pieces(); ++man) {
        const auto [piece, to] = setup.men[man];
        if (piece.color == Color::black) continue;
        for (const Square from : attacks(piece, to, occupied) - occupied)
            rows_[table_.row_with(row, man, from)].won_by_move |= lost - between(from, to);
    }

    const auto mark = [&](Symmetry symmetry) { rows_[table_.row_of(setup, symmetry)].won_by_move |= symmetry(lost); };
    for (const Square from : king_attacks(setup.king)) {
        setup.king = from;
        if (table_.has_pawns()) {
            mark({});
            continue;
        }
        Symmetry symmetry = Symmetry::into_triangle(from);
        mark(symmetry);
        // With the king on the diagonal, the table holds both images.
        symmetry.transposes = !symmetry.transposes;
        if (triangle.contains(symmetry(from))) mark(symmetry);
    }
}

bool Solver::find_wins() {
    const Distances next{distance_ + 1};
    bool found = false;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        auto& [unwon, undecided, won_by_move, won_by_exit] = rows_[row];
        if (!unwon.meets(won_by_move | won_by_exit)) continue;
        found = true;
        Distances& distances = table_.at(row, Color::white);
        distances.set(unwon & won_by_move, distance_);
        unwon -= distances.below(next);
    }
    return found;
}

}  // namespace korol::endings
