#include "engine/chess/game.hpp"

#include <algorithm>

#include "engine/chess/movegen.hpp"

namespace korol {

bool is_insufficient_material(const Board& board) {
    if ((board.men(Role::pawn) | board.straight_sliders()).any()) return false;
    const SquareSet bishops = board.men(Role::bishop);
    const SquareSet knights = board.men(Role::knight);
    const bool one_shade = !bishops.meets(dark_squares) || !bishops.meets(~dark_squares);
    return !(bishops | knights).several() || (knights.empty() && one_shade);
}

Move Game::last_move(Color side) const {
    const std::size_t ago = side == position_.turn() ? 2 : 1;
    return ply_ >= ago ? moves_[ply_ - ago] : Move::none();
}

void Game::play(Move move) {
    if (is_at_end() || moves_[ply_] != move) {
        moves_.resize(ply_);
        moves_.push_back(move);
    }
    step_forward();
}

bool Game::step_forward() {
    if (is_at_end()) return false;
    history_.push_back(position_.key());
    position_.play_or_pass(moves_[ply_++]);
    if (position_.clock() == 0) history_.clear();
    // Anything older is past the fifty-move rule.
    if (history_.size() > fifty_move_plies) history_.erase(history_.begin());
    return true;
}

Game Game::at(std::size_t ply) const {
    Game game = ply >= ply_ ? *this : Game{start_, moves_};
    while (game.ply_ < ply) game.step_forward();
    return game;
}

bool Game::has_repetition() const {
    return std::ranges::any_of(
        history_, [&](Key key) { return key == position_.key() || std::ranges::count(history_, key) > 1; });
}

bool Game::is_drawn_by_rule() const {
    return position_.clock() >= fifty_move_plies || std::ranges::count(history_, position_.key()) >= 2;
}

std::optional<Termination> Game::termination() const {
    if (!has_legal_move(position_)) return position_.in_check() ? Termination::checkmate : Termination::stalemate;
    if (is_insufficient_material(position_.board())) return Termination::insufficient_material;
    if (!is_drawn_by_rule()) return std::nullopt;
    return position_.clock() >= fifty_move_plies ? Termination::fifty_moves : Termination::repetition;
}

}  // namespace korol
