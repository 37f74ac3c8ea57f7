#include "tools/tool/perft_debugger.hpp"

#include <fmt/format.h>

#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_pattern.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/notation/move_writer.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol::tool {
namespace {

struct Descent {
    const Position& root;
    Notation notation;
    Position position = root;
    std::vector<Move> path{};

    [[nodiscard]] std::string command() const {
        // An en passant square stays even if the capture is illegal: taking there is the best-known bug of all.
        std::string fen;
        append_fen(fen, root.diagram());
        return fmt::format("position fen {}{}{}", fen, path.empty() ? "" : " moves ", line_text(root, path, notation));
    }

    [[nodiscard]] Error finding(const Message& what) const {
        return fail(say::debugger_report(what, to_fen(position.diagram()), command()));
    }
};

/// Returns whether it is the last.
bool read_answer_line(std::string_view line, Division& division) {
    std::string_view rest = line;
    if (to_lower(line).starts_with("nodes")) {
        take_while(rest, [](char c) { return !is_digit(c); });
        std::string digits{first_word(rest)};
        std::erase_if(digits, [](char c) { return c == ',' || c == '.' || c == '_' || c == '\''; });
        division.total = to_number<std::uint64_t>(digits);
        return true;
    }
    std::string_view move = take_word(rest);
    if (move.ends_with(':')) move.remove_suffix(1);
    const auto leaves = to_number<std::uint64_t>(trim(rest));
    if (leaves && move.size() >= 4 && to_square(move.substr(0, 2)) && read_pattern(move)) {
        if (division.moves.size() < max_moves) division.moves[to_lower(move)] += *leaves;
    } else if (division.other_line.empty() && !line.starts_with("info ")) {
        division.other_line = line;
    }
    return false;
}

Failure compare_moves(const Descent& descent, const std::vector<MoveCount>& ours, Division answer) {
    auto& theirs = answer.moves;
    if (theirs.empty() && !ours.empty() && (answer.total > 0 || !answer.other_line.empty())) {
        return descent.finding(answer.other_line.empty() ? Message{say::only_a_total}
                                                         : say::format_not_understood(echo(answer.other_line)));
    }
    Messages faults;
    for (const MoveCount& count : ours) {
        const std::string name = move_text(descent.position, count.move, descent.notation);
        if (theirs.erase(name) == 0) faults.push_back(say::missing_move(name));
    }
    for (const auto& [name, leaves] : theirs) {
        const auto move = read_move(descent.position, name);
        const Message why =
            move ? say::should_be_written(move_text(descent.position, *move, descent.notation)) : Message{move.error()};
        faults.push_back(say::extra_move(name, why));
    }
    return faults.empty() ? Failure{} : descent.finding(say::series(faults));
}

Failure descend(ForeignEngine& engine, Descent descent, int depth, const Counter& count) {
    for (;; --depth) {
        const auto theirs = engine.divide(descent.command(), depth, descent.notation == Notation::uci_chess960);
        if (!theirs) return descent.finding(theirs.error());
        const std::vector<MoveCount> ours = count(descent.position, depth);
        if (auto failure = compare_moves(descent, ours, *theirs)) return failure;

        const auto name = [&](const MoveCount& move) {
            return move_text(descent.position, move.move, descent.notation);
        };
        const auto wrong = std::ranges::find_if(
            ours, [&](const MoveCount& move) { return theirs->moves.at(name(move)) != move.leaves; });
        if (wrong == ours.end()) {
            if (const std::uint64_t sum = total_leaves(ours); theirs->total.value_or(sum) != sum)
                return descent.finding(say::total_is_not_the_sum(*theirs->total, depth, sum));
            if (descent.path.empty()) return std::nullopt;
            return descent.finding(say::wrong_on_the_way);
        }
        if (depth == 1) return descent.finding(say::counted_wrongly(name(*wrong), theirs->moves.at(name(*wrong))));
        descent.path.push_back(wrong->move);
        descent.position.play(wrong->move);
    }
}

}  // namespace

Failure ForeignEngine::ask(const std::string& commands, const std::function<bool(std::string_view)>& is_last) {
    deadline_ = std::chrono::steady_clock::now() + patience_;
    process_->write(commands);
    while (const auto line = lines_->next()) {
        if (is_last(trim(line->text))) return std::nullopt;
    }
    Error error =
        timed_out_ ? fail(say::engine_hung(patience_.count())) : fail(say::engine_crashed(process_->cause_of_death()));
    process_.reset();
    return error;
}

Result<Division> ForeignEngine::divide(const std::string& position, int depth, bool chess960) {
    if (!process_) {
        process_.emplace(command_);
        timed_out_ = chess960_ = false;
        const auto read = [this](std::span<char> buffer) {
            const auto count = process_->read(buffer, deadline_);
            timed_out_ = !count;
            return count.value_or(0);
        };
        lines_.emplace(read, std::size_t{1} << 16, LineSource::Pace::dialogue);
        if (auto failure = ask("uci\n", [](std::string_view line) { return line == "uciok"; }))
            return fail(say::failed_on_uci(*failure));
    }
    const std::string variant = std::exchange(chess960_, chess960) == chess960
                                    ? ""
                                    : fmt::format("setoption name UCI_Chess960 value {}\n", chess960);

    Division division;
    const auto collect = [&](std::string_view line) { return read_answer_line(line, division); };
    if (auto failure = ask(fmt::format("{}{}\ngo perft {}\n", variant, position, depth), collect)) {
        const Message failed = say::failed_on_perft(*failure, depth);
        if (division.other_line.empty()) return fail(failed);
        return fail(say::with_advice(failed, say::format_not_understood(echo(division.other_line))));
    }
    return division;
}

Failure find_difference(ForeignEngine& engine, const Position& root, int depth, const Counter& count) {
    const Notation notation = notation_for(variant_for(has_chess960_rights(root.diagram())));
    // The shallowest difference is the easiest to understand.
    for (int tried = 1; tried <= depth; ++tried) {
        if (auto failure = descend(engine, {root, notation}, tried, count)) return failure;
    }
    return std::nullopt;
}

Error finding_of(const Error& report) {
    return report.is(say::debugger_report) ? fail(std::get<Message>(report.arguments().front().value)) : report;
}

}  // namespace korol::tool
