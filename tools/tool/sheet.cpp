#include "tools/tool/sheet.hpp"

#include <fmt/format.h>

#include "protocol/language/phrases/boards.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/render/svg_board.hpp"

namespace korol::tool {
namespace {

constexpr std::size_t diagrams_per_page = 6;

// The sizes let three rows fit on Letter, which is the shorter paper, and two columns on A4, which is the narrower.
constexpr std::string_view sheet_style = R"(
@page { margin: 12mm }
body { font: 10.5pt/1.3 Georgia, serif; color: #111; background: #fff; max-width: 186mm; margin: 0 auto }
h1 { font-size: 14pt; margin: 0 }
h1, figcaption div { white-space: nowrap; overflow: hidden; text-overflow: ellipsis }
header p { margin: 0 0 2mm }
.page { display: grid; grid-template-columns: 1fr 1fr; gap: 2mm 6mm; break-after: page; break-inside: avoid }
.page header { grid-column: 1 / -1; min-width: 0 }
figure { margin: 0; min-width: 0; break-inside: avoid; text-align: center }
figure svg { display: block; margin: auto; width: 68mm; height: 65mm }
.answer { display: flex; gap: 5mm; padding: 2mm 0; border-top: 1px solid #999; break-inside: avoid }
.answer svg { flex: none; width: 58mm; height: 55.5mm }
.answer div { min-width: 0; overflow-wrap: anywhere }
.answer h2 { font-size: 11pt; margin: 0 0 1mm }
.answer p { font-size: 9.5pt; margin: 0 0 0 4mm; text-indent: -4mm }
@media screen { body { padding: 8mm } .page { margin-bottom: 12mm } }
)";

/// With what the reader must know, and cannot see on the board.
Message caption_of(const Diagram& diagram, std::size_t number) {
    Messages parts{say::caption(number, diagram.turn)};
    const SquareSet rooks = diagram.castling & diagram.board.men(diagram.turn);
    if (rooks.any()) parts.push_back(say::caption_unmoved(rooks));
    if (en_passant_capturers(diagram).any()) parts.push_back(say::caption_en_passant(*diagram.en_passant));
    return say::series(parts);
}

}  // namespace

Sheet::Sheet(Sink& sink, const Language& language, std::string_view title, const Message& task, const Message& key)
    : sink_(sink),
      language_(language),
      heading_(fmt::format("<header><h1>{}</h1><p>{}</p></header>\n", xml_escaped(title), language.words(task))),
      key_(language.words(key)) {
    sink_.write(
        fmt::format("<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<title>{}</title>\n"
                    "<style>{}</style>\n</head>\n<body>\n"
                    "<svg width=\"0\" height=\"0\" style=\"position:absolute\" aria-hidden=\"true\">{}</svg>\n",
                    xml_escaped(title), sheet_style, svg_definitions()));
}

void Sheet::add(const Exercise& exercise) {
    if (count_ % diagrams_per_page == 0)
        sink_.write(fmt::format("{}<section class=\"page\">\n{}", count_ > 0 ? "</section>\n" : "", heading_));
    const Color turn = exercise.diagram.turn;
    const std::string caption = language_.words(caption_of(exercise.diagram, ++count_));
    const std::string title = xml_escaped(exercise.title);
    sink_.write(fmt::format("<figure>{}<figcaption><div><b>{}</b></div><div>{}&#160;</div></figcaption></figure>\n",
                            svg_board({exercise.solution.board}, turn, caption), caption, title));

    std::string answer =
        fmt::format("<article class=\"answer\">{}<div><h2>{}{}{}</h2>\n", svg_board(exercise.solution, turn, caption),
                    caption, title.empty() ? "" : ": ", title);
    for (const Message& sentence : exercise.sentences)
        answer += fmt::format("<p>{}</p>\n", xml_escaped(language_.words(sentence)));
    answer += "</div></article>\n";
    answers_.write(answer);
    answer_bytes_ += answer.size();
}

void Sheet::finish() {
    sink_.write(
        fmt::format("</section>\n<header><h1>{}</h1><p>{}</p></header>\n", language_.words(say::sheet_answers), key_));
    answers_.rewind();
    for (std::string block; answer_bytes_ > 0; answer_bytes_ -= block.size()) {
        block.resize(std::min<std::size_t>(answer_bytes_, 1 << 16));
        answers_.read(block);
        sink_.write(block);
    }
    sink_.write("</body>\n</html>\n");
}

}  // namespace korol::tool
