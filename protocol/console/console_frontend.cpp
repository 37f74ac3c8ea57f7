#include "protocol/console/console_frontend.hpp"

#include "protocol/console/menu.hpp"
#include "protocol/render/summary_report.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

constexpr std::size_t screen_width = 79;
constexpr std::size_t screen_height = 23;

void add_wrapped(std::vector<std::string>& lines, std::string_view text) {
    // What is meant for copying stays in one piece, and so does a line with colours in it.
    if (text.size() <= screen_width || text.starts_with("FEN: ") || text.find('\x1b') != std::string_view::npos) {
        lines.emplace_back(text);
        return;
    }
    const std::string indent(text.find_first_not_of(' ') + 4, ' ');
    lines.push_back(wrap(text, screen_width).front());
    const std::string_view rest = trim(text.substr(lines.back().size()));
    if (rest.empty()) return;
    for (const std::string& line : wrap(rest, screen_width - indent.size())) lines.push_back(indent + line);
}

std::string as_sentence(std::string_view clause) {
    return capitalised(std::string{clause}) + (clause.ends_with('?') ? "" : ".");
}

/// From White's side, as books give it.
std::string score_text(Score score, Color turn) {
    const int sign = turn == Color::white ? 1 : -1;
    return is_mate(score) ? fmt::format("#{}", sign * moves_to_mate(score))
                          : fmt::format("{:+.2f}", sign * score / 100.0);
}

}  // namespace

void ConsoleFrontend::introduce() const { print(menu_text()); }

void ConsoleFrontend::reply(std::string_view /*command*/, const Reply& reply) const {
    std::vector<std::string> lines;
    for (const std::string& sentence : reply.sentences) add_wrapped(lines, sentence);
    if (reply.sentences.empty() && !reply.result.empty()) lines.push_back(reply.result);
    for (const std::string& note : reply.notes) add_wrapped(lines, as_sentence(note));
    if (reply.figure) {
        // The board comes last if the text would push it off the screen.
        const std::vector<std::string> board = draw_board(*reply.figure, style_);
        lines.insert(lines.size() + board.size() <= screen_height ? lines.begin() : lines.end(), board.begin(),
                     board.end());
    }
    print(lines);
}

void ConsoleFrontend::error(std::string_view /*command*/, std::string_view cause) const {
    remark({"Sorry: " + std::string{cause} + (cause.ends_with('?') ? "" : ".")});
}

void ConsoleFrontend::remark(const std::vector<std::string>& sentences) const { reply({}, {.sentences = sentences}); }

void ConsoleFrontend::progress(const SearchView& view, const SearchResult& progress) const {
    std::vector<std::string> lines;
    for (const Line& line : progress.lines) {
        const std::string moves = line_text(view.position, line.moves, Notation::san);
        std::string shown = wrap(moves, screen_width - 18).front();
        if (shown.ends_with('.')) shown.erase(shown.rfind(' '));
        lines.push_back(
            fmt::format("depth {:2} {:>7}  {}", line.depth, score_text(line.score, view.position.turn()), shown));
    }
    if (lines.empty()) lines.push_back(state_sentence(view.position.diagram()));
    print(lines);
}

void ConsoleFrontend::best_move(const SearchView& view, std::span<const Move> line) const {
    if (!line.empty()) print({"Best move: " + move_text(view.position, line.front(), Notation::san)});
}

}  // namespace korol
