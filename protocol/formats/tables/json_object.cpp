#include "protocol/formats/tables/json_object.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "protocol/formats/tables/headings.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

using Json = nlohmann::json;

/// Follows the brackets of one object through the text at hand.
class Surveyor {
public:
    Surveyor(std::size_t indent, const ReadOptions& options) : indent_(indent), options_(options) {}

    /// Returns false if the text ends first.
    bool run(std::string_view text) {
        for (std::size_t at = 0; at < text.size(); ++at) {
            const char c = text[at];
            if (c == '\n' || c == '\r') line_start_ = at + 1;
            if (is_blank(c)) continue;
            if (c == '"') at += meet_string(text.substr(at)) - 1;
            if (c == '{' && at > 0 && !meet_inner_object(text, at)) return end_at(at);
            if (c == '{' || c == '[') open_.push_back(c);
            if (open_.size() > max_nesting) {
                survey.past_limit = nested_too_deep();
                return true;
            }
            if (c == '}' || c == ']') open_.pop_back();
            if (open_.empty()) {
                survey.size = at + 1;
                return true;
            }
            previous_ = c;
        }
        return !end_at(text.size());
    }

    ObjectSurvey survey;

private:
    std::size_t meet_string(std::string_view text) {
        const std::size_t size = json_string_size(text);
        const std::string_view content = text.substr(1, std::max<std::size_t>(size, 2) - 2);
        if (previous_ != ':' && (open_.back() == '{' || !heads_moves(key_))) key_ = open_.back() == '{' ? content : "";
        if (open_.size() == 1) own_key_ = key_;
        if ((previous_ != ':' && open_.back() != '[') || survey.own == Evidence::heading) return size;

        const Evidence evidence = evidence_in(key_, content, options_);
        // A list of moves is the object's own game, and so are the moves in lichess's "state".
        const bool is_own_game = open_.size() == 2 && (open_.back() == '[' ? !key_.empty() : own_key_ == "state") &&
                                 (evidence == Evidence::game || (evidence == Evidence::heading && heads_moves(key_)));
        Evidence& best = open_.size() == 1 || is_own_game ? survey.own : survey.nested;
        best = std::max(best, evidence);
        return size;
    }

    /// Returns false if no object can stand here.
    bool meet_inner_object(std::string_view text, std::size_t at) {
        const bool is_level_with_it =
            line_start_ > 0 && at - line_start_ <= indent_ && trim(text.substr(line_start_, at - line_start_)).empty();
        if (is_level_with_it && !next_record_) next_record_ = at;
        return open_.back() == '[' ? previous_ == '[' || previous_ == ',' : previous_ == ':';
    }

    /// The object is broken. It must not swallow the ones below it.
    bool end_at(std::size_t at) {
        survey.size = next_record_.value_or(at);
        return true;
    }

    std::size_t indent_;
    const ReadOptions& options_;
    std::string open_;
    std::string_view key_, own_key_;
    char previous_ = 0;
    std::size_t line_start_ = 0;
    std::optional<std::size_t> next_record_;
};

/// The library's own tree would sort the keys, merge repeated ones, and round long numbers.
class MemberCollector final : public Json::json_sax_t {
public:
    explicit MemberCollector(Entry& entry) : entry_(entry) {}

    bool null() override { return add("null"); }
    bool boolean(bool value) override { return add(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return add(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(std::to_string(value)); }
    bool number_float(number_float_t /*value*/, const string_t& digits) override { return add(digits); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool string(string_t& value) override {
        if (depth_ > 1) return add(Json(value).dump());
        add_member(std::move(value), Field::Form::text);
        return true;
    }
    bool key(string_t& name) override {
        if (depth_ == 1) {
            key_ = std::move(name);
        } else {
            append(Json(name).dump() + ':');
        }
        return true;
    }
    bool start_object(std::size_t /*size*/) override { return open("{"); }
    bool start_array(std::size_t /*size*/) override { return open("["); }
    bool end_object() override { return close('}'); }
    bool end_array() override { return close(']'); }

    bool parse_error(std::size_t byte, const std::string& /*token*/, const Json::exception& error) override {
        constexpr int number_overflow = 406;
        broken_at = byte;
        if (error.id == number_overflow) failure = fail(say::json_number_too_large);
        return false;
    }

    std::size_t broken_at = 0;
    Failure failure;

private:
    /// One more than the limit, since the FEN is among them.
    void add_member(std::string value, Field::Form form) {
        if (entry_.record.fields.size() <= max_fields)
            return entry_.record.fields.push_back({key_, std::move(value), form});
        entry_.refuse(entry_.line, fail(say::too_many_fields(max_fields)));
    }

    void append(std::string_view text) {
        if (!value_.empty() && value_.back() != '{' && value_.back() != '[' && value_.back() != ':') value_ += ',';
        value_ += text;
    }

    bool add(std::string_view text) {
        append(text);
        return end_value();
    }

    bool open(std::string_view bracket) {
        if (depth_++ > 0) append(bracket);
        return true;
    }

    bool close(char bracket) {
        value_ += bracket;
        return --depth_ == 0 || end_value();
    }

    bool end_value() {
        if (depth_ == 1) add_member(std::exchange(value_, {}), Field::Form::json);
        if (++values_ > 2 * max_fields) failure = fail(say::too_many_values);
        return !failure;
    }

    Entry& entry_;
    std::string key_, value_;
    int depth_ = 0;
    std::size_t values_ = 0;
};

}  // namespace

ObjectSurvey survey_object(LineSource& lines, std::size_t indent, const ReadOptions& options) {
    // A wrapper may be as long as the file, so its end is not waited for. A record shows its FEN sooner than this.
    constexpr std::size_t patience = 1 << 20;
    ObjectSurvey survey;
    const bool fits = lines.peek_until([&](std::string_view text) {
        Surveyor surveyor{indent, options};
        const bool is_whole = surveyor.run(text);
        survey = std::move(surveyor.survey);
        return is_whole || (text.size() > patience && survey.is_wrapper());
    });
    return fits ? survey : ObjectSurvey{.past_limit = record_too_large()};
}

Failure read_members(std::string_view object, Entry& entry) {
    if (!is_utf8(object)) return fail(say::json_not_utf8);
    MemberCollector collector{entry};
    if (Json::sax_parse(object, &collector)) return std::nullopt;
    if (collector.failure) return collector.failure;
    const std::string_view sound = trim(object.substr(0, collector.broken_at));
    return fail(say::json_broken(echo(sound.substr(sound.size() - std::min<std::size_t>(sound.size(), 30)))));
}

std::size_t json_string_size(std::string_view text) {
    bool escaped = false;
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (text[at] == '\n' || text[at] == '\r') return at;
        if (text[at] == '"' && !escaped) return at + 1;
        escaped = text[at] == '\\' && !escaped;
    }
    return text.size();
}

}  // namespace korol
