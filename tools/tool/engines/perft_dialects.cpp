#include "tools/tool/engines/perft_dialects.hpp"

#include <fmt/format.h>

#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/other_engines.hpp"
#include "protocol/notation/move_pattern.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol::tool {
namespace {

std::optional<std::uint64_t> read_total(std::string_view text) {
    std::string digits{text};
    std::erase_if(digits, [](char c) { return c == ',' || c == '.' || c == '_' || c == '\''; });
    return to_number<std::uint64_t>(digits);
}

/// Returns whether it is the line "Nodes searched: N", or one like it.
bool read_answer_line(std::string_view line, Division& division) {
    std::string_view rest = line;
    if (to_lower(line).starts_with("nodes")) {
        take_while(rest, [](char c) { return !is_digit(c); });
        division.total = read_total(first_word(rest));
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

std::vector<std::string> arguments_for(const PerftQuestion& question) {
    const auto& [root, depth, path] = question;
    std::vector arguments{std::to_string(depth), literal_fen(root)};
    if (!path.empty()) arguments.push_back(line_text(root, path, notation_from(root)));
    return arguments;
}

}  // namespace

Result<Division> ForeignCounter::divide(const PerftQuestion& question) {
    Division division;
    const Failure failure = dialect_ == Dialect::uci ? ask_engine(question, division) : run_once(question, division);
    if (!failure) return division;
    if (division.other_line.empty()) return *failure;
    return fail(say::with_advice(*failure, not_understood(division.other_line)));
}

std::string ForeignCounter::as_typed(const PerftQuestion& question) const {
    if (dialect_ == Dialect::uci) return position_command(question.root, question.path);
    const std::vector<std::string> arguments = arguments_for(question);
    return fmt::format(R"({} {} "{}")", printable(command_), question.depth,
                       fmt::join(std::span{arguments}.subspan(1), R"(" ")"));
}

Message ForeignCounter::not_understood(std::string_view line) const {
    constexpr EnumArray<Dialect, const Phrase<>*, 3> formats{&say::uci_format, &say::perftree_format,
                                                             &say::total_format};
    return say::with_advice(line.empty() ? Message{say::only_a_total} : say::format_not_understood(echo(line)),
                            *formats[dialect_]);
}

Failure ForeignCounter::ask_engine(const PerftQuestion& question, Division& division) {
    if (auto failure = engine_.start()) return failure;
    return engine_.go(question.root, question.path, fmt::format("go perft {}", question.depth),
                      [&](std::string_view line) { return read_answer_line(line, division); });
}

Failure ForeignCounter::run_once(const PerftQuestion& question, Division& division) const {
    ChildProcess program{command_, arguments_for(question)};
    program.ask({}, patience_);
    while (const auto line = program.next_line()) {
        if (const auto total = read_total(*line)) {
            division.total = total;
        } else {
            read_answer_line(*line, division);
        }
    }
    if (division.total && !program.has_timed_out()) return std::nullopt;
    const Error silence = program.why_silent();
    const Message* exit = silence.find(say::by_exit_status);
    return fail(exit != nullptr ? say::ended_without_total(*exit) : Message{silence});
}

}  // namespace korol::tool
