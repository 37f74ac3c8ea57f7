// A review goes through the game twice, from its end, so that the search of each position finds in the hash table what
// came after it. The first pass only glances. The second spends the rest of the nodes round the moves that look bad.

#include "engine/review/review.hpp"

#include <algorithm>

#include "engine/chess/movegen.hpp"

namespace korol::review {
namespace {

/// A glance is unsure, so a move is looked at again well before it would be an inaccuracy.
constexpr double suspect_loss = 0.06;
constexpr double share_of_glances = 0.45;
/// In times the average, however few the suspects are.
constexpr std::uint64_t deepest_look = 8;

class Reviewer {
public:
    Reviewer(const Game& game, const ReviewRequest& request, Assessor& assessor)
        : request_(request), assessor_(assessor), moves_(game.moves()) {
        Game now = game.at(0);
        do {
            places_.push_back({now});
        } while (now.step_forward());
        budget_ = request.nodes * places_.size();
    }

    std::optional<Review> run() {
        const auto glance = static_cast<std::uint64_t>(share_of_glances * static_cast<double>(request_.nodes));
        for (std::size_t ply = places_.size(); ply-- > 0;) look_at(ply, std::max<std::uint64_t>(glance, 1));
        // A closer look changes the estimate that the next move is judged by too, and may make that a suspect.
        for (auto due = unsettled(); !due.empty(); due = unsettled()) {
            for (std::size_t left = due.size(); left > 0; --left) {
                const std::uint64_t share = (budget_ - std::min(spent_, budget_)) / (left + left / 4 + 2);
                look_at(due[left - 1], std::clamp(share, request_.nodes, deepest_look * request_.nodes));
                places_[due[left - 1]].is_settled = true;
            }
        }
        for (std::size_t ply = moves_.size(); ply-- > 0;) learn_from_game(ply);
        Review review = verdicts();
        return assessor_.has_failed() ? std::nullopt : std::optional{std::move(review)};
    }

private:
    struct Place {
        Game game;
        Estimate estimate{};
        bool is_settled = false;
    };

    void look_at(std::size_t ply, std::uint64_t nodes) {
        Place& place = places_[ply];
        place.estimate = assessor_.assess(place.game, nodes);
        place.is_settled = place.estimate.is_exact;
        spent_ += nodes;
        request_.progress(std::min(1.0, static_cast<double>(spent_) / static_cast<double>(budget_)));
    }

    [[nodiscard]] bool is_judged(std::size_t ply) const {
        return moves_[ply] && request_.sides[places_[ply].game.position().turn()];
    }
    [[nodiscard]] Estimate played_at(std::size_t ply) const { return places_[ply + 1].estimate.before(moves_[ply]); }

    [[nodiscard]] bool is_suspect(std::size_t ply) const {
        const Score best = places_[ply].estimate.score;
        const Score played = played_at(ply).score;
        return is_judged(ply) && (grade_of(best, played) || chances_lost(best, played) >= suspect_loss);
    }

    /// The places before and after the suspects that have only been glanced at, in order.
    [[nodiscard]] std::vector<std::size_t> unsettled() const {
        std::vector<std::size_t> plies;
        for (std::size_t ply = 0; ply < places_.size(); ++ply) {
            const bool matters = (ply < moves_.size() && is_suspect(ply)) || (ply > 0 && is_suspect(ply - 1));
            if (matters && !places_[ply].is_settled) plies.push_back(ply);
        }
        return plies;
    }

    /// Where the best move was played, the search after it has seen further.
    void learn_from_game(std::size_t ply) {
        Place& place = places_[ply];
        const Estimate& best = place.estimate;
        if (!moves_[ply] || best.is_exact || best.line.empty() || (place.is_settled && !places_[ply + 1].is_settled))
            return;
        Estimate played = played_at(ply);
        played.is_exact = false;
        const bool is_same = best.line.front() == moves_[ply];
        if (is_same || played.score > best.score) place.estimate = std::move(played);
    }

    Review verdicts() {
        Review review{places_.front().game, request_.sides, {}, {}, {}};
        ByColor<std::vector<double>> accuracies;
        for (std::size_t ply = 0; ply < places_.size(); ++ply) {
            const auto& [game, best, is_settled] = places_[ply];
            const Color side = game.position().turn();
            review.scores.push_back(side == Color::white ? best.score : -best.score);
            if (ply == moves_.size() || !is_judged(ply)) continue;
            accuracies[side].push_back(move_accuracy(best.score, played_at(ply).score));
            if (auto mistake = find_mistake(game, best, played_at(ply), assessor_))
                review.mistakes.emplace(ply, std::move(*mistake));
        }
        for (const Color side : colors) {
            if (!accuracies[side].empty()) review.accuracy[side] = game_accuracy(accuracies[side]);
        }
        return review;
    }

    const ReviewRequest& request_;
    Assessor& assessor_;
    std::span<const Move> moves_;
    std::vector<Place> places_;
    std::uint64_t budget_, spent_ = 0;
};

}  // namespace

ByGrade<int> Review::count(std::optional<Color> side) const {
    ByGrade<int> counts{};
    for (const auto& [ply, mistake] : mistakes) counts[mistake.grade] += int{!side || side == mistake.position.turn()};
    return counts;
}

std::vector<std::size_t> Review::worst_first() const {
    std::vector<std::size_t> plies;
    for (const auto& [ply, mistake] : mistakes) plies.push_back(ply);
    std::ranges::stable_sort(plies, std::greater{}, [&](std::size_t ply) {
        return std::pair{mistakes.at(ply).grade, std::abs(chances_lost(scores[ply], scores[ply + 1]))};
    });
    return plies;
}

std::optional<Review> review_game(const Game& game, const ReviewRequest& request, Assessor& assessor) {
    return Reviewer{game, request, assessor}.run();
}

}  // namespace korol::review
