#include "engine/search/skill.hpp"

#include <cmath>

#include "engine/base/rng.hpp"
#include "engine/chess/movegen.hpp"

namespace korol {
namespace {

/// Measured by matches, as the manual describes. Another network, or another search, needs them again.
constexpr std::array<Skill::Handicap, 7> ladder{{
    {.elo = Skill::lowest_elo, .nodes = 3, .noise = 50, .greed = 120, .blindness = 2.6},
    {.elo = 800, .nodes = 20, .noise = 22, .greed = 90, .blindness = 0.48},
    {.elo = 1200, .nodes = 55, .noise = 12, .greed = 60, .blindness = 0.115},
    {.elo = 1500, .nodes = 185, .noise = 10, .greed = 50, .blindness = 0.036},
    {.elo = 2000, .nodes = 6800, .noise = 10, .greed = 10, .blindness = 0.0016},
    {.elo = 2500, .nodes = 115000, .noise = 2, .greed = 1, .blindness = 0.0001},
    {.elo = Skill::highest_elo, .nodes = 1300000, .noise = 1, .greed = 0.1, .blindness = 0.00001},
}};

constexpr int elo_of_level_0 = 1000;
constexpr int elo_per_level = 80;

constexpr int elo_of_queen_mate = 1200;
constexpr int elo_of_rook_mate = 1400;
constexpr double nodes_of_learnt_mate = 10'000;

/// Strength goes by the logarithm of each handicap.
double geometric_lerp(double low, double high, double share) { return low * std::pow(high / low, share); }

/// Going back, going far and the knight's jump each make a move harder to see.
int obscurity_of(const Position& position, Move move) {
    const Color side = position.turn();
    const int retreat = relative_rank(side, move.to()) < relative_rank(side, move.from());
    const int from_afar = distance(move.from(), move.to()) >= 3;
    const int by_knight = position.board().role_on(move.from()) == Role::knight;
    return 1 + 2 * (retreat + from_afar + by_knight);
}

/// A player looks for what can be taken, though not for what the opponent can take. So many times more easily is a man
/// seen who is there for the taking.
constexpr ByRole<double> allure{3, 7, 7, 10, 80, 1};

/// As a share of a capture's.
constexpr double appeal_of_threat = 0.4;

/// The man that moves gives check, or attacks one who is worth more.
bool threatens(const Position& position, Move move) {
    const Board& board = position.board();
    const Piece piece = board.piece_on(move.from());
    if (piece.role == Role::king) return false;
    SquareSet dearer = board.men(Role::king);
    for (const Role role : roles) dearer |= board.men(role).only_if(points[role] > points[piece.role]);
    return attacks(piece, move.to(), board.occupied() - move.from()).meets(dearer - board.men(piece.color));
}

/// At the most, as a factor: even a beginner looks for a mate.
constexpr double obscurity_of_mate = 0.25;

/// A shallow search has no plan, and would move to and fro. A deep one may have its reasons.
constexpr int obscurity_of_shuffle = 1000;

/// The man that moved last goes back, though nothing attacks him and he takes nothing.
bool is_shuffle(const Game& game, Move move) {
    const Position& position = game.position();
    const Move own = game.last_move(position.turn());
    return own && move.from() == own.to() && move.to() == own.from() && !position.is_capture(move) &&
           !position.board().attacked_by(opposite(position.turn())).contains(move.from());
}

/// Every beginner is taught to castle, and to bring out the knights and bishops.
bool is_development(const Position& position, Move move) {
    const Role role = position.board().role_on(move.from());
    const bool is_minor = role == Role::knight || role == Role::bishop;
    const bool is_at_home = relative_rank(position.turn(), move.from()) == 0;
    return move.is_castling() || (is_minor && is_at_home && !position.is_capture(move));
}

/// Nobody misses a check, or the man that has just taken or the pawn that has just come up.
bool is_unmissable(const Position& position, Move last, Move move) {
    return position.in_check() || (last && move.to() == last.to() && position.clock() == 0);
}

}  // namespace

Skill Skill::at_elo(int elo, std::uint64_t seed) {
    const auto above = std::ranges::lower_bound(ladder.begin() + 1, ladder.end() - 1, elo, {}, &Handicap::elo);
    const auto below = above - 1;
    const double share = static_cast<double>(elo - below->elo) / (above->elo - below->elo);
    const auto between_rungs = [&](double Handicap::* part) {
        return geometric_lerp((*below).*part, (*above).*part, share);
    };
    Skill skill;
    skill.handicap_ = {elo, between_rungs(&Handicap::nodes), between_rungs(&Handicap::noise),
                       between_rungs(&Handicap::greed), between_rungs(&Handicap::blindness)};
    skill.seed_ = seed;
    return skill;
}

Skill Skill::at_level(int level, std::uint64_t seed) {
    return level == full_level ? Skill{} : at_elo(elo_of_level_0 + elo_per_level * level, seed);
}

Skill Skill::in(const Position& position) const {
    const Board& board = position.board();
    const auto knows = [&](Role role, int from) { return elo() >= from && board.men(position.turn(), role).any(); };
    const bool is_bare = board.men(opposite(position.turn())).single();
    if (is_full() || !is_bare || !(knows(Role::queen, elo_of_queen_mate) || knows(Role::rook, elo_of_rook_mate)))
        return *this;
    Skill skill = *this;
    skill.handicap_ = {.elo = handicap_->elo, .nodes = std::max(handicap_->nodes, nodes_of_learnt_mate)};
    return skill;
}

Limits Skill::restrict(Limits limits) const {
    if (is_full()) return limits;
    const auto nodes = static_cast<std::uint64_t>(handicap_->nodes);
    limits.nodes = std::min(limits.nodes.value_or(nodes), nodes);
    return limits;
}

Score Skill::appeal(const Position& position, Move move) const {
    if (is_full()) return 0;
    const double share = position.is_capture(move) ? 1 : threatens(position, move) ? appeal_of_threat : 0;
    return static_cast<Score>(share * handicap_->greed);
}

Score Skill::misjudgement(const Position& position) const {
    const auto range = static_cast<Score>(handicap_->noise);
    return Rng{seed_, position.key()}.between(-range, range);
}

bool Skill::misses(Move move, double obscurity) const {
    const double odds = handicap_->blindness * obscurity;
    constexpr int million = 1'000'000;
    return Rng{seed_, (move.from() | move.to()).bits()}.below(million) < million * odds / (1 + odds);
}

bool Skill::overlooks(const Position& position, Move last, Move move) const {
    return !is_unmissable(position, last, move) && misses(move, obscurity_of(position, move));
}

bool Skill::considers(const Game& game, Move move) const {
    const Position& position = game.position();
    if (is_shuffle(game, move)) return !misses(move, obscurity_of_shuffle);
    if (is_development(position, move) || is_unmissable(position, game.last_move(opposite(position.turn())), move))
        return true;
    double obscurity = obscurity_of(position, move);
    if (position.is_capture(move)) obscurity /= allure[position.board().role_on(move.victim_square())];
    // The better a player is, the surer the habit of looking for a mate first.
    if (const Position next = position.after(move); next.in_check() && !has_legal_move(next))
        obscurity *= std::min(handicap_->blindness, obscurity_of_mate);
    return !misses(move, obscurity);
}

}  // namespace korol
