#include "engine/query/sequence.hpp"

#include "engine/chess/movegen.hpp"
#include "engine/chess/playback.hpp"

namespace korol {
namespace {

bool has_squares(const MovePattern& pattern, Move move) {
    if (pattern.castling) return move.is_castling() && Castling::of(move).wing() == pattern.castling;
    // Coordinates give a castling by the king's square or by the rook's.
    return (pattern.to == move.to() || pattern.to == destination(move)) && pattern.from.contains(move.from()) && move;
}

/// Requires that the move has the pattern's squares.
bool has_men(const MovePattern& pattern, Move move, const Board& board) {
    if (pattern.castling) return true;
    if (move.is_castling()) return !pattern.role && !pattern.promotion && !pattern.says_capture;
    const Role role = board.role_on(move.from());
    return pattern.role.value_or(role) == role &&
           (!pattern.promotion || (move.is_promotion() && move.promoted() == pattern.promotion)) &&
           (!pattern.says_capture || board.occupied().contains(move.victim_square()));
}

bool shows(Sequence::Check check, const Diagram& diagram) {
    if (check == Sequence::Check::any) return true;
    return diagram.board.checkers(diagram.turn).any() &&
           (check == Sequence::Check::check || !has_legal_move(*Position::from(diagram)));
}

}  // namespace

bool Sequence::has_targets(std::span<const Move> moves) const {
    const auto fits = [](const Step& step, Move move) { return !step.move || has_squares(*step.move, move); };
    return std::ranges::equal(steps_, moves.first(steps_.size()), fits);
}

bool Sequence::is_played(std::span<const Move> moves, Diagram diagram) const {
    Playback game{diagram};
    for (std::size_t ply = 0; ply < steps_.size(); ++ply) {
        const auto& [pattern, check] = steps_[ply];
        if (pattern && !has_men(*pattern, moves[ply], game.board())) return false;
        game.play(moves[ply]);
        if (!shows(check, game.settle())) return false;
    }
    return true;
}

Sequence Sequence::mirrored() const {
    Sequence other = *this;
    for (auto& [move, check] : other.steps_) {
        if (!move) continue;
        move->from = move->from.flipped();
        move->to = relative(Color::black, move->to);
    }
    return other;
}

}  // namespace korol
