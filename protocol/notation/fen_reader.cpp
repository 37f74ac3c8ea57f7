#include <algorithm>
#include <cstring>

#include "engine/chess/castling.hpp"
#include "protocol/language/phrases/fen.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/fen_finder.hpp"
#include "protocol/text/names.hpp"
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
        return !field_.empty() &&
               (is_digit(field_[0]) || (field_[0] == '-' && field_.size() > 1 && is_digit(field_[1])));
    }

    std::string_view take() {
        const std::string_view taken = field_;
        text_ = after_;
        find_field();
        return taken;
    }

private:
    enum class Sort : std::uint8_t { part, blank, stop, typographic };

    static constexpr auto sorts = [] {
        std::array<Sort, 256> table{};
        for (const char c : std::string_view{" \t\n\v\f\r_"}) table[c] = Sort::blank;
        for (const char c : std::string_view{";\"'#,"}) table[c] = Sort::stop;
        std::fill(table.begin() + 128, table.end(), Sort::typographic);
        return table;
    }();

    static Sort sort_of(char c) { return sorts[static_cast<unsigned char>(c)]; }

    void find_field() {
        take_while(text_, [](char c) { return sort_of(c) == Sort::blank; });
        after_ = text_;
        field_ = take_while(after_, [](char c) { return sort_of(c) == Sort::part; });
        if (!after_.empty() && !is_ascii(after_.front())) read_typographic();
    }

    [[gnu::cold, gnu::noinline]] void read_typographic() {
        std::string_view rest = after_;
        std::string plain;
        // Only what stands before the field can be skipped as a blank.
        for (;; text_ = after_ = rest) {
            if (!rest.empty()) take_character(rest);
            plain = plain_notation(after_.substr(0, after_.size() - rest.size()));
            if (!field_.empty() || after_.empty() || (!plain.empty() && sort_of(plain.front()) != Sort::blank)) break;
        }
        if (field_.empty() && (after_.empty() || is_ascii(after_.front()))) {
            field_ = take_while(after_, [](char c) { return sort_of(c) == Sort::part; });
            return;
        }
        if (trim(plain).empty() || sort_of(plain.front()) == Sort::stop) return;
        after_ = rest;
        field_ = field_.empty() && plain == "-" ? "-" : text_.substr(0, text_.size() - after_.size());
    }

    std::string_view& text_;
    std::string_view field_, after_;
};

[[gnu::cold, gnu::noinline]] Error diagnose_placement(std::string_view text) {
    const std::string_view placement = FenCursor{text}.field();
    if (placement.empty()) return fail(say::fen_missing);
    if (placement.find('/') == std::string_view::npos) return fail(say::not_a_fen(echo(placement)));

    // A mark on a promoted piece, or a pocket as a ninth rank.
    const std::string_view last = placement.substr(placement.rfind('/') + 1);
    const bool has_pocket = std::ranges::count(placement, '/') == 8 && !last.empty() && last.size() != 8 &&
                            last.find_first_not_of("QRBNPqrbnp") == std::string_view::npos;
    if (has_pocket || placement.find('~') != std::string_view::npos) return fail(say::fen_of_variant("crazyhouse"));

    std::string_view rest = placement;
    int ranks = 0;
    for (; !rest.empty() && ranks < 8; ++ranks, skip(rest, "/")) {
        int squares = 0;
        for (std::string_view rank = take_while(rest, [](char c) { return c != '/'; }); !rank.empty();
             rank.remove_prefix(1)) {
            const bool gap = rank.front() >= '1' && rank.front() <= '9';
            if (!gap && !to_piece(rank.front())) {
                return fail(say::bad_rank_character(8 - ranks,
                                                    echo(rank.substr(0, is_ascii(rank.front()) ? 1 : rank.size()), 1)));
            }
            squares += gap ? rank.front() - '0' : 1;
        }
        if (squares != 8) return fail(say::wrong_rank_length(8 - ranks, squares));
    }
    return fail(say::wrong_rank_count(ranks + (rest.empty() ? 0 : 1 + std::ranges::count(rest, '/'))));
}

/// What one character of a placement does.
struct PlacementSign {
    /// The lowest three bits of a cell are a role.
    static constexpr int white_bit = 3, black_bit = 4, slash_bit = 5;
    static constexpr std::uint8_t slash = 1 << slash_bit;

    std::uint8_t cell = 0;
    /// A slash takes a cell too. Any other character takes more than there are.
    std::uint8_t width = 100;
};

constexpr auto placement_signs = [] {
    std::array<PlacementSign, 256> signs{};
    // g++ 12 would leave zeros after the last element that is assigned.
    signs.fill({});
    signs['/'] = {PlacementSign::slash, 1};
    for (std::uint8_t gap = 1; gap <= 8; ++gap) signs['0' + gap] = {0, gap};
    for (const Color side : colors) {
        for (const Role role : roles)
            signs[letter({side, role})] = {
                static_cast<std::uint8_t>(index(role) | 1 << (PlacementSign::white_bit + index(side))), 1};
    }
    return signs;
}();

/// Men, gaps and slashes follow one another at random, so the loop treats all alike: it lays them out in rows of nine
/// cells. Every ninth must then be a slash, and no other.
Failure take_placement(std::string_view& text, Board& board) {
    constexpr std::size_t all_cells = 8 * 9 - 1;
    std::array<std::uint8_t, all_cells> cells{};
    std::size_t filled = 0;
    const char* next = text.data();
    for (const char* const end = next + text.size(); next != end && filled < all_cells; ++next) {
        const PlacementSign& sign = placement_signs[static_cast<unsigned char>(*next)];
        cells[filled] = sign.cell;
        filled += sign.width;
    }

    std::array<std::uint8_t, 64> squares;
    for (std::size_t row = 0; row < 8; ++row) std::memcpy(&squares[8 * (7 - row)], &cells[9 * row], 8);
    const auto with_bit = [&](int bit) {
        std::uint64_t set = 0;
        for (std::size_t first = 0; first < 64; first += ByteBlock::size)
            set |= std::uint64_t{ByteBlock{&squares[first]}.with_bit(bit)} << first;
        return SquareSet{set};
    };
    std::uint8_t slashes = PlacementSign::slash;
    for (std::size_t row = 0; row < 7; ++row) slashes &= cells[9 * row + 8];

    std::string_view rest = text.substr(next - text.data());
    skip(rest, "/");
    const bool runs_on = !rest.empty() && (is_letter(rest.front()) || is_digit(rest.front()) || rest.front() == '/');
    if (filled != all_cells || slashes == 0 || with_bit(PlacementSign::slash_bit).any() || runs_on)
        return diagnose_placement(text);

    BySquare<Role> roles_on;
    std::ranges::transform(squares, roles_on.values.begin(),
                           [](std::uint8_t cell) { return static_cast<Role>(cell & 7); });
    board = Board{{with_bit(PlacementSign::white_bit), with_bit(PlacementSign::black_bit)},
                  {with_bit(0), with_bit(1), with_bit(2)},
                  roles_on};
    text = rest;
    return std::nullopt;
}

/// Where fields are missing, only a well-known opcode shows that the FEN has ended and is not simply garbled.
bool ends_fen(std::string_view field) { return field.empty() || field == "//" || is_common_opcode(field); }

/// "3+3" or "+0+0": the checks that are left, or that have been given.
bool counts_checks(std::string_view field) {
    skip(field, "+");
    return field.size() == 3 && is_digit(field[0]) && field[1] == '+' && is_digit(field[2]);
}

void assume_turn(Diagram& diagram, Notes& notes) {
    const bool black_in_check =
        diagram.board.men(Color::black, Role::king).single() && diagram.board.checkers(Color::black).any();
    diagram.turn = black_in_check ? Color::black : Color::white;
    notes.emplace_back(black_in_check ? say::assumed_black : say::assumed_white);
}

/// A shortcut for the fields that most FENs end with: the turn, standard rights, a dash and two short counters.
[[gnu::flatten]] bool take_usual_fields(std::string_view& text, Diagram& diagram) {
    std::string_view rest = text;
    const auto take_counter = [&](int& counter) {
        const std::string_view digits = skip(rest, " ") ? take_while(rest, is_digit) : "";
        counter = 0;
        for (const char digit : digits.substr(0, 4)) counter = 10 * counter + (digit - '0');
        return !digits.empty() && digits.size() <= 4;
    };
    int clock = 0;
    int move_number = 0;
    if (rest.size() < 2 || rest[0] != ' ' || (rest[1] != 'w' && rest[1] != 'b')) return false;
    const Color turn = rest[1] == 'w' ? Color::white : Color::black;
    rest.remove_prefix(2);
    if (!skip(rest, " ")) return false;
    SquareSet rights;
    if (!skip(rest, "-")) {
        for (const auto& [right, rook] :
             {std::pair{"K", Square::h1}, {"Q", Square::a1}, {"k", Square::h8}, {"q", Square::a8}})
            if (skip(rest, {right, 1})) rights |= rook;
        const SquareSet backed =
            rooks_at_home(diagram.board, Color::white) | rooks_at_home(diagram.board, Color::black);
        if (rights.empty() || (rights - backed).any()) return false;
    }
    if (!skip(rest, " -") || !take_counter(clock) || !take_counter(move_number) || move_number == 0 || !rest.empty())
        return false;

    diagram.turn = turn;
    diagram.castling = rights;
    diagram.clock = clock;
    diagram.move_number = move_number;
    text = rest;
    return true;
}

}  // namespace

Failure take_fen(std::string_view& text, Variant variant, Diagram& diagram, Notes& notes) {
    if (auto failure = take_placement(text, diagram.board)) return failure;
    if (text.starts_with('[')) return fail(say::fen_of_variant("crazyhouse"));
    diagram.castling = {};
    diagram.en_passant.reset();
    if (take_usual_fields(text, diagram)) return std::nullopt;
    diagram.clock = 0;
    diagram.move_number = 1;

    FenCursor cursor{text};
    if (const auto turn = to_color(cursor.field())) {
        diagram.turn = *turn;
        cursor.take();
    } else if (ends_fen(cursor.field())) {
        assume_turn(diagram, notes);
    } else {
        return fail(say::bad_turn(echo(cursor.field())));
    }

    const auto has_field = [&] { return cursor.field() == "-" || (!cursor.at_number() && !ends_fen(cursor.field())); };
    if (has_field() && !read_square(cursor.field())) {
        if (auto failure = read_castling(cursor.take(), variant, diagram, notes)) return failure;
    }
    if (has_field()) {
        if (auto failure = read_en_passant(cursor.take(), diagram, notes)) return failure;
    }
    for (const auto read_counter : {read_clock, read_move_number}) {
        if (!cursor.at_number() || counts_checks(cursor.field())) break;
        if (auto failure = read_counter(cursor.take(), diagram)) return failure;
    }
    return counts_checks(cursor.field()) ? fail(say::fen_of_variant("three-check")) : Failure{};
}

Result<Diagram> read_pasted_fen(std::string_view text, Variant variant, Notes& notes, std::string& rest) {
    const FoundFen found = find_fen(text);
    if (!found.label.empty()) return fail(say::text_before_fen(echo(found.label)));

    std::string_view unread = found.text;
    Diagram diagram;
    if (auto failure = take_fen(unread, variant, diagram, notes)) return *failure;
    rest = unread;
    return diagram;
}

Result<Diagram> read_fen(std::string_view text, Variant variant, Notes& notes) {
    std::string rest;
    auto diagram = read_pasted_fen(text, variant, notes, rest);
    if (diagram && !is_only_punctuation(rest)) return fail(say::text_after_fen(echo(trim(rest))));
    return diagram;
}

}  // namespace korol
