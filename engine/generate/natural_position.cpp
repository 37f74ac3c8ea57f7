#include "engine/generate/natural_position.hpp"

#include "engine/chess/movegen.hpp"
#include "engine/generate/casual_game.hpp"
#include "engine/search/see.hpp"

namespace korol {
namespace {

struct Moment {
    Position position;
    std::ptrdiff_t ply;
    /// How it came about.
    Position before;
    Move move;
};

/// Those with the wanted men, in random order.
std::vector<Moment> moments_of(const std::vector<Move>& game, const RandomRequest& request, CountRange men, Rng& rng) {
    // The first few positions are much the same in every game.
    constexpr std::ptrdiff_t opening_plies = 6;
    // A search for a mate is slow, and mostly in vain unless the game is about to end.
    constexpr std::ptrdiff_t closing_plies = 12;
    const std::ptrdiff_t first = std::max(opening_plies, request.query.mate ? std::ssize(game) - closing_plies : 0);
    std::vector<Moment> moments;
    Moment now{Position::start(), 0, Position::start(), Move::none()};
    for (const Move move : game) {
        now = {now.position.after(move), now.ply, now.position, move};
        const Board& board = now.position.board();
        const bool has_men = request.query.material() || (men.distance_to(board.occupied().size()) == 0 &&
                                                          (request.promoted || !has_extra_pieces(material_of(board))));
        if (++now.ply >= first && has_men) moments.push_back(now);
    }
    rng.shuffle(moments);
    return moments;
}

/// The moment, or else one that another quiet and safe move would have led to. That makes one game as good as many.
std::optional<Moment> with_glimpse(Moment moment, const RandomRequest& request, Rng& rng) {
    if (request.glimpses(moment.position)) return moment;
    if (moment.before.is_capture(moment.move) || moment.before.in_check()) return std::nullopt;
    MoveList moves = quiet_moves(moment.before);
    rng.shuffle(moves);
    for (const Move move : moves) {
        if (!see_at_least(moment.before, move, 0)) continue;
        if (const Position other = moment.before.after(move); request.glimpses(other))
            return Moment{other, moment.ply, moment.before, move};
    }
    return std::nullopt;
}

}  // namespace

std::optional<RandomPosition> find_in_games(const RandomRequest& request, CountRange men, Matcher& matcher, Rng& rng,
                                            const Checkpoint& go_on) {
    // A common request is met in the first game. The later ones are played out, for mates and for few men.
    constexpr int usual_games = 16;
    const int all_games = request.glimpses && !request.query.material() ? 50 * usual_games : usual_games;
    const int resigned_games = request.query.mate ? 0 : request.glimpses ? all_games : 6;
    // Of positions looked ahead to, as for a mate.
    int effort_left = 4'000'000;

    CasualPlayer player;
    for (int played = 0; played < all_games; ++played) {
        if (played > 10 * usual_games && !go_on()) break;
        const std::vector<Move> game =
            play_casual_game(player, played < resigned_games ? Resigning::when_lost : Resigning::never, rng);
        for (const Moment& played_moment : moments_of(game, request, men, rng)) {
            const std::optional<Moment> moment =
                request.glimpses ? with_glimpse(played_moment, request, rng) : played_moment;
            if (!moment) continue;
            const Position& position = moment->position;
            if (matcher.is_promising(position) && matcher.matches(position) && request.accepts(position)) {
                Proof proof(game.begin(), game.begin() + moment->ply);
                proof.back() = moment->move;
                return RandomPosition{without_idle_en_passant(position.diagram()), std::move(proof)};
            }
            effort_left -= matcher.take_effort();
            if (effort_left < 0) return std::nullopt;
        }
    }
    return std::nullopt;
}

}  // namespace korol
