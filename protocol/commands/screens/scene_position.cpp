// The men, their moves, and what else the position alone tells.

#include "engine/analysis/summary.hpp"
#include "engine/chess/movegen.hpp"
#include "protocol/boards/svg_board.hpp"
#include "protocol/commands/position_report.hpp"
#include "protocol/commands/screens/scene.hpp"
#include "protocol/language/phrases/page.hpp"
#include "protocol/language/phrases/screens.hpp"

namespace korol {
namespace {

void write_armies(const SceneWriter& scene, const Board& board, const Summary& summary) {
    JsonWriter& json = scene.json;
    for (const Color side : colors) {
        const Army& own = summary.armies[side];
        const Army& other = summary.armies[opposite(side)];
        json.key(name(side)).object([&] {
            json.key("points").number(own.points);
            json.key("lead").number(std::max(0, own.points - other.points));
            json.key("surplus").array(by_importance, [&](Role role) {
                for (int count = other.men[role]; count < own.men[role] && role != Role::king; ++count)
                    json.text(piece_id({side, role}));
            });
            json.key("controls").object([&] {
                for (const Square square : board.attacked_by(side))
                    json.key(name(square)).number(board.attackers(side, square).size());
            });
        });
    }
}

/// Each right that a king and a rook are at home for, with the rights as they would be if it were changed.
void write_rights(const SceneWriter& scene, const Diagram& diagram) {
    JsonWriter& json = scene.json;
    json.key("rights").array(colors, [&](Color side) {
        for (const Square rook : rooks_at_home(diagram.board, side)) {
            Diagram changed = diagram;
            changed.castling ^= SquareSet{rook};
            json.object([&] {
                scene.text("title", say::castling_right(side, Castling{relative(side, Square::e1), rook}.wing()));
                json.key("isHeld").truth(diagram.castling.contains(rook));
                json.key("changed").text(castling_text(changed));
            });
        }
    });
}

void write_move_choice(const SceneWriter& scene, const Position& position, Move move) {
    JsonWriter& json = scene.json;
    json.key("word").text(move_text(position, move, Notation::uci));
    json.key("from").text(name(move.from()));
    // To castle, the king may also be put on its rook. In Chess960 that is the only way that is always clear.
    const bool is_plain = !move.is_castling() || Castling::of(move).is_standard();
    json.key("to").squares(move.to() | (is_plain ? destination(move) : move.to()));
    json.key("lands").text(name(destination(move)));
    if (move.is_promotion()) json.key("promotes").text(piece_id({position.turn(), move.promoted()}));
}

/// In a game against Korol, a person moves only their own men, and only while it lasts.
bool may_move(const Workspace& workspace) {
    const Sparring* sparring = workspace.sparring();
    if (workspace.require(Grade::playable)) return false;
    return sparring == nullptr ||
           (workspace.position().turn() == sparring->person && !require_going(workspace.game(), sparring));
}

}  // namespace

void SceneWriter::write_position() const {
    const Diagram& diagram = workspace.diagram();
    json.key("fen").text(to_fen(diagram));
    json.key("view").text(name(workspace.view));
    json.key("turn").text(name(diagram.turn));
    json.key("armies").object([&] { write_armies(*this, diagram.board, summarise(diagram)); });
    write_rights(*this, diagram);
    MoveList moves = may_move(workspace) ? legal_moves(workspace.position()) : MoveList{};
    // A queen is offered first.
    std::ranges::stable_sort(moves, std::greater{},
                             [](Move move) { return move.is_promotion() ? move.promoted() : Role::pawn; });
    json.key("moves").objects(moves, [&](Move move) { write_move_choice(*this, workspace.position(), move); });
    if (workspace.require(Grade::playable)) return;
    const Position& position = workspace.position();
    if (position.in_check()) json.key("check").text(name(position.king(position.turn())));
    json.key("isEnding").truth(offers_five ? endings::is_solvable(position) : endings::is_small(position));
}

}  // namespace korol
