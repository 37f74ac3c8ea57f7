#include "engine/query/matcher.hpp"

#include <climits>

#include "engine/analysis/evasions.hpp"
#include "engine/chess/movegen.hpp"
#include "engine/chess/playback.hpp"
#include "engine/endings/best_play.hpp"
#include "engine/review/combination.hpp"
#include "engine/search/mate_search.hpp"
#include "engine/tactics/material_search.hpp"

namespace korol {
namespace {

/// How many of the wanted are not there, and how many of the unwanted are. `has` answers nothing if it is not to judge.
template <class Kind, class Has>
int mismatches(const std::vector<Kind>& wanted, const std::vector<Kind>& unwanted, Has has) {
    return static_cast<int>(std::ranges::count(wanted, std::optional{false}, has) +
                            std::ranges::count(unwanted, std::optional{true}, has));
}

int feature_mismatches(const Query& query, const Position& position, const MoveList& moves) {
    const auto evades_by = [&](Evasion kind) {
        return position.in_check() &&
               std::ranges::any_of(moves, [&](Move move) { return evasion_of(position, move) == kind; });
    };
    return mismatches(query.with.features, query.without.features, [&](Feature feature) -> std::optional<bool> {
        switch (feature) {
            case Feature::castling: return std::ranges::any_of(moves, &Move::is_castling);
            case Feature::en_passant: return position.en_passant_capturers().any();
            case Feature::promotion: return std::ranges::any_of(moves, &Move::is_promotion);
            case Feature::pin: return position.safety().pinned.any();
            case Feature::flee: return evades_by(Evasion::flee);
            case Feature::capture: return evades_by(Evasion::capture);
            case Feature::block: return evades_by(Evasion::block);
            case Feature::only_move:
            case Feature::only_king_move: break;
        }
        return std::nullopt;
    });
}

int reason_mismatches(const Query& query, const Position& position) {
    if (query.with.reasons.empty() && query.without.reasons.empty()) return 0;
    const KingMoves judged = judge_king_moves(position, position.turn());
    return mismatches(query.with.reasons, query.without.reasons, [&](Why why) {
        const auto gives = [&](const auto& verdict) {
            return std::ranges::count(verdict.reasons, why, &Reason::why) != 0;
        };
        return std::optional{std::ranges::any_of(judged.steps, gives) || std::ranges::any_of(judged.castlings, gives)};
    });
}

int distance_to_status(Status wanted, const Position& position, const MoveList& legal) {
    const int checks = position.checkers().size();
    const auto moves = static_cast<int>(legal.size());
    if (wanted == Status::mate) return 3 * int{checks == 0} + std::min(moves, 12);
    if (wanted == Status::stalemate) return 20 * checks + moves;
    const int wanted_checks = wanted == Status::double_check ? 2 : int{wanted == Status::check};
    return gap(std::min(checks, 2), wanted_checks) + int{moves == 0};
}

/// How far the waiting king is from being shut in as these rare mates need it.
int distance_to_mating_net(tactics::Motifs wanted, const Position& position) {
    const Color side = opposite(position.turn());
    const Square king = position.king(side);
    const SquareSet open = king_attacks(king) - position.board().men(side);
    if (wanted.has(tactics::Motif::back_rank_mate))
        return relative_rank(side, king) + (open - SquareSet::rank(side, 0)).size();
    return wanted.has(tactics::Motif::smothered_mate) ? open.size() : 0;
}

}  // namespace

inline bool Matcher::has_men(const Diagram& diagram, std::span<const Move> next) const {
    bool fits = false;
    for (const Outline& outline : query_.outlines) fits = fits || outline.fits(diagram, next);
    return fits && query_.turn.value_or(diagram.turn) == diagram.turn &&
           (!query_.men || query_.men->distance_to(diagram.board.occupied().size()) == 0);
}

bool Matcher::meets_conditions(const Position& position) {
    if (!query_.has_conditions()) return true;
    if (wants_check_ && !position.in_check()) return false;
    const MoveList moves = legal_moves(position);
    return shortfall_on_board(position, moves) == 0 &&
           (!query_.asks_for_best_play() || matches_best_play(position, moves));
}

bool Matcher::matches(const Position& position, std::span<const Move> next) {
    return has_men(position.diagram(), next) && meets_conditions(position);
}

bool Matcher::matches(const Diagram& diagram, std::span<const Move> next) {
    if (!has_men(diagram, next)) return false;
    if (!query_.has_conditions()) return true;
    const auto position = Position::from(diagram);
    return position && meets_conditions(*position);
}

std::optional<std::size_t> Matcher::play_to_match(Diagram& diagram, std::span<const Move> moves) {
    Playback game{diagram};
    const Board& board = diagram.board;
    const std::span<const Outline> outlines = query_.outlines;
    for (std::size_t played = 0; played < moves.size();) {
        game.play(moves[played++]);
        // Most positions of a game fail by their board alone.
        const std::span<const Move> next = moves.subspan(played);
        bool may_fit = false;
        for (const Outline& outline : outlines) may_fit |= outline.may_fit(board, next);
        if (!may_fit || (wants_check_ && board.checkers(game.turn()).empty())) continue;
        if (matches(game.settle(), next)) return played;
    }
    return std::nullopt;
}

bool Matcher::is_promising(const Position& position) {
    if (!query_.motifs) return true;
    constexpr int typical_nodes = 400;
    effort_ += typical_nodes;
    return shows_motif(tactics::point_of(Game{position}, tactics::best_gain(position, 2).line, position.board()));
}

bool Matcher::shows_motif(const std::optional<tactics::Point>& point) const {
    return point && !(point->motifs() & *query_.motifs).empty();
}

int Matcher::shortfall(const Position& position) {
    int total = shortfall_in_men(position.diagram());
    if (!query_.has_conditions()) return total;

    const MoveList moves = legal_moves(position);
    total += shortfall_on_board(position, moves);
    if (query_.motifs) {
        const int distance = distance_to_mating_net(*query_.motifs, position);
        if (total > 0 || !is_promising(position)) return total + distance + 1;
    }
    if (!query_.asks_for_best_play() || (total == 0 && matches_best_play(position, moves))) return total;

    // With many men, only a game that is over has an outcome.
    if (query_.outcome && !query_.status && !query_.wants_win() && !prober_.covers(position) &&
        !prober_.probe(position)) {
        const bool wants_loss = query_.outcome == Outcome::Result::loss;
        total += distance_to_status(wants_loss ? Status::mate : Status::stalemate, position, moves);
    }
    return total + 1;
}

int Matcher::shortfall_in_men(const Diagram& diagram) const {
    int total = int{query_.turn.value_or(diagram.turn) != diagram.turn};
    const int men = diagram.board.occupied().size();
    if (query_.men) total += query_.men->distance_to(men);
    int least = INT_MAX;
    for (const auto& [material, pattern, position, moves] : query_.outlines)
        least = std::min(least, int{material && !material->holds(diagram.board)} + pattern.shortfall(diagram.board));
    return total + least;
}

int Matcher::shortfall_on_board(const Position& position, const MoveList& moves) const {
    int total = 2 * (feature_mismatches(query_, position, moves) + reason_mismatches(query_, position));
    if (query_.status) total += distance_to_status(*query_.status, position, moves);
    if (query_.king_moves) {
        const auto count = std::ranges::count(moves, position.king(position.turn()), &Move::from);
        total += query_.king_moves->distance_to(static_cast<int>(count));
    }
    return total;
}

bool Matcher::matches_best_play(const Position& position, const MoveList& moves) {
    // A mate is a win, whether or not a table says so.
    if (query_.outcome && !query_.mate) {
        ++effort_;
        const auto outcome = prober_.probe(position);
        if (!outcome || outcome->result != *query_.outcome) return false;
    }
    if (query_.mate && !has_wanted_mate(position, moves)) return false;
    if (query_.motifs) {
        const review::BestPlay best = review::find_combination(position);
        effort_ += static_cast<int>(best.nodes);
        if (!best.is_clear || !shows_motif(best.point)) return false;
    }
    if (!query_.with.has_only_move() && !query_.without.has_only_move()) return true;

    effort_ += static_cast<int>(moves.size());
    // In a lost position every move keeps the result, so it never has just one of several.
    const std::vector<Move> keeping = endings::keeping_moves(position, prober_);
    const bool is_only = keeping.size() == 1 && moves.size() > 1;
    const auto has = [&](Feature feature) -> std::optional<bool> {
        if (feature == Feature::only_move) return is_only;
        if (feature != Feature::only_king_move) return std::nullopt;
        return is_only && keeping.front().from() == position.king(position.turn());
    };
    return mismatches(query_.with.features, query_.without.features, has) == 0;
}

bool Matcher::has_wanted_mate(const Position& position, const MoveList& moves) {
    if (query_.wants_long_mate() && prober_.covers(position)) {
        ++effort_;
        const auto outcome = prober_.probe(position);
        return outcome && outcome->is_win() && query_.mate->distance_to(*outcome->moves) == 0;
    }
    const int longest = std::min(query_.mate->highest, longest_searched_mate);
    if (query_.mate->lowest > longest) return false;
    Diagram fresh = position.diagram();
    fresh.clock = 0;
    const Game game{*Position::from(fresh)};
    MateSearch search{game, {moves.begin(), moves.end()}, longest, 1, [this] {
                          ++effort_;
                          return true;
                      }};
    return search.run() == MateSearch::Finding::mate &&
           std::ssize(search.mates().front()) >= 2 * query_.mate->lowest - 1;
}

}  // namespace korol
