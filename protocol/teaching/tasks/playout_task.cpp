#include "protocol/teaching/tasks/playout_task.hpp"

#include "engine/puzzles/method.hpp"
#include "engine/review/assessor.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/endings.hpp"
#include "protocol/language/phrases/playouts.hpp"
#include "protocol/language/phrases/puzzles.hpp"
#include "protocol/language/phrases/review.hpp"
#include "protocol/reports/commentary.hpp"
#include "protocol/reports/outcome_report.hpp"
#include "protocol/reports/summary_report.hpp"
#include "protocol/review/hints.hpp"

namespace korol {
namespace {

using puzzles::Finish;
using puzzles::Goal;
using puzzles::Step;

/// A table that was there at the start may have left the cache since.
void require_tables(bool are_there, const endings::Prober& prober) {
    throw_any_trouble(prober);
    if (!are_there) throw ThrownError{say::ending_is_lost_from_cache, Cause::not_now};
}

int moves_of_pupil(const Game& game) { return static_cast<int>(game.ply() + 1) / 2; }

/// It points to the step of the method that this move is. Null if it is none.
const Phrase<>* hint_at(puzzles::MethodStep step) {
    constexpr EnumArray<puzzles::MethodStep, const Phrase<>*, 14> hints{&say::hint_promote_now, &say::hint_captures,
                                                                        &say::hint_save_piece,  &say::hint_shrink_box,
                                                                        &say::hint_bridge,      &say::hint_out_of_check,
                                                                        &say::hint_third_rank,  &say::hint_drive_back,
                                                                        &say::hint_rook_behind, &say::hint_fourth_rank,
                                                                        &say::hint_block_pawn,  &say::hint_king_nearer,
                                                                        &say::hint_wait,        nullptr};
    return hints[step];
}

/// What a right move has done, if the method has a word for that.
std::optional<Message> praise_by_method(const Setting& setting, Move move) {
    using enum puzzles::MethodStep;
    const MoveText text = setting.text(move);
    switch (puzzles::step_of(setting.position, move)) {
        case shrinks_box:
            return say::move_shrinks_box(
                text, puzzles::box_of(setting.position.after(move), opposite(setting.side())).size());
        case builds_bridge: return say::move_builds_bridge(text);
        case prepares_bridge: return say::move_prepares_bridge(text);
        case holds_third_rank: return say::move_holds_third_rank(text);
        case goes_behind: return say::move_goes_behind(text);
        case nears_with_king: return say::move_nears(text);
        default: return std::nullopt;
    }
}

/// The enemy's one pawn has its own king in front of it.
bool is_pawn_held_up(const Position& position) {
    const Color enemy = opposite(position.turn());
    const SquareSet pawns = position.board().men(enemy, Role::pawn);
    return pawns.single() && pawns.forward(enemy).contains(position.king(enemy));
}

class PlayoutStep final : public Dialogue {
public:
    PlayoutStep(Game game, Drill drill) : game_(std::move(game)), drill_(drill) {}

    void think(endings::Prober& prober) const override {
        if (!steps_.empty()) return;
        std::vector<Step> judged = puzzles::judge_steps(game_, prober);
        require_tables(
            std::ranges::all_of(judged, [](const Step& step) { return step.commentary.outcome.has_value(); }), prober);
        steps_ = std::move(judged);
    }

    [[nodiscard]] Message prompt(const Setting& setting) const override {
        const Color side = setting.side();
        const bool has_begun = game_.ply() > 0;
        if (drill_.goal == Goal::draw)
            return has_begun ? say::hold_on(puzzles::moves_to_hold - moves_of_pupil(game_))
                             : say::ask_to_hold(side, puzzles::moves_to_hold);
        if (drill_.goal == Goal::promotion && setting.board().men(side, Role::pawn).any())
            return has_begun ? say::promote_on : say::ask_to_promote(side);
        const int moves = *steps(setting).front().commentary.outcome->moves;
        if (!has_begun) return say::ask_to_mate(side, moves);
        return is_pawn_held_up(setting.position) ? say::paragraph({say::pawn_is_held_up, say::mate_on(moves)})
                                                 : say::mate_on(moves);
    }

    [[nodiscard]] Choice judge(const Setting& setting, Move move) const override {
        const Step& step = step_of(setting, move);
        const endings::MoveCommentary& said = step.commentary;
        const MoveText text = setting.text(move);
        if (step.slip == Step::Slip::fifty_moves) return {.reason = say::move_is_too_slow(text)};
        if (step.slip == Step::Slip::repetition) return {.reason = say::move_repeats(text)};
        if (step.slip)
            return {.reason = explain(setting.position, said, setting.notation), .refutation = said.refutation};
        return {.is_right = true,
                .reason = praise(setting, said),
                .is_spare = said.outcome != steps_.front().commentary.outcome};
    }

    [[nodiscard]] HintSteps hints(const Setting& setting) const override {
        const endings::MoveCommentary& best = steps(setting).front().commentary;
        Messages idea{first_hint(setting.position, best)};
        append(idea, definitions_for(idea));
        return {idea, {hint_at_man(setting.position, best.move)}, {say::hint_move(setting.text(best.move))}};
    }

    [[nodiscard]] Messages explanation(const Setting& setting) const override {
        const MoveText moves{line_text(setting.position, line(setting), setting.notation)};
        return {(drill_.goal == Goal::draw ? say::drawing_line : say::best_line)(moves)};
    }

    [[nodiscard]] std::vector<Field> fields() const override { return {}; }
    [[nodiscard]] const Game& game() const override { return game_; }

    [[nodiscard]] Sequel after(const Setting& setting, Move move) const override {
        endings::Prober prober{setting.tables};
        Sequel sequel{review::after(game_, move)};
        if (!finish_of(sequel.game, drill_.goal)) {
            sequel.reply = puzzles::resistance(sequel.game, prober);
            require_tables(static_cast<bool>(sequel.reply), prober);
            sequel.game.play(sequel.reply);
        }
        if (const auto finish = finish_of(sequel.game, drill_.goal)) {
            sequel.closing = {closing(sequel.game, *finish, prober)};
        } else {
            sequel.next = std::make_shared<PlayoutStep>(sequel.game, drill_);
        }
        return sequel;
    }

    /// Where no rule of thumb tells why a move loses, the line does.
    [[nodiscard]] Messages consequences(const Setting& setting, Move move) const override {
        constexpr std::size_t longest = 14;
        const endings::MoveCommentary& said = step_of(setting, move).commentary;
        Position position = setting.position.after(move);
        if (said.idea || !said.refutation || position.is_capture(said.refutation) || said.refutation.is_promotion() ||
            said.outcome->moves == 1)
            return {};
        endings::Prober prober{setting.tables};
        std::vector<Move> shown{move};
        for (const Move next : endings::best_line(position, prober)) {
            shown.push_back(next);
            position.play(next);
            if (next.is_promotion() || shown.size() == longest) break;
        }
        return {say::drawing_line({line_text(setting.position, shown, setting.notation)})};
    }

    [[nodiscard]] std::vector<Move> line(const Setting& setting) const override {
        endings::Prober prober{setting.tables};
        const Game played = played_perfectly(game_, drill_.goal, prober);
        const std::span<const Move> rest = played.moves().subspan(game_.ply());
        return {rest.begin(), rest.end()};
    }

    [[nodiscard]] SquareSet zone() const override {
        /// A larger one is no box to speak of.
        constexpr int largest = 49;
        const SquareSet box = puzzles::box_of(game_.position(), opposite(game_.position().turn()));
        return box.size() <= largest ? box : SquareSet{};
    }

private:
    [[nodiscard]] const std::vector<Step>& steps(const Setting& setting) const {
        endings::Prober prober{setting.tables};
        think(prober);
        return steps_;
    }

    [[nodiscard]] const Step& step_of(const Setting& setting, Move move) const {
        return *std::ranges::find(steps(setting), move, [](const Step& step) { return step.commentary.move; });
    }

    [[nodiscard]] Message first_hint(const Position& position, const endings::MoveCommentary& best) const {
        if (best.outcome->is_win() && *best.outcome->moves == 1) return say::hint_mate_in(1);
        if (best.idea && !best.move.is_promotion()) return say::hint_idea(idea_clause(*best.idea));
        if (const Phrase<>* hint = hint_at(puzzles::step_of(position, best.move))) return *hint;
        if (position.board().role_on(best.move.from()) == Role::king) return say::hint_king_move;
        // The topic's own advice is about its pawn.
        return drill_.goal == Goal::draw || position.board().men(Role::pawn).any() ? *drill_.advice : say::mate_advice;
    }

    static Message praise(const Setting& setting, const endings::MoveCommentary& said) {
        const MoveText text = setting.text(said.move);
        const bool wins = said.outcome->is_win();
        if (wins && *said.outcome->moves == 1) return say::full_stop(say::move_mates(text));
        if (const auto by_method = praise_by_method(setting, said.move)) return *by_method;
        const Message keeps = (wins ? say::move_keeps_win : say::move_keeps_draw)(text);
        return say::full_stop(said.idea ? say::move_because(keeps, idea_clause(*said.idea)) : keeps);
    }

    [[nodiscard]] Message closing(const Game& game, Finish finish, endings::Prober& prober) const {
        const int moves = moves_of_pupil(game);
        switch (finish) {
            case Finish::mate: return say::mated_in(moves, *prober.probe(game.start())->moves);
            case Finish::promotion: {
                const Game own = played_perfectly(game.at(0), drill_.goal, prober);
                const bool is_sooner = finish_of(own, drill_.goal) == finish && moves_of_pupil(own) < moves;
                return is_sooner ? say::promoted_later(moves, moves_of_pupil(own)) : say::promoted_in(moves);
            }
            case Finish::level: return say::held_to_level;
            case Finish::held: return say::held_for(moves);
            case Finish::drawn_by_rule: break;
        }
        return say::held_by_rule(termination_clause(game));
    }

    Game game_;
    Drill drill_;
    mutable std::vector<Step> steps_;
};

}  // namespace

std::shared_ptr<const Task> task_of(const Position& start, Drill drill) {
    return std::make_shared<PlayoutStep>(Game{start}, drill);
}

}  // namespace korol
