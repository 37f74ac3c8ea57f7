#include "protocol/reports/tactic_words.hpp"

#include <fmt/format.h>

#include "engine/tactics/backing.hpp"
#include "engine/tactics/safety.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/tactics.hpp"

namespace korol {
namespace {

using tactics::Motif;
using tactics::Tactic;

/// The greatest first.
Messages men_counted(const ByRole<int>& counts, SquareSet queens) {
    Messages men;
    for (const Role role : {Role::queen, Role::rook, Role::bishop, Role::knight, Role::pawn}) {
        const auto count = static_cast<Number>(counts[role]);
        const auto& one = role == Role::queen && queens.single() ? say::the_man : say::one_man;
        if (count > 0) men.push_back(count == 1 ? one(role) : say::several_men({role, count}));
    }
    return men;
}

Message mate_called(Motif motif, int moves) {
    if (motif == Motif::smothered_mate) return say::a_smothered_mate;
    if (motif == Motif::back_rank_mate) return say::a_back_rank_mate;
    return moves == 1 ? Message{say::plain_mate} : say::mate_in_moves(moves);
}

/// The king first, and then by their points.
Men greatest_first(const Board& board, SquareSet squares) {
    Men men = men_on(board, squares);
    std::ranges::stable_sort(men, std::greater{}, [&](const Man& man) { return tactics::worth(board, man.square); });
    return men;
}

}  // namespace

const Phrase<>& motif_title(Motif motif) {
    constexpr EnumArray<Motif, const Phrase<>*, tactics::motif_count> titles{&say::smothered_mate_name,
                                                                             &say::back_rank_mate_name,
                                                                             &say::mate_name,
                                                                             &say::double_check_name,
                                                                             &say::fork_name,
                                                                             &say::discovered_attack_name,
                                                                             &say::skewer_name,
                                                                             &say::pin_name,
                                                                             &say::remove_defender_name,
                                                                             &say::trapped_piece_name,
                                                                             &say::hanging_piece_name,
                                                                             &say::promotion_name};
    return *titles[motif];
}

std::vector<std::string_view> names_of_motifs(const tactics::Point* point) {
    std::vector<std::string_view> found;
    if (point == nullptr) return found;
    for (const Tactic& tactic : point->tactics) {
        if (std::ranges::count(found, motif_names[tactic.motif]) == 0) found.push_back(motif_names[tactic.motif]);
    }
    std::ranges::sort(found);
    return found;
}

std::string motif_list(const tactics::Point* point) {
    const std::vector<std::string_view> found = names_of_motifs(point);
    return found.empty() ? "none" : fmt::to_string(fmt::join(found, " "));
}

MoveText PointWords::move(int ply) const {
    return {move_text(point.line.position(ply), point.line.move(ply), notation)};
}

MoveText PointWords::line() const {
    return point.line.size() == 1 ? move() : MoveText{line_text(point.line.position(0), point.line.moves(), notation)};
}

Message PointWords::deed(const Tactic& tactic) const {
    const auto& [motif, ply, by, targets, front, harvest] = tactic;
    const Board& before = point.line.board(ply);
    const Board& board = point.line.board(ply + 1);
    const Square landing = point.line.landing(ply);
    const auto man = [&](SquareSet squares) { return man_on(board, squares.first()); };
    switch (motif) {
        case Motif::fork: return say::move_forks(greatest_first(board, targets));
        case Motif::pin:
            return (by.contains(landing) ? say::move_pins : say::move_uses_pin)(man_on(board, *front),
                                                                                man(targets - *front));
        case Motif::skewer:
            return by.contains(landing) ? say::move_skewers(man_on(board, *front), man(targets - *front))
                                        : say::move_uncovers_attack(man(by), man_on(board, *front));
        case Motif::discovered_attack:
            return targets.meets(board.men(Role::king)) ? say::move_uncovers_check(man(by))
                                                        : say::move_uncovers_attack(man(by), man(targets));
        case Motif::double_check: return say::move_checks_twice(men_on(board, by));
        case Motif::remove_defender: return say::move_removes_defender(before.role_on(*front), man(targets));
        case Motif::trapped_piece: return say::move_traps(man(targets));
        case Motif::hanging_piece: return say::move_takes_loose_man(before.role_on(landing), landing);
        case Motif::promotion: return say::move_promotes(board.role_on(landing));
        case Motif::smothered_mate:
        case Motif::back_rank_mate:
        case Motif::mate: break;
    }
    return say::move_gives(mate_called(motif, 1));
}

std::optional<Message> PointWords::first_deed() const {
    if (const Tactic* tactic = main_tactic(point); tactic != nullptr && tactic->ply == 0) return deed(*tactic);
    const std::vector<tactics::Point> threats = tactics::threats_behind(point);
    if (threats.empty()) return std::nullopt;
    if (threats.size() == 1) return say::move_threatens_mate(PointWords{threats.front(), notation}.move());
    const auto victim = [](const tactics::Point& threat) { return threat.line.move(0).victim_square(); };
    return say::move_threatens_both(
        greatest_first(point.line.board(1), victim(threats.front()) | victim(threats.back())));
}

std::optional<Message> PointWords::how() const {
    if (const auto first = first_deed()) return say::move_does(move(), *first);
    if (const auto poison = tactics::poison_behind(point)) {
        const PointWords punishment{poison->punishment, notation};
        const Tactic* trick = main_tactic(poison->punishment);
        const MoveText capture{move_text(point.line.position(1), poison->capture, notation)};
        if (poison->punishment.mates())
            return say::capture_allows_mate(move(), capture, punishment.prize(), punishment.line());
        if (trick != nullptr && trick->ply == 0)
            return say::capture_fails(move(), capture, say::move_does(punishment.move(), punishment.deed(*trick)));
    }
    const Tactic* tactic = main_tactic(point);
    // Any later, and it is no longer what the line is about.
    if (tactic == nullptr || tactic->ply > 2) return std::nullopt;
    return say::later_move_does({line_text(point.line.position(0), point.line.moves().first(2), notation)},
                                say::move_does(move(2), deed(*tactic)));
}

Message PointWords::prize() const {
    if (point.mates()) {
        const auto last = std::ranges::find(point.tactics, point.line.size() - 1, &Tactic::ply);
        return mate_called(last == point.tactics.end() ? Motif::mate : last->motif, (point.line.size() + 1) / 2);
    }
    const tactics::Replay& replay = point.line;
    const Messages won = men_counted(point.spoils.won, replay.board(0).men(replay.defender(), Role::queen));
    const Messages given = men_counted(point.spoils.given, replay.board(0).men(replay.attacker(), Role::queen));
    if (!point.spoils.is_plain || won.empty() || won.size() + given.size() > 3) return say::some_material;
    return given.empty() ? say::each_of(won) : say::men_for_men(won, given);
}

Message PointWords::achievement() const {
    if (point.mates()) return say::move_gives(prize());
    return point.spoils.is_a_promotion() ? Message{say::move_gets_pawn_through} : say::move_wins_booty(prize());
}

Message PointWords::recommendation() const {
    const tactics::Replay& replay = point.line;
    if (const auto first = first_deed()) return say::move_which_and(move(), *first, achievement());
    if (const auto means = how()) return say::move_which_by(move(), achievement(), *means);
    if (replay.size() > 1) return say::move_which_by(move(), achievement(), say::bare_line(line()));
    const Move only = replay.move(0);
    if (only.is_promotion()) return say::move_which(move(), say::move_promotes(only.promoted()));
    const Square victim = only.victim_square();
    const bool is_loose = !only.is_en_passant() && tactics::is_loose(replay.board(0), victim);
    return say::move_which(
        move(), is_loose ? say::move_takes_loose_man(replay.board(0).role_on(victim), victim) : achievement());
}

Arrow arrow_of(Move move, Arrow::Kind kind) { return {move.from(), destination(move), kind}; }

}  // namespace korol
