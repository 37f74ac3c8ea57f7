#include "engine/search/mate_search.hpp"

#include <algorithm>

#include "engine/chess/movegen.hpp"

namespace korol {

MateSearch::MateSearch(const Game& game, std::vector<Move> first_moves, int moves, std::size_t lines,
                       std::function<bool()> visit)
    : game_(game),
      first_moves_(std::move(first_moves)),
      most_moves_(moves),
      most_lines_(lines),
      visit_(std::move(visit)),
      table_(std::size_t{1} << std::min(3 * moves, 20)) {
    std::vector<Key> seen{game.history().begin(), game.history().end()};
    seen.push_back(game.position().key());
    std::ranges::copy_if(seen, std::back_inserter(repeated_),
                         [&](Key key) { return std::ranges::count(seen, key) >= 2; });
    killers_.fill(Move::none());
}

MateSearch::Finding MateSearch::run() {
    broken_off_ = false;
    for (; ruled_out_ < most_moves_; ++ruled_out_) {
        for (auto move = first_moves_.begin(); move != first_moves_.end();) {
            const bool mates = is_lost(game_.position().after(*move), ruled_out_);
            std::vector<Move> line = mates ? trace_line(*move, ruled_out_) : std::vector<Move>{};
            if (broken_off_) return Finding::open;
            move = mates ? first_moves_.erase(move) : move + 1;
            if (mates) mates_.push_back(std::move(line));
            if (mates_.size() == most_lines_) return Finding::mate;
        }
    }
    return mates_.empty() ? Finding::no_mate : Finding::mate;
}

Move MateSearch::attack(const Position& position, int moves) {
    if (moves == 0 || is_drawn(position)) return Move::none();
    // The clock matters only where it could run out.
    const bool clock_matters = position.clock() + 2 * moves > fifty_move_plies;
    const Key key = position.key() ^ (clock_matters ? scramble(position.clock() + 1) : 0);
    Known& slot = table_[key & (table_.size() - 1)];
    Known known = slot.key == key ? slot : Known{key};
    if (moves <= known.no_mate_in) return Move::none();
    if (moves >= known.mate_in) return known.move;

    Move found = Move::none();
    const MoveList legal = legal_moves(position);
    // Checks first, and nothing else can mate at once.
    for (int pass = 0; pass < std::min(moves, 2) && !found; ++pass) {
        const auto mates = [&](Move move) {
            if (!visit()) return false;
            const Position next = position.after(move);
            return next.in_check() == (pass == 0) && is_lost(next, moves - 1);
        };
        if (const auto* move = std::ranges::find_if(legal, mates); move != legal.end()) found = *move;
    }
    if (broken_off_) return Move::none();
    (found ? known.mate_in : known.no_mate_in) = static_cast<std::uint8_t>(moves);
    if (found) known.move = found;
    slot = known;
    return found;
}

bool MateSearch::is_lost(const Position& position, int moves) {
    if (!visit()) return false;
    if (moves == 0) return position.in_check() && !has_legal_move(position);
    MoveList replies = legal_moves(position);
    if (replies.empty()) return position.in_check();
    if (is_drawn(position)) return false;

    auto* likeliest = std::ranges::find_if(replies, [&](Move reply) { return position.is_capture(reply); });
    if (auto* killer = std::ranges::find(replies, killers_[moves]); killer != replies.end()) likeliest = killer;
    if (likeliest != replies.end()) std::swap(*replies.begin(), *likeliest);
    const auto* defence =
        std::ranges::find_if(replies, [&](Move reply) { return !attack(position.after(reply), moves); });
    if (defence != replies.end()) killers_[moves] = *defence;
    return defence == replies.end();
}

bool MateSearch::visit() {
    broken_off_ = broken_off_ || !visit_();
    return !broken_off_;
}

/// A shortest mate never repeats a position of its own line, so only the game's history counts.
bool MateSearch::is_drawn(const Position& position) const {
    return position.clock() >= fifty_move_plies || is_insufficient_material(position.board()) ||
           std::ranges::count(repeated_, position.key()) != 0;
}

/// After `first`, the mate takes exactly so many more moves.
std::vector<Move> MateSearch::trace_line(Move first, int moves) {
    std::vector<Move> line{first};
    for (Position position = game_.position().after(first); moves > 0 && !broken_off_; --moves) {
        const MoveList replies = legal_moves(position);
        const auto holds_longest = [&](Move reply) { return !attack(position.after(reply), moves - 1); };
        const auto* reply = std::ranges::find_if(replies, holds_longest);
        const Move answer = reply == replies.end() ? Move::none() : attack(position.after(*reply), moves);
        if (!answer) break;
        line.insert(line.end(), {*reply, answer});
        position = position.after(*reply).after(answer);
    }
    return line;
}

}  // namespace korol
