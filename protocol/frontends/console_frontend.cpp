#include "protocol/frontends/console_frontend.hpp"

#include <fmt/format.h>

#include "protocol/language/phrases/analysis.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/review.hpp"
#include "protocol/language/phrases/session.hpp"
#include "protocol/reports/commentary.hpp"
#include "protocol/reports/score_text.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

constexpr std::size_t screen_width = 79;
constexpr std::size_t screen_height = 23;

void add_wrapped(std::vector<std::string>& lines, std::string_view text) {
    // A line with colours in it stays in one piece.
    if (width_of(text) <= screen_width || text.find('\x1b') != std::string_view::npos) {
        lines.emplace_back(text);
        return;
    }
    const std::string indent(text.find_first_not_of(' ') + 4, ' ');
    lines.push_back(wrap(text, screen_width).front());
    const std::string_view rest = trim(text.substr(lines.back().size()));
    if (rest.empty()) return;
    for (const std::string& line : wrap(rest, screen_width - indent.size())) lines.push_back(indent + line);
}

}  // namespace

void ConsoleFrontend::reply(const Request& /*request*/, const Reply& reply) {
    const Explanation shown = reply.explanation();
    show(shown, shown.sentences.empty() ? reply.result() : "");
}

void ConsoleFrontend::show(const Explanation& shown, const std::string& result) {
    std::vector<std::string> lines;
    for (const Message& sentence : shown.sentences) {
        // A FEN is there to be copied, so it stays in one piece.
        if (sentence.is(say::fen_is)) {
            lines.push_back(language().words(sentence));
        } else {
            add_wrapped(lines, language().words(sentence));
        }
    }
    if (!result.empty()) lines.push_back(result);
    for (const Message& note : shown.notes) add_wrapped(lines, language().sentence(note));
    if (const std::optional<Figure>& figure = shown.figure ? shown.figure : shown.example) {
        // The board comes last if the text would push it off the screen.
        const std::vector<std::string> board = draw_board(*figure, board_style_, language());
        lines.insert(lines.size() + board.size() <= screen_height ? lines.begin() : lines.end(), board.begin(),
                     board.end());
    }
    printer_.print(lines);
}

void ConsoleFrontend::error(const Request& /*request*/, const Error& cause) {
    std::vector<std::string> lines;
    add_wrapped(lines, language().sentence(say::sorry(cause)));
    printer_.print(lines);
}

void ConsoleFrontend::note(const Request& /*request*/, const Notes& notes) { show({.notes = notes}); }

void ConsoleFrontend::remark(const Request& /*request*/, const Messages& sentences) { show({.sentences = sentences}); }

void ConsoleFrontend::progress(const SearchView& view, const SearchResult& progress) {
    std::vector<std::string> lines;
    for (const Line& line : progress.lines) {
        const std::string moves = line_text(view.position, line.moves, Notation::san);
        const std::string depth = fmt::format("{:2}", line.depth);
        const std::string score = fmt::format("{:>7}", score_text(line.score, view.position.turn()));
        std::string shown = wrap(language().words(say::search_line(depth, score, {moves})), screen_width).front();
        if (shown.ends_with('.')) shown.erase(shown.rfind(' '));
        lines.push_back(std::move(shown));
    }
    printer_.print(lines);
}

void ConsoleFrontend::solving(const Request& /*request*/, const endings::Progress& progress) {
    printer_.print_status(language().words(progress_sentence(progress)));
}

void ConsoleFrontend::reviewing(const Request& /*request*/, int per_cent) {
    printer_.print_status(language().words(say::reviewing(per_cent)));
}

}  // namespace korol
