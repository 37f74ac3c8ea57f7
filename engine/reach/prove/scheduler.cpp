#include "engine/reach/prove/scheduler.hpp"

#include <bitset>

namespace korol {
namespace {

class Scheduler {
public:
    Scheduler(BackwardState& state, BackwardGame& game, const PawnPlan& plan, RouteSearch& route_search, Rng& rng)
        : state_(state), game_(game), plan_(plan), route_search_(route_search), rng_(rng) {}

    bool run() {
        // Pieces can push each other off their goals for ever.
        constexpr int most_rounds = 250;
        for (int round = 0; round < most_rounds && !has_given_up(); ++round) {
            barred_ = {};
            blamed_ = {};
            const Tasks tasks = list_tasks();
            if (tasks.empty()) return true;
            if (std::ranges::any_of(tasks, [&](const Task& task) { return attempt(task); })) continue;
            // A promoted piece may have to be inside before a door shuts, though its own step is not yet due.
            if (std::any_of(blamed_.begin(), SquareSet::end(),
                            [&](Square piece) { return send_to_goal(piece, std::nullopt); }))
                continue;
            if (!open_a_way()) failures_ += 3;
        }
        return false;
    }

private:
    [[nodiscard]] bool has_given_up() const { return failures_ >= route_search_.patience().route_failures; }

    struct Task {
        int priority;
        /// A step of the plan, or else the piece on `piece` going home.
        int step;
        Square piece;
    };
    using Tasks = SmallList<Task, 64>;

    static SquareSet squares_of(const PawnStep& step) { return step.now | step.before; }

    /// A step is due when no earlier one that is still to do uses its squares.
    Tasks list_tasks() {
        constexpr ByRole<int> urgency{0, 0, 4, 3, 5, 2};
        Tasks tasks;
        const auto add = [&](int rank, int setbacks, int step, Square piece) {
            const int priority = 4 * rank + 12 * setbacks + rng_.below(4);
            tasks.push_back({priority * 64 + static_cast<int>(tasks.size()), step, piece});
        };

        reserved_ = {};
        for (int i = 0; i < std::ssize(plan_); ++i) {
            if (done_[i]) continue;
            const PawnStep& step = plan_[i];
            // Steps onto the second and third ranks close the pieces' ways, so they wait.
            const int rank = relative_rank(step.side, step.before) <= 2 ? 6 : int{!step.is_promotion()};
            if (!squares_of(step).meets(reserved_)) add(rank, step_setbacks_[i], i, step.now);
            reserved_ |= squares_of(step);
        }
        for (const Square piece : state_.pieces()) {
            const Square goal = state_.goals[piece];
            if (goal == piece || state_.is_promoted(piece) || state_.is_original_knight(piece)) continue;
            add(urgency[state_.board.role_on(piece)], goal_setbacks_[goal], -1, piece);
        }
        std::ranges::sort(tasks, {}, &Task::priority);
        return tasks;
    }

    bool attempt(const Task& task) {
        if (has_given_up()) return false;
        if (task.step < 0) return send_to_goal(task.piece, std::nullopt);

        const PawnStep& step = plan_[task.step];
        if (step.is_promotion()) {
            for (const Square piece : state_.pieces() & state_.board.men(step.side)) {
                if (state_.goals[piece] == step.now && send_to_goal(piece, task.step)) return true;
            }
            return false;
        }
        Route route;
        route.push_back({{{step.before, step.now}, step.victim}, step.victim_goal});
        return follow_route(route, task.step);
    }

    /// With a step, the piece then turns back into a pawn.
    bool send_to_goal(Square piece, std::optional<int> step) {
        auto route = find_route(state_, piece);
        if (!route || route->full()) {
            barred_ |= piece;
            return false;
        }
        if (step) {
            const PawnStep& last = plan_[*step];
            route->push_back({{{last.before, last.now, state_.board.role_on(piece)}, last.victim}, last.victim_goal});
        }
        return !route->empty() && follow_route(*route, step);
    }

    bool follow_route(const Route& route, std::optional<int> step) {
        const RouteStep& last = route.back();
        const Color side = state_.board.color_on(route[0].now());
        const bool pawn_moves = step || state_.board.role_on(route[0].now()) == Role::pawn;
        SquareSet new_walls = pawn_moves ? SquareSet::rank(side, 1) & last.before() : SquareSet{};
        if (last.retraction.victim == Role::pawn) new_walls |= SquareSet::rank(side, 6) & last.now();

        if (new_walls.any()) {
            const SquareSet walls = state_.lasting_walls() | new_walls;
            const SquareSet outside = shut_out(state_, walls) - route[0].now();
            blamed_ |= outside;
            if (outside.any() || !victims_get_through(walls)) return false;
        }
        // Waiting moves can carry a piece out just before the door shuts, so the end is tested too.
        const auto no_one_is_shut_out = [&](const BackwardState& end) {
            return new_walls.empty() || shut_out(end, end.lasting_walls()).empty();
        };
        if (route_search_.run(state_, game_, route, no_one_is_shut_out)) {
            if (step) done_[*step] = true;
            return true;
        }
        ++failures_;
        ++(step ? step_setbacks_[*step] : goal_setbacks_[last.before()]);
        return false;
    }

    /// The pieces that these walls would part from their goals.
    static SquareSet shut_out(const BackwardState& state, SquareSet walls) {
        SquareSet outside;
        for (const Square piece : state.pieces() - state.board.men(Role::knight)) {
            const Square goal = state.goals[piece];
            if (goal != piece && !region_of(state.board.role_on(piece), SquareSet{piece}, walls).contains(goal))
                outside |= piece;
        }
        return outside;
    }

    [[nodiscard]] bool victims_get_through(SquareSet walls) const {
        for (std::size_t i = 0; i < plan_.size(); ++i) {
            const PawnStep& step = plan_[i];
            if (done_[i] || !step.has_piece_victim()) continue;
            if (!region_of(*step.victim, SquareSet{step.now}, walls).contains(step.victim_goal)) return false;
        }
        return true;
    }

    /// The pawns that can go straight back without upsetting the plan.
    [[nodiscard]] SquareSet free_to_retreat(const Board& board) const {
        SquareSet free;
        for (const Color side : colors) {
            const SquareSet room = ~(board.men(Role::pawn) | reserved_ | back_ranks);
            free |= (board.men(side, Role::pawn) - reserved_) & room.forward(side);
        }
        return free;
    }

    /// Random retreats that let a barred piece through, without those that turn out not to be needed.
    std::vector<Move> sample_retreats(Square piece) {
        constexpr std::size_t longest = 10;
        BackwardState trial = state_;
        for (const Square other : trial.pieces() - trial.unmoved - piece) trial.board.remove(other);
        const auto gets_through = [&](const BackwardState& state) {
            return region_of(state.board.role_on(piece), SquareSet{piece}, obstacles_for(state, piece))
                .contains(state.goals[piece]);
        };

        std::vector<Move> retreats;
        SquareSet in_play = SquareSet::all();
        while (!gets_through(trial)) {
            const SquareSet free = free_to_retreat(trial.board) & in_play;
            if (free.empty() || retreats.size() == longest) return {};
            const Square now = rng_.pick(free);
            const Square before = now - forward_step(trial.board.color_on(now));
            if (before == piece) return {};
            trial.board.relocate(now, before);
            retreats.emplace_back(before, now);
            // A gap is usually opened by a few neighbours.
            const SquareSet file = SquareSet::file(file_of(now));
            if (retreats.size() == 1) in_play = file | file.beside();
        }
        return retreats;
    }

    /// When pawns bar a piece's way, plays the shortest of several samples of retreats that opens it.
    bool open_a_way() {
        constexpr int samples = 24;
        if (barred_.empty()) return false;
        const Square piece = rng_.pick(barred_);
        std::vector<Move> best;
        for (int sample = 0; sample < samples && best.size() != 1; ++sample) {
            std::vector<Move> retreats = sample_retreats(piece);
            if (!retreats.empty() && (best.empty() || retreats.size() < best.size())) best = std::move(retreats);
        }
        return !best.empty() && std::ranges::all_of(best, [&](Move retreat) {
            Route route;
            route.push_back({{retreat}});
            return follow_route(route, std::nullopt);
        });
    }

    BackwardState& state_;
    BackwardGame& game_;
    const PawnPlan& plan_;
    RouteSearch& route_search_;
    Rng& rng_;

    std::bitset<96> done_;
    std::array<int, 96> step_setbacks_{};
    BySquare<int> goal_setbacks_{};
    int failures_ = 0;
    /// The squares of the steps that are still to do.
    SquareSet reserved_;
    /// In this round: the pieces that found no route, and those that held a door open.
    SquareSet barred_, blamed_;
};

}  // namespace

bool bring_pieces_home(BackwardState& state, BackwardGame& game, const PawnPlan& plan, RouteSearch& route_search,
                       Rng& rng) {
    return Scheduler{state, game, plan, route_search, rng}.run();
}

}  // namespace korol
