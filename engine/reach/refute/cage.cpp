#include "engine/reach/refute/cage.hpp"

#include <unordered_set>
#include <vector>

#include "engine/chess/castling.hpp"
#include "engine/chess/key.hpp"
#include "engine/reach/refute/confinement.hpp"

namespace korol {
namespace {

/// Any other man, and any that comes back by an uncapture, is left out. That only gives the rest more room.
class CageSearch {
public:
    CageSearch(const Board& whole, Color end, SquareSet walls)
        : whole_(whole),
          end_(end),
          cage_(SquareSet::rank(end, 0) | SquareSet::rank(end, 1) | SquareSet::rank(end, 2)),
          walls_(walls) {}

    SquareSet run() {
        Board board = whole_;
        for (const Square outside : board.occupied() - cage_) board.remove(outside);
        return may_untangle(board) ? SquareSet{} : tangle_;
    }

private:
    static constexpr int most_boards = 3000;

    /// A piece's steps can be taken back again, so every arrangement that they lead to is as good as this one.
    bool may_untangle(const Board& start) {
        std::vector<Board> arrangements;
        std::unordered_set<Key> known{key_of(start)};
        if (!tried_.insert(key_of(start)).second) return false;
        arrangements.push_back(start);
        for (std::size_t next = 0; next < arrangements.size(); ++next) {
            Board board = arrangements[next];
            if (--boards_left_ < 0 || strays(board).empty()) return true;
            if (const SquareSet leaving = free_to_leave(board); leaving.any()) {
                for (const Square man : leaving) board.remove(man);
                return may_untangle(board);
            }
            for_each_step(board, [&](const Board& stepped) {
                if (known.insert(key_of(stepped)).second) arrangements.push_back(stepped);
            });
        }
        if (tangle_.empty()) tangle_ = whole_.occupied() & (room_of(arrangements) - walls_);
        return std::ranges::any_of(arrangements, [&](const Board& board) { return may_untangle_for_good(board); });
    }

    /// By a retraction that has no way back: a pawn's move, a promotion or a castling.
    bool may_untangle_for_good(const Board& board) {
        for (const Square man : board.occupied() - walls_) {
            const auto [side, role] = board.piece_on(man);
            const bool may_be_promoted =
                role != Role::king && relative_rank(side, man) == 7 && whole_.men(side, Role::pawn).size() < 8;
            if (role != Role::pawn && !may_be_promoted) continue;
            for (const Square origin : pawn_origins(side, man) - board.occupied()) {
                Board before = board;
                before.remove(man);
                if (cage_.contains(origin)) before.put(origin, {side, Role::pawn});
                if (may_untangle(before)) return true;
            }
        }
        return std::ranges::any_of(wings, [&](Wing wing) {
            const Castling castling = Castling::standard(end_, wing);
            if (board.at(castling.king_target()) != Piece{end_, Role::king} ||
                board.at(castling.rook_target()) != Piece{end_, Role::rook} ||
                board.occupied().meets(castling.king | castling.rook))
                return false;
            Board before = board;
            before.relocate(castling.king_target(), castling.king);
            before.relocate(castling.rook_target(), castling.rook);
            return may_untangle(before);
        });
    }

    static SquareSet pawn_origins(Color side, Square square) {
        const SquareSet behind = SquareSet{square}.backward(side);
        return (behind | behind.beside()) - back_ranks;
    }

    [[nodiscard]] SquareSet pieces(const Board& board) const {
        return board.occupied() - board.men(Role::pawn) - walls_;
    }

    /// The pieces that can walk out while all else stands still, and the far side's pawns that can step out.
    [[nodiscard]] SquareSet free_to_leave(const Board& board) const {
        SquareSet leaving = board.men(opposite(end_), Role::pawn) & SquareSet::rank(end_, 2);
        for (const Square man : pieces(board)) {
            if (region_of(board.role_on(man), SquareSet{man}, board.occupied()).meets(~cage_)) leaving |= man;
        }
        return leaving;
    }

    void for_each_step(const Board& board, auto use) const {
        for (const Square man : pieces(board)) {
            for (const Square to : single_steps(board.role_on(man), SquareSet{man}) - board.occupied()) {
                Board stepped = board;
                stepped.relocate(man, to);
                use(stepped);
            }
        }
    }

    static SquareSet strays(const Board& board) {
        SquareSet away;
        for (const Square man : board.occupied()) {
            if (!homes_of(board.piece_on(man)).contains(man)) away |= man;
        }
        return away;
    }

    static SquareSet room_of(const std::vector<Board>& arrangements) {
        SquareSet room;
        for (const Board& board : arrangements) room |= board.occupied();
        return room;
    }

    static Key key_of(const Board& board) {
        Key key = 0;
        for (const Square man : board.occupied()) key ^= piece_key(board.piece_on(man), man);
        return key;
    }

    const Board& whole_;
    Color end_;
    SquareSet cage_, walls_, tangle_;
    std::unordered_set<Key> tried_;
    int boards_left_ = most_boards;
};

}  // namespace

SquareSet find_caged(const Diagram& diagram, Color end, SquareSet walls) {
    return CageSearch{diagram.board, end, walls}.run();
}

}  // namespace korol
