#include "protocol/notation/outline_reader.hpp"

#include "protocol/language/phrases/queries.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/fen_finder.hpp"
#include "protocol/notation/move_pattern.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

constexpr std::size_t most_terms = 128;

/// Takes "c" or "c-f" of the eight lines that are named from `first` on. Without either it gives the whole board.
SquareSet take_lines(std::string_view& text, char first, SquareSet (*line)(int)) {
    const auto place = [&](std::size_t at) {
        const int number = at < text.size() ? to_lower(text[at]) - first : -1;
        return number >= 0 && number < 8 ? std::optional{number} : std::nullopt;
    };
    const std::optional<int> from = place(0);
    if (!from) return SquareSet::all();
    const bool is_range = place(2) && text[1] == '-';
    const int to = is_range ? *place(2) : *from;
    text.remove_prefix(is_range ? 3 : 1);
    SquareSet squares;
    for (int each = std::min(*from, to); each <= std::max(*from, to); ++each) squares |= line(each);
    return squares;
}

Result<SquareSet> read_squares(std::string_view list) {
    SquareSet squares;
    for (const std::string_view item : split(list, ',')) {
        const std::string latin = with_latin_twins(item);
        std::string_view rest = latin;
        const SquareSet files = take_lines(rest, 'a', SquareSet::file);
        squares |= files & take_lines(rest, '1', SquareSet::rank);
        if (item.empty() || !rest.empty()) return fail(say::not_squares(echo(item)));
    }
    return squares;
}

Result<Pattern::Term> read_term(std::string_view text) {
    std::string_view men = take_while(text, [](char c) { return c != ':'; });
    if (men.empty() || !skip(text, ":") || text.empty()) return fail(say::term_lacks_colon);
    Pattern::Term term;
    for (; !men.empty(); men.remove_prefix(1)) {
        const std::optional<Piece> piece = to_piece(men.front());
        if (!piece) return fail(say::not_men(echo(men.substr(0, is_ascii(men.front()) ? 1 : men.size()))));
        if (std::ranges::count(term, *piece, &Pattern::Mask::piece) == 0) term.push_back({*piece, {}});
    }
    const Result<SquareSet> squares = read_squares(text);
    if (!squares) return squares.error();
    for (Pattern::Mask& mask : term) mask.squares = *squares;
    return term;
}

std::optional<Sequence::Step> read_step(std::string_view word, const Letters& letters) {
    using enum Sequence::Check;
    while (drop_last(word, "!?")) {
    }
    const Sequence::Check sign = word.ends_with('#') ? mate : word.ends_with('+') ? check : any;
    if (word.substr(0, word.size() - int{sign != any}) == "*") return {{std::nullopt, sign}};
    const std::optional<MovePattern> move = read_pattern(word, letters_typed(word, letters));
    if (!move) return std::nullopt;
    return {{move, sign}};
}

}  // namespace

Result<MaterialRange> read_material_range(std::string_view text) {
    const std::string lower = to_lower(text);
    const auto is_known = [](char c) { return c == 'v' || c == '*' || to_role(c); };
    if (std::ranges::count(lower, 'v') != 1 || !std::ranges::all_of(lower, is_known))
        return fail(say::not_material(echo(text)));
    MaterialRange range{};
    Color side = Color::white;
    for (std::size_t at = 0; at < lower.size(); ++at) {
        const std::optional<Role> role = to_role(lower[at]);
        if (lower[at] == '*') return fail(say::star_without_man(at + 1, echo(text)));
        if (!role) {
            side = Color::black;
        } else if (lower[at + 1] == '*') {
            range.most[side][*role] = MaterialRange::any_number;
            ++at;
        } else {
            ++range.fewest[side][*role];
            ++range.most[side][*role];
        }
    }
    return range;
}

Result<Pattern> read_board_pattern(std::string_view text) {
    // People put a space after a comma.
    std::string terms;
    for (const char c : plain_notation(text)) {
        if (c != ' ' || !terms.ends_with(',')) terms += c;
    }

    Pattern pattern;
    std::size_t number = 0;
    for (const std::string_view word : split_words(terms)) {
        if (++number > most_terms) return fail(say::too_many_terms(most_terms));
        const bool is_denied = word.starts_with('!');
        const Result<Pattern::Term> term = read_term(word.substr(int{is_denied}));
        if (!term) return fail(say::bad_pattern(say::in_term(number, echo(word), term.error())));
        is_denied ? pattern.forbid(*term) : pattern.require(*term);
    }
    if (pattern.empty()) return fail(say::bad_pattern(say::pattern_is_empty));
    return pattern;
}

Result<Sequence> read_sequence(std::string_view text, const Letters& letters) {
    std::vector<Sequence::Step> steps;
    for (const std::string_view word : moves_without_numbers(text)) {
        const std::optional<Sequence::Step> step = read_step(word, letters);
        if (!step) return fail(say::bad_sequence(say::step_is_no_move(steps.size() + 1, echo(word))));
        steps.push_back(*step);
    }
    if (steps.empty()) return fail(say::bad_sequence(say::no_move_given));
    return Sequence{std::move(steps)};
}

Result<WantedPosition> read_wanted_position(std::string_view fen, Variant variant) {
    Notes repairs;
    const Result<Diagram> diagram = read_fen(fen, variant, repairs);
    if (!diagram) return fail(say::bad_wanted_position(diagram.error()));

    std::string fields = plain_notation(find_fen(fen).text);
    std::ranges::replace(fields, '_', ' ');
    const auto is_field = [](std::string_view word) { return word.front() == '-' || is_letter(word.front()); };
    std::vector<std::string_view> words = split_words(fields);
    const auto given = std::ranges::count_if(std::span{words}.subspan(1), is_field);
    return WantedPosition{without_idle_en_passant(*diagram),
                          static_cast<WantedPosition::Detail>(std::min<std::ptrdiff_t>(given, 3))};
}

Result<WantedPosition> read_position_after(std::string_view line, const Letters& letters) {
    // A line that was copied from a game may bring its result.
    line = trim(line);
    for (const std::string_view result : {" *", " 1-0", " 0-1", " 1/2-1/2"}) {
        if (line.ends_with(result)) line.remove_suffix(result.size());
    }
    const Result<std::vector<Move>> moves = read_line(Position::start(), line, letters);
    if (!moves) return fail(say::bad_line(moves.error()));
    if (moves->empty()) return fail(say::bad_line(say::no_move_given));
    Position position = Position::start();
    for (const Move move : *moves) position.play(move);
    return WantedPosition{without_idle_en_passant(position.diagram())};
}

}  // namespace korol
