#include "protocol/teaching/handouts/study.hpp"

#include <fmt/format.h>

#include "engine/chess/movegen.hpp"
#include "engine/search/searcher.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/page.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"

namespace korol {
namespace {

Comment prose(const Messages& sentences, const Language& language) {
    return prose_comment(language.words(say::paragraph(sentences)));
}

void add_marks(Movetext& movetext, const Figure& figure) {
    std::vector<std::string> squares;
    for (const Square square : in_text_order(SquareSet::all())) {
        const Mark mark = figure.marks[square];
        const char colour = mark == Mark::subject ? 'B' : mark == Mark::refused ? 'R' : 'G';
        if (mark != Mark::none) squares.push_back(fmt::format("{}{}", colour, name(square)));
    }
    std::vector<std::string> arrows;
    for (const Arrow arrow : figure.arrows) arrows.push_back(fmt::format("G{}{}", name(arrow.from), name(arrow.to)));

    std::string text;
    if (!squares.empty()) text += fmt::format("[%csl {}]", fmt::join(squares, ","));
    if (!arrows.empty()) text += fmt::format("[%cal {}]", fmt::join(arrows, ","));
    if (!text.empty()) movetext.emplace_back(Comment{' ' + text + ' '});
}

/// After a move the man in question may have left its square, so arrows show where it stood.
Figure marks_of_answer(const Exercise& exercise) {
    Figure figure = exercise.solution();
    for (const Square square : SquareSet::all()) {
        const Mark mark = figure.marks[square];
        if (mark == Mark::move || mark == Mark::capture) figure.arrows.push_back({exercise.subject, square});
    }
    for (const Arrow arrow : figure.arrows) figure.marks[arrow.to] = Mark::move;
    return figure;
}

std::vector<Move> right_moves(const Exercise& exercise) {
    std::vector<Move> moves;
    for (const Choice& choice : exercise.choices()) {
        if (choice.is_the_answer() && choice.move) moves.push_back(choice.move);
    }
    return moves;
}

/// A viewer shows a comment only when its move is played. So where no move answers, any will do to hide it.
Move move_to_hide_behind(const Exercise& exercise) {
    const MoveList legal = legal_moves(exercise.position);
    const auto* by_another = std::ranges::find_if(legal, [&](Move move) { return move.from() != exercise.subject; });
    return legal.empty() ? Move::none() : by_another != legal.end() ? *by_another : legal[0];
}

/// It ends on a reply, since lichess turns a board to the side that is to move at the end, whatever the tags say.
std::vector<Move> main_line(const Exercise& exercise, std::span<const Move> right) {
    constexpr std::uint64_t a_glance = 5000;
    std::vector<Move> line = exercise.dialogue() != nullptr
                                 ? exercise.dialogue()->line(exercise.setting())
                                 : std::vector{right.empty() ? move_to_hide_behind(exercise) : right.front()};
    if (!line.front()) return {};
    if (line.size() % 2 == 0) return line;
    const SearchResult found = Searcher{1}.search(Game{exercise.position, line}.at_end(), {.nodes = a_glance});
    if (!found.lines.empty()) line.push_back(found.lines.front().moves.front());
    return line;
}

}  // namespace

Record study_chapter(const Exercise& exercise, std::size_t number, std::string_view title, const Language& language) {
    const std::vector<Move> moves = right_moves(exercise);
    const std::vector<Move> line = main_line(exercise, moves);
    const Move first = line.empty() ? Move::none() : line.front();

    Messages question = exercise.credits();
    append(question, exercise.circumstances());
    question.push_back(exercise.prompt());
    Messages answer = exercise.whole_answer();
    if (first && moves.empty()) answer.insert(answer.begin(), say::move_only_uncovers);

    Movetext movetext{prose(question, language)};
    if (first) {
        add_marks(movetext, exercise.figure());
        movetext.emplace_back(first);
    }
    movetext.emplace_back(prose(answer, language));
    add_marks(movetext, marks_of_answer(exercise));
    for (const Move other : moves) {
        if (other != first) movetext.insert(movetext.end(), {Variation::start, other, Variation::end});
    }
    if (first) movetext.insert(movetext.end(), line.begin() + 1, line.end());

    const std::string chapter = language.words(say::chapter_name(number, exercise.topic->title));
    Record record{exercise.position.diagram(),
                  {{"Event", fmt::format("{}: {}", printable(title), chapter)},
                   {"StudyName", printable(title)},
                   {"ChapterName", chapter},
                   {"Orientation", std::string{name(exercise.position.turn())}},
                   {"Topic", std::string{exercise.topic->name}},
                   {"Question", exercise.asks()}},
                  std::move(movetext)};
    // A puzzle's solution is the main line.
    if (exercise.task && exercise.dialogue() == nullptr)
        std::ranges::move(exercise.task->fields(), std::back_inserter(record.fields));
    return record;
}

}  // namespace korol
