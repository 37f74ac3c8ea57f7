#include "protocol/render/king_report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "engine/chess/movegen.hpp"
#include "protocol/notation/reasons.hpp"
#include "protocol/render/summary_report.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

std::string_view name(Wing wing) { return wing == Wing::king ? "king" : "queen"; }

std::vector<std::string> legal_names(const Position& position, const KingMoves& moves, Notation notation) {
    return move_names(position, moves_of(position, SquareSet{moves.king}), notation);
}

std::string opening_sentence(const Position& position, const KingMoves& moves) {
    const std::string king = fmt::format("{}'s king on {}", proper_name(moves.side), name(moves.king));
    if (moves.side != position.turn())
        return fmt::format("{}, as if it were {}'s turn:", king, proper_name(moves.side));
    if (moves.checkers.empty()) return king + " is not in check.";
    return fmt::format("{} is in check from {}.", king, men_phrase(position.board(), moves.checkers));
}

std::string step_sentence(const Board& board, const StepVerdict& step) {
    if (!step.legal()) return fmt::format("{}: no, {}.", name(step.to), describe(board, step));
    if (!board.at(step.to)) return fmt::format("{}: yes.", name(step.to));
    return fmt::format("{}: yes, it takes the {}, which nothing protects.", name(step.to),
                       name(board.role_on(step.to)));
}

std::string castling_sentence(const Board& board, const CastlingVerdict& verdict) {
    const std::string heading = fmt::format("Castling {}side", name(verdict.wing));
    if (!verdict.legal()) return fmt::format("{}: no, {}.", heading, describe(board, verdict));
    if (verdict.harmless_attacks.empty()) return heading + ": yes.";

    std::vector<std::string> attacked;
    for (const Square square : in_text_order(verdict.harmless_attacks)) {
        attacked.push_back(square == verdict.castling->rook ? man_phrase(board, square) : std::string{name(square)});
    }
    return fmt::format(
        "{}: yes, although {} {} attacked: only the squares that the king stands on, crosses or reaches must be safe.",
        heading, enumerate(attacked), attacked.size() == 1 ? "is" : "are");
}

std::string closing_sentence(const Position& position, const KingMoves& moves, Notation notation) {
    const std::vector<std::string> legal = legal_names(position, moves, notation);
    if (!legal.empty()) return fmt::format("The king has {}: {}.", counted(legal.size(), "move"), enumerate(legal));
    if (moves.status == Status::mate) return "The king cannot move and no other man can help: checkmate.";
    if (moves.status == Status::stalemate) return "Neither the king nor any other man can move: stalemate.";
    return moves.checkers.any() ? "The king cannot move, so another man must answer the check."
                                : "The king cannot move.";
}

template <class Verdict>
nlohmann::ordered_json verdict_json(const char* key, std::string_view value, const Verdict& verdict) {
    auto reasons = nlohmann::ordered_json::array();
    for (const Reason& reason : verdict.reasons) {
        auto& object = reasons.emplace_back();
        object["why"] = why_names[reason.why];
        if (reason.square) object["square"] = name(*reason.square);
        object["by"] = names(reason.by);
    }
    return {{key, value}, {"legal", verdict.legal()}, {"reasons", std::move(reasons)}};
}

}  // namespace

std::vector<std::string> explain(const Position& position, const KingMoves& moves, Notation notation) {
    std::vector<std::string> lines{opening_sentence(position, moves)};
    for (const StepVerdict& step : moves.steps) lines.push_back(step_sentence(position.board(), step));
    if (!moves.castlings[0].castling && !moves.castlings[1].castling) {
        lines.emplace_back("Castling: no, the right is lost on both the kingside and the queenside.");
    } else {
        for (const CastlingVerdict& verdict : moves.castlings)
            lines.push_back(castling_sentence(position.board(), verdict));
    }
    lines.push_back(closing_sentence(position, moves, notation));
    return lines;
}

std::string to_json(const Position& position, const KingMoves& moves, Notation notation) {
    nlohmann::ordered_json json{{"side", name(moves.side)},
                                {"king", name(moves.king)},
                                {"status", status_names[moves.status]},
                                {"checkers", names(moves.checkers)},
                                {"moves", legal_names(position, moves, notation)}};
    for (const StepVerdict& step : moves.steps) json["squares"].push_back(verdict_json("to", name(step.to), step));
    for (const CastlingVerdict& verdict : moves.castlings)
        json["castling"].push_back(verdict_json("wing", name(verdict.wing), verdict));
    return json.dump();
}

Figure to_figure(const Position& position, const KingMoves& moves) {
    const Board& board = position.board();
    Figure figure{board};
    for (const CastlingVerdict& verdict : moves.castlings) {
        if (verdict.castling && !board.at(verdict.castling->king_target())) {
            figure.marks[verdict.castling->king_target()] = verdict.legal() ? Mark::move : Mark::refused;
        }
    }
    for (const StepVerdict& step : moves.steps) {
        const Mark allowed = board.at(step.to) ? Mark::capture : Mark::move;
        if (!board.men(moves.side).contains(step.to)) figure.marks[step.to] = step.legal() ? allowed : Mark::refused;
    }
    figure.marks[moves.king] = Mark::subject;
    return figure;
}

}  // namespace korol
