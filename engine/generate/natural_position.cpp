#include "engine/generate/natural_position.hpp"

#include "engine/generate/casual_game.hpp"

namespace korol {
namespace {

struct Moment {
    Position position;
    std::ptrdiff_t ply;
};

/// Those with the wanted men, in random order.
std::vector<Moment> moments_of(const std::vector<Move>& game, const RandomRequest& request, CountRange men, Rng& rng) {
    // The first few positions are much the same in every game.
    constexpr std::ptrdiff_t opening_plies = 6;
    // A search for a mate is slow, and mostly in vain unless the game is about to end.
    constexpr std::ptrdiff_t closing_plies = 12;
    const std::ptrdiff_t first = std::max(opening_plies, request.query.mate ? std::ssize(game) - closing_plies : 0);
    std::vector<Moment> moments;
    Moment now{Position::start(), 0};
    for (const Move move : game) {
        now.position.play(move);
        const Board& board = now.position.board();
        const bool has_men = request.query.material || (men.distance_to(board.occupied().size()) == 0 &&
                                                        (request.promoted || !has_extra_pieces(material_of(board))));
        if (++now.ply >= first && has_men) moments.push_back(now);
    }
    rng.shuffle(moments);
    return moments;
}

}  // namespace

std::optional<RandomPosition> find_in_games(const RandomRequest& request, CountRange men, Matcher& matcher, Rng& rng,
                                            const Checkpoint& go_on) {
    // A common request is met in the first game. The later ones are played out, for mates and for few men.
    constexpr int usual_games = 16;
    const int all_games = request.rare && !request.query.material ? (request.hurried ? 1000 : 2000) : usual_games;
    const int resigned_games = request.query.mate ? 0 : request.rare ? all_games : 6;
    // Of positions looked ahead to, as for a mate.
    int effort_left = 4'000'000;

    CasualPlayer player;
    for (int played = 0; played < all_games; ++played) {
        if (played > 20 * usual_games && !go_on()) break;
        const std::vector<Move> game =
            play_casual_game(player, played < resigned_games ? Resigning::when_lost : Resigning::never, rng);
        for (const auto& [position, ply] : moments_of(game, request, men, rng)) {
            if (matcher.is_promising(position) && matcher.matches(position) && request.accepts(position))
                return RandomPosition{without_idle_en_passant(position.diagram()),
                                      Proof(game.begin(), game.begin() + ply)};
            effort_left -= matcher.take_effort();
            if (effort_left < 0) return std::nullopt;
        }
    }
    return std::nullopt;
}

}  // namespace korol
