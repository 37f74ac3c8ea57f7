#include "protocol/notation/move_reader.hpp"

#include <algorithm>

#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/language/phrases/session.hpp"
#include "protocol/notation/move_pattern.hpp"
#include "protocol/notation/move_writer.hpp"
#include "protocol/notation/reasons.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

/// Of the men that the pattern could mean, speaks of the one that came nearest.
Message why_nothing_fits(const Position& position, const MovePattern& pattern) {
    const Board& board = position.board();
    if (const auto wing = castling_meant(position, pattern))
        return why_not(board, judge_castling(position, position.turn(), *wing));

    const SquareSet men = pattern.role ? board.men(position.turn(), *pattern.role) & pattern.from : pattern.from;
    std::optional<Objection> nearest;
    for (const Square from : men) {
        const Objection objection = object_to(position, from, pattern.to);
        if (!nearest || objection.kind > nearest->kind) nearest = objection;
    }
    if (nearest && (men.single() || nearest->kind != Objection::Kind::wrong_shape)) return why_not(position, *nearest);
    return say::no_such_man_reaches(position.turn(), pattern.role.value_or(Role::pawn), pattern.to);
}

Error refusal(const Position& position, const MovePattern& pattern, std::string_view text) {
    const MoveList near = near_matches(position, pattern);
    if (near.empty()) return fail(say::illegal_move(echo(text), why_nothing_fits(position, pattern)));

    const MoveTexts choices = move_texts_of(move_names(position, near, Notation::san));
    if (near[0].is_promotion() && !pattern.promotion) return fail(say::promotion_not_named(echo(text), choices));
    if (pattern.says_capture && !position.is_capture(near[0])) {
        return fail(say::captures_nothing(echo(text), choices));
    }
    if (pattern.promotion && near.size() != 8) return fail(say::impossible_promotion(echo(text), choices));
    return fail(say::ambiguous_move(echo(text), choices));
}

Error unreadable(std::string_view text, const Letters& letters) {
    if (const Failure failure = blame_cyrillic(text, letters)) return *failure;
    Texts pieces;
    for (const Role role : std::span{by_importance}.first(5)) pieces.emplace_back(letters.of[role]);
    return fail(say::not_a_move(echo(text), letters.spell("Nf3"), letters.language, pieces));
}

Result<Move> only_capture(const Position& position, std::span<const MovePattern> ranks, std::string_view text) {
    MoveList fitting;
    for (const MovePattern& pattern : ranks) {
        if (const Move move = find_move(position, pattern)) fitting.push_back(move);
    }
    if (fitting.size() == 1) return fitting[0];
    if (!fitting.empty())
        return fail(say::ambiguous_move(echo(text), move_texts_of(move_names(position, fitting, Notation::san))));

    const auto near = std::ranges::find_if(
        ranks, [&](const MovePattern& pattern) { return !near_matches(position, pattern).empty(); });
    if (near != ranks.end()) return refusal(position, *near, text);
    const MovePattern& any = ranks.front();
    return fail(say::illegal_move(echo(text), say::no_capture_between_files(file_letter(file_of(any.from.first())),
                                                                            file_letter(file_of(any.to)))));
}

/// The legal move of another man that the text names, if its first letter is taken for that man's.
Move move_if_it_were(Role role, const Position& position, std::string_view text, const Letters& letters) {
    take_character(text);
    const auto pattern = read_pattern(std::string{letters.of[role]}.append(text), letters);
    return pattern && pattern->role == role ? find_move(position, *pattern) : Move::none();
}

}  // namespace

Result<Move> read_move(const Position& position, std::string_view text, const Letters& letters) {
    const auto pattern = read_pattern(text, letters);
    if (const Move move = pattern ? find_move(position, *pattern) : Move::none()) return move;

    if (const auto ranks = read_capture_by_files(text, letters); !pattern && !ranks.empty())
        return only_capture(position, ranks, text);
    const Error error = pattern ? refusal(position, *pattern, text) : unreadable(text, letters);
    // Any other man's letter may be small, but the bishop's may also be a file.
    std::string_view rest = text;
    const Move meant =
        letters.take(rest) == Role::bishop ? move_if_it_were(Role::bishop, position, text, letters) : Move::none();
    if (!meant) return error;
    return fail(
        say::with_advice(error, say::bishop_needs_capital(letters.spell(move_text(position, meant, Notation::san)))));
}

const Letters& letters_typed(std::string_view word, const Letters& own) {
    std::string_view rest = word;
    const bool starts_in_english =
        !word.empty() && is_ascii(word.front()) && (to_role(word.front()) || !own.take(rest));
    // A small b is a file, so the text may fail as it stands and still be meant for a bishop.
    const bool is_english = starts_in_english && (read_pattern(word, english_letters) ||
                                                  read_pattern(capitalised(std::string{word}), english_letters));
    return is_english ? english_letters : own;
}

Result<Move> read_typed_move(const Position& position, std::string_view word, const Letters& own) {
    const Letters& letters = letters_typed(word, own);
    Result<Move> move = read_move(position, word, letters);
    if (move || own.of[Role::knight] != "К") return move;

    // The two letters look the same.
    const bool is_latin = word.starts_with('K');
    const Move meant = is_latin || word.starts_with("К")
                           ? move_if_it_were(is_latin ? Role::knight : Role::king, position, word, letters)
                           : Move::none();
    if (!meant) return move;
    const auto& advice = is_latin ? say::latin_k_is_king : say::cyrillic_k_is_knight;
    return fail(say::with_advice(move.error(), advice(letters.spell(move_text(position, meant, Notation::san)))));
}

std::vector<std::string_view> moves_without_numbers(std::string_view words) {
    std::vector<std::string_view> moves;
    for (std::string_view word : split_words(words)) {
        std::string_view rest = word;
        take_while(rest, is_digit);
        while (skip(rest, ".") || skip(rest, "\u2026")) word = rest;
        if (!word.empty()) moves.push_back(word);
    }
    return moves;
}

Result<std::vector<Move>> read_line(Position position, std::string_view words, const Letters& own) {
    std::vector<Move> line;
    for (const std::string_view word : moves_without_numbers(words)) {
        const Result<Move> move = read_typed_move(position, word, own);
        if (!move) return fail(say::in_move_of_list(line.size() + 1, move.error()), Cause::illegal_move);
        position.play(line.emplace_back(*move));
    }
    return line;
}

Failure blame_cyrillic(std::string_view word, const Letters& letters) {
    if (word.size() > 16 || std::ranges::none_of(word, is_digit)) return std::nullopt;
    std::string_view rest = word;
    if (!letters.take(rest) && !is_ascii(word.front())) {
        const auto role = letters_named("uk")->take(rest);
        if (role && !rest.empty() && !is_digit(rest.front()))
            return fail((role == Role::knight ? say::cyrillic_k_is_ambiguous : say::cyrillic_piece_letter)(echo(word)));
        rest = word;
    }
    const std::string latin = with_latin_twins(rest);
    for (rest = latin; !rest.empty();) {
        const char32_t c = take_character(rest).value_or(0);
        if (is_cyrillic(c)) return fail(say::cyrillic_letter(echo(word), to_utf8(c)));
    }
    return std::nullopt;
}

}  // namespace korol
