#include "tools/tool/finding/added_fields.hpp"

#include "protocol/commands/functions.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "protocol/reports/summary_report.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"

namespace korol::tool {

/// What a field is made from.
struct FieldSubject {
    const Moment& moment;
    const Call& call;

    [[nodiscard]] bool is_playable() const { return !call.workspace.require(Grade::playable); }
};

struct FieldKind {
    std::string_view name;
    std::optional<std::string> (*value_for)(const FieldSubject&);
    /// A number is one in JSON too.
    bool is_number = false;
    bool needs_comments = false;
};

namespace {

using Value = std::optional<std::string>;

template <CommandFunction* Function>
Value result_of(const FieldSubject& subject) {
    const Command& command = command_of(Function);
    if (subject.call.workspace.require(command.grade)) return std::nullopt;
    const Result<Answer> answer = command.run(subject.call);
    if (!answer) throw IoError{answer.error()};
    return answer->result({.variant = subject.call.variant});
}

Value verdict_field(const FieldSubject& subject) {
    return std::string{first_word(*result_of<commands::validate>(subject))};
}

Value status_field(const FieldSubject& subject) {
    if (!subject.is_playable()) return std::string{status_names[Status::unplayable]};
    const Position& position = subject.call.workspace.position();
    return std::string{status_names[status_of(position, position.turn())]};
}

Value checkers_field(const FieldSubject& subject) {
    return subject.is_playable() ? Value{square_list(subject.call.workspace.position().checkers())} : std::nullopt;
}

Value material_field(const FieldSubject& subject) { return name(material_of(subject.moment.diagram.board)); }

Value men_field(const FieldSubject& subject) { return std::to_string(subject.moment.diagram.board.occupied().size()); }

Value ply_field(const FieldSubject& subject) {
    return subject.moment.ply ? Value{std::to_string(*subject.moment.ply)} : std::nullopt;
}

Value played_field(const FieldSubject& subject) {
    if (!subject.moment.played) return std::nullopt;
    return move_text(subject.call.workspace.position(), *subject.moment.played, Notation::san);
}

Value comment_field(const FieldSubject& subject) {
    return subject.moment.comment.empty() ? std::nullopt : Value{subject.moment.comment};
}

Value eval_field(const FieldSubject& subject) {
    // A depth may follow, as in "0.17,24".
    const auto value = embedded_command(subject.moment.comment, "eval");
    return value ? Value{value->substr(0, value->find(','))} : std::nullopt;
}

Value clock_field(const FieldSubject& subject) { return Value{embedded_command(subject.moment.comment, "clk")}; }

constexpr std::array<FieldKind, 14> field_kinds{
    {{"kingmoves", result_of<commands::kingmoves>},
     {"evasions", result_of<commands::evasions>},
     {"outcome", result_of<commands::outcome>},
     {"verdict", verdict_field},
     {"legal", result_of<commands::moves>},
     {"status", status_field},
     {"checkers", checkers_field},
     {"material", material_field},
     {.name = "men", .value_for = men_field, .is_number = true},
     {.name = "ply", .value_for = ply_field, .is_number = true},
     {"played", played_field},
     {.name = "comment", .value_for = comment_field, .needs_comments = true},
     {.name = "eval", .value_for = eval_field, .needs_comments = true},
     {.name = "clk", .value_for = clock_field, .needs_comments = true}}};

}  // namespace

Moment Moment::at(const Place& place, const Entry& entry, std::span<const std::string> comments) {
    // A position that was taken from a game, and saved as PGN, knows its ply better.
    const bool has_ply = entry.is_from_game && (!entry.moves.empty() || entry.record.find("ply") == nullptr);
    return {place.diagram, has_ply ? std::optional{place.ply} : std::nullopt,
            place.ply < entry.moves.size() ? std::optional{entry.moves[place.ply]} : std::nullopt,
            place.ply < comments.size() ? comments[place.ply] : ""};
}

AddedFields::AddedFields(const Invocation& call, std::span<const std::string_view> implied)
    : variant_(variant_for(call.has(option::chess960))), tables_(call.tables()), solving_(call.solving()) {
    for (const std::string& list : call.texts(option::add)) {
        for (const std::string_view name : split(list, ',')) add(trim(name));
    }
    for (const FieldKind* kind : kinds_) named_.push_back(kind->name);
    for (const std::string_view name : implied) add(name);
}

void AddedFields::add(std::string_view name) {
    const auto kind = std::ranges::find(field_kinds, to_lower(name), &FieldKind::name);
    if (kind == field_kinds.end()) {
        throw UsageError{unknown_word(say::no_such_field(echo(name)), to_lower(name), known_names(),
                                      say::fields_are(texts_of(known_names())))};
    }
    if (!has(name)) kinds_.push_back(&*kind);
}

std::vector<std::string_view> AddedFields::known_names() {
    std::vector<std::string_view> listed;
    for (const FieldKind& kind : field_kinds) listed.push_back(kind.name);
    return listed;
}

bool AddedFields::has(std::string_view key) const {
    return std::ranges::any_of(kinds_, [&](const FieldKind* kind) { return same_word(kind->name, key); });
}

bool AddedFields::needs_comments() const { return std::ranges::any_of(kinds_, &FieldKind::needs_comments); }

std::vector<Field> AddedFields::at(const Moment& moment) const {
    std::vector<Field> fields;
    Workspace workspace{0};
    workspace.set(moment.diagram);
    const Arguments none;
    Notes notes;
    const Call call{workspace, none, notes, english(), tables_, variant_, nullptr, no_checkpoint, solving_};
    const FieldSubject subject{moment, call};
    for (const FieldKind* kind : kinds_) {
        if (Value value = kind->value_for(subject)) {
            fields.push_back(
                {std::string{kind->name}, std::move(*value), kind->is_number ? Field::Form::json : Field::Form::text});
        }
    }
    return fields;
}

}  // namespace korol::tool
