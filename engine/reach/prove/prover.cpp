#include "engine/reach/prove/prover.hpp"

#include "engine/chess/castling.hpp"
#include "engine/chess/movegen.hpp"
#include "engine/reach/prove/final_moves.hpp"
#include "engine/reach/prove/piece_matching.hpp"
#include "engine/reach/prove/scheduler.hpp"
#include "engine/reach/refute/impossibility.hpp"

namespace korol {
namespace {

/// A random last move that the quick rules allow. Plain moves of pieces commit to the least, so they are preferred.
std::optional<Retraction> pick_last_move(const Diagram& diagram, EnPassantField field, Rng& rng) {
    std::vector<Retraction> choices = retractions(diagram, field);
    rng.shuffle(choices);
    if (!rng.one_in(4)) {
        std::ranges::stable_sort(choices, {}, [&](const Retraction& choice) {
            if (choice.move.is_castling()) return -1;
            return 2 * int{choice.victim.has_value()} +
                   int{choice.move.is_promotion() || diagram.board.role_on(choice.move.to()) == Role::pawn};
        });
    }
    const auto found = std::ranges::find_if(
        choices, [&](const Retraction& choice) { return !refute_quickly(predecessor(diagram, choice)); });
    return found == choices.end() ? std::nullopt : std::optional{*found};
}

/// The first stage: takes back at least so many plies, and goes on until no check or en passant square forces a move.
std::optional<Diagram> leave_check(Diagram diagram, int plies, BackwardGame& game, Rng& rng) {
    constexpr std::size_t most_plies = 16;
    while (std::ssize(game) < plies || diagram.en_passant || diagram.board.checkers(diagram.turn).any()) {
        const auto last = pick_last_move(diagram, game.empty() ? EnPassantField::exact : EnPassantField::unknown, rng);
        if (!last || game.size() == most_plies) return std::nullopt;
        game.push_back(last->move);
        diagram = predecessor(diagram, *last);
    }
    return diagram;
}

/// The second to fourth stages.
std::optional<PieceMatching> plan_and_match(const Diagram& diagram, int fate_steps, PawnPlan& plan, Rng& rng) {
    constexpr int plans_per_fate = 20;
    const SquareSet walls = find_walls(diagram);
    const ByColor<Census> census{take_census(diagram.board, Color::white, walls),
                                 take_census(diagram.board, Color::black, walls)};
    const auto fates = choose_fates(diagram.board, census, fate_steps, rng);
    for (int tries = 0; fates && tries < plans_per_fate; ++tries) {
        const auto steps = plan_pawn_moves(diagram.board, *fates, census, rng);
        if (!steps) continue;
        plan = *steps;
        if (auto matching = match_pieces(diagram.board, unmoved_by_rights(diagram), plan, rng)) return matching;
    }
    return std::nullopt;
}

/// A move out and back for a rook that must lose its right, and that nothing has touched.
std::optional<Route> find_right_to_lose(const BackwardState& state) {
    for (const Color side : colors) {
        for (const Wing wing : wings) {
            const auto [king, rook] = Castling::standard(side, wing);
            if ((state.unmoved | state.vacant_homes).contains(rook) || state.touched.meets(king | rook)) continue;
            const Square beside = rook + (wing == Wing::king ? -1 : 1);
            Route route;
            route.push_back({{{beside, rook}}});
            route.push_back({{{rook, beside}}});
            return route;
        }
    }
    return std::nullopt;
}

std::optional<Route> find_tempo_to_lose(const BackwardState& state, Rng& rng) {
    for (SquareSet left = state.pieces() - state.board.men(Role::knight) - state.unmoved; left.any();) {
        const Square piece = rng.pick(left);
        if (auto route = find_triangle(state, piece)) return route;
        left -= piece;
    }
    return std::nullopt;
}

/// The fifth and sixth stages, with the detours that set the castling rights and the turn right.
bool play_back(BackwardState& state, BackwardGame& game, PawnPlan plan, const Patience& patience, Rng& rng) {
    constexpr int most_detours = 8;
    const auto anywhere = [](const BackwardState& /*end*/) { return true; };
    RouteSearch route_search{patience, rng};
    const auto lacks_knights = [&] { return state.vacant_homes.meets(Diagram::start().board.men(Role::knight)); };
    if (lacks_knights()) route_search.run(state, game, {}, anywhere);

    for (int detours = 0; detours < most_detours && bring_pieces_home(state, game, plan, route_search, rng);
         ++detours) {
        plan.clear();
        auto detour = lacks_knights() ? Route{} : find_right_to_lose(state);
        if (!detour && can_play_final_moves(state)) return play_final_moves(state, game, rng);
        if (!detour) detour = find_tempo_to_lose(state, rng);
        if (!detour || !route_search.run(state, game, *detour, anywhere)) return false;
    }
    return false;
}

}  // namespace

bool is_proof_of(const Position& target, std::span<const Move> game) {
    Position position = Position::start();
    for (const Move move : game) {
        if (!is_legal(position, move)) return false;
        position.play(move);
    }
    const Diagram reached = without_idle_en_passant(position.diagram());
    const Diagram wanted = without_idle_en_passant(target.diagram());
    return reached.board == wanted.board && reached.turn == wanted.turn && reached.castling == wanted.castling &&
           reached.en_passant == wanted.en_passant;
}

std::optional<Proof> attempt_proof(const Position& target, int number, const Patience& patience, Rng& rng) {
    assert(!refute_quickly(without_idle_en_passant(target.diagram())));
    // The later stages never castle or capture with a piece, so some attempts begin with a few moves of any kind.
    const int free_plies = number >= 2 && rng.one_in(2) ? rng.between(1, 4) : 0;
    BackwardGame game;
    const auto calm = leave_check(without_idle_en_passant(target.diagram()), free_plies, game, rng);
    if (!calm) return std::nullopt;

    assert(!calm->en_passant && calm->board.checkers(calm->turn).empty());

    PawnPlan plan;
    const auto matching = plan_and_match(*calm, std::min(1500 * (number + 1), patience.fate_steps), plan, rng);
    if (!matching) return std::nullopt;

    BackwardState state{
        calm->board, opposite(calm->turn), matching->goals, unmoved_by_rights(*calm), matching->vacant_homes, {}};
    for (const Move move : game) state.touched |= move.from() | move.to();
    if (!play_back(state, game, plan, patience, rng)) return std::nullopt;

    assert(state.board == Diagram::start().board && state.mover == Color::black);

    std::ranges::reverse(game);
    return is_proof_of(target, game) ? std::optional{std::move(game)} : std::nullopt;
}

}  // namespace korol
