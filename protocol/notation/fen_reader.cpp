#include <algorithm>

#include "protocol/notation/fen.hpp"
#include "protocol/notation/fen_finder.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

/// Walks the fields of a FEN. Underscores and typographic blanks part them too, and any dash is a dash.
class FenCursor {
public:
    explicit FenCursor(std::string_view& text) : text_(text) { find_field(); }

    /// Empty where the FEN ends.
    [[nodiscard]] std::string_view field() const { return field_; }
    [[nodiscard]] bool at_number() const {
        return !field_.empty() && (is_digit(field_[0]) || (field_[0] == '-' && field_.size() > 1 && is_digit(field_[1])));
    }

    std::string_view take() {
        const std::string_view taken = field_;
        text_ = after_;
        find_field();
        return taken;
    }

private:
    /// The ASCII character that the front of `text` stands for, and the text after it.
    static std::pair<char, std::string_view> front(std::string_view text) {
        if (is_ascii(text.front())) return {text.front() == '_' ? ' ' : text.front(), text.substr(1)};
        std::string_view rest = text;
        take_character(rest);
        const std::string plain = plain_notation(text.substr(0, text.size() - rest.size()));
        return {plain.empty() ? ' ' : plain.front(), rest};
    }

    void find_field() {
        while (!text_.empty() && is_blank(front(text_).first)) text_ = front(text_).second;
        after_ = text_;
        char last = 0;
        std::size_t characters = 0;
        for (; !after_.empty(); ++characters) {
            const auto [c, rest] = front(after_);
            if (is_blank(c) || c == ';' || c == '"' || c == '\'' || c == '#' || c == ',') break;
            last = c;
            after_ = rest;
        }
        field_ = characters == 1 && last == '-' ? "-" : text_.substr(0, text_.size() - after_.size());
    }

    std::string_view& text_;
    std::string_view field_, after_;
};

Error diagnose_placement(std::string_view text) {
    const std::string_view placement = FenCursor{text}.field();
    if (placement.empty()) return fail("the FEN is missing");
    if (placement.find('/') == std::string_view::npos) return fail("{} is not a FEN, which starts with eight ranks parted by /", echo(placement));

    std::string_view rest = placement;
    int ranks = 0;
    for (; !rest.empty() && ranks < 8; ++ranks, skip(rest, "/")) {
        int squares = 0;
        for (std::string_view rank = take_while(rest, [](char c) { return c != '/'; }); !rank.empty(); rank.remove_prefix(1)) {
            const bool gap = rank.front() >= '1' && rank.front() <= '9';
            if (!gap && !to_piece(rank.front())) {
                return fail("rank {} has {}, which is neither a man nor a count of empty squares", 8 - ranks,
                            echo(rank.substr(0, is_ascii(rank.front()) ? 1 : rank.size()), 1));
            }
            squares += gap ? rank.front() - '0' : 1;
        }
        if (squares != 8) return fail("rank {} has {}, not 8", 8 - ranks, counted(squares, "square"));
    }
    return fail("the board has {}, not 8", counted(ranks + (rest.empty() ? 0 : 1 + std::ranges::count(rest, '/')), "rank"));
}

Failure take_placement(std::string_view& text, Board& board) {
    std::string_view rest = text;
    for (int rank = 7; rank >= 0; --rank) {
        int file = 0;
        for (; file < 8 && !rest.empty(); rest.remove_prefix(1)) {
            const char c = rest.front();
            if (c >= '1' && c <= '8') {
                file += c - '0';
            } else if (const auto piece = to_piece(c)) {
                board.put(square_at(file++, rank), *piece);
            } else {
                break;
            }
        }
        if (file != 8 || (!skip(rest, "/") && rank > 0)) return diagnose_placement(text);
    }
    if (!rest.empty() && (is_letter(rest.front()) || is_digit(rest.front()) || rest.front() == '/')) return diagnose_placement(text);
    text = rest;
    return std::nullopt;
}

/// Where fields are missing, only a well-known opcode shows that the FEN has ended and is not simply garbled.
bool ends_fen(std::string_view field) {
    constexpr std::array<std::string_view, 9> enders{"", "bm", "am", "id", "pv", "dm", "hmvc", "fmvn", "//"};
    return std::ranges::find(enders, field) != enders.end() || field == "c0";
}

void assume_turn(Diagram& diagram, Notes& notes) {
    const bool black_in_check = diagram.board.men(Color::black, Role::king).single() && diagram.board.checkers(Color::black).any();
    diagram.turn = black_in_check ? Color::black : Color::white;
    notes.emplace_back(black_in_check ? "no side to move is given; assumed Black, who is in check"
                                      : "no side to move is given; assumed White");
}

}  // namespace

Failure take_fen(std::string_view& text, Variant variant, Diagram& diagram, Notes& notes) {
    diagram = {};
    if (auto failure = take_placement(text, diagram.board)) return failure;

    FenCursor cursor{text};
    if (const auto turn = to_color(cursor.field())) {
        diagram.turn = *turn;
        cursor.take();
    } else if (ends_fen(cursor.field())) {
        assume_turn(diagram, notes);
    } else {
        return fail("the side to move is w or b, not {}", echo(cursor.field()));
    }

    const auto has_field = [&] { return cursor.field() == "-" || (!cursor.at_number() && !ends_fen(cursor.field())); };
    if (has_field() && !to_square(cursor.field())) {
        if (auto failure = read_castling(cursor.take(), variant, diagram, notes)) return failure;
    }
    if (has_field()) {
        if (auto failure = read_en_passant(cursor.take(), diagram, notes)) return failure;
    }
    if (!cursor.at_number()) return std::nullopt;
    if (auto failure = read_clock(cursor.take(), diagram)) return failure;
    return cursor.at_number() ? read_move_number(cursor.take(), diagram) : std::nullopt;
}

Result<Diagram> read_fen(std::string_view text, Variant variant, Notes& notes) {
    const FoundFen found = find_fen(text);
    if (!found.label.empty()) return fail("unexpected {} before the FEN", echo(found.label));

    std::string_view rest = found.text;
    Diagram diagram;
    if (auto failure = take_fen(rest, variant, diagram, notes)) return *failure;
    if (!is_only_punctuation(rest)) return fail("unexpected {} after the FEN", echo(trim(rest)));
    return diagram;
}

}  // namespace korol
