#include "engine/generate/random_position.hpp"

#include "engine/generate/natural_position.hpp"
#include "engine/query/matcher.hpp"
#include "engine/reach/refute/impossibility.hpp"
#include "engine/reach/retract/retraction.hpp"

namespace korol {
namespace {

/// An outcome is mostly known only in an ending.
CountRange men_to_draw(const Query& query) {
    const bool is_ending = query.outcome || query.most_men() < 32;
    const CountRange usual = is_ending && !query.wants_no_move()
                                 ? CountRange{3, std::max(endings::few_men, query.fewest_men())}
                                 : CountRange{4, 32};
    CountRange range = query.men.value_or(usual);
    if (query.material() && !query.material()->is_exact()) {
        const int fewest = query.material()->men().lowest;
        const int most = fewest + static_cast<int>(spare_men(query.outline(), query.material()->fewest).size());
        const auto possible = [&](int men) { return std::clamp(men, fewest, most); };
        range = {possible(query.men ? range.lowest : 2), possible(range.highest)};
    }
    return {range.lowest, std::min(range.highest, query.most_men())};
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
    PositionGenerator(const RandomRequest& request, Rng rng, endings::Prober& prober)
        : request_(request), query_(request.query), rng_(rng), prober_(prober), matcher_(query_, prober) {}

    std::optional<RandomPosition> draw(const Checkpoint& go_on) {
        const CountRange range = men_to_draw(query_);
        if (auto played = request_.natural ? find_in_games(request_, range, matcher_, rng_, go_on) : std::nullopt)
            return played;
        while (work_left_ > 0) {
            // The size is kept through many failures, or crowded boards would be rare. It is not kept for ever,
            // since the request may rule it out.
            const int men = rng_.between(range.lowest, range.highest);
            const int give_up_at = work_left_ - (climbs_ ? all_work / 100 : all_work / 4);
            while (work_left_ > give_up_at) {
                if (budget_ - work_left_ > all_work / 4 && !go_on()) return std::nullopt;
                const auto candidate = draw_candidate(men);
                if (prober_.trouble() != endings::Prober::Trouble::none) return std::nullopt;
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

    const Outline& choose_outline() {
        const int count = static_cast<int>(query_.outlines.size());
        return query_.outlines[count == 1 ? 0 : count - 1 - rng_.below(count)];
    }

    std::optional<Diagram> draw_candidate(int men) {
        work_left_ -= 4;
        const Color mover = query_.turn ? *query_.turn : rng_.pick(colors);
        const Outline& outline = choose_outline();
        const Material material = draw_material(request_, outline, men, mover, rng_);
        if (!query_.suits(material, mover)) return std::nullopt;

        Placement placement = place_men(request_, outline.pattern, material, mover, rng_);
        if (!climb(placement)) return std::nullopt;
        work_left_ -= 20;
        const Diagram diagram = without_idle_en_passant(placement.diagram);
        return request_.accepts(*Position::from(diagram)) && obeys_rules(diagram) ? std::optional{diagram}
                                                                                  : std::nullopt;
    }

    int shortfall(const Diagram& diagram) {
        constexpr int unplayable = 1000;
        const auto position = Position::from(diagram);
        const int distance = position ? matcher_.shortfall(*position) : unplayable;
        work_left_ -= matcher_.take_effort() / 4;
        return distance;
    }

    /// Rare requests are met by moving one man at a time, and keeping every change that is no step back.
    bool climb(Placement& placement) {
        const int most_steps = climbs_ ? 400 : 0;
        int distance = shortfall(placement.diagram);
        for (int step = 0; step < most_steps && distance > 0 && work_left_ > 0; ++step) {
            work_left_ -= query_.with.reasons.empty() && query_.without.reasons.empty() ? 1 : 3;
            Placement nudged = placement;
            nudge(request_, nudged, rng_);
            const int nudged_distance = shortfall(nudged.diagram);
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
            if (auto proof = attempt_proof(target, attempt, hasty, rng_)) return proof;
        }
        return std::nullopt;
    }

    const RandomRequest& request_;
    const Query& query_;
    Rng rng_;
    endings::Prober& prober_;
    Matcher matcher_;
    bool climbs_ = query_.has_conditions() || !query_.outline().pattern.empty();
    int budget_ = request_.hurried ? all_work / 10 : all_work;
    int work_left_ = budget_;
};

}  // namespace

std::optional<RandomPosition> draw_position(const RandomRequest& request, std::uint64_t seed, std::uint64_t index,
                                            endings::Prober& prober, const Checkpoint& go_on) {
    return PositionGenerator{request, Rng{seed, index}, prober}.draw(go_on);
}

}  // namespace korol
