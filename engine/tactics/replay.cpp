#include "engine/tactics/replay.hpp"

#include "engine/chess/castling.hpp"
#include "engine/chess/material.hpp"
#include "engine/chess/movegen.hpp"
#include "engine/tactics/material_search.hpp"

namespace korol::tactics {
namespace {

bool is_recapture(const Game& game, Move move) {
    const Position& position = game.position();
    if (!position.is_capture(move)) return false;
    const int taken = points_taken(position, move);
    if (game.ply() == 0) {
        return position.clock() == 0 && position.diagram().move_number > 1 &&
               material_lead(position.board(), position.turn()) == -taken;
    }
    const Position before = game.at(game.ply() - 1).position();
    const Move last = game.last_move(before.turn());
    return last && last.to() == move.to() && points_taken(before, last) >= taken;
}

}  // namespace

Replay::Replay(const Game& game, std::span<const Move> line)
    : moves_(line.begin(), line.end()),
      positions_{game.position()},
      takes_back_(!line.empty() && is_recapture(game, line.front())) {
    for (const Move each : line) positions_.push_back(positions_.back().after(each));
}

bool Replay::ends_in_mate() const {
    return size() % 2 == 1 && positions_.back().in_check() && !has_legal_move(positions_.back());
}

int Replay::gain(int ply) const { return material_lead(board(ply), attacker()) - material_lead(board(0), attacker()); }

Square Replay::landing(int ply) const {
    return move(ply).is_castling() ? Castling::of(move(ply)).rook_target() : move(ply).to();
}

std::optional<int> Replay::capture_of(Square square, int ply) const {
    for (; ply < size(); ++ply) {
        const Move next = move(ply);
        if (is_capture(ply) && next.victim_square() == square) return ply;
        if (square == (next.is_castling() ? next.to() : next.from())) square = landing(ply);
    }
    return std::nullopt;
}

}  // namespace korol::tactics
