// The topics that teach the rules.

#include "engine/chess/movegen.hpp"
#include "protocol/language/phrases/course.hpp"
#include "protocol/teaching/chapters/chapters.hpp"

namespace korol {
namespace {

/// Tests for `Case::shows`.
namespace shows {

/// Some man stands in its lines. For a pawn, that may be the one in front, which it does not attack.
template <Role Wanted>
bool crowded(const Position& position, Square subject) {
    const Board& board = position.board();
    if (board.piece_on(subject) != Piece{position.turn(), Wanted}) return false;
    const SquareSet attacked = board.attacks_from(subject);
    if (Wanted == Role::pawn) return (attacked | SquareSet{subject}.forward(position.turn())).meets(board.occupied());
    if (Wanted == Role::knight) return attacked.meets(board.occupied());
    // A longer list is only a test of typing.
    constexpr int most_squares = 13;
    return attacked != attacks(board.piece_on(subject), subject, {}) && attacked.size() <= most_squares;
}

bool king_can_take(const Position& position, Square king) {
    return !legal_moves(position, SquareSet{king}, position.board().men(opposite(position.turn()))).empty();
}

bool few_plain_moves(const Position& position, Square /*king*/) {
    const MoveList moves = legal_moves(position);
    return moves.size() <= 5 && std::ranges::none_of(moves, &Move::is_promotion);
}

bool very_few_moves(const Position& position, Square /*king*/) { return legal_moves(position).size() <= 4; }

template <Wing Open>
bool castles_only(const Position& position, Square /*king*/) {
    return std::ranges::all_of(
        wings, [&](Wing wing) { return judge_castling(position, position.turn(), wing).legal() == (wing == Open); });
}

/// A man on b1 is easily overlooked, since the king does not go there.
bool only_the_rook_is_blocked(const Position& position, Square /*king*/) {
    const CastlingVerdict verdict = judge_castling(position, position.turn(), Wing::queen);
    return verdict.castling && verdict.reasons.size() == 1 && verdict.reasons[0].why == Why::path_blocked &&
           !verdict.castling->king_path().meets(verdict.reasons[0].by);
}

bool harmless_attack(const Position& position, Square /*king*/) {
    return std::ranges::any_of(
        wings, [&](Wing wing) { return judge_castling(position, position.turn(), wing).harmless_attacks.any(); });
}

/// Another check looks as good.
template <Role... Maters>
bool one_mate_by(const Position& position, Square /*king*/) {
    const MoveList mates = mating_moves(position);
    const auto checks =
        std::ranges::count_if(legal_moves(position), [&](Move move) { return position.after(move).in_check(); });
    return mates.size() == 1 && checks > 1 && ((position.board().role_on(mates[0].from()) == Maters) || ...);
}

}  // namespace shows

}  // namespace

// clang-format off
std::vector<Topic> rule_topics() {
    using enum Why;
    using enum Status;
    using enum Role;
    constexpr Feature flee = Feature::flee, capture = Feature::capture, block = Feature::block;
    const auto reasons = [](auto... why) { return Features{.reasons = {why...}}; };
    const auto no_castling_nor = [](auto... why) { return Features{{Feature::castling}, {why...}}; };
    constexpr CountRange some{1, 7}, stuck{0, 0};

    return {
        {"king-steps", say::king_steps_title, say::king_steps_intro, ask::king_moves, 3,
         {{{.king_moves = CountRange{1, 8}}}},
         {{{.status = normal, .king_moves = some, .with = reasons(own_piece),
            .without = no_castling_nor(attacked, protected_man, enemy_king)}}}},

        {"attacks", say::attacks_title, say::attacks_intro, ask::attacked_squares, 4,
         {{}},
         {{{.status = normal}, shows::crowded<rook>},
          {{.status = normal}, shows::crowded<bishop>},
          {{.status = normal}, shows::crowded<queen>},
          {{.status = normal}, shows::crowded<knight>},
          {{.status = normal}, shows::crowded<pawn>}}},

        {"attacked-squares", say::attacked_squares_title, say::attacked_squares_intro, ask::king_moves, 3,
         {{{.with = reasons(attacked)}}},
         {{{.status = normal, .king_moves = some, .with = reasons(attacked),
            .without = no_castling_nor(protected_man, enemy_king)}}}},

        {"protected", say::protected_title, say::protected_intro, ask::king_moves, 4,
         {{{.with = reasons(protected_man)}}},
         {{{.king_moves = some, .with = reasons(protected_man),
            .without = no_castling_nor(attacked_through_king, enemy_king)}},
          {{.with = reasons(protected_man), .without = no_castling_nor(attacked_through_king, enemy_king)},
           shows::king_can_take}}},

        {"kings-apart", say::kings_apart_title, say::kings_apart_intro, ask::king_moves, 3,
         {{{.with = reasons(enemy_king)}}},
         {{{.status = normal, .king_moves = some, .with = reasons(enemy_king),
            .without = no_castling_nor(protected_man)}}}},

        {"through-king", say::through_king_title, say::through_king_intro, ask::king_moves, 3,
         {{{.with = reasons(attacked_through_king)}}},
         {{{.status = check, .king_moves = some, .with = reasons(attacked_through_king),
            .without = reasons(protected_man, enemy_king)}}}},

        {"out-of-check", say::out_of_check_title, say::out_of_check_intro, ask::evasions, 4,
         {{{.status = check}}, {{.status = double_check}}},
         {{{.status = check, .with = {{flee, block}, {attacked}}}, shows::few_plain_moves},
          {{.status = check, .with = {{flee, capture}, {attacked}}}, shows::few_plain_moves},
          {{.status = check, .with = {{flee, capture, block}}}, shows::few_plain_moves},
          {{.status = check, .with = {{Feature::pin}}}, shows::few_plain_moves}}},

        {"mate-or-stalemate", say::mate_or_stalemate_title, say::mate_or_stalemate_intro, ask::status, 4,
         {{}},
         {{{.status = mate}},
          {{.status = stalemate}},
          {{.status = check, .king_moves = CountRange{0, 1}, .with = reasons(attacked)}, shows::very_few_moves},
          {{.status = normal, .king_moves = stuck, .with = reasons(attacked)}, shows::very_few_moves}}},

        {"castling", say::castling_title, say::castling_intro, ask::castling, 5,
         {{{.with = {{Feature::castling}}}}, {{.with = reasons(path_attacked)}}, {{.with = reasons(in_check)}},
          {{.with = reasons(path_blocked)}, shows::only_the_rook_is_blocked}},
         {{{.without = reasons(no_right, path_blocked, path_attacked, in_check)}, shows::harmless_attack},
          {{.with = reasons(path_attacked), .without = reasons(no_right)}, shows::castles_only<Wing::king>},
          {{.with = reasons(path_attacked), .without = reasons(no_right)}, shows::castles_only<Wing::queen>},
          {{.without = no_castling_nor(no_right, path_blocked)}}}},

        {"mate-in-one", say::mate_in_one_title, say::mate_in_one_intro, ask::mating_move, 4,
         {{{.mate = CountRange{1, 1}}}},
         {{{.status = normal, .mate = CountRange{1, 1}}, shows::one_mate_by<queen>},
          {{.status = normal, .mate = CountRange{1, 1}}, shows::one_mate_by<rook>},
          {{.status = normal, .mate = CountRange{1, 1}}, shows::one_mate_by<bishop, knight, pawn>}}},
    };
}
// clang-format on

}  // namespace korol
