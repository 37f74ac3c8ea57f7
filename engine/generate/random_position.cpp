#include "engine/generate/random_position.hpp"

#include "engine/chess/movegen.hpp"
#include "engine/generate/placement.hpp"
#include "engine/reach/refute/impossibility.hpp"
#include "engine/reach/retract/retraction.hpp"

namespace korol {
namespace {

int unmet_features(const RandomRequest& request, const Position& position, const MoveList& moves) {
    const auto has = [&](Feature feature) {
        switch (feature) {
            case Feature::castling: return std::ranges::any_of(moves, &Move::is_castling);
            case Feature::en_passant: return position.en_passant_capturers().any();
            case Feature::promotion: return std::ranges::any_of(moves, &Move::is_promotion);
            case Feature::pin: break;
        }
        return position.safety().pinned.any();
    };
    return static_cast<int>(std::ssize(request.features) - std::ranges::count_if(request.features, has));
}

int unmet_reasons(const RandomRequest& request, const Position& position) {
    if (request.reasons.empty()) return 0;
    const KingMoves judged = judge_king_moves(position, position.turn());
    const auto has = [&](Why why) {
        const auto gives = [&](const auto& verdict) {
            return std::ranges::count(verdict.reasons, why, &Reason::why) != 0;
        };
        return std::ranges::any_of(judged.steps, gives) || std::ranges::any_of(judged.castlings, gives);
    };
    return static_cast<int>(std::ssize(request.reasons) - std::ranges::count_if(request.reasons, has));
}

int distance_to_status(Status wanted, int checks, int moves) {
    if (wanted == Status::mate) return 3 * int{checks == 0} + std::min(moves, 12);
    if (wanted == Status::stalemate) return 20 * checks + moves;
    const int wanted_checks = wanted == Status::double_check ? 2 : int{wanted == Status::check};
    return gap(checks, wanted_checks) + int{moves == 0};
}

/// How far a diagram is from what the request asks for. Zero if it is there.
int shortfall(const RandomRequest& request, const Diagram& diagram) {
    constexpr int unplayable = 1000;
    const auto position = Position::from(diagram);
    if (!position) return unplayable;
    if (!request.has_conditions()) return 0;

    const MoveList moves = legal_moves(*position);
    int total = 2 * (unmet_features(request, *position, moves) + unmet_reasons(request, *position));
    if (request.status)
        total += distance_to_status(*request.status, position->checkers().size(), static_cast<int>(moves.size()));
    if (request.king_moves) {
        const auto count = static_cast<int>(std::ranges::count(moves, position->king(position->turn()), &Move::from));
        total += gap(count, std::clamp(count, request.king_moves->lowest, request.king_moves->highest));
    }
    return total;
}

/// The rules that every position obeys, proved or not.
bool obeys_rules(const Diagram& diagram) {
    if (refute_quickly(diagram)) return false;
    if (!diagram.en_passant && diagram.board.checkers(diagram.turn).empty()) return true;
    return std::ranges::any_of(retractions(diagram, EnPassantField::exact),
                               [&](Retraction last) { return !refute_quickly(predecessor(diagram, last)); });
}

class PositionGenerator {
public:
    PositionGenerator(const RandomRequest& request, Rng rng) : request_(request), rng_(rng) {}

    std::optional<RandomPosition> draw(const Checkpoint& go_on) {
        const CountRange range = request_.men.value_or(CountRange{4, 32});
        while (work_left_ > 0) {
            // The size is kept through many failures, or crowded boards would be rare. It is not kept for ever,
            // since the request may rule it out.
            const int men = rng_.between(range.lowest, range.highest);
            const int give_up_at = work_left_ - (request_.has_conditions() ? all_work / 100 : all_work / 4);
            while (work_left_ > give_up_at) {
                if (work_left_ < all_work / 4 * 3 && !go_on()) return std::nullopt;
                const auto candidate = draw_candidate(men);
                if (!candidate) continue;
                if (request_.quick) return RandomPosition{*candidate, std::nullopt};
                if (auto proof = prove(*candidate)) return RandomPosition{*candidate, std::move(proof)};
            }
        }
        return std::nullopt;
    }

private:
    /// Work is counted in units of about a third of a microsecond.
    static constexpr int all_work = 5'000'000;

    std::optional<Diagram> draw_candidate(int men) {
        work_left_ -= 4;
        const Color mover = request_.turn ? *request_.turn : rng_.pick(colors);
        const Material material = request_.material ? *request_.material : draw_material(request_, men, mover, rng_);
        if (!request_.suits(material, mover)) return std::nullopt;

        Placement placement = place_men(request_, material, mover, rng_);
        if (!climb(placement)) return std::nullopt;
        work_left_ -= 20;
        const Diagram diagram = without_idle_en_passant(placement.diagram);
        return obeys_rules(diagram) ? std::optional{diagram} : std::nullopt;
    }

    /// Rare requests are met by moving one man at a time, and keeping every change that is no step back.
    bool climb(Placement& placement) {
        const int most_steps = request_.has_conditions() ? 400 : 0;
        int distance = shortfall(request_, placement.diagram);
        for (int step = 0; step < most_steps && distance > 0; ++step) {
            work_left_ -= request_.reasons.empty() ? 1 : 3;
            Placement nudged = placement;
            nudge(nudged, rng_);
            const int nudged_distance = shortfall(request_, nudged.diagram);
            if (nudged_distance > distance) continue;
            placement = nudged;
            distance = nudged_distance;
        }
        return distance == 0;
    }

    std::optional<Proof> prove(const Diagram& candidate) {
        // With few captures the flow of the pawns is quickly settled, and most candidates fail it.
        constexpr int crowded = 23;
        constexpr int flow_steps = 30'000;
        int steps = flow_steps;
        const bool refuted = candidate.board.occupied().size() >= crowded && refute_statically(candidate, steps);
        work_left_ -= (flow_steps - steps) / 16;

        const Position target = *Position::from(candidate);
        for (int attempt = 0; !refuted && attempt < attempts_per_candidate; ++attempt) {
            work_left_ -= 2000;
            if (auto proof = attempt_proof(target, attempt, rng_)) return proof;
        }
        return std::nullopt;
    }

    const RandomRequest& request_;
    Rng rng_;
    int work_left_ = all_work;
};

}  // namespace

std::optional<RandomPosition> draw_position(const RandomRequest& request, std::uint64_t seed, std::uint64_t index,
                                            const Checkpoint& go_on) {
    return PositionGenerator{request, Rng{seed, index}}.draw(go_on);
}

}  // namespace korol
