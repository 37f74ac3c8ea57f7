// PGN, as a source of positions and games, and a home for them.

#include <algorithm>

#include "protocol/formats/format.hpp"
#include "protocol/formats/pgn/parser.hpp"
#include "protocol/formats/pgn/words.hpp"
#include "protocol/notation/fen_finder.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

bool is_pgn(const Sample& sample) {
    std::string_view line = sample.line;
    if (skip_forum_code(line)) return true;
    return opens_movetext(line) ? !has_board(line) : take_tag(line).has_value();
}

class PgnReader final : public Reader {
public:
    PgnReader(LineSource& lines, const ReadOptions& options) : Reader(lines, options), parser_(lines, options) {
        parser_.heed_interest();
    }

    bool next(Entry& entry) override {
        const bool found = parser_.next(entry);
        if (const auto line = parser_.first_comment_line(); line && options_.selection != Selection::game) omit(*line);
        if (const auto line = parser_.first_line_dropped()) omit(*line);
        // Behind every note is text that was skipped or guessed at.
        if (found && !entry.notes.empty()) omit(entry.line);
        return found;
    }

private:
    PgnParser parser_;
};

class PgnWriter final : public Writer {
public:
    using Writer::Writer;

private:
    [[nodiscard]] bool holds_movetext() const override { return true; }
    void append(const Record& record, std::string& out) override {
        std::vector<Field> tags = tags_of(record);
        std::string result;
        for (const auto& [key, unknown] : pgn_roster) {
            const auto given = std::ranges::find(tags, key, &Field::key);
            result = given == tags.end() ? unknown : given->value;
            append_tag(out, key, result);
            if (given != tags.end()) tags.erase(given);
        }
        for (const Field& tag : tags) append_tag(out, tag.key, tag.value);

        if (!record.movetext || record.diagram != Diagram::start()) {
            const bool has_variant = std::ranges::count(tags, "Variant", &Field::key) != 0;
            if (has_chess960_rights(record.diagram) && !has_variant) append_tag(out, "Variant", "Chess960");
            out += "[SetUp \"1\"]\n[FEN \"";
            append_fen(out, record.diagram);
            out += "\"]\n";
        }
        if (result != "1-0" && result != "0-1" && result != "1/2-1/2") result = "*";
        const std::string moves = record.movetext ? to_pgn(record.diagram, *record.movetext, result) : result;
        out.append("\n").append(flattened("comment", moves)).append("\n\n");
    }

    /// Whether a reader would take the field for something other than plain text.
    static bool is_reserved(std::string_view key, std::string_view value) {
        const bool other_variant = same_word(key, "Variant") && !names_standard_chess(value) && !names_chess960(value);
        return other_variant || same_word(key, "FEN") || same_word(key, "SetUp");
    }

    /// Other programs know fewer names than are read here, and refuse the game over one that they do not.
    static void respell_variant(std::string& name) {
        constexpr std::array<std::string_view, 10> well_known{
            "standard", "chess",     "classical",    "normal",        "from position",
            "chess960", "chess 960", "fischerandom", "fischerrandom", "fischer random"};
        if (std::ranges::count(well_known, to_lower(name)) == 0) name = names_chess960(name) ? "Chess960" : "Standard";
    }

    std::vector<Field> tags_of(const Record& record) {
        std::vector<Field> tags;
        TakenKeys taken;
        for (const Field& field : record.fields) {
            if (field.repeats_game && record.movetext) continue;
            const std::string key = identifier(field.key);
            if (key.empty()) {
                losses_.drop(field.key);
                continue;
            }
            if (is_reserved(key, field.value)) taken.reserve(key);
            tags.push_back({claim(field.key, key, taken), field.value});
            if (tags.back().key == "Variant") respell_variant(tags.back().value);
        }
        return tags;
    }

    void append_tag(std::string& out, std::string_view key, std::string_view value) {
        out.append("[").append(key).append(" \"");
        for (const char c : flattened(key, std::string{value}, "\n\r")) {
            if (c == '"' || c == '\\') out += '\\';
            out += c;
        }
        out += "\"]\n";
    }
};

}  // namespace

constinit const Format pgn_format{"pgn", ".pgn", is_pgn, make_reader<PgnReader>, make_writer<PgnWriter>, true};

}  // namespace korol
