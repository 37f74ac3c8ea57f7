#include "engine/reach/retract/retraction.hpp"

#include "engine/chess/castling.hpp"

namespace korol {
namespace {

class RetractionLister {
public:
    RetractionLister(const Diagram& diagram, EnPassantField field)
        : diagram_(diagram), board_(diagram.board), mover_(opposite(diagram.turn)), field_(field) {}

    std::vector<Retraction> list() {
        if (diagram_.en_passant) {
            offer({{*diagram_.en_passant - forward_step(mover_), *diagram_.en_passant + forward_step(mover_)}});
            return std::move(found_);
        }
        for (const Square to : board_.men(mover_) - unmoved_by_rights(diagram_)) {
            const Role role = board_.role_on(to);
            if (role == Role::pawn) {
                add_pawn_moves(to);
                continue;
            }
            for (const Square from : board_.attacks_from(to) - board_.occupied()) {
                offer({{from, to}});
                add_captures({from, to});
            }
            if (role != Role::king && relative_rank(mover_, to) == 7 && has_room(mover_, Role::pawn, 0))
                add_promotions(to, role);
        }
        for (const Wing wing : wings) add_castling(Castling::standard(mover_, wing));
        return std::move(found_);
    }

private:
    [[nodiscard]] bool has_room(Color side, Role role, int more_men) const {
        return board_.men(side).size() + more_men <= 16 &&
               (role != Role::pawn || board_.men(side, Role::pawn).size() < 8);
    }

    [[nodiscard]] SquareSet pawn_origins(SquareSet squares) const { return squares - board_.occupied() - back_ranks; }

    void offer(Retraction retraction) {
        Board before = board_;
        retract(before, mover_, retraction);
        if (before.checkers(diagram_.turn).empty()) found_.push_back(retraction);
    }

    void add_captures(Move move) {
        for (const Role victim : roles) {
            const bool fits = victim != Role::king && (victim != Role::pawn || !back_ranks.contains(move.to()));
            if (fits && has_room(diagram_.turn, victim, 1)) offer({move, victim});
        }
    }

    void add_pawn_moves(Square to) {
        const SquareSet behind = pawn_origins(SquareSet{to}.backward(mover_));
        for (const Square from : behind) offer({{from, to}});
        for (const Square from : pawn_origins(behind.backward(mover_)) & SquareSet::rank(mover_, 1)) {
            Diagram claimed = diagram_;
            claimed.en_passant = behind.first();
            if (field_ == EnPassantField::unknown || en_passant_capturers(claimed).empty()) offer({{from, to}});
        }

        const SquareSet victims_path = SquareSet{to}.forward(mover_) | SquareSet{to}.backward(mover_);
        const bool in_passing = relative_rank(mover_, to) == 5 && !victims_path.meets(board_.occupied()) &&
                                has_room(diagram_.turn, Role::pawn, 1);
        for (const Square from : pawn_origins(pawn_attacks(diagram_.turn, to))) {
            add_captures({from, to});
            if (in_passing) offer({{from, to, Move::Kind::en_passant}, Role::pawn});
        }
    }

    void add_promotions(Square to, Role role) {
        for (const Square from : pawn_origins(SquareSet{to}.backward(mover_))) offer({{from, to, role}});
        for (const Square from : pawn_origins(pawn_attacks(diagram_.turn, to))) add_captures({from, to, role});
    }

    void add_castling(Castling castling) {
        if (board_.at(castling.king_target()) != Piece{mover_, Role::king} ||
            board_.at(castling.rook_target()) != Piece{mover_, Role::rook} ||
            board_.occupied().meets(castling.king | castling.rook)) {
            return;
        }
        Board before = board_;
        retract(before, mover_, {castling.move()});
        if (before.checkers(mover_).empty() && castling.is_open(before)) offer({castling.move()});
    }

    const Diagram& diagram_;
    const Board& board_;
    Color mover_;
    EnPassantField field_;
    std::vector<Retraction> found_;
};

}  // namespace

void retract(Board& board, Color mover, Retraction retraction) {
    const Move move = retraction.move;
    if (move.is_castling()) {
        const Castling castling = Castling::of(move);
        board.relocate(castling.king_target(), castling.king);
        board.relocate(castling.rook_target(), castling.rook);
        return;
    }
    const Role role = move.is_promotion() ? Role::pawn : board.role_on(move.to());
    board.remove(move.to());
    board.put(move.from(), {mover, role});
    if (retraction.victim) board.put(move.victim_square(), {opposite(mover), *retraction.victim});
}

Diagram predecessor(const Diagram& diagram, Retraction retraction) {
    Diagram before{.board = diagram.board, .turn = opposite(diagram.turn), .castling = diagram.castling};
    retract(before.board, before.turn, retraction);
    if (retraction.move.is_castling()) before.castling |= retraction.move.to();
    if (retraction.move.is_en_passant()) before.en_passant = retraction.move.to();
    return before;
}

std::vector<Retraction> retractions(const Diagram& diagram, EnPassantField field) {
    return RetractionLister{diagram, field}.list();
}

SquareSet unmoved_by_rights(const Diagram& diagram) {
    SquareSet unmoved = diagram.castling;
    for (const Square rook : diagram.castling) unmoved |= diagram.board.king(diagram.board.color_on(rook));
    return unmoved;
}

}  // namespace korol
