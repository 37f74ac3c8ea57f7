// Korol's own format. book/manual/kpos.md specifies it, and what a release has written must stay readable.

#include "protocol/formats/kpos.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "protocol/formats/format.hpp"
#include "protocol/language/phrases/fen.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

constexpr std::string_view kpos_magic = "korol-positions";
constexpr int kpos_version = 1;

enum class State : std::uint8_t { turn, castling, en_passant, clock, move };
constexpr EnumArray<State, std::string_view, 5> state_keys{"turn", "castling", "en-passant", "clock", "move"};

std::optional<State> state_named(std::string_view key) {
    std::string spelled = to_lower(key);
    std::ranges::replace_if(spelled, [](char c) { return c == ' ' || c == '_'; }, '-');
    const auto found = std::ranges::find(state_keys, spelled);
    return found == state_keys.end() ? std::nullopt : std::optional{static_cast<State>(found - state_keys.begin())};
}

bool is_section(std::string_view line) {
    return line.starts_with('[') && line.ends_with(']') && line.find(':') == std::string_view::npos;
}

bool opens_position(std::string_view line) {
    return is_section(line) && same_word(trim(line.substr(1, line.size() - 2)), "position");
}

bool is_kpos(const Sample& sample) { return is_kpos_header(sample.line) || opens_position(sample.line); }

/// Takes a JSON string from the front of the text, if one is there.
std::optional<std::string> take_json_string(std::string_view& text) {
    if (!text.starts_with('"')) return std::nullopt;
    std::size_t end = 1;
    while (end < text.size() && text[end] != '"') end += text[end] == '\\' ? 2 : 1;
    const auto string = nlohmann::json::parse(text.substr(0, end + 1), nullptr, false);
    if (!string.is_string()) return std::nullopt;
    text = trim_left(text.substr(end + 1));
    return string.get<std::string>();
}

/// The lines of one position, as they are read.
class KposBlock {
public:
    explicit KposBlock(Entry& entry) : entry_(entry) { entry.record.diagram = {}; }

    Failure add_line(std::string_view text, std::size_t number) {
        std::string_view rest = text;
        auto key = take_json_string(rest);
        const bool quoted = key && skip(rest, ":");
        if (!quoted) {
            rest = text;
            key = trim(take_while(rest, [](char c) { return c != ':'; }));
            if (!skip(rest, ":")) return add_rank(text);
        }
        rest = trim(rest);

        if (const auto state = quoted ? std::nullopt : state_named(*key)) {
            if (states_[*state]) return fail(say::state_given_twice(state_keys[*state]));
            states_[*state] = {std::string{trim(plain_notation(rest))}, number};
            return std::nullopt;
        }
        std::string_view after = rest;
        auto string = take_json_string(after);
        entry_.add_field({std::move(*key), string && after.empty() ? std::move(*string) : std::string{rest}});
        return std::nullopt;
    }

    void finish(Variant variant) {
        for (const Field& field : entry_.record.fields) warn_of_slip(field.key);
        if (ranks_ != 8) entry_.refuse(entry_.line, fail(say::kpos_rank_count(ranks_)));
        if (!states_[State::turn]) entry_.refuse(entry_.line, fail(say::kpos_without_turn));
        for (const State state : {State::turn, State::castling, State::en_passant, State::clock, State::move}) {
            if (!states_[state] || entry_.is_refused()) continue;
            if (auto failure = apply(state, states_[state]->value, variant))
                entry_.refuse(states_[state]->line, *failure);
        }
    }

private:
    struct Given {
        std::string value;
        std::size_t line;
    };

    /// A misspelt key is a field like any other, and would leave the position quietly wrong.
    void warn_of_slip(std::string_view key) {
        for (const auto& [state, slips] :
             {std::pair{State::castling, "castle castles castlings casteling castling-rights rights"},
              std::pair{State::en_passant, "ep e.p. enpassant en-pasant en-passent"}}) {
            if (states_[state] || std::ranges::count(split_words(slips), to_lower(key)) == 0) continue;
            entry_.notes.push_back(say::kept_as_field(echo(key), state_keys[state]));
        }
    }

    Failure add_rank(std::string_view text) {
        std::string squares{text};
        if (!std::ranges::all_of(text, is_ascii)) {
            // A figurine's colour would be lost in the plain form.
            if (text.find("\xE2\x99") != std::string_view::npos) return fail(say::figurines_in_rank);
            squares = plain_notation(text);
        }
        std::erase_if(squares, is_blank);
        if (squares.empty() || same_word(squares, "abcdefgh")) return std::nullopt;

        const bool labelled = is_digit(squares.front());
        if (!std::all_of(squares.begin() + int{labelled}, squares.end(),
                         [](char c) { return c == '.' || to_piece(c); })) {
            return fail(say::neither_rank_nor_field(echo(text)));
        }
        if (ranks_ == 8) return fail(say::kpos_too_many_ranks);
        const int rank = 7 - ranks_++;
        if (labelled && squares.front() != rank_digit(rank))
            return fail(say::rank_out_of_order(rank + 1, squares.front()));
        if (labelled) squares.erase(0, 1);
        if (squares.size() != 8) return fail(say::wrong_rank_length(rank + 1, squares.size()));
        for (int file = 0; file < 8; ++file) {
            if (const auto piece = to_piece(squares[file]))
                entry_.record.diagram.board.put(square_at(file, rank), *piece);
        }
        return std::nullopt;
    }

    Failure apply(State state, std::string_view value, Variant variant) {
        Diagram& diagram = entry_.record.diagram;
        const std::string_view claim = value.empty() || same_word(value, "none") ? "-" : value;
        switch (state) {
            case State::castling: return read_castling(claim, variant, diagram, entry_.notes);
            case State::en_passant: return read_en_passant(claim, diagram, entry_.notes);
            case State::clock: return read_clock(value, diagram);
            case State::move: return read_move_number(value, diagram);
            case State::turn: break;
        }
        const auto turn = to_color(value);
        if (!turn) return fail(say::bad_kpos_turn(echo(value)));
        diagram.turn = *turn;
        return std::nullopt;
    }

    Entry& entry_;
    int ranks_ = 0;
    EnumArray<State, std::optional<Given>, 5> states_{};
};

class KposReader final : public Reader {
public:
    using Reader::Reader;

    bool next(Entry& entry) override {
        if (lines_.number() == 0) advance();
        while (line_ && is_kpos_header(line_->text) && !is_field(line_->text)) {
            if (auto failure = check_version(line_->text)) return give_up(entry, *failure);
            has_header_ = true;
            advance();
        }
        if (!line_) return false;

        entry.begin(lines_.number());
        if (!has_header_) {
            if (is_section(line_->text) || line_->too_long)
                return give_up(entry, fail(say::kpos_header_missing(kpos_magic, kpos_version)));
            entry.skip_title(line_->text);
            advance();
            return true;
        }
        if (!opens_position(line_->text)) entry.refuse(entry.line, fail(say::section_missing(echo(line_->text))));
        read_block(entry);
        return true;
    }

private:
    static bool is_field(std::string_view line) { return line.find(':') != std::string_view::npos; }

    static Failure check_version(std::string_view header) {
        take_word(header);
        const auto version = to_number<int>(trim(header));
        if (version == kpos_version) return std::nullopt;
        if (version <= kpos_version) return fail(say::bad_kpos_version(echo(trim(header))));
        return fail(say::newer_kpos_version(*version, kpos_version));
    }

    void advance() {
        for (line_ = next_line(); line_ && line_->text.starts_with('#'); line_ = next_line()) omit(lines_.number());
    }

    bool give_up(Entry& entry, Error error) {
        entry.begin(lines_.number());
        entry.refuse(entry.line, std::move(error));
        line_.reset();
        return true;
    }

    void read_block(Entry& entry) {
        KposBlock block{entry};
        std::size_t size = 0;
        for (advance(); line_ && !is_section(line_->text) && (!is_kpos_header(line_->text) || is_field(line_->text));
             advance()) {
            size += line_->text.size();
            if (line_->too_long || size > max_record_bytes) entry.refuse(entry.line, record_too_large());
            if (entry.is_refused()) continue;
            if (auto failure = block.add_line(line_->text, lines_.number())) entry.refuse(lines_.number(), *failure);
        }
        block.finish(options_.variant);
    }

    std::optional<TextLine> line_;
    bool has_header_ = false;
};

bool survives_bare(std::string_view text) {
    return text == trim(text) && !text.starts_with('"') && !text.starts_with(byte_order_mark) &&
           printable(text) == text;
}

void append_kpos_field(std::string& out, const Field& field) {
    const std::string& key = field.key;
    const bool bare_key = survives_bare(key) && !key.empty() && !state_named(key) &&
                          key.find(':') == std::string::npos && key.front() != '#' && key.front() != '[';
    out.append(bare_key ? key : json_string(key)).append(field.value.empty() ? ":" : ": ");
    out.append(survives_bare(field.value) ? field.value : json_string(field.value)).append("\n");
}

class KposWriter final : public Writer {
public:
    explicit KposWriter(Sink& sink) : Writer(sink) { sink.write(kpos_header()); }

private:
    void append(const Record& record, std::string& out) override { append_kpos(out, record); }
};

}  // namespace

bool is_kpos_header(std::string_view line) { return same_word(first_word(line), kpos_magic); }

std::string kpos_header() { return fmt::format("{} {}\n", kpos_magic, kpos_version); }

void append_kpos(std::string& out, const Record& record) {
    const Diagram& diagram = record.diagram;
    std::span fields{record.fields};
    out += "\n[position]\n";
    if (!fields.empty() && same_word(fields.front().key, "title")) {
        append_kpos_field(out, fields.front());
        fields = fields.subspan(1);
    }
    for (int rank = 7; rank >= 0; --rank) {
        out += rank_digit(rank);
        for (const Square square : SquareSet::rank(rank)) {
            const auto piece = diagram.board.at(square);
            out += {' ', piece ? letter(*piece) : '.'};
        }
        out += '\n';
    }
    fmt::format_to(std::back_inserter(out),
                   "  a b c d e f g h\nturn: {}\ncastling: {}\nen-passant: {}\nclock: {}\nmove: {}\n",
                   name(diagram.turn), castling_text(diagram), diagram.en_passant ? name(*diagram.en_passant) : "-",
                   diagram.clock, diagram.move_number);
    for (const Field& field : fields) append_kpos_field(out, field);
}

constinit const Format kpos_format{"kpos", ".kpos", is_kpos, make_reader<KposReader>, make_writer<KposWriter>};

}  // namespace korol
