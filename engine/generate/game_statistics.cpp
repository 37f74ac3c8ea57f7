#include "engine/generate/game_statistics.hpp"

#include "engine/generate/casual_game.hpp"

namespace korol {

const GameStatistics& GameStatistics::shared() {
    static const GameStatistics statistics;
    return statistics;
}

GameStatistics::GameStatistics() {
    constexpr int games = 100;
    CasualPlayer player;
    Rng rng{0};
    for (int game = 0; game < games; ++game) {
        Position position = Position::start();
        for (const Move move : play_casual_game(player, Resigning::never, rng)) {
            position.play(move);
            count(position.board());
        }
    }
}

void GameStatistics::count(const Board& board) {
    const int men = board.occupied().size();
    for (const Square square : board.occupied())
        ++visits_[men / men_per_phase][board.role_on(square)][relative(board.color_on(square), square)];

    const Material material = material_of(board);
    std::vector<Material>& seen = materials_[men];
    if (!has_extra_pieces(material) && (seen.empty() || seen.back() != material)) seen.push_back(material);
}

Square GameStatistics::draw_square(Piece piece, int men, SquareSet allowed, Rng& rng) const {
    const BySquare<int>& visits = visits_[men / men_per_phase][piece.role];
    // No square is ruled out, since the request may need it.
    const auto weight = [&](Square square) { return 1 + visits[relative(piece.color, square)]; };
    int total = 0;
    for (const Square square : allowed) total += weight(square);
    int rest = rng.below(total);
    return *std::find_if(allowed.begin(), SquareSet::end(),
                         [&](Square square) { return (rest -= weight(square)) < 0; });
}

}  // namespace korol
