#include "protocol/formats/pgn/plain_run.hpp"

#include <span>

#include "engine/chess/play.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/words.hpp"

// Moves of every kind follow one another at random, so tables stand here for the branches that would be mispredicted.

namespace korol {
namespace {

/// What a character before the target square says.
struct SanSign {
    /// Empty if it has no place there, which rules out the move.
    SquareSet origins;
    /// If it comes first.
    Role role = Role::pawn;
    /// One bit for each kind of sign.
    std::uint8_t kind = 0;
};

constexpr std::uint8_t piece_sign = 1, file_sign = 2, rank_sign = 4, capture_sign = 8;

constexpr auto san_signs = [] {
    std::array<SanSign, 256> signs{};
    signs.fill({});
    for (const Role role : std::span{by_importance}.first(5))
        signs[letter(role)] = {SquareSet::all(), role, piece_sign};
    for (int i = 0; i < 8; ++i) {
        signs[file_letter(i)] = {SquareSet::file(i), Role::pawn, file_sign};
        signs[rank_digit(i)] = {SquareSet::rank(i), Role::pawn, rank_sign};
    }
    signs['x'] = {SquareSet::all(), Role::pawn, capture_sign};
    signs[' '] = {SquareSet::all(), Role::pawn, 0};
    return signs;
}();

/// By the kinds of the three signs before the target, where blanks fill up from the left.
constexpr auto plain_forms = [] {
    std::array<bool, 1 << 12> forms{};
    for (const std::string_view form : {"   ", " ax", "  N", " Nx", " Na", " N1", "Nax", "N1x"})
        forms[san_signs[form[0]].kind << 8 | san_signs[form[1]].kind << 4 | san_signs[form[2]].kind] = true;
    return forms;
}();

/// Where a man can have come from on an empty board, by whether it takes.
const auto origins_on_empty_board = [] {
    std::array<ByColor<ByRole<BySquare<SquareSet>>>, 2> origins{};
    for (const Color side : colors) {
        for (const Square to : SquareSet::all()) {
            for (const Role role : roles)
                origins[0][side][role][to] = origins[1][side][role][to] = attacks({opposite(side), role}, to, {});
            const SquareSet behind = SquareSet{to}.backward(side);
            origins[0][side][Role::pawn][to] = behind | (behind & SquareSet::rank(side, 2)).backward(side);
            if (back_ranks.contains(to)) origins[0][side][Role::pawn][to] = origins[1][side][Role::pawn][to] = {};
        }
    }
    return origins;
}();

/// The one move that a word such as "e4", "exd5" or "Nbd7" can mean, whatever becomes of the king. The word must follow
/// a blank.
Move plain_move(const Diagram& diagram, std::string_view word) {
    const auto to = word.size() - 2 <= 3 ? to_square({word.data() + word.size() - 2, 2}) : std::nullopt;
    if (!to || is_upper(word[word.size() - 2])) return Move::none();
    const auto sign = [&](std::ptrdiff_t from_end) -> const SanSign& {
        return san_signs[static_cast<unsigned char>(
            *(word.data() + std::max<std::ptrdiff_t>(std::ssize(word) - from_end, -1)))];
    };
    const SanSign& first = sign(5);
    const SanSign& second = sign(4);
    const SanSign& third = sign(3);
    const Board& board = diagram.board;
    const bool takes = third.kind == capture_sign;
    const SquareSet landing = takes ? board.men(opposite(diagram.turn)) : ~board.occupied();
    if (!plain_forms[first.kind << 8 | second.kind << 4 | third.kind] || !landing.contains(*to)) return Move::none();

    const Role role = san_signs[static_cast<unsigned char>(word.front())].role;
    SquareSet origins = origins_on_empty_board[int{takes}][diagram.turn][role][*to] & board.men(diagram.turn, role) &
                        first.origins & second.origins & third.origins;
    for (const Square from : origins)
        origins -= SquareSet{std::uint64_t{between(from, *to).meets(board.occupied())} << index(from)};
    return origins.single() ? Move{origins.first(), *to} : Move::none();
}

Move plain_castling(const Diagram& diagram, std::string_view word) {
    if (word != "O-O" && word != "O-O-O") return Move::none();
    const Castling castling = Castling::standard(diagram.turn, word == "O-O" ? Wing::king : Wing::queen);
    const Board& board = diagram.board;
    const bool has_right = diagram.castling.contains(castling.rook) && board.king(diagram.turn) == castling.king;
    return has_right && board.checkers(diagram.turn).empty() && castling.is_open(board) ? castling.move()
                                                                                        : Move::none();
}

/// Requires a move that is no castling and takes nothing en passant.
bool leaves_king_safe(const Board& board, Color us, Move move) {
    const Square king = board.king(us) == move.from() ? move.to() : board.king(us);
    return (board.attackers(opposite(us), king, (board.occupied() - move.from()) | move.to()) - move.to()).empty();
}

/// Takes " 12." or " 12...", if it is that.
bool take_number(std::string_view& text, int wanted) {
    std::string_view rest = text.substr(1);
    int number = 0;
    for (const char digit : take_while(rest, is_digit).substr(0, 5)) number = 10 * number + (digit - '0');
    if (number != wanted || number < 2 || number > 9999 || text[1] == '0' || !skip(rest, ".")) return false;
    skip(rest, "..");
    text = rest;
    return true;
}

/// Up to the next blank. Of a longer word it gives enough to show that it is no move.
std::string_view next_word(std::string_view text) {
    if (text.size() < ByteBlock::size) return text.substr(0, text.find(' '));
    const unsigned ends = ByteBlock{&text.front()}.equal_to(' ') | 1U << (ByteBlock::size - 1);
    return {text.begin(), text.begin() + std::countr_zero(ends)};
}

}  // namespace

[[gnu::flatten]] PlainRun take_plain_run(std::string_view& text, int numbering_offset, Diagram& diagram,
                                         std::vector<Move>& moves) {
    PlainRun run;
    for (std::string_view rest = text; rest.size() > 2 && rest.front() == ' '; text = rest) {
        if (rest[1] == '{') {
            rest.remove_prefix(2);
            rest.remove_prefix(find_either(rest, '}', '{'));
            if (!skip(rest, "}")) break;
            run.has_comment = true;
            continue;
        }
        const int number = diagram.move_number + numbering_offset;
        const bool is_numbered = is_digit(rest[1]);
        if ((is_numbered && !take_number(rest, number)) || !skip(rest, " ") || rest.empty()) break;

        std::string_view word = next_word(rest);
        rest.remove_prefix(word.size());
        drop_last(word, "+#");
        Move move = plain_move(diagram, word);
        if (!move || !leaves_king_safe(diagram.board, diagram.turn, move)) move = plain_castling(diagram, word);
        if (!move) break;

        make_move(diagram, move, [](Piece /*piece*/, Square /*square*/) {});
        moves.push_back(move);
        ++run.plies;
        if (is_numbered) run.last_number = number;
    }
    return run;
}

}  // namespace korol
