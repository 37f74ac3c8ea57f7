// The open question, and the way through the course.

#include "protocol/commands/screens/bookmark.hpp"
#include "protocol/commands/screens/linked_lesson.hpp"
#include "protocol/commands/screens/scene.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/memory.hpp"
#include "protocol/language/phrases/page.hpp"
#include "protocol/language/phrases/screens.hpp"
#include "protocol/teaching/course.hpp"
#include "protocol/teaching/lesson.hpp"

namespace korol {
namespace {

/// How far the series has come that the question belongs to.
void write_series(const SceneWriter& scene, const Series& series) {
    if (const auto* quiz = std::get_if<Quiz>(&series)) {
        if (quiz->lesson_size) {
            scene.json.key("left").number(quiz->exercises.size() - quiz->asked);
            scene.json.key("homework").object([&] {
                scene.json.key("fingerprint").number(fingerprint_of(quiz->exercises));
                scene.json.key("size").number(quiz->exercises.size());
                scene.json.key("right").number(quiz->right);
            });
        }
        if (quiz->is_course) {
            scene.json.key("passed").number(std::min<std::uint64_t>(quiz->right, right_answers_to_pass));
            scene.json.key("needed").number(right_answers_to_pass);
        }
    }
    if (const auto* repetition = std::get_if<Repetition>(&series))
        scene.json.key("left").number(repetition->waiting.size());
    if (const auto* retry = std::get_if<Retry>(&series)) scene.json.key("left").number(retry->waiting.size());
}

void write_question(const SceneWriter& scene, const OpenQuestion& open) {
    JsonWriter& json = scene.json;
    const Exercise& exercise = open.exercise;
    const Question& question = exercise.question();
    json.key("form").text(form_names[question.form]);
    json.key("wantsAll").truth(question.wants == Question::Wants::all);
    json.key("isAnswered").truth(open.is_answered);
    json.key("inSteps").truth(exercise.dialogue() != nullptr);
    json.key("hasSlipped").truth(open.attempt->has_slipped);
    json.key("opensTopic").truth(open.opens_topic);
    // Elsewhere, which moves are legal is the very question.
    json.key("showsMoves").truth(exercise.task != nullptr);
    scene.text("topic", exercise.topic->title);
    scene.text("introduction", exercise.topic->introduction);
    if (exercise.topic->example) scene.text("caption", exercise.topic->example->caption);
    scene.text("prompt", exercise.prompt());
    scene.text("how", question.takes_one_move() ? say::make_the_move : how_to_tap(question));
    scene.text("facts", say::paragraph(exercise.facts()));
    json.key("words").objects(question.form == Question::Form::words ? exercise.choices() : Choices{},
                              [&](const Choice& choice) {
                                  json.key("word").text(choice.word);
                                  scene.text("label", say::page_label(*choice.label));
                              });
    json.key("bookmark").any_text(bookmark_of(scene.workspace));
    write_series(scene, scene.workspace.series);
}

}  // namespace

void SceneWriter::write_lesson() const {
    if (const OpenQuestion* open = workspace.question())
        json.key("question").object([&] { write_question(*this, *open); });
    if (const Offer* offer = workspace.offer()) text("offer", offer->quiz.topics.front()->title);
}

void SceneWriter::write_course() const {
    const Profile& profile = workspace.memory.profile();
    Topics shown, hidden;
    for (const Topic& topic : all_topics()) (offers_five || !has_five_men(&topic) ? shown : hidden).push_back(&topic);
    const Topic* next = profile.topic_to_resume();
    if (std::ranges::count(hidden, next) != 0) next = profile.open_topic_after(*next, hidden);
    json.key("course").object([&] {
        json.key("due").number(profile.due(today()).size());
        json.key("hasUnreviewed").truth(!profile.unreviewed.empty());
        json.key("needed").number(right_answers_to_pass);
        json.key("longestLesson").number(longest_linked_lesson);
        json.key("isBlank").truth(profile.scores.empty() && profile.repeats.empty() && !profile.unfinished &&
                                  profile.unreviewed.empty());
        json.key("topics").objects(shown, [&](const Topic* each) {
            const Topic& topic = *each;
            const QuizScore score = profile.score(topic);
            json.key("name").text(topic.name);
            text("title", topic.title);
            text("chapter", *topic.chapter);
            json.key("right").number(score.right);
            json.key("asked").number(score.asked);
            json.key("isPassed").truth(score.is_passed());
            json.key("isNext").truth(&topic == next);
            json.key("hasFiveMen").truth(has_five_men(each));
        });
    });
}

}  // namespace korol
