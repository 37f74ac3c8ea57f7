#include "protocol/frontends/uci_frontend.hpp"

#include <fmt/format.h>

#include <algorithm>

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

/// Their answers have the form that UCI clients expect, and not Korol's own.
bool is_answered_as_uci(Verb verb) {
    return verb == Verb::uci || verb == Verb::isready || verb == Verb::go || verb == Verb::bench;
}

}  // namespace

void UciFrontend::add(std::vector<std::string>& lines, std::string_view prefix, const Messages& messages) const {
    for (const Message& message : messages) {
        if (const std::string text = language().words(message); !text.empty())
            lines.push_back(fmt::format("info string {}{}", prefix, defused(text, language())));
    }
}

void UciFrontend::reply(const Request& request, const Reply& reply) {
    const auto [figure, sentences, notes, example] = reply.explanation();
    std::vector<std::string> lines;
    add(lines, "note ", notes);
    for (const std::optional<Figure>& board : {example, figure}) {
        for (const std::string& line : board ? draw_board(*board, {}, language()) : std::vector<std::string>{})
            lines.push_back("info string | " + defused(line, language()));
    }
    add(lines, "| ", sentences);
    if (const std::string result = reply.result(); !result.empty())
        lines.push_back(is_answered_as_uci(request.verb) ? result
                                                         : fmt::format("info string {} {}", request.name, result));
    printer_.print(lines);
}

void UciFrontend::error(const Request& request, const Error& cause) {
    printer_.print(
        {"info string ERROR " + defused(fmt::format("{}: {}", request.name, language().words(cause)), language())});
    // A GUI waits for it, whatever has happened.
    if (request.go && !request.go->perft) printer_.print({"bestmove 0000"});
}

void UciFrontend::note(const Request& request, const Notes& notes) { reply(request, {.notes = notes}); }

void UciFrontend::remark(const Request& /*request*/, const Messages& sentences) {
    std::vector<std::string> lines;
    add(lines, "", sentences);
    printer_.print(lines);
}

void UciFrontend::progress(const SearchView& view, const SearchResult& progress) {
    std::vector<std::string> lines;
    for (std::size_t index = 0; index < progress.lines.size(); ++index)
        lines.push_back(info_line(view, progress, index));
    if (lines.empty())
        lines.push_back(fmt::format("info depth 0 score {} 0", view.position.in_check() ? "mate" : "cp"));
    printer_.print(lines);
}

// Without a depth, so that every `info depth` line has a score.
void UciFrontend::current_move(const SearchView& view, Move move, int number) {
    printer_.print(
        {fmt::format("info currmove {} currmovenumber {}", move_text(view.position, move, view.notation), number)});
}

}  // namespace korol
