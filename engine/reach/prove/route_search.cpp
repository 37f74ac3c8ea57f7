#include "engine/reach/prove/route_search.hpp"

#include "engine/chess/key.hpp"

namespace korol {
namespace {

// What a scene is charged for. The lowest score is looked at first.
constexpr int per_move_left = 28;
constexpr int per_blocker = 20;
constexpr int per_check = 18;
constexpr int per_missing_knight = 30;
constexpr int per_step_from_goal = 3;
constexpr int per_ply = 2;

constexpr int most_nodes = 100;
constexpr int lead_bits = 16;

/// Roughly, and on an empty board.
int steps_between(Role role, Square from, Square goal) {
    if (from == goal) return 0;
    if (role == Role::king) return distance(from, goal);
    if (attacks({Color::white, role}, goal, {}).contains(from)) return 1;
    return role == Role::knight ? 2 + distance(from, goal) / 4 : 2;
}

SquareSet missing_knights(const Scene& scene) { return scene.vacant_homes & Diagram::start().board.men(Role::knight); }

SquareSet squares_crossed(const Cue& cue) { return between(cue.now(), cue.before()) | cue.before(); }

}  // namespace

bool ErrandRunner::run(Scene& scene, BackwardGame& game, const Route& route, const Acceptance& accept) {
    route_ = &route;
    if (!route.empty()) runner_side_ = scene.board.color_on(route[0].now());
    nodes_.clear();
    leads_.clear();
    queue_.clear();
    nodes_.push_back({.scene = scene, .key = 0, .move = Move::none(), .parent = -1, .progress = 0, .drift = 0});
    assess(nodes_.front());
    expand(0, true);

    while (!queue_.empty() && nodes_.size() < most_nodes) {
        std::ranges::pop_heap(queue_, std::greater{});
        const Lead lead = leads_[queue_.back() & ((1U << lead_bits) - 1)];
        queue_.pop_back();
        if (lead.kind == Lead::Kind::other_moves || lead.kind == Lead::Kind::assessed) {
            expand(lead.parent, lead.kind == Lead::Kind::assessed);
            continue;
        }

        const std::size_t fresh = nodes_.size();
        follow(lead);
        if (nodes_.size() == fresh) continue;
        const Node& node = nodes_.back();
        if (is_done(node) && accept(node.scene)) {
            scene = node.scene;
            const auto length = std::ssize(game);
            for (const Node* step = &node; step->parent >= 0; step = &nodes_[step->parent]) game.push_back(step->move);
            std::reverse(game.begin() + length, game.end());
            return true;
        }
        push({node.score, static_cast<int>(fresh), 0, Move::none(), Lead::Kind::assessed});
    }
    return false;
}

bool ErrandRunner::is_done(const Node& node) const {
    const bool arrived = route_->empty() ? missing_knights(node.scene).empty() : node.progress == std::ssize(*route_);
    return arrived && node.scene.board.checkers(opposite(node.scene.mover)).empty();
}

/// Scores a scene by walking the rest of the route on a copy of the board.
void ErrandRunner::assess(Node& node) const {
    const std::span rest{route_->begin() + node.progress, route_->end()};
    const Color them = opposite(runner_side_);
    node.score = node.drift + per_move_left * static_cast<int>(rest.size());
    if (rest.empty()) return;

    for (const Cue& cue : rest) node.path |= squares_crossed(cue);
    Board board = node.scene.board;
    for (const Square blocker : (node.path & board.occupied()) - rest.front().now()) {
        node.score += per_blocker;
        // Until the enemy king is out of the way, there is no telling which checks it will get.
        if (board.role_on(blocker) == Role::king) return;
        board.remove(blocker);
    }
    const bool is_king = board.role_on(rest.front().now()) == Role::king;
    for (const Cue& cue : rest) {
        retract(board, runner_side_, cue.retraction);
        const SquareSet given = board.checkers(them);
        // A king may step back into one check, if the other side then takes that back.
        const SquareSet taken = is_king ? board.checkers(runner_side_) : SquareSet{};
        node.score += per_check * (given.size() + taken.size());
        node.culprits |= given | taken;
        if (given.any()) node.culprits |= board.king(them);
    }
}

/// Adds the node that a lead leads to, unless it is illegal or known.
void ErrandRunner::follow(const Lead& lead) {
    const Node& parent = nodes_[lead.parent];
    const Scene& scene = parent.scene;
    const bool on_route = lead.kind == Lead::Kind::on_route;
    Cue cue = on_route ? (*route_)[parent.progress] : Cue{{lead.move}};
    const SquareSet knights = missing_knights(scene) & SquareSet::rank(scene.mover, 7);
    const bool revives = !on_route && knights.any() && !parent.path.contains(cue.now()) &&
                         !knight_attacks(cue.now()).contains(scene.board.king(scene.mover));
    if (revives) cue = {{lead.move, Role::knight}, knights.first()};

    const Piece piece = scene.board.piece_on(cue.now());
    const std::uint64_t key = parent.key ^ piece_key(piece, cue.now()) ^ piece_key(piece, cue.before()) ^ 1 ^
                              (on_route ? scramble(parent.progress + 1) : 0) ^
                              (cue.retraction.victim ? scramble(~index(cue.now())) : 0);
    if (std::ranges::any_of(nodes_, [&](const Node& known) { return known.key == key; })) return;

    Node node{scene, key, cue.retraction.move, lead.parent, parent.progress + int{on_route}, lead.drift};
    node.scene.play(cue);
    if (node.scene.board.checkers(node.scene.mover).any()) return;
    if (revives) node.drift -= per_missing_knight;
    assess(node);
    nodes_.push_back(node);
}

/// If the runner can go on, the other moves are only listed should that lead nowhere.
void ErrandRunner::expand(int index, bool route_first) {
    const Node& node = nodes_[index];
    const Scene& scene = node.scene;
    const Board& board = scene.board;
    SquareSet movers = (board.men(scene.mover) & scene.pieces()) - scene.unmoved;

    if (node.progress < std::ssize(*route_)) {
        const Cue& next = (*route_)[node.progress];
        movers -= next.now();
        if (route_first && scene.mover == runner_side_ && !squares_crossed(next).meets(board.occupied())) {
            push({node.score - per_move_left, index, node.drift + per_ply, next.retraction.move, Lead::Kind::on_route});
            push({node.score - per_blocker, index, 0, Move::none(), Lead::Kind::other_moves});
            return;
        }
    }

    // A check can only be taken back by the man that gives it, or by one that steps into its line.
    const Square their_king = board.king(opposite(scene.mover));
    const SquareSet checkers = board.attackers(scene.mover, their_king);
    const SquareSet shields = checkers.empty() ? SquareSet::all() : between(their_king, checkers.first());
    for (const Square now : movers) {
        const Piece piece = board.piece_on(now);
        const Square goal = scene.goals[now];
        const int weight = scene.is_free_agent(now) ? 0 : per_step_from_goal;
        const int relief = per_blocker * int{node.path.contains(now)} + per_check * int{node.culprits.contains(now)};
        const int drift = node.drift + per_ply - weight * steps_between(piece.role, now, goal);

        SquareSet origins =
            board.attacks_from(now) - board.occupied() - attacks(piece, their_king, board.occupied() - now);
        if (!checkers.contains(now)) origins &= shields;
        const SquareSet risky = piece.role == Role::king ? board.attacked_by(opposite(scene.mover)) : SquareSet{};
        std::uint64_t noise = rng_.next();
        for (const Square before : origins) {
            const int after = drift + weight * steps_between(piece.role, before, goal);
            const int trouble =
                per_blocker * int{node.path.contains(before)} + per_check * int{risky.contains(before)} / 2;
            noise >>= 2;
            push({node.score + after - node.drift + trouble - relief + static_cast<int>(noise & 3),
                  index,
                  after,
                  {before, now},
                  Lead::Kind::aside});
        }
    }
}

void ErrandRunner::push(Lead lead) {
    constexpr int lowest_score = -10000;
    queue_.push_back(static_cast<std::uint32_t>(lead.score - lowest_score) << lead_bits |
                     static_cast<std::uint32_t>(leads_.size()));
    leads_.push_back(lead);
    std::ranges::push_heap(queue_, std::greater{});
}

}  // namespace korol
