// JSON Lines: one object a line, with the position under "fen".

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "protocol/formats/format.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

/// Other JSON is claimed too, so that it gets a message about JSON.
bool is_jsonl(std::string_view line) {
    if (line == "[") return true;
    skip(line, "[");
    return skip(line, "{") && trim_left(line).starts_with('"') && line.find(':') != std::string_view::npos;
}

/// Collects the members as they pass, so that their order and repeated keys are kept.
Failure read_members(std::string_view text, Entry& entry) {
    using Json = nlohmann::ordered_json;
    using Event = Json::parse_event_t;
    std::string key;
    std::size_t values = 0;
    const auto collect = [&](int depth, Event event, const Json& value) {
        if (depth > max_nesting) throw ThrownError{nested_too_deep()};
        if (event != Event::key && ++values > 2 * max_fields) throw ThrownError{say::too_many_values};
        if (depth != 1 || event == Event::object_start || event == Event::array_start) return true;
        if (event == Event::key) {
            key = value.get<std::string>();
        } else {
            entry.add_field({key, value.is_string() ? value.get<std::string>() : value.dump(), !value.is_string()});
        }
        return true;
    };

    if (!text.starts_with('{')) return fail(say::not_an_object(echo(text)));
    if (text.ends_with(',')) text.remove_suffix(1);
    if (!is_utf8(text)) return fail(say::json_not_utf8);
    try {
        std::ignore = Json::parse(text, collect);
    } catch (const Json::parse_error& error) {
        return fail(say::json_broken(error.byte));
    } catch (const Json::out_of_range&) {
        return fail(say::json_number_too_large);
    } catch (const ThrownError& past_limit) {
        return past_limit.error();
    }
    return std::nullopt;
}

class JsonlReader final : public Reader {
public:
    using Reader::Reader;

    bool next(Entry& entry) override {
        // An array with one object a line is as good as JSONL.
        auto line = next_line();
        while (line && (line->text == "[" || line->text == "]")) line = next_line();
        if (!line) return false;
        entry.begin(lines_.number());
        if (!in_data_ && !line->too_long && line->text.find('{') == std::string_view::npos) {
            entry.skip_title(line->text);
            return true;
        }
        in_data_ = true;

        if (auto failure = line->too_long ? record_too_large() : read_members(line->text, entry))
            entry.refuse(entry.line, *failure);
        if (const Field* fen = entry.record.find("fen"); fen == nullptr) {
            entry.refuse(entry.line, fail(say::no_fen_key));
        } else if (!entry.is_refused()) {
            read_diagram(fen->value, entry);
            entry.record.fields.erase(entry.record.fields.begin() + (fen - entry.record.fields.data()));
        }
        return true;
    }

private:
    bool in_data_ = false;
};

class JsonlWriter final : public Writer {
public:
    using Writer::Writer;

private:
    void append(const Record& record, std::string& out) override {
        out += R"({"fen":")";
        append_fen(out, record.diagram);
        out += '"';
        std::set<std::string> taken{"fen"};
        for (const Field& field : record.fields) {
            out += fmt::format(",{}:{}", json_string(claim(field.key, field.key, taken)),
                               field.is_json ? field.value : json_string(field.value));
        }
        out += "}\n";
    }
};

}  // namespace

constinit const Format jsonl_format{"jsonl", ".jsonl .ndjson", is_jsonl, make_reader<JsonlReader>,
                                    make_writer<JsonlWriter>};

}  // namespace korol
