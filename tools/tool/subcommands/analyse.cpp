// Searches every position of some files, and scores a suite.

#include "engine/chess/movegen.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/notation/move_writer.hpp"
#include "protocol/notation/reasons.hpp"
#include "protocol/text/words.hpp"
#include "tools/tool/engines/analyst.hpp"
#include "tools/tool/io/inputs.hpp"
#include "tools/tool/io/record_output.hpp"

namespace korol::tool {
namespace {

/// EPD's `ce` for the side that has been mated. Each ply before the mate adds one.
constexpr int epd_mated = -32767;

constexpr std::array<std::string_view, 8> analysis_keys{"multipv", "pm", "pv", "ce", "dm", "acd", "acn", "solved"};

/// Unless it `may_write_dm`, a mate is given as a score.
std::vector<Field> fields_of(const Position& position, const Analysis& analysis, bool may_write_dm) {
    std::vector<Field> fields;
    if (!analysis.line.empty()) {
        fields = {{"pm", move_text(position, analysis.line.front(), Notation::san)},
                  {"pv", unnumbered_line(position, analysis.line)}};
    }

    const auto add = [&](const char* key, auto number) {
        if (number) fields.push_back({key, std::to_string(*number), Field::Form::json});
    };
    if (analysis.mate > 0 && may_write_dm) {
        add("dm", analysis.mate);
    } else if (analysis.mate > 0) {
        add("ce", std::optional{-epd_mated - (2 * *analysis.mate - 1)});
    } else {
        add("ce", analysis.mate ? epd_mated - 2 * *analysis.mate : analysis.centipawns);
    }
    add("acd", analysis.depth);
    add("acn", analysis.nodes);
    return fields;
}

/// To be mated, it must hold out for just so long.
bool mates_within(const Analysis& analysis, int moves) {
    return moves > 0 ? analysis.mate > 0 && analysis.mate <= moves : analysis.mate == moves;
}

/// Whether a `bm` or an `am` names the move that was found. "#3" names any that mates as soon.
bool names_choice(const Field& field, const Position& position, const Analysis& analysis, Entry& entry) {
    std::string list = field.value;
    std::ranges::replace_if(list, [](char c) { return c == ',' || c == '"'; }, ' ');
    bool is_named = false;
    for (std::string_view word : split_words(list)) {
        if (const auto moves = word.starts_with('#') ? to_number<int>(word.substr(1)) : std::nullopt) {
            is_named |= mates_within(analysis, *moves);
        } else if (const auto move = read_move(position, word)) {
            is_named |= !analysis.line.empty() && *move == analysis.line.front();
        } else {
            entry.note(say::bad_suite_move(field.key, move.error()));
        }
    }
    return is_named;
}

bool was_searched(const Record& record) { return record.find("acn") != nullptr && record.find("pm") != nullptr; }

bool names_moves(const Record& record, std::string_view key) {
    const Field* field = record.find(key);
    return field != nullptr && !trim(field->value).empty();
}

bool has_task_of_moves(const Record& record) { return names_moves(record, "bm") || names_moves(record, "am"); }

/// A `dm` that the suite has given, and no search. A search writes either that or `ce`, and `solved` only for a task.
const Field* given_mate(const Record& record) {
    const bool is_task = record.find("solved") != nullptr && !has_task_of_moves(record);
    return !was_searched(record) || record.find("ce") != nullptr || is_task ? record.find("dm") : nullptr;
}

/// Whether a search can write its `dm`, and the next one still know the given one, if there is any.
bool may_write_dm(const Record& record, const Analysis& analysis) {
    const Field* given = given_mate(record);
    return given == nullptr || (to_number<int>(given->value) == analysis.mate && !has_task_of_moves(record));
}

/// Nothing if the record sets no task.
std::optional<bool> is_solved(const Position& position, const Analysis& analysis, Entry& entry) {
    const auto task = [&](std::string_view key) {
        return names_moves(entry.record, key)
                   ? std::optional{names_choice(*entry.record.find(key), position, analysis, entry)}
                   : std::nullopt;
    };
    const std::optional<bool> is_best = task("bm");
    const std::optional<bool> is_to_avoid = task("am");
    if (!is_best && !is_to_avoid) {
        const Field* mate = given_mate(entry.record);
        const auto moves = mate != nullptr ? to_number<int>(mate->value) : std::nullopt;
        return moves ? std::optional{mates_within(analysis, *moves)} : std::nullopt;
    }
    return !analysis.line.empty() && is_best.value_or(true) && !is_to_avoid.value_or(false);
}

Limits limits_of(const Invocation& call) {
    Limits limits;
    if (const auto depth = call.number(option::depth, 1, max_depth)) limits.depth = static_cast<Depth>(*depth);
    limits.nodes = call.number(option::nodes, 1);
    if (const auto time = call.number(option::movetime, 1, 1'000'000'000)) limits.move_time = Milliseconds{*time};
    if (const auto moves = call.number(option::mate, 1, max_depth / 2)) limits.mate = static_cast<int>(*moves);
    if (!limits.depth && !limits.nodes && !limits.move_time && !limits.mate) throw UsageError{say::analyse_needs_limit};
    return limits;
}

class SuiteRun {
public:
    explicit SuiteRun(const Invocation& call)
        : call_(call),
          limits_(limits_of(call)),
          analysts_(call.threads()),
          inputs_(call),
          output_(call, call.output_format(&epd_format)) {
        analysts_.front() = hire_analyst(call, limits_);
    }

    void run() {
        // A search is long enough to be a batch by itself.
        inputs_.in_parallel<Batch>(
            call_.threads(), [&](Batch& batch, int thread) { work(batch, thread); },
            [&](Batch& batch) { return drain(batch); }, 1);
        if (has_read_moves_ && &call_.output_format(&epd_format) == &pgn_format)
            call_.diagnostics.warn(say::analyse_takes_positions);
        output_.finish(false);
        if (tasks_ > 0) call_.diagnostics.conclude(say::solved_of(solved_, tasks_));
    }

private:
    struct Batch : EntryBatch {
        /// The fields of each line, the best first.
        std::vector<std::vector<Field>> lines;
        /// By the best.
        std::optional<bool> is_solved;
        /// The record is still written, so that it can be found and tried again.
        Failure search_failure;
    };

    Result<std::vector<Analysis>> search(const Position& position, Entry& entry, int thread) {
        if (!has_legal_move(position))
            return std::vector{Analysis{.centipawns = position.in_check() ? epd_mated : 0, .depth = 0, .nodes = 0}};
        Limits limits = limits_;
        if (call_.has(option::king_only)) {
            const MoveList moves = legal_moves(position, SquareSet{position.king(position.turn())});
            limits.root_moves.assign(moves.begin(), moves.end());
            if (moves.empty()) {
                entry.note(say::nothing_to_search);
                return std::vector<Analysis>(1);
            }
        }
        if (!analysts_[thread]) analysts_[thread] = hire_analyst(call_, limits_);
        return analysts_[thread]->analyse(position, limits);
    }

    void work(Batch& batch, int thread) {
        for (auto& [entry, file] : batch.items) {
            if (entry.kind != Entry::Kind::position) continue;
            const Diagram& diagram = entry.record.diagram;
            const auto position = Position::from(diagram);
            if (!position) return entry.refuse(entry.line, fail(say::not_playable(why_unplayable(diagram))));
            const Result<std::vector<Analysis>> found = search(*position, entry, thread);
            batch.search_failure = found ? Failure{} : found.error();
            batch.lines.clear();
            for (const Analysis& analysis : found ? *found : std::vector<Analysis>(1))
                add_line(batch, *position, analysis, entry);
        }
    }

    void add_line(Batch& batch, const Position& position, const Analysis& analysis, Entry& entry) const {
        std::vector<Field>& fields =
            batch.lines.emplace_back(fields_of(position, analysis, may_write_dm(entry.record, analysis)));
        if (call_.has(option::multipv))
            fields.insert(fields.begin(), {"multipv", std::to_string(batch.lines.size()), Field::Form::json});
        const Notes notes = entry.notes;
        const std::optional<bool> solves = is_solved(position, analysis, entry);
        if (solves) fields.push_back({"solved", *solves ? "yes" : "no"});
        // What is wrong with the task is said once.
        if (batch.lines.size() > 1) entry.notes = notes;
        if (batch.lines.size() == 1) batch.is_solved = solves;
    }

    bool drain(Batch& batch) {
        for (auto& [entry, file] : batch.items) {
            call_.diagnostics.report(file, entry);
            if (entry.kind != Entry::Kind::position) continue;
            if (batch.search_failure) call_.diagnostics.refuse(file, entry.line, *batch.search_failure);
            tasks_ += int{batch.is_solved.has_value()};
            solved_ += int{batch.is_solved == true};
            has_read_moves_ |= !entry.moves.empty();
            for (std::vector<Field>& fields : batch.lines) {
                Record record = entry.record;
                put_analysis(record, fields);
                output_.write(record, file, entry.line);
            }
        }
        return true;
    }

    void put_analysis(Record& record, std::vector<Field>& fields) {
        // An earlier search goes as a whole, or its `dm` could stay beside the new `ce`.
        const bool has_old_analysis = was_searched(record);
        const bool keeps_dm = given_mate(record) != nullptr;
        std::erase_if(record.fields, [&](const Field& old) {
            return has_old_analysis && std::ranges::count(analysis_keys, old.key) != 0 &&
                   !(keeps_dm && old.key == "dm") && std::ranges::count(fields, old.key, &Field::key) == 0;
        });
        for (Field& field : fields) output_.set(record, std::move(field));
    }

    const Invocation& call_;
    Limits limits_;
    /// By thread. Each is hired when its thread first has a position.
    std::vector<std::unique_ptr<Analyst>> analysts_;
    Inputs inputs_;
    RecordOutput output_;
    std::uint64_t tasks_ = 0, solved_ = 0;
    bool has_read_moves_ = false;
};

}  // namespace

void run_analyse(const Invocation& call) { SuiteRun{call}.run(); }

void declare_analyse(OptionList& options) {
    options.value(option::depth, "N", "search so many plies deep")
        .value(option::nodes, "N", "search so many nodes")
        .value(option::movetime, "MS", "search so long")
        .value(option::mate, "N", "search until a mate in so many moves is found or ruled out")
        .value(option::multipv, "N", "the N best moves, each as a record of its own")
        .flag(option::king_only, "search the king's moves alone");
    declare_analyst(options);
    options.value(option::threads, "N", "how many positions at once (default: all cores)").endings();
    declare_record_output(options, "write as this format (default: by OUT's extension, or epd)");
    options.reading();
}

}  // namespace korol::tool
