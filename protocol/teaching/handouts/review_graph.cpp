#include "protocol/teaching/handouts/review_graph.hpp"

#include <fmt/format.h>

#include "protocol/boards/svg_board.hpp"
#include "protocol/language/phrases/review.hpp"
#include "protocol/language/phrases/tactics.hpp"
#include "protocol/review/reason.hpp"
#include "protocol/review/review_report.hpp"

namespace korol {

std::string review_graph(const review::Review& review, std::string_view anchor, const Language& language) {
    // The area stretches with the page. The dots and the numbers are placed in per cent, so they keep their shapes.
    constexpr double height = 130;
    const std::size_t last = review.scores.size() - 1;
    const auto x = [&](std::size_t ply) { return 100.0 * static_cast<double>(ply) / static_cast<double>(last); };
    const auto y = [&](std::size_t ply) { return height * (1 - chances_per_cent(review.scores[ply]) / 100); };

    std::string outline;
    for (std::size_t ply = 0; ply <= last; ++ply) outline += fmt::format("L{:.2f} {:.1f}", x(ply), y(ply));
    std::string svg = fmt::format(
        R"(<svg class="graph" role="group" aria-label="{0}"><svg viewBox="0 0 100 {1}" height="{1}" preserveAspectRatio="none">)"
        R"(<path d="M0 0h100v{1}H0z" fill="#3d3b37"/><path d="M0 {1}{2}V{1}z" fill="#fbfaf7"/></svg>)"
        R"(<rect width="100%" height="{1}" fill="none" stroke="#8a857b"/><line x2="100%" y1="{3}" y2="{3}" stroke="#8a857b"/>)",
        xml_escaped(language.words(say::report_graph)), height, outline, height / 2);

    const int moves_apart = last <= 40 ? 5 : 10 * static_cast<int>(1 + last / 160);
    for (Game game = review.game; game.step_forward() && !game.is_at_end();) {
        const Diagram& diagram = game.position().diagram();
        if (diagram.turn == Color::black && diagram.move_number % moves_apart == 0)
            svg +=
                fmt::format(R"(<text x="{:.2f}%" y="{}">{}</text>)", x(game.ply()), height + 16, diagram.move_number);
    }
    for (const auto& [ply, mistake] : review.mistakes) {
        svg += fmt::format(
            R"(<a href="#{}-{}" class="{}"><circle cx="{:.2f}%" cy="{:.1f}" r="{}"><title>{}</title></circle></a>)",
            anchor, ply, grade_names[mistake.grade], x(ply + 1), y(ply + 1), 4 + static_cast<int>(mistake.grade),
            xml_escaped(language.words(say::bare_line(signed_move(mistake)))));
    }
    return svg + "</svg>";
}

}  // namespace korol
