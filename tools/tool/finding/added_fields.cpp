#include "tools/tool/finding/added_fields.hpp"

#include "protocol/commands/functions.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "protocol/reports/summary_report.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"

namespace korol::tool {

/// What a field is made from.
class FieldSubject {
public:
    FieldSubject(const Moment& of, const AddedFields::Means& means) : moment(of), means_(means) {}

    /// Nothing unless it is playable.
    [[nodiscard]] std::optional<Position> position() const {
        const auto position = Position::from(moment.diagram);
        return position ? std::optional{*position} : std::nullopt;
    }

    /// Nothing if the command needs more of a position.
    [[nodiscard]] std::optional<std::string> result_of(const Command& command) const {
        Workspace workspace{0};
        workspace.set(moment.diagram);
        if (workspace.require(command.grade)) return std::nullopt;
        const Arguments none;
        Notes notes;
        const Result<Answer> answer = command.run(
            {workspace, none, notes, english(), means_.tables, means_.variant, nullptr, no_checkpoint, means_.solving});
        if (!answer) throw IoError{answer.error()};
        return answer->result({.variant = means_.variant});
    }

    const Moment& moment;

private:
    const AddedFields::Means& means_;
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
    return subject.result_of(command_of(Function));
}

Value verdict_field(const FieldSubject& subject) {
    return std::string{first_word(*result_of<commands::validate>(subject))};
}

Value status_field(const FieldSubject& subject) {
    const std::optional<Position> position = subject.position();
    return std::string{status_names[position ? status_of(*position, position->turn()) : Status::unplayable]};
}

Value checkers_field(const FieldSubject& subject) {
    const std::optional<Position> position = subject.position();
    return position ? Value{square_list(position->checkers())} : std::nullopt;
}

Value king_field(const FieldSubject& subject) {
    const Diagram& diagram = subject.moment.diagram;
    const SquareSet kings = diagram.board.men(diagram.turn, Role::king);
    return kings.single() ? Value{name(kings.first())} : std::nullopt;
}

Value material_field(const FieldSubject& subject) { return name(material_of(subject.moment.diagram.board)); }

Value men_field(const FieldSubject& subject) { return std::to_string(subject.moment.diagram.board.occupied().size()); }

Value ply_field(const FieldSubject& subject) {
    return subject.moment.ply ? Value{std::to_string(*subject.moment.ply)} : std::nullopt;
}

Value played_field(const FieldSubject& subject) {
    if (!subject.moment.played) return std::nullopt;
    return move_text(*subject.position(), *subject.moment.played, Notation::san);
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

constexpr std::array<FieldKind, 16> field_kinds{
    {{"kingmoves", result_of<commands::kingmoves>},
     {"evasions", result_of<commands::evasions>},
     {"outcome", result_of<commands::outcome>},
     {"verdict", verdict_field},
     {"legal", result_of<commands::moves>},
     {"attacks", result_of<commands::attacks>},
     {"king", king_field},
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

AddedFields::AddedFields(const Invocation& call, std::span<const std::string> implied)
    : means_{variant_for(call.has(option::chess960)), call.tables(), call.solving()} {
    for (const std::string& list : call.texts(option::add)) {
        for (const std::string_view name : split(list, ',')) add(trim(name));
    }
    for (const FieldKind* kind : kinds_) named_.push_back(kind->name);
    add_known(implied);
}

AddedFields AddedFields::only(std::span<const std::string> keys) const {
    AddedFields fewer = *this;
    fewer.kinds_.clear();
    fewer.add_known(keys);
    return fewer;
}

void AddedFields::add_known(std::span<const std::string> keys) {
    for (const std::string& key : keys) {
        if (knows(key)) add(key);
    }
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

bool AddedFields::knows(std::string_view key) { return std::ranges::count(known_names(), to_lower(key)) != 0; }

bool AddedFields::supplies(std::string_view key, const Record& record) const {
    if (!has(key)) return false;
    // A position of a game has its own place in it, whatever the game's record says.
    const auto is_key = [&](std::string_view name) { return same_word(name, key); };
    return is_key("ply") || is_key("played") || std::ranges::any_of(named_, is_key) || record.find(key) == nullptr;
}

bool AddedFields::has(std::string_view key) const {
    return std::ranges::any_of(kinds_, [&](const FieldKind* kind) { return same_word(kind->name, key); });
}

bool AddedFields::needs_comments() const { return std::ranges::any_of(kinds_, &FieldKind::needs_comments); }

std::vector<Field> AddedFields::at(const Moment& moment) const {
    std::vector<Field> fields;
    fields.reserve(kinds_.size());
    const FieldSubject subject{moment, means_};
    for (const FieldKind* kind : kinds_) {
        if (Value value = kind->value_for(subject)) {
            fields.push_back(
                {std::string{kind->name}, std::move(*value), kind->is_number ? Field::Form::json : Field::Form::text});
        }
    }
    return fields;
}

void declare_added_fields(OptionList& options) {
    options.values(option::add, "NAME[,NAME]",
                   english().words(say::help_add(texts_of(AddedFields::known_names()))).c_str());
}

}  // namespace korol::tool
