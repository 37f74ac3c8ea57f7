#include "engine/chess/diagram.hpp"

#include "engine/chess/castling.hpp"

namespace korol {
namespace {

Diagram make_start() {
    using enum Role;
    constexpr std::array back_rank{rook, knight, bishop, queen, king, bishop, knight, rook};
    Diagram diagram;
    for (const Color side : colors) {
        for (int file = 0; file < 8; ++file) {
            diagram.board.put(relative(side, square_at(file, 0)), {side, back_rank[file]});
            diagram.board.put(relative(side, square_at(file, 1)), {side, pawn});
        }
    }
    diagram.castling = diagram.board.men(rook);
    return diagram;
}

/// At most one rook a wing keeps its right: the outermost.
SquareSet backed_rights(const Diagram& diagram, Color side) {
    const SquareSet king = diagram.board.men(side, Role::king);
    if (!king.single() || !king.meets(SquareSet::rank(side, 0))) return {};

    SquareSet rights;
    for (const Wing wing : wings) {
        const SquareSet rooks =
            diagram.castling & diagram.board.men(side, Role::rook) & wing_squares(king.first(), wing);
        if (rooks.any()) rights |= wing == Wing::king ? rooks.last() : rooks.first();
    }
    return rights;
}

bool pawn_just_passed(const Diagram& diagram, Square passed) {
    if (relative_rank(diagram.turn, passed) != 5) return false;
    const int step = forward_step(diagram.turn);
    return diagram.board.men(opposite(diagram.turn), Role::pawn).contains(passed - step) &&
           !diagram.board.occupied().meets(passed | (passed + step));
}

}  // namespace

const Diagram& Diagram::start() {
    static const Diagram diagram = make_start();
    return diagram;
}

Repairs repair(Diagram& diagram) {
    Repairs repairs;
    if (diagram.castling.any()) {
        repairs.castling =
            diagram.castling - backed_rights(diagram, Color::white) - backed_rights(diagram, Color::black);
        diagram.castling -= repairs.castling;
    }
    if (diagram.en_passant && !pawn_just_passed(diagram, *diagram.en_passant)) {
        std::swap(repairs.en_passant, diagram.en_passant);
    }
    return repairs;
}

SquareSet en_passant_capturers(const Diagram& diagram) {
    if (!diagram.en_passant) return {};
    const Board& board = diagram.board;
    const Color side = diagram.turn;
    const Square target = *diagram.en_passant;
    const Square victim = target - forward_step(side);

    SquareSet capturers = pawn_attacks(opposite(side), target) & board.men(side, Role::pawn);
    if (!board.men(side, Role::king).single()) return capturers;

    // Two men leave their squares at once, which no pin mask describes, so look at the board afterwards.
    for (const Square from : capturers) {
        const SquareSet afterwards = (board.occupied() - from - victim) | target;
        if ((board.attackers(opposite(side), board.king(side), afterwards) - victim).any()) capturers -= from;
    }
    return capturers;
}

Diagram without_idle_en_passant(Diagram diagram) {
    if (en_passant_capturers(diagram).empty()) diagram.en_passant.reset();
    return diagram;
}

Diagram mirrored(const Diagram& diagram) {
    const auto across = [](Square square) { return relative(Color::black, square); };
    Diagram mirror{.turn = opposite(diagram.turn), .clock = diagram.clock, .move_number = diagram.move_number};
    for (const Square square : diagram.board.occupied())
        mirror.board.put(across(square), {opposite(diagram.board.color_on(square)), diagram.board.role_on(square)});
    for (const Square rook : diagram.castling) mirror.castling |= across(rook);
    if (diagram.en_passant) mirror.en_passant = across(*diagram.en_passant);
    return mirror;
}

std::optional<Defects> find_defects(const Diagram& diagram) {
    const SquareSet white = diagram.board.men(Color::white, Role::king);
    const SquareSet black = diagram.board.men(Color::black, Role::king);
    if (!white.single() || !black.single()) return Defects{{white.size(), black.size()}, {}};

    const SquareSet checkers = diagram.board.checkers(opposite(diagram.turn));
    if (checkers.any()) return Defects{{1, 1}, checkers};
    return std::nullopt;
}

}  // namespace korol
