#include "protocol/commands/screens/scene.hpp"

#include "protocol/commands/functions.hpp"
#include "protocol/commands/game_record.hpp"
#include "protocol/commands/position_report.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/playouts.hpp"
#include "protocol/language/phrases/screens.hpp"
#include "protocol/reports/commentary.hpp"
#include "protocol/review/reason.hpp"
#include "protocol/review/review_report.hpp"
#include "protocol/teaching/course.hpp"

namespace korol::commands {
namespace {

Explanation question_on_board(const OpenQuestion& open, const Workspace& workspace) {
    const Exercise& exercise = open.exercise;
    Explanation shown{exercise.figure()};
    if (open.is_answered && exercise.dialogue() != nullptr) shown = {Figure{workspace.diagram()}};
    if (open.is_answered && exercise.dialogue() == nullptr) shown = {exercise.solution(), exercise.whole_answer()};
    if (open.opens_topic && exercise.topic->example) shown.example = exercise.topic->example->figure;
    return shown;
}

/// Before it, all that it was about is marked. After it, only the reply is still to come.
Explanation mistake_on_board(const review::Review& review, std::size_t ply, const Workspace& workspace) {
    const Game& game = workspace.game();
    const review::Mistake& mistake = review.mistakes.at(ply);
    Figure figure = to_figure(mistake);
    if (game.ply() > ply) {
        std::erase_if(figure.arrows, [](const Arrow& arrow) { return arrow.kind != Arrow::Kind::reply; });
        figure = {.diagram = game.position().diagram(), .arrows = figure.arrows};
        figure.mark(mistake.played.from() | destination(mistake.played), Mark::played);
    }
    Messages sentences{graded_move(mistake), say::paragraph(reason_for(mistake, voice_for(review.sides))),
                       fall_in_chances(review, ply)};
    // It names its move, which may be the one before the mistake.
    if (const auto said = last_comment(workspace)) {
        const std::size_t last = game.ply() - 1;
        const std::string move = line_text(game.at(last).position(), game.moves().subspan(last, 1), Notation::san);
        sentences.push_back(say::comment_on_named_move({move}, *said));
    }
    return {figure, sentences};
}

Explanation game_on_board(const Workspace& workspace, Style style) {
    if (const review::Review* review = workspace.review()) {
        for (const std::size_t ply : {workspace.game().ply(), workspace.game().ply() - 1}) {
            if (review->mistakes.contains(ply)) return mistake_on_board(*review, ply, workspace);
        }
    }
    PositionReport report{workspace};
    if (const Sparring* sparring = workspace.sparring();
        sparring != nullptr && workspace.position().turn() == sparring->person)
        report.reply = workspace.game().last_move(opposite(sparring->person));
    return report.explain(style);
}

struct SceneReport : Advice {
    const Workspace& workspace;
    const Language& language;
    endings::Tables& tables;

    void write_members(JsonWriter& json, Notation /*notation*/) const {
        const SceneWriter scene{json, workspace, language, tables.has_cache()};
        json.key("screen").text(screen_names[workspace.screen()]);
        json.key("language").text(language.code());
        json.key("untouched").truth(!workspace.can_undo());
        json.key("elo").number(workspace.elo);
        scene.write_position();
        if (!workspace.require(Grade::playable)) scene.write_game();
        scene.write_lesson();
        if (workspace.screen() == Screen::learn) scene.write_course();
        if (!workspace.file) return;
        json.key("file").object([&] {
            json.key("name").any_text(path_text(workspace.file->name()));
            json.key("count").number(workspace.file->titles().size());
            json.key("picked").number(workspace.file->picked);
            if (workspace.file->titled == workspace.diagram()) json.key("title").any_text(workspace.file->title);
        });
    }

    [[nodiscard]] Explanation explain(Style style) const {
        if (const OpenQuestion* open = workspace.question()) return question_on_board(*open, workspace);
        if (const Offer* offer = workspace.offer()) {
            const Topic& topic = *offer->quiz.topics.front();
            const Message time = about_so_long(tables.seconds_to_solve(large_tables_for(topic)));
            return {topic.example->figure, {say::offer_for_topic(topic.title, time)}};
        }
        return game_on_board(workspace, style);
    }
};

}  // namespace

Result<Answer> scene(const Call& call) {
    if (call.workspace.screen() == Screen::learn) call.workspace.memory.recall(call.notes);
    return Answer{SceneReport{{}, call.workspace, call.language, call.tables}};
}

}  // namespace korol::commands
