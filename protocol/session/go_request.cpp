#include "protocol/session/go_request.hpp"

#include <algorithm>

#include "engine/perft/perft.hpp"
#include "protocol/language/phrases/session.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

/// Over thirty years, and still far from overflowing a clock that counts nanoseconds.
Milliseconds span_of(std::int64_t number) {
    return Milliseconds{std::clamp<std::int64_t>(number, 0, 1'000'000'000'000)};
}
int within(std::int64_t number, int highest) { return static_cast<int>(std::clamp<std::int64_t>(number, 1, highest)); }

struct NumberedWord {
    std::string_view word;
    void (*apply)(GoRequest& request, std::int64_t number);
};

constexpr std::array<NumberedWord, 10> numbered_words{{
    {"wtime", [](GoRequest& go, std::int64_t n) { go.remaining[Color::white] = span_of(n); }},
    {"btime", [](GoRequest& go, std::int64_t n) { go.remaining[Color::black] = span_of(n); }},
    {"winc", [](GoRequest& go, std::int64_t n) { go.increment[Color::white] = span_of(n); }},
    {"binc", [](GoRequest& go, std::int64_t n) { go.increment[Color::black] = span_of(n); }},
    {"movestogo",
     [](GoRequest& go, std::int64_t n) {
         go.limits.moves_to_go = n > 0 ? std::optional{within(n, 1000)} : std::nullopt;
     }},
    {"movetime", [](GoRequest& go, std::int64_t n) { go.limits.move_time = span_of(n); }},
    {"depth", [](GoRequest& go, std::int64_t n) { go.limits.depth = within(n, max_depth); }},
    {"nodes", [](GoRequest& go, std::int64_t n) { go.limits.nodes = std::max<std::int64_t>(n, 1); }},
    {"mate", [](GoRequest& go, std::int64_t n) { go.limits.mate = within(n, max_ply / 2); }},
    {"perft",
     [](GoRequest& go, std::int64_t n) {
         if (n < 0 || n > max_perft_depth)
             go.failure = fail(say::perft_out_of_range(max_perft_depth, std::to_string(n)));
         go.perft = static_cast<int>(n);
     }},
}};

}  // namespace

GoRequest GoRequest::read(std::string_view words) {
    GoRequest request;
    bool listing_moves = false;
    for (auto word = take_word(words); !word.empty() && !request.failure; word = take_word(words)) {
        const auto numbered =
            std::ranges::find_if(numbered_words, [&](const NumberedWord& row) { return same_word(row.word, word); });
        if (numbered != numbered_words.end()) {
            const std::string_view value = take_word(words);
            const auto number = to_number<std::int64_t>(value);
            numbered->apply(request, number.value_or(0));
            if (!number) request.failure = fail(say::number_missing(numbered->word, echo(value)));
        } else if (same_word(word, "infinite")) {
            request.limits.infinite = true;
        } else if (same_word(word, "ponder")) {
            request.ponder = true;
        } else if (same_word(word, "searchmoves")) {
            listing_moves = true;
        } else if (listing_moves) {
            request.search_moves.emplace_back(word);
        } else if (request.notes.empty()) {
            request.notes.push_back(say::go_ignores(echo(word)));
        }
    }

    Limits& limits = request.limits;
    const bool has_clock = request.remaining[Color::white] || request.remaining[Color::black];
    if (!limits.depth && !limits.nodes && !limits.mate && !limits.move_time && !has_clock) limits.infinite = true;
    if (request.perft || request.failure) limits.infinite = request.ponder = false;
    return request;
}

Limits GoRequest::limits_for(const Position& position, Notes& dropped) const {
    Limits result = limits;
    // With only the other side's clock given, that is still the best guide there is.
    const Color timed = remaining[position.turn()] ? position.turn() : opposite(position.turn());
    result.remaining = remaining[timed];
    result.increment = increment[timed];
    for (const std::string& text : search_moves) {
        const auto move = read_move(position, text);
        if (move) result.root_moves.push_back(*move);
        if (!move && dropped.size() < 10) dropped.push_back(say::search_move_dropped(move.error()));
    }
    if (!search_moves.empty() && result.root_moves.empty()) dropped.emplace_back(say::all_moves_searched);
    return result;
}

}  // namespace korol
