#include "protocol/teaching/handouts/sheet.hpp"

#include <fmt/format.h>

#include "engine/chess/castling.hpp"
#include "protocol/boards/svg_board.hpp"
#include "protocol/language/phrases/boards.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/teaching/handouts/html.hpp"

namespace korol {
namespace {

/// With what the reader must know, and cannot see on the board.
Message caption_of(const Diagram& diagram, std::size_t number) {
    Messages parts{say::caption(number, diagram.turn)};
    const SquareSet rooks = diagram.castling & diagram.board.men(diagram.turn);
    if (rooks.any())
        parts.push_back(rooks.single() ? say::caption_one_unmoved(rooks.first()) : say::caption_both_unmoved);
    if (rooks.empty() && rooks_at_home(diagram.board, diagram.turn).any()) parts.emplace_back(say::caption_no_rights);
    if (en_passant_capturers(diagram).any()) parts.push_back(say::caption_en_passant(*diagram.en_passant));
    return say::series(parts);
}

}  // namespace

std::string Sheet::html(const Messages& sentences) const {
    return xml_escaped(language_.words(say::paragraph(sentences)));
}

void Sheet::begin(std::string title, const Message& task, const Message& legend) {
    title_ = std::move(title);
    task_ = html({task});
    legend_ = html({legend});
    questions_.write(html_opening(language_, title_, embedded::sheet_css));
}

void Sheet::begin_without_key(std::string title) {
    has_key_ = false;
    begin(std::move(title), {}, {});
}

void Sheet::add(const Panel& panel) {
    if (count_ % per_page_ == 0) {
        questions_.write(fmt::format(
            R"({}<section class="page"><header><h1>{}</h1><span class="name">{}</span><p>{}</p></header><div class="boards of-{}">)"
            "\n",
            count_ > 0 ? "</div></section>\n" : "", xml_escaped(title_), html({say::sheet_name}), task_, per_page_));
    }
    const std::string caption = language_.words(caption_of(panel.question.diagram, ++count_));
    questions_.write(fmt::format(
        R"(<figure>{}<figcaption><b>{}</b><div>{}</div><div class="origin">{}</div></figcaption><div class="room"></div></figure>)"
        "\n",
        svg_board(panel.question, caption), caption, html(panel.prompt), html(panel.credits)));
    if (!has_key_) return;

    std::string answer =
        fmt::format("<article class=\"answer\">{}<div><h2>{}</h2>\n", svg_board(panel.solution, caption), caption);
    for (const Messages& aside : {panel.credits, panel.prompt}) {
        if (!aside.empty()) answer += fmt::format("<p><i>{}</i></p>\n", html(aside));
    }
    for (const Message& sentence : panel.answer) answer += fmt::format("<p>{}</p>\n", html({sentence}));
    answer += "</div></article>\n";
    answers_->write(answer);
    answer_bytes_ += answer.size();
}

void Sheet::finish() {
    questions_.write("</div></section>\n");
    Sink& key = key_ != nullptr ? *key_ : questions_;
    const std::string heading = language_.words(say::sheet_answers(title_));
    if (key_ != nullptr) key.write(html_opening(language_, heading, embedded::sheet_css));
    if (has_key_) key.write(fmt::format("<header><h1>{}</h1><p>{}</p></header>\n", xml_escaped(heading), legend_));
    answers_->copy_to(key, answer_bytes_);
    questions_.write(html_closing);
    if (key_ != nullptr) key_->write(html_closing);
    questions_.commit();
    if (key_ != nullptr) key_->commit();
}

}  // namespace korol
