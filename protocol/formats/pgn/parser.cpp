#include "protocol/formats/pgn/parser.hpp"

#include <algorithm>
#include <cstring>

#include "protocol/formats/pgn/words.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/notation/fen_finder.hpp"
#include "protocol/notation/move_pattern.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

using Token = PgnToken::Kind;

/// As much of a line as it takes to tell moves from prose. A whole file may be one line.
std::string_view line_start(std::string_view text) { return text.substr(0, 200); }

/// By its two ends, which are all of a usual name.
std::uint64_t hash_of_name(std::string_view name) {
    const auto by_ends = [&]<class End>(End front, End back) {
        std::memcpy(&front, &name.front(), sizeof front);
        std::memcpy(&back, &name[name.size() - sizeof back], sizeof back);
        return scramble(front + name.size()) ^ back;
    };
    if (name.size() >= 8 && name.size() <= 16) return by_ends(std::uint64_t{}, std::uint64_t{});
    if (name.size() >= 4 && name.size() < 8) return by_ends(std::uint32_t{}, std::uint32_t{});
    return std::hash<std::string_view>{}(name);
}

bool can_open_game(std::string_view word, const Letters& letters) {
    const auto pattern = read_pattern(word, letters);
    return pattern && find_move(Position::start(), *pattern);
}

}  // namespace

bool PgnParser::next(Entry& entry) {
    if (!std::exchange(has_started_, true)) scanner_.advance();
    // The comments before a stray result are of no game. But a rule of stars is no result.
    if (at(Token::result) && line_start(scanner_.after_token()).find('*') == std::string_view::npos) drop_annotations();
    while (at(Token::result) || at(Token::doubtful_comment)) scanner_.advance();
    if (at(Token::end)) drop_annotations();
    if (at(Token::end)) return false;

    entry.begin(token().line);
    if (at(Token::tag) || at_moves()) {
        read_game(entry);
        return true;
    }
    if (at(Token::unclosed_comment) || at(Token::stray_brace) || at(Token::long_line)) {
        read_trouble(entry);
    } else {
        entry.skip_title(scanner_.take_prose());
    }
    drop_annotations();
    scanner_.advance();
    return true;
}

/// Whether the line goes on with moves, rather than prose.
bool PgnParser::at_moves() const {
    if (at(Token::word))
        return read_pattern(token().text, *options_.letters) ||
               (is_null_move(token().text) && mentions_move(line_start(scanner_.after_token())));
    const std::string_view rest = trim(line_start(scanner_.after_token()));
    return at(Token::number) && (mentions_move(rest) || (at_first_number() && (rest.empty() || rest.starts_with('{'))));
}

bool PgnParser::at_first_number() const {
    if (!at(Token::number) || token().number > 1 || token().for_black) return false;
    return token().gap != PgnToken::Gap::none || scanner_.from_token().substr(token().text.size()).starts_with('.');
}

/// Without a result between them, only a tag or a fresh "1." parts two games.
inline bool PgnParser::at_next_game() const {
    if (at(Token::end) || at(Token::tag)) return true;
    if (!at_first_number()) return false;
    if (follows_result_) return true;
    const Line& line = depth_ == 0 ? main_line_ : variation_;
    if (line.plies == 0 || line.last_number == 0) return false;

    // Some number Black's moves alike, as "1. e4 1. e5", and a variation may have lost its bracket.
    using Gap = PgnToken::Gap;
    const bool is_bare = tags_.empty() && depth_ == 0;
    if (line.plies >= 2) return is_bare || token().gap != Gap::none;
    return token().gap >= (is_bare ? Gap::line : Gap::paragraph) &&
           can_open_game(first_word(scanner_.after_token()), *options_.letters);
}

/// Whether what follows a result still belongs to its game.
bool PgnParser::goes_on_after_result() const {
    if (at(Token::result)) return true;
    if (token().gap == PgnToken::Gap::paragraph) return false;
    if (at(Token::variation_start) || at(Token::variation_end) || at(Token::stray_brace)) return true;
    if (at(Token::number)) return at_moves() && (main_line_.plies > 0 || !tags_.empty());
    const std::string_view rest = line_start(scanner_.after_token());
    const std::size_t brace = rest.find_first_of("{}");
    if (brace != std::string_view::npos && rest[brace] == '}') return true;
    return at_moves() && (token().gap == PgnToken::Gap::none || main_line_.last_number);
}

void PgnParser::read_game(Entry& entry) {
    first_byte_ = scanner_.bytes_scanned();
    tags_.clear();
    header_has_gap_ = follows_number_ = false;
    main_line_ = {};
    depth_ = 0;
    follows_result_ = false;
    scanner_.expect_tags(at(Token::tag));
    if (at(Token::number) && start_.empty() && (token().number > 1 || token().for_black))
        entry.refuse(entry.line, fail(say::moves_without_start(token().number)));

    PgnGame game{entry, options_, interest_};
    const bool goes_on = read_header(game, entry);
    game.set_up(start_);
    if (goes_on) read_movetext(game, entry);
    // After a result and an empty line, a comment introduces the next game.
    hand_over_annotations(game, entry, game.is_terminated() && !at(Token::end));
    if (depth_ > 0) entry.refuse(variation_line_, fail(say::variation_never_closed(variation_line_)));
    check_size(entry);
    if (tags_.empty() && main_line_.plies == 0 && !entry.is_refused()) entry.skip_title("1.");
    game.finish(at(Token::end));
}

bool PgnParser::read_header(PgnGame& game, Entry& entry) {
    for (;; scanner_.advance()) {
        check_size(entry);
        const auto unquoted = at(Token::bracketed) ? unquoted_tag(token().text) : std::nullopt;
        if (const PgnTag* given = at(Token::tag) ? &token().tag : unquoted ? &*unquoted : nullptr) {
            if (repeats_header(given->name, entry)) return false;
            game.add_tag(*given, token().line);
            continue;
        }
        if (at(Token::bracketed)) {
            read_trouble(entry);
            continue;
        }
        const std::string_view text = line_start(scanner_.from_token());
        const bool is_broken_tag = at(Token::word) && !at_moves() && (has_board(text) || text.ends_with("\"]"));
        if (!is_broken_tag && (!at(Token::word) || mentions_move(text))) return true;
        if (has_board(text)) entry.refuse(token().line, fail(say::bad_tag(echo(text))));
        skip_prose(entry);
    }
}

/// A game of tags alone needs no result, so the next may follow at once. Tags may also repeat within a game, or have
/// empty lines between them.
inline bool PgnParser::repeats_header(std::string_view name, Entry& entry) {
    const bool after_gap = !tags_.empty() && token().gap == PgnToken::Gap::paragraph;
    header_has_gap_ |= after_gap;
    const std::uint64_t hash = hash_of_name(name);
    // Whether it has come before matters only in these cases.
    const bool may_part_games = header_has_gap_ || same_word(name, "FEN") || same_word(name, "Event");
    if (!may_part_games || std::ranges::find(tags_, hash) == tags_.end()) {
        if (after_gap && name == "Event" && tags_.size() > 1) return true;
        if (tags_.size() < 64) tags_.push_back(hash);
        return false;
    }
    if (after_gap || same_word(name, "FEN") || (same_word(name, "Event") && tags_.size() > 1)) return true;
    if (header_has_gap_) entry.note(say::tag_repeated(echo(name), token().line));
    return false;
}

void PgnParser::read_movetext(PgnGame& game, Entry& entry) {
    // The line of a result that has ended the main line.
    std::optional<std::size_t> ended;
    while (!at_next_game()) {
        check_size(entry);
        if (ended && depth_ == 0) {
            if (at_first_number() || !goes_on_after_result()) return;
            if (at(Token::word) || at(Token::number))
                entry.refuse(token().line, fail(say::moves_after_result(*std::exchange(ended, std::nullopt))));
        }
        follows_result_ = false;
        if (options_.wants_movetext()) {
            hand_over_annotations(game, entry);
            if (depth_ > 0 || at(Token::variation_start)) game.add_to_variation(token());
        }
        if (at(Token::word)) {
            read_word(game, entry);
            continue;
        }
        follows_number_ = at(Token::number);
        if (at(Token::number)) {
            (depth_ == 0 ? main_line_ : variation_).last_number = token().number;
            if (depth_ == 0) game.add_number(token().number);
            if (depth_ == 0 && main_line_.plies == 0 && !ended) pass_over(game.add_first_plain_run(scanner_.ahead()));
        } else if (at(Token::result)) {
            follows_result_ = true;
            if (depth_ == 0) ended = token().line;
            if (depth_ == 0) game.add_result(token().text);
        } else if (at(Token::variation_start)) {
            if (depth_++ == 0) variation_line_ = token().line;
            if (depth_ > max_nesting) entry.refuse(token().line, nested_too_deep());
            variation_ = {};
        } else if (at(Token::variation_end) && depth_ > 0) {
            --depth_;
        } else if (!at(Token::bracketed) || depth_ == 0) {
            read_trouble(entry);
        }
        const bool breaks_off = at(Token::unclosed_comment);
        scanner_.advance();
        if (breaks_off) return;
    }
}

/// It also advances.
inline void PgnParser::read_word(PgnGame& game, Entry& entry) {
    const std::size_t line = token().line;
    const bool is_numbered = std::exchange(follows_number_, false);
    if (depth_ > 0) {
        ++variation_.plies;
    } else if (token().gap == PgnToken::Gap::paragraph && !is_numbered &&
               !mentions_move(line_start(scanner_.from_token()))) {
        skip_prose(entry);
    } else if (game.both_sides_lost() && !is_numbered && token().text == "0-0") {
        follows_result_ = true;
        scanner_.advance();
        if (at_next_game()) return game.add_result("0-0");
        ++main_line_.plies;
        return game.add_move("0-0", line);
    } else {
        ++main_line_.plies;
        game.add_move(token().text, line);
        pass_over(game.add_plain_run(scanner_.ahead()));
    }
    scanner_.advance();
}

void PgnParser::pass_over(const PlainRun& run) {
    if (run.size == 0) return;
    follows_number_ = false;
    main_line_.plies += run.plies;
    if (run.last_number) main_line_.last_number = run.last_number;
    scanner_.pass_over(run);
}

void PgnParser::hand_over_annotations(PgnGame& game, Entry& entry, bool stop_at_gap) {
    if (annotations_.is_too_large()) entry.refuse(entry.line, record_too_large());
    annotations_.take(stop_at_gap && !annotations_.has_overflowed(),
                      [&](MovetextElement annotation) { game.add_annotation(std::move(annotation)); });
    if (const auto& movetext = entry.record.movetext;
        movetext && movetext->size() > max_movetext_elements && !entry.is_refused())
        entry.refuse(entry.line, fail(say::game_too_long(max_movetext_elements)));
}

void PgnParser::drop_annotations() {
    annotations_.take(false, [&](const MovetextElement& /*of_no_game*/) {
        first_line_dropped_ = first_line_dropped_.value_or(token().line);
    });
}

void PgnParser::skip_prose(Entry& entry) { entry.note(say::skipped_text(echo(scanner_.take_prose()), token().line)); }

void PgnParser::read_trouble(Entry& entry) {
    const std::size_t line = token().line;
    switch (token().kind) {
        case Token::doubtful_comment: return entry.note(say::comment_holds_brace(line));
        case Token::unclosed_comment: return entry.refuse(line, fail(say::comment_never_closed(line)));
        case Token::variation_end: return entry.refuse(line, fail(say::stray_parenthesis));
        case Token::stray_brace: return entry.refuse(line, fail(say::stray_brace));
        case Token::long_line: return entry.refuse(line, record_too_large());
        default: return entry.refuse(line, fail(say::bad_tag(echo(token().text))));
    }
}

inline void PgnParser::check_size(Entry& entry) const {
    if (scanner_.bytes_scanned() - first_byte_ > max_record_bytes && !entry.is_refused())
        entry.refuse(entry.line, record_too_large());
}

}  // namespace korol
