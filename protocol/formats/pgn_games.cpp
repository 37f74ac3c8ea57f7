#include "protocol/formats/pgn_games.hpp"

#include <algorithm>

#include "protocol/language/phrases/formats.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/notation/move_pattern.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/notation/reasons.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

using Token = PgnToken::Kind;

std::string unescaped_tag(std::string_view text) {
    std::string value;
    for (; !text.empty(); text.remove_prefix(1)) {
        if (text.starts_with("\\\\") || text.starts_with("\\\"")) text.remove_prefix(1);
        value += text.front();
    }
    return value;
}

bool is_one_of(std::string_view variant, std::initializer_list<std::string_view> spellings) {
    std::string squeezed = to_lower(variant);
    std::erase_if(squeezed, [](char c) { return is_blank(c) || c == '-' || c == '_'; });
    return std::ranges::find(spellings, squeezed) != spellings.end();
}

/// A null move, or one with signs such as "+-" or "e.p." typed against it.
Result<Move> read_unusual_move(const Position& position, std::string_view word) {
    if (word == "--" || word == "Z0" || word == "0000" || word == "@@@@") {
        if (position.in_check()) return fail(say::null_move_in_check);
        return Move::none();
    }
    word = word.substr(0, word.find_last_not_of("!?+-=/~#,") + 1);
    return read_move(position, word.ends_with("e.p.") ? word.substr(0, word.size() - 4) : word);
}

}  // namespace

bool names_chess960(std::string_view variant) {
    return is_one_of(variant,
                     {"chess960", "960", "fischerandom", "fischerrandom", "fischerrandomchess", "frc", "freestyle"});
}

bool names_standard_chess(std::string_view variant) {
    return is_one_of(variant, {"", "?", "standard", "chess", "normal", "classical", "fromposition"});
}

void play_or_pass(Position& position, Move move) {
    if (move) {
        position.play(move);
    } else {
        position.play_null_move();
    }
}

bool PgnGames::next(Entry& entry) {
    PgnToken token = held_ ? *std::exchange(held_, std::nullopt) : scanner_.next();
    if (token.kind == Token::end) return false;
    entry.begin(lines_.number());
    if (is_title(token)) {
        entry.skip_title(scanner_.line());
        scanner_.skip_line();
        return true;
    }

    in_data_ = true;
    in_moves_ = false;
    words_ = 0;
    variant_ = options_.variant;
    tags_seen_.clear();
    fen_.reset();
    numbering_offset_.reset();
    position_.reset();
    moves_.clear();

    const std::uint64_t start = scanner_.bytes_scanned();
    const auto check_size = [&] {
        if (scanner_.bytes_scanned() - start > max_record_bytes) entry.refuse(entry.line, record_too_large());
    };
    for (; token.kind != Token::end && token.kind != Token::result; token = scanner_.next()) {
        if (starts_next_game(token)) {
            held_ = token;
            break;
        }
        check_size();

        if (token.kind == Token::tag) {
            add_tag(token, entry);
        } else if (token.kind == Token::fault) {
            entry.refuse(lines_.number(), scanner_.cause());
        } else {
            if (!in_moves_) set_up(entry);
            words_ += token.kind == Token::word ? 1 : 0;
            if (token.kind != Token::word || entry.is_refused()) continue;
            check_numbering(entry);
            if (auto failure = play(token.text, entry.record.diagram)) entry.refuse(lines_.number(), *failure);
        }
    }
    if (!held_) scanner_.take_move_number();
    entry.had_moves = words_ > 0;
    check_size();
    if (!in_moves_) set_up(entry);
    return true;
}

/// Games need no result to end them: a tag after the moves, a repeated tag or a fresh "1." will do.
bool PgnGames::starts_next_game(const PgnToken& token) const {
    if (token.kind == Token::first_move) return words_ >= 2;
    if (token.kind != Token::tag) return false;
    const bool repeated = std::ranges::count(tags_seen_, std::hash<std::string_view>{}(token.text)) != 0;
    return in_moves_ || (repeated && (same_word(token.text, "FEN") || same_word(token.text, "Event")));
}

/// A game may be numbered from anywhere, but a jump means that moves are missing.
void PgnGames::check_numbering(Entry& entry) {
    const int written = scanner_.take_move_number();
    if (written == 0 || !position_) return;
    const int offset = written - position_->diagram().move_number;
    if (numbering_offset_.value_or(offset) != offset && entry.notes.empty()) {
        entry.notes.push_back(say::move_numbers_jump(written, lines_.number()));
    }
    numbering_offset_ = offset;
}

bool PgnGames::is_title(const PgnToken& token) const {
    return !in_data_ && token.kind == Token::word && !read_pattern(token.text) &&
           !trim(scanner_.line()).starts_with("1.");
}

void PgnGames::add_tag(const PgnToken& token, Entry& entry) {
    const auto [kind, key, value] = token;
    const bool is_fen = same_word(key, "FEN");
    if (is_fen || same_word(key, "Event")) tags_seen_.push_back(std::hash<std::string_view>{}(key));
    if (is_fen) {
        fen_ = value;
        fen_line_ = lines_.number();
        return;
    }
    if (same_word(key, "Variant") && !names_standard_chess(value)) {
        variant_ = Variant::chess960;
        if (!names_chess960(value)) {
            entry.refuse(lines_.number(), fail(say::variant_unsupported(echo(value))));
        }
    }
    const bool says_nothing = same_word(key, "SetUp") || std::ranges::count(pgn_roster, std::pair{key, value}) != 0;
    if (options_.wants_fields && !says_nothing) entry.add_field({std::string{key}, unescaped_tag(value)});
}

void PgnGames::set_up(Entry& entry) {
    in_moves_ = true;
    entry.record.diagram = Diagram::start();
    if (!fen_) {
        position_ = Position::start();
        return;
    }
    const auto diagram = read_fen(*fen_, variant_, entry.notes);
    if (!diagram) return entry.refuse(fen_line_, diagram.error());
    entry.record.diagram = *diagram;
    if (const auto position = Position::from(*diagram)) position_ = *position;
}

Failure PgnGames::play(std::string_view word, const Diagram& start) {
    if (!position_) return fail(say::no_move_playable(why_unplayable(start)));

    // The usual move does not pay for the rare spellings, or for a message.
    const auto pattern = read_pattern(word);
    Move move = pattern ? find_move(*position_, *pattern) : Move::none();
    if (!move) {
        const auto unusual = read_unusual_move(*position_, word);
        if (!unusual) return fail(say::in_move(position_->turn(), position_->diagram().move_number, unusual.error()));
        move = *unusual;
    }
    play_or_pass(*position_, move);
    moves_.push_back(move);
    return std::nullopt;
}

}  // namespace korol
