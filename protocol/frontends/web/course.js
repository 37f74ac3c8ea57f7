// The screen with the whole course, and how far the learner has come.
import { make } from "../../boards/web/dom.js";
import { goTo } from "./actions.js";
import { button, faint, once, row } from "./controls.js";
import { homeworkPart } from "./homework.js";
import { showLessonMaker } from "./lesson_maker.js";
import { progressPart } from "./progress_file.js";
import { state } from "./state.js";
import { say } from "./words.js";

/** @import { Layout, Topic } from "./types.js" */

/** @param {string[]} commands */
const study = (...commands) => once(() => goTo("exercise", ...commands));

/**
 * @param {number} right
 * @param {number} needed
 */
export const pips = (right, needed) =>
  make(
    "span",
    { class: "pips", role: "img", "aria-label": say("rightOf", Math.min(right, needed), needed) },
    ...Array.from({ length: needed }, (_, at) => make("i", { class: at < right && "won" })),
  );

/** @returns {Layout} */
export function courseScreen() {
  const { course, question } = state.scene;
  if (!course) return {};
  const { topics, due, hasUnreviewed, needed } = course;
  const next = topics.find(({ isNext }) => isNext);
  const passed = topics.filter(({ isPassed }) => isPassed).length;
  const isNew = topics.every(({ asked }) => asked === 0);

  /** @param {Topic} topic */
  const card = (topic) =>
    make(
      "button",
      {
        class: `topic ${topic.isPassed ? "passed" : ""} ${topic.isNext ? "next" : ""}`,
        onclick: study(`learn ${topic.name}`),
      },
      make("span", { class: "number" }, String(topics.indexOf(topic) + 1)),
      make("span", {}, topic.title),
      topic.isPassed && make("span", { class: "unseen" }, say("topicPassed")),
      pips(topic.right, needed),
    );
  const chapters = [...new Set(topics.map(({ chapter }) => chapter))].flatMap((title) => [
    make("h3", {}, title),
    make("div", { class: "topics" }, ...topics.filter(({ chapter }) => chapter === title).map(card)),
  ]);

  const open = question && !question.isAnswered && !question.homework ? question.topic : undefined;
  const title = open ?? next?.title;
  return {
    speech: {},
    above: [
      homeworkPart(),
      make("h2", {}, say("course")),
      faint(say("aboutLearn")),
      make(
        "label",
        { class: "meter" },
        say("passedOf", passed, topics.length),
        make("progress", { value: passed, max: topics.length }),
      ),
      row(
        title &&
          button(say(isNew && !open ? "beginCourse" : "resumeCourse", title), open ? study() : study("learn"), {
            class: "main",
          }),
        (due > 0 || hasUnreviewed) && button(due > 0 ? say("repeatDue", due) : say("repeatGame"), study("repeat")),
        button(say("mixed"), study("quiz")),
      ),
    ],
    below: [...chapters, row(button(say("lessonLink"), () => showLessonMaker(course))), ...progressPart()],
  };
}
