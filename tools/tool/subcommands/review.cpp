// Judges every move of some games, a game to a thread.

#include <atomic>

#include <set>
#include "protocol/language/phrases/review.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "protocol/reports/outcome_report.hpp"
#include "protocol/review/annotation.hpp"
#include "protocol/review/mistake_record.hpp"
#include "protocol/teaching/exercise.hpp"
#include "protocol/teaching/handouts/html.hpp"
#include "protocol/teaching/handouts/review_page.hpp"
#include "protocol/text/unicode.hpp"
#include "tools/tool/engines/analyst.hpp"
#include "tools/tool/finding/player_filter.hpp"
#include "tools/tool/io/inputs.hpp"
#include "tools/tool/io/record_output.hpp"
#include "tools/tool/subcommands/subcommand.hpp"

namespace korol::tool {
namespace {

/// An annotated PGN, a table of mistakes, or the report.
class ReviewOutput {
public:
    explicit ReviewOutput(const Invocation& call) : call_(call) {
        const auto format = call.text(option::to);
        if (format ? same_word(*format, "html") : is_html_name(call.output_path().value_or(""))) {
            page_output_.emplace(call);
            page_.emplace(call.language(), call.has(option::player));
            return;
        }
        if (const auto& path = call.output_path();
            !format && path && path->has_extension() && format_by_extension(*path) == nullptr)
            throw UsageError{say::review_needs_format(echo_path(*path), texts_of(format_names()))};
        is_pgn_ = &call.output_format(&pgn_format) == &pgn_format;
        records_.emplace(call, call.output_format(&pgn_format));
        for (const std::string_view key : mistake_keys) records_->expect(key);
    }

    /// A game without moves has no review.
    void write(std::size_t number, EntryBatch::Item& item, const std::optional<review::Review>& review) {
        Record& game = item.entry.record;
        if (is_pgn_) {
            if (review) annotate(game, *review, call_.language());
            return records_->write(game, item.file, item.entry.line);
        }
        if (!review) return call_.diagnostics.warn(item.file, item.entry.line, say::game_without_moves(number));
        if (page_) return page_->add(number, game, *review);
        for (const auto& [ply, mistake] : review->mistakes) {
            Record record = to_record(mistake, {number, ply, game.fields}, voice_for(review->sides), call_.language());
            records_->write(record, item.file, item.entry.line);
        }
    }

    void finish(bool has_any) {
        if (records_) return records_->finish(has_any);
        if (!has_any && call_.diagnostics.has_failures()) return;
        page_->write(*page_output_);
        page_output_->commit();
    }

private:
    const Invocation& call_;
    bool is_pgn_ = false;
    std::optional<RecordOutput> records_;
    std::optional<Output> page_output_;
    std::optional<ReviewPage> page_;
};

ReadOptions whole_games(const Invocation& call) {
    ReadOptions options = call.read_options(true);
    options.selection = Selection::game;
    return options;
}

class ReviewRun {
public:
    explicit ReviewRun(const Invocation& call)
        : call_(call),
          nodes_(call.number(option::nodes, 1, 1'000'000'000'000).value_or(review::default_nodes)),
          players_(call),
          analysts_(call.threads()),
          inputs_(call, whole_games(call)),
          output_(call) {
        analysts_.front() = hire_analyst(call, {});
    }

    void run() {
        inputs_.leave_progress_to_caller();
        if (call_.diagnostics.shows_progress() && inputs_.can_be_read_twice()) count_positions();
        inputs_.in_parallel<Batch>(
            call_.threads(), [&](Batch& batch, int thread) { work(batch, thread); },
            [&](Batch& batch) { return drain(batch); }, 1);
        const std::span<const PlayerFilter> players = players_.each();
        if (!players.empty() && std::ranges::none_of(players, &PlayerFilter::has_played))
            throw UsageError{players.front().complaint()};
        for (const PlayerFilter& player : players) {
            // Otherwise a coach would wonder why one pupil of a class gets no homework.
            if (players.size() > 1 && player.has_played() && !have_erred_.contains(&player))
                call_.diagnostics.report(say::no_mistake_of(echo(player.name())));
            if (player.has_played()) continue;
            call_.diagnostics.count_failure();
            call_.diagnostics.report(player.complaint());
        }
        output_.finish(reviewed_ > 0);
        if (reviewed_ > 0 || !call_.diagnostics.has_failures())
            call_.diagnostics.conclude(say::from_tool(say::games_reviewed(reviewed_, grade_counts(counts_))));
    }

private:
    /// Of one entry.
    struct Batch : EntryBatch {
        std::optional<review::Review> review;
        Failure why_not;
    };

    [[nodiscard]] bool is_wanted(const Entry& entry) const {
        return entry.kind == Entry::Kind::position && players_.take_part_in(entry.record);
    }

    /// Reading takes no time beside reviewing, and tells the bar how much there is to do.
    void count_positions() {
        Inputs ahead{call_, whole_games(call_)};
        ahead.leave_progress_to_caller();
        try {
            for (Entry entry; ahead.next_entry(entry);) all_positions_ += is_wanted(entry) ? entry.moves.size() : 0;
        } catch (const ThrownError&) {
            // The run itself reports that, once it has done the games before it.
            all_positions_ = 0;
        }
    }

    static Failure check(const Entry& entry) {
        if (!entry.is_from_game) return fail(say::not_a_game);
        if (entry.moves.size() > review::longest_game)
            return fail(say::game_too_long_to_review(entry.moves.size(), review::longest_game));
        return require_readable(entry.record.fields);
    }

    void work(Batch& batch, int thread) {
        batch.review.reset();
        if (batch.items.empty() || !is_wanted(batch.items.front().entry)) return;
        const Entry& entry = batch.items.front().entry;
        batch.why_not = check(entry);
        if (batch.why_not || entry.moves.empty()) return;

        std::uint64_t counted = 0;
        const auto show_progress = [&](double share) {
            const auto positions = static_cast<std::uint64_t>(share * static_cast<double>(entry.moves.size()));
            const std::uint64_t done = positions_ += positions - std::exchange(counted, positions);
            call_.diagnostics.show_progress({done, all_positions_, done});
        };
        try {
            if (!analysts_[thread]) analysts_[thread] = hire_analyst(call_, {});
        } catch (const UsageError& refused) {
            batch.why_not = refused.error();
            return;
        }
        // So a long file takes no more memory than its worst ending.
        call_.tables().free_idle();
        endings::Prober prober = call_.prober();
        review::Assessor assessor{analysts_[thread]->for_review(batch.why_not), prober};
        batch.review = review_game(entry.game(), {players_.sides_in(entry.record), nodes_, show_progress}, assessor);
        if (!batch.why_not) batch.why_not = trouble_of(prober);
        show_progress(1);
    }

    void note_who_erred(const Record& game, const review::Review& review) {
        for (const PlayerFilter& player : players_.each()) {
            for (const auto& [ply, mistake] : review.mistakes) {
                if (player.sides_in(game)[mistake.position.turn()]) have_erred_.insert(&player);
            }
        }
    }

    bool drain(Batch& batch) {
        for (EntryBatch::Item& item : batch.items) {
            const Entry& entry = item.entry;
            games_ += entry.kind == Entry::Kind::remark ? 0 : 1;
            players_.note_names(entry.record);
            if (entry.kind != Entry::Kind::position || is_wanted(entry)) call_.diagnostics.report(item.file, entry);
            if (!is_wanted(entry)) continue;
            if (batch.why_not) {
                call_.diagnostics.refuse(
                    item.file, entry.line,
                    entry.is_from_game ? say::game_not_reviewed(games_, *batch.why_not) : *batch.why_not);
                continue;
            }
            output_.write(games_, item, batch.review);
            if (!batch.review) continue;
            ++reviewed_;
            note_who_erred(entry.record, *batch.review);
            for (const review::Grade grade : review::grades) counts_[grade] += batch.review->count()[grade];
        }
        return true;
    }

    const Invocation& call_;
    std::uint64_t nodes_;
    Players players_;
    std::set<const PlayerFilter*> have_erred_;
    /// By thread. Each is hired when its thread first has a game.
    std::vector<std::unique_ptr<Analyst>> analysts_;
    Inputs inputs_;
    ReviewOutput output_;
    std::uint64_t all_positions_ = 0;
    std::atomic<std::uint64_t> positions_ = 0;
    std::size_t games_ = 0, reviewed_ = 0;
    review::ByGrade<int> counts_{};
};

}  // namespace

void run_review(const Invocation& call) { ReviewRun{call}.run(); }

void declare_review(OptionList& options) {
    options.values(option::player, "NAME", "only the games and the moves of this player; may repeat")
        .value(option::nodes, "N", "search so many nodes for each position, on average (default: 100000)");
    declare_analyst(options);
    options.value(option::threads, "N", "how many games at once (default: all cores)").endings();
    declare_record_output(options, "pgn, html, or a format for the mistakes (default: by OUT, or pgn)");
    options.value(option::from, "FORMAT", english().words(say::help_from(texts_of(format_names()))).c_str())
        .value(option::encoding, "NAME", "of the input, such as latin1 or cp1251 (default: UTF-8)")
        .letters()
        .fen_rules();
}

}  // namespace korol::tool
