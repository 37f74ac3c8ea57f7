#include "engine/review/second_look.hpp"

#include "engine/chess/movegen.hpp"
#include "engine/tactics/material_search.hpp"

namespace korol::review {
namespace {

/// A search may put a check or a finesse before the capture that any player would make. If that capture is about as
/// good, this is its line.
std::optional<Estimate> plainer_line(const Game& game, Score score, Move first, Assessor& assessor) {
    constexpr std::uint64_t nodes = 30'000;
    constexpr double about_as_good = 0.05;
    if (is_mate(score)) return std::nullopt;
    const Position& position = game.position();
    Move plain = first;
    for (const Move capture : noisy_moves(position)) {
        if (tactics::points_taken(position, capture) > tactics::points_taken(position, plain) &&
            tactics::gains_by_force(position, capture, 1, 1))
            plain = capture;
    }
    if (plain == first) return std::nullopt;
    Estimate found = assessor.assess(after(game, plain), nodes).before(plain);
    return chances_lost(score, found.score) < about_as_good ? std::optional{std::move(found)} : std::nullopt;
}

int sign_of(Score score) { return int{score > 0} - int{score < 0}; }

}  // namespace

bool ends_alike(const Game& game, const Estimate& best, const Estimate& played, Assessor& assessor) {
    if (best.is_exact) return played.is_exact && sign_of(best.score) == sign_of(played.score);
    // A search overrates many an ending. Where its own line runs into a table, that knows better.
    if (played.is_exact && assessor.prober().covers(game.position().after(played.line.front()))) {
        Position position = game.position();
        for (const Move move : best.line) {
            position.play(move);
            const auto outcome = assessor.prober().covers(position) ? assessor.prober().probe(position) : std::nullopt;
            if (!outcome) continue;
            const int result = sign_of(outcome->merit()) * (position.turn() == game.position().turn() ? 1 : -1);
            return result <= sign_of(played.score);
        }
    }
    // The search after the move has had a ply's start in finding a mate. The better move gets the same.
    constexpr std::uint64_t nodes = 150'000;
    if (!is_mate(played.score) || played.score > 0 || best.score > 0) return false;
    const Score theirs = assessor.assess(after(game, best.line.front()), nodes).score;
    return is_mate(theirs) && theirs > 0;
}

void make_tellable(const Game& game, Estimate& best, Estimate& played, Assessor& assessor) {
    const Move mistake = played.line.front();
    if (auto plain = plainer_line(game, best.score, best.line.front(), assessor);
        plain && plain->line.front() != mistake)
        best.line = std::move(plain->line);
    if (played.line.size() > 1) {
        if (const auto plain = plainer_line(after(game, mistake), -played.score, played.line[1], assessor))
            played.line = plain->before(mistake).line;
    }
    assessor.complete_line(game, best);
    assessor.complete_line(game, played);
}

}  // namespace korol::review
