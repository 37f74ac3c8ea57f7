#include "engine/reach/prove/route_search.hpp"

#include <limits>
#include <span>

#include "engine/chess/key.hpp"

namespace korol {
namespace {

// What a state is charged for. The lowest score is looked at first.
constexpr int per_move_left = 28;
constexpr int per_blocker = 20;
constexpr int per_check = 18;
constexpr int per_missing_knight = 30;
constexpr int per_step_from_goal = 3;
constexpr int per_ply = 2;

constexpr int candidate_bits = 16;
constexpr std::int32_t queued = std::numeric_limits<std::int32_t>::max();

int candidate_of(std::int32_t rank) { return rank & ((1 << candidate_bits) - 1); }

/// Roughly, and on an empty board. By role, goal and square.
const auto steps_to_goal = [] {
    ByRole<BySquare<BySquare<std::uint8_t>>> table{};
    for (const Role role : roles) {
        for (const Square goal : SquareSet::all()) {
            const SquareSet near = attacks({Color::white, role}, goal, {});
            for (const Square from : SquareSet::all() - goal) {
                const int far = role == Role::knight ? 2 + distance(from, goal) / 4 : 2;
                table[role][goal][from] = role == Role::king ? distance(from, goal) : near.contains(from) ? 1 : far;
            }
        }
    }
    return table;
}();

SquareSet missing_knights(const BackwardState& state) {
    return state.vacant_homes & Diagram::start().board.men(Role::knight);
}

SquareSet squares_crossed(const RouteStep& step) { return between(step.now(), step.before()) | step.before(); }

}  // namespace

[[gnu::flatten]] bool RouteSearch::run(BackwardState& state, BackwardGame& game, const Route& route,
                                       const Acceptance& accept) {
    route_ = &route;
    nodes_.reserve(patience_.route_nodes);
    if (!route.empty()) side_ = state.board.color_on(route[0].now());
    nodes_.clear();
    candidates_.clear();
    ranks_.clear();
    queue_.clear();
    keys_.assign(1, 0);
    key_marks_ = 1;
    nodes_.push_back({.state = state, .move = Move::none(), .parent = -1, .progress = 0, .drift = 0});
    assess(nodes_.front());
    expand(0, true);

    while (!queue_.empty() && std::ssize(nodes_) < patience_.route_nodes) {
        std::ranges::pop_heap(queue_, std::greater{});
        const Candidate candidate = candidates_[candidate_of(queue_.back())];
        queue_.pop_back();
        if (candidate.kind == Candidate::Kind::other_moves || candidate.kind == Candidate::Kind::assessed) {
            expand(candidate.parent, candidate.kind == Candidate::Kind::assessed);
            continue;
        }

        if (candidate.kind == Candidate::Kind::aside) queue_best_aside(nodes_[candidate.parent]);
        const std::size_t fresh = nodes_.size();
        follow(candidate);
        if (nodes_.size() == fresh) continue;
        const Node& node = nodes_.back();
        if (is_done(node) && accept(node.state)) {
            state = node.state;
            const auto length = std::ssize(game);
            for (const Node* at = &node; at->parent >= 0; at = &nodes_[at->parent]) game.push_back(at->move);
            std::reverse(game.begin() + length, game.end());
            return true;
        }
        queue(add({node.score, static_cast<int>(fresh), 0, Move::none(), Candidate::Kind::assessed}));
    }
    return false;
}

bool RouteSearch::is_done(const Node& node) const {
    const bool arrived = route_->empty() ? missing_knights(node.state).empty() : node.progress == std::ssize(*route_);
    return arrived && node.state.board.checkers(opposite(node.state.mover)).empty();
}

/// Scores a state by walking the rest of the route on a copy of the board.
void RouteSearch::assess(Node& node) const {
    const std::span rest{route_->begin() + node.progress, route_->end()};
    const Color them = opposite(side_);
    node.score = node.drift + per_move_left * static_cast<int>(rest.size());
    if (rest.empty()) return;

    for (const RouteStep& step : rest) node.path |= squares_crossed(step);
    Board board = node.state.board;
    for (const Square blocker : (node.path & board.occupied()) - rest.front().now()) {
        node.score += per_blocker;
        // Until the enemy king is out of the way, there is no telling which checks it will get.
        if (board.role_on(blocker) == Role::king) return;
        board.remove(blocker);
    }
    const bool is_king = board.role_on(rest.front().now()) == Role::king;
    for (const RouteStep& step : rest) {
        retract(board, side_, step.retraction);
        const SquareSet given = board.checkers(them);
        // A king may step back into one check, if the other side then takes that back.
        const SquareSet taken = is_king ? board.checkers(side_) : SquareSet{};
        node.score += per_check * (given.size() + taken.size());
        node.culprits |= given | taken;
        if (given.any()) node.culprits |= board.king(them);
    }
}

/// Adds the node that a candidate leads to, unless it is illegal or known.
void RouteSearch::follow(const Candidate& candidate) {
    const Node& parent = nodes_[candidate.parent];
    const BackwardState& state = parent.state;
    const bool on_route = candidate.kind == Candidate::Kind::on_route;
    RouteStep step = on_route ? (*route_)[parent.progress] : RouteStep{{candidate.move}};
    const SquareSet knights = missing_knights(state) & SquareSet::rank(state.mover, 7);
    const bool revives = !on_route && knights.any() && !parent.path.contains(step.now()) &&
                         !knight_attacks(step.now()).contains(state.board.king(state.mover));
    if (revives) step = {{candidate.move, Role::knight}, knights.first()};

    const Piece piece = state.board.piece_on(step.now());
    const std::uint64_t key = keys_[candidate.parent] ^ piece_key(piece, step.now()) ^ piece_key(piece, step.before()) ^
                              1 ^ (on_route ? scramble(parent.progress + 1) : 0) ^
                              (step.retraction.victim ? scramble(~index(step.now())) : 0);
    if (key_marks_[key >> 54] && std::ranges::find(keys_, key) != keys_.end()) return;

    Node& node = nodes_.emplace_back(parent);
    node.state.play(step);
    if (node.state.board.checkers(node.state.mover).any()) return nodes_.pop_back();
    node.move = step.retraction.move;
    node.parent = candidate.parent;
    node.progress += int{on_route};
    node.drift = candidate.drift - (revives ? per_missing_knight : 0);
    node.path = node.culprits = {};
    assess(node);
    keys_.push_back(key);
    key_marks_[key >> 54] = true;
}

/// If the routed man can go on, the other moves are only listed should that lead nowhere.
[[gnu::noinline, gnu::flatten]] void RouteSearch::expand(int index, bool route_first) {
    Node& node = nodes_[index];
    const BackwardState& state = node.state;
    const Board& board = state.board;
    SquareSet movers = (board.men(state.mover) & state.pieces()) - state.unmoved;

    if (node.progress < std::ssize(*route_)) {
        const RouteStep& next = (*route_)[node.progress];
        movers -= next.now();
        if (route_first && state.mover == side_ && !squares_crossed(next).meets(board.occupied())) {
            queue(add({node.score - per_move_left, index, node.drift + per_ply, next.retraction.move,
                       Candidate::Kind::on_route}));
            queue(add({node.score - per_blocker, index, 0, Move::none(), Candidate::Kind::other_moves}));
            return;
        }
    }

    // A check can only be taken back by the man that gives it, or by one that steps into its line.
    const Square their_king = board.king(opposite(state.mover));
    const SquareSet checkers = board.attackers(state.mover, their_king);
    const SquareSet shields = checkers.empty() ? SquareSet::all() : between(their_king, checkers.first());
    node.first_aside = static_cast<int>(candidates_.size());
    for (const Square now : movers) {
        const Piece piece = board.piece_on(now);
        const BySquare<std::uint8_t>& steps = steps_to_goal[piece.role][state.goals[now]];
        const int weight = state.is_original_knight(now) ? 0 : per_step_from_goal;
        const int relief = per_blocker * int{node.path.contains(now)} + per_check * int{node.culprits.contains(now)};
        const int drift = node.drift + per_ply - weight * steps[now];

        SquareSet origins =
            board.attacks_from(now) - board.occupied() - attacks(piece, their_king, board.occupied() - now);
        if (!checkers.contains(now)) origins &= shields;
        const SquareSet risky = piece.role == Role::king ? board.attacked_by(opposite(state.mover)) : SquareSet{};
        std::uint64_t noise = rng_.next();
        for (const Square before : origins) {
            const int after = drift + weight * steps[before];
            const int trouble =
                per_blocker * int{node.path.contains(before)} + per_check * int{risky.contains(before)} / 2;
            noise >>= 2;
            add({node.score + after - node.drift + trouble - relief + static_cast<int>(noise & 3),
                 index,
                 after,
                 {before, now},
                 Candidate::Kind::aside});
        }
    }
    node.end_of_asides = static_cast<int>(candidates_.size());
    queue_best_aside(node);
}

inline int RouteSearch::add(const Candidate& candidate) {
    const int index = static_cast<int>(candidates_.size());
    assert(std::abs(candidate.score) < 1 << (31 - candidate_bits) && index < 1 << candidate_bits);
    candidates_.push_back(candidate);
    ranks_.push_back(candidate.score * (1 << candidate_bits) + index);
    return index;
}

void RouteSearch::queue(int candidate) {
    queue_.push_back(std::exchange(ranks_[candidate], queued));
    std::ranges::push_heap(queue_, std::greater{});
}

/// Few of a node's moves aside are ever tried, so only the best that is left waits in the queue.
void RouteSearch::queue_best_aside(const Node& node) {
    std::int32_t best = queued;
    for (int i = node.first_aside; i < node.end_of_asides; ++i) best = std::min(best, ranks_[i]);
    if (best != queued) queue(candidate_of(best));
}

}  // namespace korol
