#include "protocol/session/player.hpp"

#include <algorithm>

#include "engine/chess/movegen.hpp"
#include "protocol/commands/program.hpp"
#include "protocol/commands/repertoire.hpp"
#include "protocol/language/phrases/commands.hpp"
#include "protocol/language/phrases/endings.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/language/phrases/session.hpp"

namespace korol {
namespace {

void restrict_to_king(const Position& position, SearchPlan& plan) {
    std::vector<Move>& allowed = plan.limits.root_moves;
    std::vector<Move> king_moves;
    for (const Move move : legal_moves(position, SquareSet{position.king(position.turn())})) {
        if (allowed.empty() || std::ranges::count(allowed, move) != 0) king_moves.push_back(move);
    }
    if (king_moves.empty()) {
        plan.notes.emplace_back(say::no_king_move_to_search);
        return;
    }
    // A GUI that asks for several lines waits for exactly so many.
    if (plan.settings.lines == 1) plan.settings.lines = static_cast<int>(king_moves.size());
    allowed = std::move(king_moves);
}

}  // namespace

Player::Player(Tier tier, Host host) : tier_(tier), host_(host), tables_(tier, host.ending_bytes), rng_(fresh_seed()) {
    tables_.set_threads(host.processors);
    use_ending_cache();
}

Failure Player::set_option(std::string_view words, Notes& notes) {
    Options changed = options_;
    const auto option = korol::set_option(changed, words);
    if (!option) return option.error();
    if (host_.files == nullptr && changed.ending_cache != options_.ending_cache)
        return fail(say::no_files_here, Cause::file);

    if (changed.hash != options_.hash && !searcher_.resize_hash(changed.hash)) {
        return fail(say::hash_too_large(changed.hash, options_.hash), Cause::out_of_memory);
    }
    if (changed.threads != options_.threads) searcher_.hire(changed.threads);
    if ((*option)->opens == Option::Opens::book) book_.use_file(changed.book_file, host_.files, notes);
    if ((*option)->opens == Option::Opens::tablebases) use_tablebases(changed.syzygy_path, notes);
    if ((*option)->opens == Option::Opens::hash_table) searcher_.clear();
    options_ = std::move(changed);
    if ((*option)->opens == Option::Opens::ending_cache) use_ending_cache();
    if ((*option)->name == "Threads") tables_.set_threads(options_.threads);
    return std::nullopt;
}

void Player::use_tablebases(const std::string& folders, Notes& notes) {
    if (host_.tablebases == nullptr) return notes.push_back(say::without_folder(say::no_files_here));
    for (const Error& cause : host_.tablebases->open(folders)) notes.push_back(say::without_folder(cause));
    if (host_.tablebases->is_checking({})) notes.emplace_back(say::checking_tables);
    append(notes, take_news());
}

void Player::use_ending_cache() {
    using enum endings::FiveMen;
    if (host_.endings != nullptr) host_.endings->choose(options_.ending_cache, options_.ending_cache_size);
    tables_.use_cache(host_.endings, options_.ending_men == endings::most_men ? solved : unknown);
    has_warned_of_cache_ = false;
}

void Player::warn_of_cache(Notes& notes) {
    const Failure failure = host_.endings != nullptr ? host_.endings->take_failure() : std::nullopt;
    if (failure && !std::exchange(has_warned_of_cache_, true)) notes.push_back(say::not_cached(*failure));
}

Notes Player::take_news() {
    if (host_.tablebases == nullptr) return {};
    const auto [damage, men] = host_.tablebases->take_news();
    Notes notes;
    if (damage)
        notes.push_back(damage->is(say::table_damaged) ? say::without_larger_tables(*damage) : Message{*damage});
    if (men > 0) notes.push_back(say::found_tables(*men));
    return notes;
}

void Player::wait_for_tablebases() const {
    while (host_.tablebases != nullptr && host_.tablebases->is_checking(std::chrono::seconds{1})) {
    }
}

SearchPlan Player::plan(const Position& position, Limits limits) {
    if (host_.tablebases != nullptr) host_.tablebases->look_for_changes();
    limits.overhead = Milliseconds{options_.move_overhead};
    SearchPlan plan{std::move(limits),
                    {tier_, options_.threads, options_.multi_pv, options_.skill(rng_.next()),
                     options_.solve_endings ? &tables_ : nullptr}};
    plan.notes = take_news();
    warn_of_cache(plan.notes);
    if (options_.king_moves_only) restrict_to_king(position, plan);
    consult_book(position, plan);
    return plan;
}

void Player::consult_book(const Position& position, SearchPlan& plan) {
    Limits& limits = plan.limits;
    const bool analysing = limits.infinite || limits.mate || !limits.root_moves.empty() || options_.multi_pv > 1;
    if (analysing) return;
    // The built-in book is a master's, and a limited strength has openings of its own.
    const std::optional<int> elo = plan.settings.skill.elo();
    const bool uses_book = options_.own_book && (!elo || !options_.book_file.empty());
    Move move = uses_book ? book_.pick(position, rng_) : Move::none();
    if (!uses_book && elo) move = Repertoire::built_in().pick(position, *elo, rng_);
    if (!move) return;
    // A glance at the move gives the GUI a score, and a move to ponder on.
    constexpr Depth glance = 6;
    limits.root_moves = {move};
    limits.depth = std::min(limits.depth.value_or(glance), glance);
    if (options_.own_book) plan.notes.emplace_back(say::book_move);
}

}  // namespace korol
