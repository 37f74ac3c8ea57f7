#include "protocol/formats/pgn/plain_run.hpp"

#include <cstring>
#include <utility>

#include "protocol/formats/pgn/plain_move.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

/// "12.", as four bytes that can be compared at once.
struct Numeral {
    std::uint32_t bytes = 0, mask = 0, size = 0;
};

/// The first move's may be that of another game, so it has none.
constexpr auto numerals = [] {
    std::array<Numeral, 1000> table{};
    for (int number = 2; number < 1000; ++number) {
        std::array<char, 4> text{};
        std::array<char, 4> mask{};
        const std::uint32_t size = 2 + int{number >= 10} + int{number >= 100};
        text[size - 1] = '.';
        for (int rest = number, at = static_cast<int>(size) - 2; rest > 0; rest /= 10)
            text[at--] = static_cast<char>('0' + rest % 10);
        std::fill_n(mask.begin(), size, '\xff');
        table[number] = {std::bit_cast<std::uint32_t>(text), std::bit_cast<std::uint32_t>(mask), size};
    }
    return table;
}();

/// Takes "12." or "12...", if it is that.
bool take_number(const char*& at, std::int64_t wanted) {
    if (wanted < 2 || wanted >= std::ssize(numerals)) return false;
    const Numeral& numeral = numerals[wanted];
    std::uint32_t bytes = 0;
    std::memcpy(&bytes, at, sizeof bytes);
    if ((bytes & numeral.mask) != numeral.bytes) return false;
    at += numeral.size;
    if (at[0] == '.' && at[1] == '.') at += 2;
    return true;
}

constexpr int widest_gap = 6;
/// A move with its number looks no further ahead.
constexpr std::size_t look_ahead = 2 * widest_gap + 8 + ByteBlock::size;

bool is_visible(char c) { return static_cast<unsigned char>(c) > ' '; }

/// A line may end before any word, so both are told without a branch.
bool is_gap(char c) {
    static constexpr auto gaps = [] {
        std::array<bool, 256> table{};
        table[' '] = table['\n'] = true;
        return table;
    }();
    return gaps[static_cast<unsigned char>(c)];
}

/// Takes a few blanks, with at most one line's end among them, if a word follows.
bool take_gap(const char*& at) {
    if (is_gap(at[0]) && is_visible(at[1])) [[likely]] {
        ++at;
        return true;
    }
    if (at[0] == ' ' && is_gap(at[1]) && is_visible(at[2])) {
        at += 2;
        return true;
    }
    const char* next = at;
    for (int endings = 0; !is_visible(*next); ++next) {
        endings += int{*next == '\n'};
        const bool is_blank = is_gap(*next) || (next[0] == '\r' && next[1] == '\n');
        if (!is_blank || endings > 1 || next - at == widest_gap) return false;
    }
    return std::exchange(at, next) != next;
}

/// Takes the comment that starts there, if it ends on its line, and holds no other brace.
bool take_comment(const char*& at, std::string_view text, PlainRun& run) {
    const auto start = static_cast<std::size_t>(at - text.data());
    for (std::size_t next = start + 1; next + ByteBlock::size <= text.size(); next += ByteBlock::size) {
        const ByteBlock block{&text[next]};
        const unsigned stops = block.among('}', '{', '\n', '\r');
        if (stops == 0) continue;
        next += std::countr_zero(stops);
        if (text[next] != '}') return false;
        if (!run.comment) run.comment = start;
        at = &text[next] + 1;
        return true;
    }
    return false;
}

/// The bytes of a block that are not surely part of a move, of a later move's number, or of a gap. Requires a byte
/// before it, and one after.
unsigned doubtful_bytes(const char* first) {
    const ByteBlock before{first - 1};
    const ByteBlock block{first};
    const ByteBlock after{first + 1};
    const unsigned plain = block.within('0', '9') | block.within('a', 'z') | block.within('A', 'Z') |
                           block.among(' ', '\n', '\r', '.', '+', '#', '=');
    const unsigned first_numbers = before.within('\0', ' ') & block.within('0', '1') & ~after.within('0', '9');
    return (~plain | first_numbers) & ((1U << ByteBlock::size) - 1) & ~(block.among('-') & before.among('O'));
}

class MoveReader {
public:
    /// Requires a text of some `look_ahead`.
    MoveReader(std::string_view text, int numbering_offset, Diagram& diagram, PlainRun& run)
        : text_(text), number_(std::int64_t{diagram.move_number} + numbering_offset), game_(diagram), run_(run) {}

    /// With the comments and the number before it. Requires that side's turn.
    template <Color Us>
    Move take_move() {
        const char* at = taken_;
        for (;;) {
            // A number may be glued to its move.
            if (at > last_ || (!take_gap(at) && (at != text_.data() || !is_letter(*at)))) return Move::none();
            if (*at != '{') break;
            if (!take_comment(at, text_, run_)) return Move::none();
        }
        const bool is_numbered = is_digit(*at);
        if (is_numbered && (!take_number(at, number_) || (!is_visible(*at) && !take_gap(at)))) return Move::none();
        const plain::Word word = plain::take_word(at);
        Move move = plain::play<Us>(game_, word);
        if (!move) [[unlikely]] {
            move = plain::castling_named(game_.settle(), word);
            if (!move) return move;
            game_.play(move);
        }
        taken_ = at;
        if (is_numbered) last_number_ = number_;
        number_ += int{Us == Color::black};
        return move;
    }

    void finish() {
        game_.settle();
        run_.size = taken_ - text_.data();
        if (last_number_ != 0) run_.last_number = static_cast<int>(last_number_);
    }

private:
    std::string_view text_;
    const char* taken_ = text_.data();
    const char* last_ = &text_[text_.size() - look_ahead];
    std::int64_t number_, last_number_ = 0;
    Playback game_;
    PlainRun& run_;
};

}  // namespace

[[gnu::flatten]] PlainRun take_plain_run(std::string_view text, int numbering_offset, Diagram& diagram,
                                         std::vector<Move>& moves, int most_plies) {
    PlainRun run;
    if (text.size() < look_ahead) return run;
    const std::size_t known = moves.size();
    const auto keep = [&](Move move) {
        if (move) moves.push_back(move);
        return move && --most_plies > 0;
    };
    // Each side has code of its own, where its colour is a constant.
    MoveReader reader{text, numbering_offset, diagram, run};
    for (bool is_whites = diagram.turn == Color::white;; is_whites = true) {
        if (is_whites && !keep(reader.take_move<Color::white>())) break;
        if (!keep(reader.take_move<Color::black>())) break;
    }
    reader.finish();
    run.plies = static_cast<int>(moves.size() - known);
    return run;
}

PlainRun skip_plain_run(std::string_view text) {
    PlainRun run;
    if (text.size() < look_ahead || is_visible(text.front())) return run;
    // Ends the run with the last whole word between these two.
    const auto take_words = [&](const char* first, const char* end) {
        // Before a quote, one more may be the name of a tag that has lost its bracket.
        for (int words = *end == '"' ? 2 : 1; words > 0; --words) {
            while (end > first && is_visible(end[-1])) --end;
            while (end > first && !is_visible(end[-1])) --end;
        }
        if (end > first) run.size = end - text.data();
    };
    const char* after_comment = text.data();
    const char* at = &text[1];
    while (at <= &text[text.size() - look_ahead]) {
        const unsigned doubtful = doubtful_bytes(at);
        if (doubtful == 0) {
            at += ByteBlock::size;
            continue;
        }
        at += std::countr_zero(doubtful);
        take_words(after_comment, at);
        if (*at != '{' || !take_comment(at, text, run)) break;
        after_comment = at;
    }
    if (at < std::to_address(text.end())) take_words(after_comment, at);
    run.plies = int{run.size > 0};
    return run;
}

}  // namespace korol
