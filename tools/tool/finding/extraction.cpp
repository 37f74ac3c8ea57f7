#include "tools/tool/finding/extraction.hpp"

#include <fmt/format.h>

#include "protocol/language/phrases/tool.hpp"
#include "protocol/reports/outcome_report.hpp"

namespace korol::tool {
namespace {

/// No real game has so many positions. A longer one is taken in parts, so that memory stays small.
constexpr std::uint64_t most_matches_at_once = 4096;

/// Counts by the tags alone are counts of games. Nobody wants them weighted by the games' lengths.
bool counts_games(const Invocation& call, const Query& query) {
    std::vector<std::string> keys = Census::keys_of(call);
    if (keys.empty() || !query.empty()) return false;
    for (const FieldFilter& filter : field_filters(call)) keys.push_back(filter.key());
    return std::ranges::none_of(keys, AddedFields::knows);
}

Selection selection_of(const Invocation& call, const std::optional<Query>& query) {
    if (call.has(option::select)) return call.read_options(true).selection;
    if (query) return counts_games(call, *query) ? Selection::game : Selection::all;
    return &call.output_format() == &pgn_format ? Selection::game : Selection::own;
}

/// The fields that are needed though `--add` does not name them.
std::vector<std::string> implied_fields(const Invocation& call, Selection selection, bool is_find) {
    if (call.has(option::count_by) || !is_find || selection == Selection::game) return Census::keys_of(call);
    return {"ply", "played"};
}

/// Each game comes once, at its start, and the finder plays it through.
ReadOptions options_for_games(const Invocation& call, Selection selection, const Finder& finder) {
    ReadOptions options = call.read_options(true);
    const bool writes_games = selection == Selection::game && !call.has(option::count_by);
    options.selection = writes_games || selection == Selection::own ? selection : Selection::start;
    options.wants_comments = finder.needs_comments();
    if (!call.has(option::strict)) options.interest = finder.interest();
    return options;
}

std::string game_identity(const Entry& entry) {
    return position_identity(entry.record.diagram) + main_line_field(entry.record.diagram, entry.moves).value;
}

}  // namespace

Extraction::Extraction(const Invocation& call, const std::optional<Query>& query)
    : call_(call),
      selection_(selection_of(call, query)),
      format_(call.output_format(call.has(option::count_by) ? &csv_format
                                 : takes_games()            ? &pgn_format
                                 : call.has(option::add)    ? &csv_format
                                                            : &fen_format)),
      finder_(call, selection_, query, implied_fields(call, selection_, query.has_value())),
      threads_(call.threads()),
      is_unique_(call.has(option::unique)),
      per_game_(call.number(option::per_game, 1).value_or(UINT64_MAX)),
      limit_(call.number(option::limit, 0).value_or(UINT64_MAX)),
      inputs_(call, options_for_games(call, selection_, finder_)) {
    call.require_with(option::seed, option::sample);
    if (const auto size = call.number(option::sample, 0))
        sample_.emplace(*size, call.seed(call.number(option::seed, 0)));
    if (call.has(option::count_by)) {
        census_.emplace(call);
        return;
    }
    output_.emplace(call, format_);
    for (const std::string_view key : finder_.added().named()) output_->expect(key);
}

Extraction::Counts Extraction::run() {
    if (limit_ > 0) {
        inputs_.in_parallel<MatchBatch>(
            threads_, [&](MatchBatch& batch, int /*thread*/) { work(batch); },
            [&](MatchBatch& batch) { return drain(batch); });
    }
    if (sample_) write_sample();
    if (&format_ == &pgn_format && has_read_moves_ && !call_.has(option::select) && !takes_games())
        call_.diagnostics.warn(say::moves_not_written);
    for (const Message& doubt : has_read_any_ ? finder_.doubts() : Messages{}) call_.diagnostics.warn(doubt);
    if (has_read_any_ && !has_read_moves_ && !finder_.query().outline().moves.empty())
        call_.diagnostics.warn(say::moves_need_games);
    if (output_) {
        output_->finish(has_read_any_);
    } else if (has_read_any_ || !call_.diagnostics.has_failures()) {
        census_->finish(has_read_games_);
    }
    counts_.are_games = takes_games() && (has_read_games_ || call_.has(option::select));
    return counts_;
}

void Extraction::with_matcher(const std::function<void(Matcher&)>& use) const {
    endings::Prober prober = call_.prober();
    Matcher matcher{finder_.query(), prober};
    use(matcher);
    if (auto failure = trouble_of(prober)) throw IoError{*failure};
}

void Extraction::work(MatchBatch& batch) const {
    batch.matches.resize(batch.items.size());
    with_matcher([&](Matcher& matcher) {
        for (std::size_t i = 0; i < batch.items.size(); ++i)
            gather(batch.items[i].entry, std::nullopt, matcher, batch.matches[i]);
    });
    if (can_draft() && (threads_ > 1 || is_bare())) draft(batch);
}

bool Extraction::can_draft() const {
    // A record that reports a loss for the others of its batch must not be dropped.
    const bool keeps_all = !is_unique_ && !sample_;
    return selection_ == Selection::all && format_.is_joinable && keeps_all;
}

/// Only one thread at a time writes, so the others do what they can of that work.
void Extraction::draft(MatchBatch& batch) const {
    RecordOutput::Drafter drafter{*output_, format_};
    Record record;
    const std::vector<Field> no_fields;
    // Each position of a game repeats its tags, however large they are.
    constexpr std::size_t most_bytes = 1 << 22;
    std::size_t bytes = 0;
    for (std::size_t i = 0; i < batch.items.size(); ++i) {
        const auto& [entry, file] = batch.items[i];
        for (Match& match : batch.matches[i]) {
            if (is_bare() && &match == &batch.matches[i].front()) continue;
            record.diagram = match.place.diagram;
            record.fields = is_bare() ? no_fields : entry.record.fields;
            const auto replaces_a_value = [&](const Field& field) { return record.set(field); };
            if (std::ranges::none_of(match.added, replaces_a_value))
                match.draft = drafter.draft(record, file, entry.line);
            bytes += match.draft.size();
            if (bytes > most_bytes) return;
        }
    }
}

void Extraction::gather(const Entry& entry, const std::optional<Place>& after, Matcher& matcher,
                        std::vector<Match>& matches) const {
    matches.clear();
    if (entry.kind != Entry::Kind::position) return;
    // Which are repeats is not known yet.
    const std::uint64_t of_a_game = census_ ? 1 : UINT64_MAX;
    const std::uint64_t wanted = is_unique_ ? UINT64_MAX : std::min(per_game_, takes_games() ? of_a_game : limit_);
    finder_.find(entry, after, takes_games() ? wanted : std::min(wanted, most_matches_at_once), matcher, matches);
    // A sample keeps so few that their fields can wait.
    if (sample_ || takes_games() || matches.empty()) return;
    finder_.add_fields(entry, std::span{matches}.first(is_bare() ? 1 : matches.size()));
}

bool Extraction::drain(MatchBatch& batch) {
    for (std::size_t i = 0; i < batch.items.size(); ++i) {
        Item& item = batch.items[i];
        call_.diagnostics.report(item.file, item.entry);
        if (item.entry.kind != Entry::Kind::position) continue;
        finder_.note_names(item.entry.record);
        has_read_any_ = true;
        has_read_games_ = has_read_games_ || item.entry.is_from_game || item.entry.record.find("Result") != nullptr;
        has_read_moves_ |= !item.entry.moves.empty();
        if (!pass_on(item, batch.matches[i])) return false;
    }
    return true;
}

bool Extraction::pass_on(Item& item, std::vector<Match>& matches) {
    drawn_item_.reset();
    for (std::uint64_t room = per_game_;;) {
        const bool is_a_part = !takes_games() && matches.size() == most_matches_at_once;
        const std::optional<Place> last = is_a_part ? std::optional{matches.back().place} : std::nullopt;
        thin_out(item.entry, room, matches);
        room -= matches.size();
        const std::size_t per_record = takes_games() ? matches.size() : 1;
        for (std::size_t first = 0; first < matches.size(); first += per_record) {
            offer(item, std::span{matches}.subspan(first, per_record));
            if (counts_.records == limit_) return false;
        }
        if (!last || room == 0) return true;
        with_matcher([&](Matcher& matcher) { gather(item.entry, last, matcher, matches); });
    }
}

void Extraction::thin_out(const Entry& entry, std::uint64_t most, std::vector<Match>& matches) {
    // Games that are found by their tags, or by one position, can differ only as wholes.
    const bool by_whole_game =
        is_unique_ && takes_games() && (!finder_.asks_of_positions(entry.record) || finder_.query().outline().position);
    if (by_whole_game && !matches.empty() && !seen_.insert(game_identity(entry)).second) matches.clear();
    const bool by_position = is_unique_ && !by_whole_game;
    if (!by_position && matches.size() <= most) return;
    const auto is_fresh = [&](const Match& match) {
        return seen_.insert(position_identity(match.place.diagram)).second;
    };
    std::vector<Match> kept;
    for (Match& match : matches) {
        if (kept.size() < most && (!by_position || is_fresh(match))) kept.push_back(std::move(match));
    }
    matches = std::move(kept);
}

void Extraction::offer(Item& item, std::span<Match> matches) {
    ++counts_.records;
    if (!sample_) return write(item, matches);
    sample_->offer([&] { return drawn_from(item, matches); });
}

Extraction::Drawn Extraction::drawn_from(const Item& item, std::span<Match> matches) {
    if (takes_games()) return {std::make_shared<Item>(item), {matches.begin(), matches.end()}};
    const Entry& entry = item.entry;
    if (!drawn_item_) {
        drawn_item_ = std::make_shared<Item>(
            Item{{.line = entry.line, .record = {entry.record.diagram, entry.record.fields}}, item.file});
        drawn_comments_ = finder_.comments_of(entry);
    }
    return {drawn_item_, {}, Moment::at(matches.front().place, entry, drawn_comments_)};
}

void Extraction::write_sample() {
    // The added fields take more room than all else, so they are made for a part at a time.
    constexpr std::size_t part_size = 4096;
    for (auto sample = sample_->take(); !sample.empty();) {
        const std::size_t size = std::min(part_size, sample.size());
        for_each_index(takes_games() ? 0 : size, threads_, [&](std::size_t i) {
            Drawn& drawn = sample[i].second;
            drawn.matches = {{{drawn.moment.diagram}, finder_.added().at(drawn.moment)}};
        });
        for (std::size_t i = 0; i < size; ++i, sample.pop_front())
            write(*sample.front().second.item, sample.front().second.matches);
    }
}

void Extraction::write(Item& item, std::span<Match> matches) {
    ++counts_.written;
    if (census_) return count(item, matches.front());
    if (!matches.front().draft.empty()) return output_->write_draft(matches.front().draft);

    // A game's record holds its start, so that is what the added fields are about.
    Match shown = takes_games() ? Match{{item.entry.record.diagram}} : std::move(matches.front());
    if (takes_games()) finder_.add_fields(item.entry, {&shown, 1});
    if (selection_ == Selection::all) {
        record_.fields = item.entry.record.fields;
    } else {
        // The entry gives no other record, so it can give up its own.
        std::swap(record_, item.entry.record);
        if (!takes_games()) record_.movetext.reset();
    }
    if (takes_games() && finder_.asks_of_positions(record_)) mark(matches);
    record_.diagram = shown.place.diagram;
    for (Field& field : shown.added) output_->set(record_, std::move(field));
    output_->write(record_, item.file, item.entry.line);
}

void Extraction::count(const Item& item, Match& match) {
    // A game is counted by its first match.
    if (takes_games()) finder_.add_fields(item.entry, {&match, 1});
    if (const Failure failure = census_->count(item.entry.record, match.added, finder_.added()))
        call_.diagnostics.refuse(item.file, item.entry.line, *failure);
}

void Extraction::mark(std::span<const Match> matches) {
    if (!record_.movetext) return;
    std::vector<std::size_t> plies;
    for (const Match& match : matches) plies.push_back(match.place.ply);
    std::erase_if(record_.fields, [](const Field& field) { return field.key == "matches"; });
    if (&format_ == &pgn_format) {
        record_.movetext = with_comment_at(*record_.movetext, plies, Comment{" match "});
    } else {
        record_.fields.push_back({"matches", fmt::to_string(fmt::join(plies, " "))});
    }
}

void declare_extraction(OptionList& options, const char* select_help) {
    declare_record_output(options,
                          "write as this format (default: by OUT's extension, or fen; csv with --add; pgn for games)");
    declare_added_fields(options);
    options.flag(option::unique, "drop repeated positions")
        .endings()
        .threads()
        .reading("final|start|all|game", select_help);
}

}  // namespace korol::tool
