#include "protocol/formats/variations.hpp"

#include <algorithm>

namespace korol {
namespace {

using Cursor = Movetext::const_iterator;

bool is_move_at(Cursor at, const Movetext& movetext) {
    return at != movetext.end() && std::holds_alternative<Move>(*at);
}

/// The line's next move, or else its end.
Cursor next_in_line(Cursor at, const Movetext& movetext) {
    for (int depth = 0; at != movetext.end(); ++at) {
        if (const auto* bracket = std::get_if<Variation>(&*at)) depth += *bracket == Variation::start ? 1 : -1;
        if (depth < 0 || (depth == 0 && is_move_at(at, movetext))) break;
    }
    return at;
}

/// The moves that the line has from there on.
std::vector<Move> rest_of_line(Cursor at, const Movetext& movetext) {
    std::vector<Move> moves;
    for (; is_move_at(at = next_in_line(at, movetext), movetext); ++at) moves.push_back(std::get<Move>(*at));
    return moves;
}

/// Calls `visit` with each move and each opening bracket that a beginning of these moves leads to, and its length.
template <class Visit>
void follow_moves(const Movetext& movetext, std::span<const Move> moves, Visit visit) {
    struct OpenLine {
        std::size_t plies = 0;
        /// How many of them, from the first on, are the moves that are followed.
        std::size_t shared = 0;
    };
    std::vector<OpenLine> lines(1);
    for (auto at = movetext.begin(); at != movetext.end(); ++at) {
        const auto [plies, shared] = lines.back();
        if (const auto* move = std::get_if<Move>(&*at)) {
            const bool is_followed = shared == plies && plies < moves.size() && moves[plies] == *move;
            lines.back() = {plies + 1, is_followed ? shared + 1 : shared};
        } else if (*at == MovetextElement{Variation::start}) {
            lines.push_back({plies - 1, std::min(shared, plies - 1)});
        } else {
            if (*at == MovetextElement{Variation::end}) lines.pop_back();
            continue;
        }
        if (lines.back().shared == lines.back().plies) visit(at, lines.back().plies);
    }
}

/// Where the longest beginning of some moves ends, in the first line that has it.
struct KnownPart {
    std::size_t plies;
    Cursor end;
};

KnownPart known_part(const Movetext& movetext, std::span<const Move> moves) {
    KnownPart known{0, movetext.begin()};
    follow_moves(movetext, moves, [&](Cursor at, std::size_t plies) {
        if (plies > known.plies) known = {plies, at + 1};
    });
    return known;
}

}  // namespace

std::vector<Branch> branches_from(const Movetext& movetext, std::span<const Move> moves) {
    std::vector<Branch> branches;
    follow_moves(movetext, moves, [&](Cursor at, std::size_t plies) {
        if (plies == moves.size() || is_move_at(at, movetext)) return;
        const std::vector<Move> line = rest_of_line(at + 1, movetext);
        const auto [own, theirs] = std::ranges::mismatch(line, moves.subspan(plies));
        if (own == line.end()) return;
        // One that goes on from the last move is shown with that move.
        const auto first = theirs == moves.end() ? own - 1 : own;
        branches.push_back({plies + static_cast<std::size_t>(first - line.begin()), {first, line.end()}});
    });
    return branches;
}

std::vector<Move> moves_after(const Movetext& movetext, std::span<const Move> moves) {
    const auto [plies, end] = known_part(movetext, moves);
    return plies == moves.size() ? rest_of_line(end, movetext) : std::vector<Move>{};
}

std::string comment_after(const Movetext& movetext, std::span<const Move> moves) {
    const auto [plies, end] = known_part(movetext, moves);
    if (plies < moves.size()) return {};
    return comments_on_main_line(Movetext(end - 1, next_in_line(end, movetext))).front();
}

Movetext with_variation(Movetext movetext, std::span<const Move> moves) {
    const auto [plies, end] = known_part(movetext, moves);
    if (plies == moves.size()) return movetext;
    const auto next = next_in_line(end, movetext);
    const bool is_replacing = is_move_at(next, movetext);
    const bool ends_variation = !is_replacing && next != movetext.end();
    // A variation stands in for a move, so one that only goes on from the game's end repeats the last.
    const std::span<const Move> lacking = moves.subspan(next == movetext.end() ? plies - 1 : plies);
    Movetext added(lacking.begin(), lacking.end());
    if (!ends_variation) {
        added.emplace(added.begin(), Variation::start);
        added.emplace_back(Variation::end);
    }
    movetext.insert(is_replacing ? next_in_line(next + 1, movetext) : next, added.begin(), added.end());
    return movetext;
}

Movetext with_variations_of(Movetext movetext, const Movetext& other) {
    std::vector<std::vector<Move>> lines(1);
    for (const MovetextElement& element : other) {
        if (const auto* move = std::get_if<Move>(&element)) {
            lines.back().push_back(*move);
        } else if (element == MovetextElement{Variation::start}) {
            lines.push_back(lines.back());
            lines.back().pop_back();
        } else if (element == MovetextElement{Variation::end}) {
            movetext = with_variation(std::move(movetext), lines.back());
            lines.pop_back();
        }
    }
    return movetext;
}

}  // namespace korol
