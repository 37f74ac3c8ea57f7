#include "tools/tool/engines/perft_debugger.hpp"

#include "engine/chess/movegen.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/other_engines.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_reader.hpp"

namespace korol::tool {
namespace {

Position reached_by(const PerftQuestion& question) {
    Position position = question.root;
    for (const Move move : question.path) position.play(move);
    return position;
}

Messages differences_in_moves(const Position& position, Notation notation,
                              std::map<std::string, std::uint64_t> theirs) {
    Messages faults;
    for (const Move move : legal_moves(position)) {
        const std::string name = move_text(position, move, notation);
        if (theirs.erase(name) == 0) faults.push_back(say::missing_move(name));
    }
    for (const auto& [name, leaves] : theirs) {
        const auto move = read_move(position, name);
        const Message why = move ? say::should_be_written(move_text(position, *move, notation)) : Message{move.error()};
        faults.push_back(say::extra_move(name, why));
    }
    return faults;
}

/// The sets of men to try without: each man, and then each two, since one may be all that shields a king from the
/// other.
std::vector<SquareSet> removals(const Board& board) {
    const SquareSet men = board.occupied() - board.men(Role::king);
    std::vector<SquareSet> sets;
    for (const Square man : men) sets.emplace_back(man);
    for (const Square first : men) {
        for (const Square second : men) {
            if (first < second) sets.push_back(first | second);
        }
    }
    return sets;
}

}  // namespace

Failure PerftDebugger::debug(const Position& root, int depth) {
    // The shallowest difference is the easiest to understand.
    std::optional<Fault> found;
    for (int tried = 1; tried <= depth && !found; ++tried) found = examine(root, tried);
    if (!found) return std::nullopt;
    if (found->kind == Fault::Kind::other) return fail(report(*found));

    // A total does not say which move it is wrong after, so each is tried.
    if (theirs_.dialect() == Dialect::total) {
        while (auto deeper = after_a_move(*found)) found = std::move(deeper);
    }
    Fault smallest = *found;
    while (auto next = simpler(smallest)) smallest = std::move(*next);

    const auto& [start, remaining, path] = smallest.question;
    const Message where =
        path.empty() ? smallest.what : say::after_moves(line_text(start, path, notation_from(start)), smallest.what);
    const int men = start.board().occupied().size();
    const Message shrunk = smallest.kind == Fault::Kind::crash ? say::shrunk_to(men, smallest.depth())
                                                               : say::shrunk_with_finding(men, smallest.depth(), where);
    return fail(say::with_smallest(report(*found), shrunk, literal_fen(start)));
}

Message PerftDebugger::report(const Fault& fault) const {
    return say::debugger_report(fault.what, to_fen(reached_by(fault.question).diagram()),
                                theirs_.as_typed(fault.question));
}

std::optional<PerftDebugger::Fault> PerftDebugger::examine(const Position& root, int depth) {
    return theirs_.dialect() == Dialect::total ? compare_totals({root, depth}) : descend({root, depth});
}

std::optional<PerftDebugger::Fault> PerftDebugger::descend(PerftQuestion question) {
    using enum Fault::Kind;
    const Notation notation = notation_from(question.root);
    const auto fault = [&](Fault::Kind kind, Message what) { return Fault{kind, std::move(what), question}; };
    for (;; --question.depth) {
        const auto answer = theirs_.divide(question);
        if (!answer) return failure_to_answer(answer.error(), question);
        const Position position = reached_by(question);
        const std::vector<MoveCount> ours = *divide(position, question.depth, ours_, std::atomic{false});
        if (answer->moves.empty() && !ours.empty() && (answer->total > 0U || !answer->other_line.empty()))
            return fault(other, theirs_.not_understood(answer->other_line));
        if (const Messages differences = differences_in_moves(position, notation, answer->moves); !differences.empty())
            return fault(moves, say::series(differences));

        const auto name = [&](const MoveCount& move) { return move_text(position, move.move, notation); };
        const auto wrong = std::ranges::find_if(
            ours, [&](const MoveCount& move) { return answer->moves.at(name(move)) != move.leaves; });
        if (wrong == ours.end()) {
            if (const std::uint64_t total = total_leaves(ours); answer->total.value_or(total) != total)
                return fault(sum, say::total_is_not_the_sum(*answer->total, question.depth, total));
            if (question.path.empty()) return std::nullopt;
            return fault(count, say::wrong_on_the_way);
        }
        if (question.depth == 1)
            return fault(count, say::counted_wrongly(name(*wrong), answer->moves.at(name(*wrong))));
        question.path.push_back(wrong->move);
    }
}

std::optional<PerftDebugger::Fault> PerftDebugger::compare_totals(const PerftQuestion& question) {
    const auto answer = theirs_.divide(question);
    if (!answer) return failure_to_answer(answer.error(), question);
    const Position& root = question.root;
    const std::uint64_t total = total_leaves(*divide(root, question.depth, ours_, std::atomic{false}));
    if (answer->total == total) return std::nullopt;
    if (question.depth > 1)
        return Fault{Fault::Kind::count, say::total_wrong_on_the_way(*answer->total, question.depth, total), question};
    std::string legal;
    append_move_list(legal, root, legal_moves(root), notation_from(root));
    return Fault{Fault::Kind::count, say::wrong_number_of_moves(*answer->total, total, legal), question};
}

PerftDebugger::Fault PerftDebugger::failure_to_answer(const Error& error, const PerftQuestion& question) {
    const bool is_crash = error.find(say::engine_hung) == nullptr && error.find(say::failed_to_start) == nullptr &&
                          error.find(say::format_not_understood) == nullptr;
    return {is_crash ? Fault::Kind::crash : Fault::Kind::other, error, question};
}

std::optional<PerftDebugger::Fault> PerftDebugger::recurrence(const Fault& fault, const Diagram& root, int depth) {
    const auto position = Position::from(root);
    auto found = position && depth > 0 ? examine(*position, depth) : std::nullopt;
    return found && found->kind == fault.kind ? found : std::nullopt;
}

std::optional<PerftDebugger::Fault> PerftDebugger::after_a_move(const Fault& fault) {
    const auto& [root, remaining, path] = fault.question;
    for (const Move move : legal_moves(root)) {
        if (!path.empty() && move != path.front()) continue;
        if (auto found = recurrence(fault, root.after(move).diagram(), fault.depth() - 1)) return found;
    }
    return std::nullopt;
}

std::optional<PerftDebugger::Fault> PerftDebugger::with_fewer_men(const Fault& fault) {
    for (const SquareSet removed : removals(fault.question.root.board())) {
        Diagram diagram = fault.question.root.diagram();
        for (const Square square : removed) diagram.board.remove(square);
        if (auto found = recurrence(fault, diagram, fault.depth())) return found;
    }
    return std::nullopt;
}

std::optional<PerftDebugger::Fault> PerftDebugger::simpler(const Fault& fault) {
    const Diagram& root = fault.question.root.diagram();
    if (auto found = recurrence(fault, root, fault.depth() - 1)) return found;
    // Without a path every move has to be tried, so that waits until few are left.
    const bool has_path = !fault.question.path.empty();
    if (auto found = has_path ? after_a_move(fault) : std::nullopt) return found;
    if (auto found = with_fewer_men(fault)) return found;
    if (auto found = has_path ? std::nullopt : after_a_move(fault)) return found;

    // A right that plays no part would send the reader the wrong way.
    std::vector<Diagram> plainer;
    for (const Square rook : root.castling) plainer.emplace_back(root).castling -= rook;
    if (root.en_passant) plainer.emplace_back(root).en_passant.reset();
    for (const Diagram& diagram : plainer) {
        if (auto found = recurrence(fault, diagram, fault.depth())) return found;
    }
    return std::nullopt;
}

Error finding_of(const Error& report) {
    const Message* found = report.find(say::debugger_report);
    return found != nullptr ? fail(std::get<Message>(found->arguments().front().value)) : report;
}

}  // namespace korol::tool
