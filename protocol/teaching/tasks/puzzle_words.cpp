#include "protocol/teaching/tasks/puzzle_words.hpp"

#include "engine/analysis/summary.hpp"
#include "engine/chess/movegen.hpp"
#include "engine/tactics/safety.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/endings.hpp"
#include "protocol/language/phrases/lessons.hpp"
#include "protocol/language/phrases/puzzles.hpp"
#include "protocol/language/phrases/review.hpp"
#include "protocol/language/phrases/tactics.hpp"
#include "protocol/reports/tactic_words.hpp"
#include "protocol/review/reason.hpp"

namespace korol {
namespace {

using puzzles::Puzzle;
using puzzles::Theme;
using tactics::Motif;
using Aim = Puzzle::Aim;

/// The motif that the puzzle is about, if one has a name worth telling.
const tactics::Tactic* leading_tactic(const Puzzle& puzzle) {
    if (puzzle.aim != Aim::gain) return nullptr;
    if (const tactics::Tactic* main = main_tactic(*puzzle.point)) return main;
    const std::vector<tactics::Tactic>& all = puzzle.point->tactics;
    const auto found = std::ranges::find(all, Motif::hanging_piece, &tactics::Tactic::motif);
    return found == all.end() || puzzle.point->line.size() > 1 ? nullptr : &*found;
}

/// What the move does. A discovered attack has a second half: the threat of the man that has moved.
Message blow_of(const tactics::Point& point, const tactics::Tactic& tactic, Notation notation) {
    const PointWords words{point, notation};
    Message deed = say::full_stop(say::move_does(words.move(tactic.ply), words.deed(tactic)));
    if (tactic.motif != Motif::discovered_attack) return deed;
    const Position& position = point.line.position(tactic.ply + 1);
    const Board& board = position.board();
    const Man mover = man_on(board, point.line.landing(tactic.ply));
    if (position.checkers().contains(mover.square)) return say::paragraph({deed, say::also_checks(mover)});
    std::optional<Square> prey;
    for (const Square target :
         board.attacks_from(mover.square) & (board.men(position.turn()) - board.men(Role::pawn))) {
        if (!prey || tactics::worth(board, target) > tactics::worth(board, *prey)) prey = target;
    }
    return prey ? say::paragraph({deed, say::also_attacks(mover, man_on(board, *prey))}) : deed;
}

Message threat_of_mate(const Puzzle& puzzle, Notation notation) {
    const PointWords threat{*puzzle.point, notation};
    return say::threatens_mate(puzzle.point->line.attacker(), threat.prize(), threat.move());
}

/// Why the threat no longer mates.
Message parry(const Puzzle& puzzle, const Setting& setting, Move move) {
    const Move threat = puzzle.point->line.move(0);
    const Man attacker = man_on(setting.board(), threat.from());
    const Position next = setting.position.after(move);
    const MoveText text = setting.text(move);
    const MoveText mate = PointWords{*puzzle.point, setting.notation}.move();
    if (move.to() == threat.from()) return say::parry_takes(text, mate, attacker);
    if (between(threat.from(), threat.to()).contains(move.to()))
        return say::parry_blocks(text, mate, attacker, threat.to());
    if (!is_legal(next, threat))
        return next.safety().pinned.contains(threat.from()) ? say::parry_pins(text, mate, attacker)
                                                            : say::parry_stops(text, mate);

    const Position threatened = next.after(threat);
    if (!threatened.in_check()) return say::parry_leaves_no_check(text, mate);
    const MoveList captures = legal_moves(threatened, SquareSet::all(), SquareSet{threat.to()});
    MoveTexts answers =
        move_texts_of(move_names(threatened, captures.empty() ? legal_moves(threatened) : captures, setting.notation));
    answers.resize(std::min<std::size_t>(answers.size(), 2));
    return say::parry_prepares(text, mate, answers);
}

/// "If Kh8, then Qg7#", for the defences that the line leaves out.
Messages other_defences(const Puzzle& puzzle, Notation notation) {
    constexpr std::size_t most = 4;
    if (puzzle.aim != Aim::mate || puzzle.moves_from(0) != 2) return {};
    const Position position = puzzle.game.at(1).position();
    const MoveList defences = legal_moves(position);
    if (defences.size() == 1) return {say::reply_is_forced({move_text(position, defences[0], notation)})};
    if (defences.size() > most) return {say::every_reply_allows_mate};
    Messages lines;
    for (const Move defence : defences) {
        const Position next = position.after(defence);
        if (defence != puzzle.game.moves()[1])
            lines.push_back(say::other_defence({move_text(position, defence, notation)},
                                               {move_text(next, mating_moves(next)[0], notation)}));
    }
    return lines;
}

Message result_of(const Puzzle& puzzle, Notation notation) {
    if (puzzle.aim == Aim::other || puzzle.aim == Aim::parry_mate)
        return say::solution_is({line_text(puzzle.game.start(), puzzle.game.moves(), notation)});
    const PointWords words{*puzzle.point, notation};
    return puzzle.aim == Aim::mate ? say::line_mates(words.line(), words.prize())
                                   : say::line_does(words.line(), words.achievement());
}

Message praise(const PuzzleWords& step, Move move, bool is_key) {
    const auto& [puzzle, ply, setting] = step;
    const MoveText text = setting.text(move);
    const Position next = setting.position.after(move);
    if (next.in_check() && !has_legal_move(next)) return say::full_stop(say::move_mates(text));
    if (puzzle.aim == Aim::parry_mate && !next.in_check()) return parry(puzzle, setting, move);
    if (!is_key) {
        const auto& sentence = puzzle.aim == Aim::mate ? say::move_mates_as_soon : say::move_is_as_strong;
        return sentence(text, setting.text(puzzle.game.moves()[ply]));
    }
    if (const tactics::Tactic* tactic = leading_tactic(puzzle); tactic != nullptr && std::cmp_equal(tactic->ply, ply))
        return blow_of(*puzzle.point, *tactic, setting.notation);
    if (puzzle.aim == Aim::mate) return say::move_forces_mate(text);
    if (!setting.position.is_capture(move)) return say::move_is_solution(text);
    return say::move_takes(text, man_on(setting.board(), move.victim_square()));
}

}  // namespace

Message PuzzleWords::prompt(std::optional<Theme> theme) const {
    const Color side = setting.side();
    const int moves = puzzle.moves_from(ply);
    if (ply > 0 && puzzle.aim == Aim::mate) return moves == 1 ? say::now_mate : say::now_mate_in(moves);
    if (ply > 0) return puzzle.aim == Aim::gain && moves == 1 ? say::now_gain : say::now_go_on;

    if (!theme || !puzzle.shows(*theme)) theme.reset();
    if (theme == Theme::free_piece) return say::ask_free_piece(side);
    if (theme == Theme::back_rank) return say::ask_back_rank(side, moves);
    if (theme == Theme::fork) return say::ask_fork(side);
    if (theme == Theme::pin) return say::ask_pin(side);
    if (theme == Theme::skewer) return say::ask_skewer(side);
    if (theme == Theme::discovered_attack) return say::ask_discovered_attack(side);
    switch (puzzle.aim) {
        case Aim::mate: return say::ask_mate_in(side, moves);
        case Aim::gain: return say::ask_gain(side);
        case Aim::parry_mate: return say::ask_parry(opposite(side), side);
        case Aim::other: break;
    }
    return say::ask_solution(side);
}

Message PuzzleWords::idea() const {
    if (puzzle.aim == Aim::parry_mate) return threat_of_mate(puzzle, setting.notation);
    const Move key = puzzle.game.moves()[ply];
    const tactics::Tactic* tactic = leading_tactic(puzzle);
    if (tactic != nullptr && tactic->motif != Motif::hanging_piece && ply == 0 && tactic->ply == 0)
        return say::hint_targets(motif_title(tactic->motif), men_on(puzzle.point->line.board(1), tactic->targets));
    if (setting.position.is_capture(key)) return say::hint_captures;
    return setting.position.after(key).in_check() ? say::hint_checks : say::hint_quiet_move;
}

Message PuzzleWords::verdict(const puzzles::Try& tried) const {
    using enum puzzles::Try::Verdict;
    const MoveText text = setting.text(tried.move);
    if (tried.is_right()) return praise(*this, tried.move, tried.verdict == solution);
    if (tried.verdict == beside_the_point) return say::move_is_not_asked_for(text);
    if (tried.verdict == mates_later) return say::move_mates_later(text, puzzle.moves_from(ply));
    if (const auto fault = tried.mistake ? what_it_allows(*tried.mistake, setting.notation) : std::nullopt)
        return *fault;
    if (puzzle.aim == Aim::mate && puzzle.moves_from(ply) == 1) return judge_mating_try(setting, tried.move).reason;
    if (!tried.reply) return say::move_is_not_best(text);

    const Position next = setting.position.after(tried.move);
    const MoveText reply{move_text(next, tried.reply, setting.notation)};
    if (const int left = puzzle.moves_from(ply) - 1; tried.verdict == lets_mate_go)
        return left == 1 ? say::mate_in_one_is_gone(text, next.turn(), reply)
                         : say::mate_is_gone(text, next.turn(), reply, left);
    if (tried.verdict != lets_gain_go) return say::move_is_weaker(text, next.turn(), reply);
    const Move key = puzzle.game.moves()[ply];
    if (setting.position.is_capture(key) && tried.reply.from() == key.to() && tried.move.to() != key.to())
        return say::prey_gets_away(text, man_on(setting.board(), key.to()), reply);
    return say::chance_is_gone(text, next.turn(), reply);
}

Messages PuzzleWords::closing(Move move) const {
    if (puzzle.aim == Aim::parry_mate) return {};
    if (mating_moves(setting.position).contains(move)) {
        // Only a sound mate was forced from the start.
        if (puzzle.aim != Aim::mate) return {};
        const Game played = review::after(puzzle.game.at(ply), move);
        return {
            result_of(Puzzle::of(played.start(), {played.moves().begin(), played.moves().end()}), setting.notation)};
    }
    Messages lines;
    if (puzzle.aim != Aim::other || move != puzzle.game.moves()[ply])
        lines.push_back(result_of(puzzle, setting.notation));
    if (const tactics::Tactic* tactic = leading_tactic(puzzle))
        lines.push_back(say::idea_was(motif_title(tactic->motif)));
    return lines;
}

Messages PuzzleWords::explanation() const {
    const Notation notation = setting.notation;
    if (puzzle.aim == Aim::parry_mate)
        return {threat_of_mate(puzzle, notation), parry(puzzle, setting, puzzle.game.moves().front())};
    Messages lines;
    if (const tactics::Tactic* tactic = leading_tactic(puzzle))
        lines = {say::idea_was(motif_title(tactic->motif)), blow_of(*puzzle.point, *tactic, notation)};
    lines.push_back(result_of(puzzle, notation));
    append(lines, other_defences(puzzle, notation));
    return lines;
}

}  // namespace korol
