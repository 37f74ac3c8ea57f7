#include "protocol/teaching/tasks/puzzle_task.hpp"

#include "engine/chess/movegen.hpp"
#include "engine/puzzles/tries.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/puzzles.hpp"
#include "protocol/reports/outcome_report.hpp"
#include "protocol/review/hints.hpp"
#include "protocol/teaching/tasks/puzzle_words.hpp"

namespace korol {
namespace {

using puzzles::Puzzle;

/// What all steps share.
struct Checked {
    Puzzle puzzle;
    bool is_checked;
    std::optional<puzzles::Flaw> flaw{};
};

class PuzzleStep final : public Dialogue {
public:
    PuzzleStep(std::shared_ptr<Checked> whole, std::optional<puzzles::Theme> theme, std::size_t ply)
        : whole_(std::move(whole)), theme_(theme), game_(whole_->puzzle.game.at(ply)) {}

    void think(endings::Prober& prober) const override {
        if (!tries_.empty()) return;
        std::vector<puzzles::Try> judged = judge_tries(checked(prober), game_.ply(), prober);
        throw_any_trouble(prober);
        tries_ = std::move(judged);
    }

    [[nodiscard]] Message prompt(const Setting& setting) const override { return words(setting).prompt(theme_); }

    [[nodiscard]] Choice judge(const Setting& setting, Move move) const override {
        endings::Prober prober{setting.tables};
        think(prober);
        const puzzles::Try& tried = *std::ranges::find(tries_, move, &puzzles::Try::move);
        // There are several ways to stop a mate, and none is the one.
        const bool is_spare = move != key() && whole_->puzzle.aim != Puzzle::Aim::parry_mate;
        const bool is_refuted = tried.verdict >= puzzles::Try::Verdict::worse;
        return {.is_right = tried.is_right(),
                .reason = words(setting).verdict(tried),
                .is_spare = tried.is_right() && is_spare,
                .refutation = is_refuted ? tried.reply : Move::none()};
    }

    [[nodiscard]] HintSteps hints(const Setting& setting) const override {
        const PuzzleWords said = words(setting);
        return {{said.idea()}, {hint_at_man(setting.position, key())}, {say::hint_move(setting.text(key()))}};
    }

    [[nodiscard]] Messages explanation(const Setting& setting) const override {
        return with_doubt(words(setting).explanation(), setting);
    }

    [[nodiscard]] std::vector<Field> fields() const override {
        return {{std::string{solution_key}, unnumbered_line(game_.start(), game_.moves())}};
    }

    [[nodiscard]] const Game& game() const override { return game_; }

    [[nodiscard]] Sequel after(const Setting& setting, Move move) const override {
        const std::size_t next = game_.ply() + 2;
        if (move == key() && next < game_.moves().size())
            return {game_.at(next), game_.moves()[next - 1], std::make_shared<PuzzleStep>(whole_, theme_, next)};
        return {review::after(game_, move), Move::none(), nullptr, with_doubt(words(setting).closing(move), setting)};
    }

    [[nodiscard]] std::vector<Move> line(const Setting& /*setting*/) const override {
        const std::span<const Move> rest = game_.moves().subspan(game_.ply());
        return {rest.begin(), rest.end()};
    }

    [[nodiscard]] std::optional<Message> doubt(endings::Prober& prober) const override {
        const Puzzle& puzzle = checked(prober);
        const std::optional<puzzles::Flaw>& flaw = whole_->flaw;
        if (!flaw || flaw->kind == puzzles::Flaw::Kind::unproved_mate) return std::nullopt;
        const Position position = puzzle.game.at(flaw->ply).position();
        const auto text = [&](Move move) { return MoveText{line_text(position, {&move, 1}, Notation::san)}; };
        const auto& sentence =
            flaw->kind == puzzles::Flaw::Kind::escape ? say::mate_is_not_forced : say::solution_blunders;
        return sentence(text(game_.moves()[flaw->ply]), text(flaw->cure));
    }

private:
    [[nodiscard]] Move key() const { return game_.moves()[game_.ply()]; }

    /// Nothing is claimed of a line that does not hold.
    const Puzzle& checked(endings::Prober& prober) const {
        if (whole_->is_checked) return whole_->puzzle;
        whole_->flaw = find_flaw(whole_->puzzle, prober);
        throw_any_trouble(prober);
        whole_->is_checked = true;
        if (whole_->flaw) whole_->puzzle = {whole_->puzzle.game};
        return whole_->puzzle;
    }

    /// A pupil is not left believing a solution that Korol has refuted.
    [[nodiscard]] Messages with_doubt(Messages lines, const Setting& setting) const {
        endings::Prober prober{setting.tables};
        if (const auto refutation = doubt(prober)) lines.push_back(say::as_sentence(*refutation));
        return lines;
    }

    [[nodiscard]] PuzzleWords words(const Setting& setting) const {
        endings::Prober prober{setting.tables};
        return {checked(prober), game_.ply(), setting};
    }

    std::shared_ptr<Checked> whole_;
    std::optional<puzzles::Theme> theme_;
    Game game_;
    mutable std::vector<puzzles::Try> tries_;
};

}  // namespace

std::shared_ptr<const Task> task_of(Puzzle puzzle, std::optional<puzzles::Theme> theme, Author author) {
    return std::make_shared<PuzzleStep>(std::make_shared<Checked>(Checked{std::move(puzzle), author == Author::korol}),
                                        theme, 0);
}

}  // namespace korol
