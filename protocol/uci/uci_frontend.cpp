#include "protocol/uci/uci_frontend.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/commands/program.hpp"
#include "protocol/session/options.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

/// Some GUIs look for their keywords even inside `info string`. So those get quotes, and what is in quotes already,
/// which is how input is echoed, becomes one word.
std::string defused(std::string_view text, const Language& language) {
    constexpr std::array<std::string_view, 5> keywords{"pv", "score", "depth", "time", "bestmove"};
    std::string plain = &language == &english() ? ascii_only(text) : printable(text);
    bool in_quotes = false;
    for (char& c : plain) {
        in_quotes ^= c == '"';
        if (in_quotes && c == ' ') c = '_';
    }
    std::vector<std::string> words;
    for (const std::string_view word : split(plain, ' ')) {
        words.push_back(std::ranges::count(keywords, word) != 0 ? fmt::format("\"{}\"", word) : std::string{word});
    }
    return fmt::to_string(fmt::join(words, " "));
}

std::string info_line(const SearchView& view, const SearchResult& progress, std::size_t index) {
    const Line& line = progress.lines[index];
    std::string text = fmt::format("info depth {} seldepth {} multipv {} score {} {}{}", line.depth,
                                   line.selective_depth, index + 1, is_mate(line.score) ? "mate" : "cp",
                                   is_mate(line.score) ? moves_to_mate(line.score) : centipawns(line.score),
                                   line.is_lower_bound ? " lowerbound" : "");
    if (view.show_wdl) {
        const auto [win, draw, loss] = line.wdl();
        text += fmt::format(" wdl {} {} {}", win, draw, loss);
    }
    const auto elapsed = static_cast<std::uint64_t>(progress.elapsed.count());
    return text + fmt::format(" nodes {} nps {} hashfull {} tbhits {} time {} pv {}", progress.nodes,
                              progress.nodes * 1000 / std::max<std::uint64_t>(elapsed, 1), progress.hash_fullness,
                              progress.tablebase_hits, elapsed, line_text(view.position, line.moves, view.notation));
}

std::string declaration(Option::Spin spin) {
    return fmt::format("spin default {} min {} max {}", Options{}.*spin.member, spin.lowest, spin.highest);
}
std::string declaration(Option::Check check) { return fmt::format("check default {}", Options{}.*check); }
std::string declaration(Option::String /*text*/) { return "string default <empty>"; }
std::string declaration(Option::Button /*button*/) { return "button"; }
std::string declaration(Option::LanguageCombo /*combo*/) {
    return fmt::format("combo default en var {}", fmt::join(language_codes(), " var "));
}

}  // namespace

void UciFrontend::introduce() const {
    std::vector<std::string> lines{fmt::format("id name {} {}", program_name, program_version()),
                                   fmt::format("id author {}", program_authors)};
    for (const Option& option : all_options()) {
        const std::string type = std::visit([](auto kind) { return declaration(kind); }, option.kind);
        lines.push_back(fmt::format("option name {} type {}", option.name, type));
    }
    lines.emplace_back("uciok");
    print(lines);
}

void UciFrontend::add(std::vector<std::string>& lines, std::string_view prefix, std::string_view text) const {
    if (!text.empty()) lines.push_back(fmt::format("info string {}{}", prefix, defused(text, language())));
}

void UciFrontend::reply(std::string_view command, const Reply& reply) const {
    std::vector<std::string> lines;
    for (const Message& note : reply.notes) add(lines, "note ", language().words(note));
    if (reply.figure) {
        for (const std::string& line : draw_board(*reply.figure, style(), language())) add(lines, "| ", line);
    }
    for (const Message& sentence : reply.sentences) add(lines, "| ", language().words(sentence));
    if (!reply.result.empty()) lines.push_back(fmt::format("info string {} {}", command, reply.result));
    print(lines);
}

void UciFrontend::error(std::string_view command, const Error& cause) const {
    print({"info string ERROR " + defused(fmt::format("{}: {}", command, language().words(cause)), language())});
}

void UciFrontend::remark(const Messages& sentences) const {
    std::vector<std::string> lines;
    for (const Message& sentence : sentences) add(lines, "", language().words(sentence));
    print(lines);
}

void UciFrontend::progress(const SearchView& view, const SearchResult& progress) const {
    std::vector<std::string> lines;
    for (std::size_t index = 0; index < progress.lines.size(); ++index)
        lines.push_back(info_line(view, progress, index));
    if (lines.empty())
        lines.push_back(fmt::format("info depth 0 score {} 0", view.position.in_check() ? "mate" : "cp"));
    print(lines);
}

// Without a depth, so that every `info depth` line has a score.
void UciFrontend::current_move(const SearchView& view, Move move, int number) const {
    print({fmt::format("info currmove {} currmovenumber {}", move_text(view.position, move, view.notation), number)});
}

void UciFrontend::best_move(const SearchView& view, std::span<const Move> line) const {
    std::string text = "bestmove " + (line.empty() ? "0000" : move_text(view.position, line[0], view.notation));
    if (line.size() > 1) text += " ponder " + move_text(view.position.after(line[0]), line[1], view.notation);
    print({text});
}

}  // namespace korol
