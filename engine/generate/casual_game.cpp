#include "engine/generate/casual_game.hpp"

#include "engine/chess/material.hpp"

namespace korol {

std::vector<Move> play_casual_game(CasualPlayer& player, Resigning resigning, Rng& rng) {
    constexpr std::size_t longest_game = 300;
    // A deficit counts only once it has lasted, since it may be the middle of an exchange.
    constexpr int hopeless_points = 7;
    constexpr int hopeless_plies = 6;

    Game game{Position::start()};
    std::vector<Move> moves;
    for (int lopsided = 0; lopsided < hopeless_plies && moves.size() < longest_game && !game.termination();) {
        game.play(moves.emplace_back(player.choose(game, rng)));
        const bool is_lost = std::abs(material_lead(game.position().board(), Color::white)) >= hopeless_points;
        lopsided = is_lost && resigning == Resigning::when_lost ? lopsided + 1 : 0;
    }
    return moves;
}

}  // namespace korol
