// JSON. It is written as JSON Lines, and read in any layout: the records are the objects that hold a position.

#include <nlohmann/json.hpp>

#include "protocol/formats/format.hpp"
#include "protocol/formats/tables/game_cell.hpp"
#include "protocol/formats/tables/headings.hpp"
#include "protocol/formats/tables/json_object.hpp"
#include "protocol/formats/tables/table_record.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/notation/fen_finder.hpp"
#include "protocol/text/json_writer.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

/// Other JSON is claimed too, so that it gets a message about JSON.
bool is_json(const Sample& sample) {
    if (sample.line == "[") return true;
    std::string_view text = sample.text;
    const bool in_array =
        take_while(text, [](char c) { return c == '[' || is_blank(c); }).find('[') != std::string_view::npos;
    const bool in_object = skip(text, "{");
    text = trim_left(text);
    if (!text.starts_with('"')) return false;
    const std::string_view after = trim_left(text.substr(json_string_size(text)));
    return in_object ? after.starts_with(':') : in_array && after.starts_with(',');
}

class JsonReader final : public Reader {
public:
    using Reader::Reader;

    bool next(Entry& entry) override {
        for (;;) {
            const char c = next_sign();
            entry.begin(lines_.number() + 1);
            if (lines_.peek(1).empty()) return report_open_brackets(entry);
            if (c == '{' ? read_object(entry) : c == '"' ? read_string(entry) : read_other(c, entry)) return true;
        }
    }

private:
    /// Passes what parts values, and shows the byte after it.
    char next_sign() {
        for (;;) {
            const std::string_view text = lines_.peek(byte_order_mark.size());
            if (text.empty()) return 0;
            const char c = text.front();
            const bool is_mark = text.starts_with(byte_order_mark);
            if (!is_mark && !is_blank(c) && c != ',' && c != '\0' && c != '\x1A') return c;
            if (c == '\n' || c == '\r') {
                indent_ = 0;
                at_line_start_ = true;
            } else if (at_line_start_ && is_blank(c)) {
                ++indent_;
            }
            lines_.skip(is_mark ? byte_order_mark.size() : 1);
        }
    }

    void take(std::size_t size) {
        // A broken object may end in the next one's indentation.
        lines_.skip(trim(lines_.peek(size).substr(0, size)).size());
        at_line_start_ = false;
    }

    void drop_line() {
        lines_.next();
        indent_ = 0;
        at_line_start_ = true;
    }

    [[nodiscard]] bool in_wrapper() const { return open_.ends_with('{'); }

    /// A wrapper may have other arrays too.
    [[nodiscard]] bool holds_records() const { return array_has_records_ || open_.find('{') == std::string::npos; }

    // These return whether they have made an entry.

    bool read_object(Entry& entry) {
        const ObjectSurvey survey = survey_object(lines_, indent_, options_);
        in_data_ = true;
        // Each level is surveyed afresh, so there must not be many.
        if (survey.is_wrapper() && std::ranges::count(open_, '{') < 8) return enter('{', entry);
        if (survey.past_limit) {
            entry.refuse(entry.line, *survey.past_limit);
            drop_line();
            return true;
        }
        if (survey.own == Evidence::none && (in_wrapper() || !holds_records())) {
            take(survey.size);
            return leave_out(entry);
        }
        if (begin_records(entry)) return true;
        if (auto failure = read_members(lines_.peek(survey.size).substr(0, survey.size), entry))
            entry.refuse(entry.line, *failure);
        take(survey.size);
        follow_stream(entry.record);
        if (!entry.is_refused()) read_position(entry);
        if (in_wrapper()) entry.add_field({"key", key_});
        return true;
    }

    /// In lichess's stream of a game, only the first line gives the start and the variant.
    void follow_stream(Record& record) {
        const Field* type = record.find("type");
        if (type != nullptr && type->value == "gameFull") {
            stream_.clear();
            std::ranges::copy_if(record.fields, std::back_inserter(stream_),
                                 [](const Field& field) { return heads_start(field.key) || heads_variant(field.key); });
        } else if (type != nullptr && type->value == "gameState") {
            for (const Field& field : stream_) {
                if (record.find(field.key) == nullptr) record.fields.push_back(field);
            }
        }
    }

    void read_position(Entry& entry) {
        std::vector<Field>& fields = entry.record.fields;
        const auto cell = find_position_cell(fields, options_);
        if (!cell) {
            // A game that was given up before its first move.
            const auto game = std::ranges::find_if(fields, is_game_cell);
            if (game == fields.end() || !cell.error().is(say::no_position_cell))
                return entry.refuse(entry.line, cell.error());
            return read_game_record(game - fields.begin(), options_, entry);
        }
        if (cell->is_game) return read_game_record(cell->index, options_, entry);

        const auto field = fields.begin() + static_cast<std::ptrdiff_t>(cell->index);
        const std::string fen =
            field->form == Field::Form::json && field->value == "null" ? "" : std::move(field->value);
        // The key of the position is in no record.
        entry.omits_text = !same_word(field->key, "fen");
        fields.erase(field);
        read_position_record(fen, options_, entry);
    }

    /// A wrapper's key or value, or a bare FEN in an array.
    bool read_string(Entry& entry) {
        if (open_.empty()) return read_stray_text(entry);
        std::string_view text = lines_.peek(sample_size);
        text = text.substr(0, json_string_size(text));
        const auto value = nlohmann::json::parse(text, nullptr, false);
        if (!value.is_string()) return read_stray_text(entry);
        const auto& content = value.get_ref<const std::string&>();
        const bool is_record = !in_wrapper() && (holds_records() || resembles_fen(content));
        if (is_record && begin_records(entry)) return true;
        take(text.size());
        if (in_wrapper() && next_sign() == ':') {
            key_ = content;
            omit(entry.line);
            take(1);
            return false;
        }
        if (!is_record) return leave_out(entry);
        in_data_ = true;
        read_diagram(content, entry);
        return true;
    }

    bool read_other(char c, Entry& entry) {
        if (c == '[') return enter(c, entry);
        if ((c == ']' || c == '}') && !open_.empty()) {
            open_.pop_back();
            take(1);
            return in_wrapper() && std::exchange(doubted_line_, std::nullopt) && leave_out(entry);
        }
        std::string_view text = lines_.peek(64);
        const std::string_view word =
            take_while(text, [](char sign) { return !is_blank(sign) && sign != ',' && sign != ']' && sign != '}'; });
        if (open_.find('{') == std::string::npos || !nlohmann::json::accept(word)) return read_stray_text(entry);
        take(word.size());
        return leave_out(entry);
    }

    bool enter(char bracket, Entry& entry) {
        if (open_.size() == max_nesting) {
            entry.refuse(entry.line, nested_too_deep());
            open_.clear();
            drop_line();
            return true;
        }
        open_ += bracket;
        array_has_records_ = false;
        take(1);
        return false;
    }

    /// A record shows that what came before it in its array was meant as one too.
    bool begin_records(Entry& entry) {
        array_has_records_ = true;
        if (const auto line = std::exchange(doubted_line_, std::nullopt))
            entry.refuse(*line, fail(say::no_position_cell));
        return entry.is_refused();
    }

    /// What a wrapper says besides belongs to no record.
    bool leave_out(Entry& entry) {
        if (!in_wrapper()) {
            doubted_line_ = doubted_line_.value_or(entry.line);
            return false;
        }
        entry.kind = Entry::Kind::remark;
        entry.note(say::json_member_left_out(echo(key_)));
        return true;
    }

    /// It runs to the next object, or the end of its line.
    bool read_stray_text(Entry& entry) {
        const std::string_view line = first_line(lines_.peek(256).substr(0, 256));
        const std::string text{trim(line.substr(0, line.find("{\"", 1)))};
        if (line.find("{\"", 1) == std::string_view::npos) {
            drop_line();
        } else {
            take(text.size());
        }
        if (is_code_fence(text)) return false;
        if (in_data_) {
            entry.refuse(entry.line, fail(say::not_an_object(echo(text))));
        } else {
            entry.skip_title(text);
        }
        return true;
    }

    bool report_open_brackets(Entry& entry) {
        if (std::exchange(open_, {}).empty()) return false;
        entry.kind = Entry::Kind::remark;
        entry.note(say::json_cut_short);
        return true;
    }

    /// The brackets of the arrays and wrappers that have been entered.
    std::string open_;
    std::string key_;
    std::vector<Field> stream_;
    /// Of the first element of an array that has had no record so far.
    std::optional<std::size_t> doubted_line_;
    std::size_t indent_ = 0;
    bool at_line_start_ = true, in_data_ = false, array_has_records_ = false;
};

class JsonlWriter final : public Writer {
public:
    using Writer::Writer;

private:
    void append(const Record& record, std::string& out) override {
        TakenKeys taken{"fen"};
        // It would be read as lichess's export, and a move be played.
        if (const Field* moves = find_puzzle_moves(record.fields)) taken.reserve(moves->key);
        fen_.clear();
        append_fen(fen_, record.diagram);
        JsonWriter json{out};
        json.line([&] {
            json.key("fen").text(fen_);
            for (const Field& field : record.fields) {
                json.any_key(claim(field.key, field.key, taken));
                field.form == Field::Form::json ? json.verbatim(field.value) : json.any_text(field.value);
            }
        });
    }

    std::string fen_;
};

}  // namespace

constinit const Format jsonl_format{
    "jsonl", ".jsonl .ndjson", is_json, make_reader<JsonReader>, make_writer<JsonlWriter>, true};

}  // namespace korol
