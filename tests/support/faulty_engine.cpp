// An engine with one planted fault, for the perft debugger to find.
//
//     faulty-engine FAULT                               speaks UCI
//     faulty-engine FAULT perftree|total DEPTH FEN [MOVES]

#include <cstdlib>
#include <iostream>
#include <thread>

#include "engine/chess/castling.hpp"
#include "engine/chess/movegen.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_writer.hpp"
#include "protocol/text/words.hpp"

namespace korol::test {
namespace {

struct FaultyNode {
    std::string_view fault;
    Position position = Position::start();
    /// The rights of rooks that were taken at home.
    SquareSet stale_rights{};

    [[nodiscard]] MoveList moves() const {
        MoveList found;
        for (const Move move : legal_moves(position)) {
            if (fault != "promotion" || !move.is_promotion() || move.promoted() != Role::bishop) found.push_back(move);
        }
        for (const Move move : illegal_moves()) found.push_back(move);
        return found;
    }

    [[nodiscard]] MoveList illegal_moves() const {
        const Board& board = position.board();
        const Color us = position.turn();
        MoveList found;
        if (const auto passed = position.diagram().en_passant; fault == "en-passant" && passed) {
            const SquareSet beside = pawn_attacks(opposite(us), *passed) & board.men(us, Role::pawn);
            for (const Square from : beside - position.en_passant_capturers())
                found.push_back({from, *passed, Move::Kind::en_passant});
        }
        if (position.in_check()) return found;
        for (const Square from : fault == "pin" ? position.safety().pinned & board.men(Role::knight) : SquareSet{}) {
            for (const Square to : knight_attacks(from) - board.occupied()) found.push_back({from, to});
        }
        for (const Square rook : fault == "castling" ? position.castling_rooks(us) : SquareSet{}) {
            const Castling castling{position.king(us), rook};
            const bool lands_safely = castling.attackers_on_path(board, castling.king_target()).empty();
            if (lands_safely && !castling.clearance().meets(board.occupied()) && !castling.is_open(board))
                found.push_back(castling.move());
        }
        for (const Square rook : fault == "rights" ? stale_rights & SquareSet::rank(us, 0) : SquareSet{}) {
            const Castling castling{position.king(us), rook};
            if (castling.is_open(board)) found.push_back(castling.move());
        }
        return found;
    }

    [[nodiscard]] FaultyNode after(Move move) const {
        SquareSet stale = stale_rights | (position.castling_rooks(opposite(position.turn())) & SquareSet{move.to()});
        if (move.from() == position.king(position.turn())) stale -= SquareSet::rank(position.turn(), 0);
        return {fault, position.after(move), stale};
    }

    /// An illegal move cannot be played, so it counts as one leaf.
    [[nodiscard]] std::uint64_t leaves_after(Move move, int depth) const {
        if (depth == 0 || std::ranges::count(illegal_moves(), move) != 0) return 1;
        const FaultyNode next = after(move);
        std::uint64_t leaves = 0;
        for (const Move reply : next.moves()) leaves += next.leaves_after(reply, depth - 1);
        return leaves;
    }
};

FaultyNode read_node(std::string_view fault, std::string_view fen, std::string_view moves) {
    Notes notes;
    FaultyNode node{fault, *Position::from(*read_fen(fen, Variant::standard, notes))};
    for (const std::string_view word : split_words(moves)) {
        for (const Move move : legal_moves(node.position)) {
            if (move_text(node.position, move, Notation::uci) != word) continue;
            node = node.after(move);
            break;
        }
    }
    return node;
}

void print_perft(const FaultyNode& node, int depth, std::string_view dialect) {
    if (node.fault == "crash" && depth == 2) std::abort();
    if (node.fault == "hang" && depth == 2) std::this_thread::sleep_for(std::chrono::minutes{1});
    const char* const separator = node.fault == "format" ? " = " : dialect == "uci" ? ": " : " ";
    std::uint64_t total = node.fault == "total" ? 1 : 0;
    for (const Move move : node.moves()) {
        const std::uint64_t leaves = node.leaves_after(move, depth - 1);
        if (dialect != "total")
            std::cout << move_text(node.position, move, Notation::uci) << separator << leaves << '\n';
        total += leaves;
    }
    std::cout << (dialect == "uci" ? "\nNodes searched: " : dialect == "perftree" ? "\n" : "") << total << '\n';
}

void speak_uci(std::string_view fault) {
    FaultyNode node{fault};
    for (std::string line; std::getline(std::cin, line); std::cout.flush()) {
        std::string_view words = line;
        if (words == "uci") std::cout << "uciok\n";
        if (skip(words, "go perft ")) print_perft(node, to_number<int>(words).value_or(1), "uci");
        if (!skip(words, "position fen ")) continue;
        const std::size_t cut = std::min(words.find(" moves "), words.size());
        node = read_node(fault, words.substr(0, cut), words.substr(cut));
    }
}

}  // namespace
}  // namespace korol::test

int main(int argc, char** argv) {
    using namespace korol::test;
    if (argc == 2) speak_uci(argv[1]);
    if (argc >= 5) print_perft(read_node(argv[1], argv[4], argc > 5 ? argv[5] : ""), std::stoi(argv[3]), argv[2]);
}
