#include "tests/support/samples.hpp"

#include <cstdlib>

#include "engine/chess/movegen.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/text/names.hpp"

namespace korol::test {

Diagram diagram(std::string_view fen) {
    Notes notes;
    return *read_fen(fen, Variant::standard, notes);
}

Position playable(std::string_view fen) { return *Position::from(diagram(fen)); }
Square square(std::string_view name) { return to_square(name).value(); }
Move move(const Position& position, std::string_view text) { return *read_move(position, text); }

Diagram scattered_diagram(Rng& rng) {
    Diagram result;
    Board& board = result.board;
    result.turn = rng.pick(colors);
    for (int men = rng.one_in(10) ? rng.below(200) : rng.below(34); men > 0; --men) {
        const Color side = rng.pick(colors);
        const Role role = rng.one_in(3) ? Role::pawn : roles[rng.below(5)];
        board.replace(static_cast<Square>(rng.below(64)), {side, role});
    }
    // Chance alone would hardly ever allow castling or en passant.
    for (const Color side : colors) {
        const SquareSet home = SquareSet::rank(side, 0);
        const bool standard = rng.one_in(2);
        const bool castles = rng.one_in(2);
        for (const int corner : {0, 7}) {
            if (castles)
                board.replace(standard ? relative(side, square_at(corner, 0)) : rng.pick(home), {side, Role::rook});
        }
        const Square king = rng.pick(castles ? home : SquareSet::all());
        board.replace(castles && standard ? relative(side, Square::e1) : king, {side, Role::king});
    }
    if (rng.one_in(3)) {
        const Square victim = rng.pick(SquareSet::rank(result.turn, 4));
        board.replace(victim, {opposite(result.turn), Role::pawn});
        board.replace(rng.pick(SquareSet{victim}.beside()), {result.turn, Role::pawn});
        result.en_passant = victim + forward_step(result.turn);
    }
    result.castling = board.men(Role::rook) & back_ranks;
    repair(result);
    return result;
}

Position scattered_position(Rng& rng) {
    for (;;) {
        if (const auto position = Position::from(scattered_diagram(rng))) return *position;
    }
}

Position random_game(Rng& rng, int plies) {
    Position position = Position::start();
    for (; plies > 0 && has_legal_move(position); --plies) position.play(rng.pick(legal_moves(position)));
    return position;
}

Position with_colors_swapped(const Position& position) {
    return *Position::from({mirrored(position.diagram()).board, opposite(position.turn())});
}

int cases(int usual) {
    const char* scale = std::getenv("KOROL_TEST_SCALE");
    return scale == nullptr ? usual : usual * std::stoi(scale);
}

}  // namespace korol::test
