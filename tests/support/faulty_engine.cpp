// An engine with one planted fault, named by its argument, for the perft debugger to find.

#include <cstdlib>
#include <iostream>
#include <thread>

#include "engine/chess/castling.hpp"
#include "engine/chess/movegen.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/notation/move_writer.hpp"
#include "protocol/text/words.hpp"

namespace korol::test {
namespace {

MoveList faulty_moves(const Position& position, std::string_view fault) {
    const Board& board = position.board();
    const Color us = position.turn();
    MoveList moves;
    for (const Move move : legal_moves(position)) {
        if (fault != "promotion" || !move.is_promotion() || move.promoted() != Role::bishop) moves.push_back(move);
    }
    if (const auto passed = position.diagram().en_passant; fault == "en-passant" && passed) {
        for (const Square from :
             (pawn_attacks(opposite(us), *passed) & board.men(us, Role::pawn)) - position.en_passant_capturers()) {
            moves.push_back({from, *passed, Move::Kind::en_passant});
        }
    }
    for (const Square rook : fault == "castling" && !position.in_check() ? position.castling_rooks(us) : SquareSet{}) {
        const Castling castling{position.king(us), rook};
        const bool lands_safely = castling.attackers_on_path(board, castling.king_target()).empty();
        if (lands_safely && !castling.clearance().meets(board.occupied()) && !castling.is_open(board))
            moves.push_back(castling.move());
    }
    return moves;
}

std::uint64_t faulty_count(const Position& position, int depth, std::string_view fault) {
    std::uint64_t leaves = 0;
    for (const Move move : faulty_moves(position, fault))
        leaves += depth == 1 ? 1 : faulty_count(position.after(move), depth - 1, fault);
    return leaves;
}

Position read_position(std::string_view words) {
    Notes notes;
    const std::size_t cut = std::min(words.find(" moves "), words.size());
    Position position = *Position::from(*read_fen(words.substr(0, cut), Variant::standard, notes));
    for (const std::string_view word : split_words(words.substr(cut))) {
        if (word != "moves") position.play(*read_move(position, word));
    }
    return position;
}

void run(std::string_view fault) {
    Position position = Position::start();
    for (std::string line; std::getline(std::cin, line); std::cout.flush()) {
        std::string_view words = line;
        if (words == "uci") std::cout << "uciok\n";
        if (skip(words, "position fen ")) position = read_position(words);
        if (!skip(words, "go perft ")) continue;

        const int depth = to_number<int>(words).value_or(1);
        if (fault == "crash" && depth == 2) std::abort();
        if (fault == "hang" && depth == 2) std::this_thread::sleep_for(std::chrono::minutes{1});
        std::uint64_t total = 0;
        for (const Move move : faulty_moves(position, fault)) {
            const std::uint64_t leaves = depth == 1 ? 1 : faulty_count(position.after(move), depth - 1, fault);
            std::cout << move_text(position, move, Notation::uci) << (fault == "format" ? " = " : ": ") << leaves
                      << '\n';
            total += leaves;
        }
        std::cout << "\nNodes searched: " << total + (fault == "total" ? 1 : 0) << '\n';
    }
}

}  // namespace
}  // namespace korol::test

int main(int argc, char** argv) { korol::test::run(argc > 1 ? argv[1] : ""); }
