#pragma once

#include <unordered_set>

#include "tools/tool/finding/census.hpp"
#include "tools/tool/finding/finder.hpp"
#include "tools/tool/finding/reservoir.hpp"
#include "tools/tool/io/inputs.hpp"
#include "tools/tool/io/record_output.hpp"

namespace korol::tool {

/// The job of `convert` and of `find`: picks positions or games from the inputs, and writes them with their fields,
/// or counts them. The matches pass `--unique`, `--per-game`, `--limit` and `--sample`, in that order.
class Extraction {
public:
    struct Counts {
        /// Or else positions.
        bool are_games = false;
        std::uint64_t records = 0;
        /// Of those, what a sample has kept.
        std::uint64_t written = 0;
    };

    /// With a query it is `find`.
    Extraction(const Invocation& call, const std::optional<Query>& query);

    Counts run();

private:
    using Item = EntryBatch::Item;

    struct MatchBatch : EntryBatch {
        /// For each item.
        std::vector<std::vector<Match>> matches;
    };
    /// The makings of one record. Positions share their game's fields, and keep nothing else of it but their moment.
    struct Drawn {
        std::shared_ptr<Item> item;
        /// Only a whole game has them before it is written.
        std::vector<Match> matches;
        Moment moment{};
    };

    [[nodiscard]] bool takes_games() const { return selection_ == Selection::game; }
    [[nodiscard]] bool can_draft() const;
    /// The output holds no field. Then only a game's first match needs its own, to tell what is lost.
    [[nodiscard]] bool is_bare() const { return &format_ == &fen_format && can_draft(); }
    /// Lends one for a task, and throws if an ending could not be solved for it.
    void with_matcher(const std::function<void(Matcher&)>& use) const;
    void work(MatchBatch& batch) const;
    void gather(const Entry& entry, const std::optional<Place>& after, Matcher& matcher,
                std::vector<Match>& matches) const;
    void draft(MatchBatch& batch) const;
    // These two return whether more is wanted.
    bool drain(MatchBatch& batch);
    bool pass_on(Item& item, std::vector<Match>& matches);
    void thin_out(const Entry& entry, std::uint64_t most, std::vector<Match>& matches);
    void offer(Item& item, std::span<Match> matches);
    void write(Item& item, std::span<Match> matches);
    void count(const Item& item, Match& match);
    void mark(std::span<const Match> matches);
    [[nodiscard]] Drawn drawn_from(const Item& item, std::span<Match> matches);
    void write_sample();

    const Invocation& call_;
    Selection selection_;
    const Format& format_;
    Finder finder_;
    int threads_;
    bool is_unique_;
    std::uint64_t per_game_, limit_;
    std::optional<Reservoir<Drawn>> sample_;
    Inputs inputs_;
    // It has one of these two.
    std::optional<RecordOutput> output_;
    std::optional<Census> census_;

    std::unordered_set<std::string> seen_;
    /// Of the item that is being passed on, once a position has been drawn from it.
    std::shared_ptr<Item> drawn_item_;
    std::vector<std::string> drawn_comments_;
    /// Reused, since the positions of a game have the same fields.
    Record record_;
    Counts counts_;
    bool has_read_any_ = false, has_read_games_ = false, has_read_moves_ = false;
};

/// The options that both subcommands have.
void declare_extraction(OptionList& options, const char* select_help);

}  // namespace korol::tool
