// The lessons that links have brought. Each keeps its place and its score, whatever else is done meanwhile.
import { make } from "../../boards/web/dom.js";
import { goTo, run } from "./actions.js";
import { button, once, row } from "./controls.js";
import { recall, remember, state } from "./state.js";
import { say } from "./words.js";

/** @import { SharedLesson } from "./link_format.js" */

/**
 * @typedef {object} Homework
 * @property {SharedLesson} lesson
 * @property {string} bookmark
 * @property {{ right: number, size: number, left: number, isAnswered: boolean }} [standing]
 */

const mostHomework = 50;
/** @type {Homework[]} The latest first. It serves while the browser refuses to store it. */
let allHomework = [];

/** @returns {Homework[]} */
const recallHomework = () => (allHomework = recall("homework") ?? allHomework);

/** @param {number} fingerprint */
const homeworkOf = (fingerprint) => recallHomework().find(({ lesson }) => lesson.fingerprint === fingerprint);

/** @param {Homework} latest */
function putFirst(latest) {
  const others = recallHomework().filter(({ lesson }) => lesson.fingerprint !== latest.lesson.fingerprint);
  remember("homework", (allHomework = [latest, ...others].slice(0, mostHomework)));
}

/** For another learner's progress. */
export const forgetHomework = () => remember("homework", (allHomework = []));

/** @param {SharedLesson} lesson */
const startOf = ({ topics, seed, count, fingerprint }) =>
  `resume ${topics.join()} seed ${seed} count ${count} fingerprint ${fingerprint}`;

/**
 * From where it was left. A link in a chat is the usual way back to it.
 * @param {SharedLesson} lesson
 */
export async function openHomework(lesson) {
  // Drawing it again would take a while.
  if (state.scene.question?.homework?.fingerprint === lesson.fingerprint) return true;
  const homework = homeworkOf(lesson.fingerprint) ?? { lesson, bookmark: startOf(lesson) };
  const { ok } = await run(homework.bookmark);
  if (ok) putFirst(homework);
  return ok;
}

export function keepHomework() {
  const { homework, bookmark = "", left = 0, isAnswered = false } = state.scene.question ?? {};
  const kept = homework && homeworkOf(homework.fingerprint);
  if (kept) putFirst({ ...kept, bookmark, standing: { right: homework.right, size: homework.size, left, isAnswered } });
}

/** The latest, above the course. */
export function homeworkPart() {
  const [latest] = recallHomework();
  if (!latest?.standing) return undefined;
  const { lesson, bookmark, standing } = latest;
  const { right, size, left, isAnswered } = standing;
  const leadTo = (/** @type {string} */ command) => once(() => goTo("exercise", command));
  return make(
    "div",
    { class: "form" },
    make("b", {}, left > 0 ? say("homeworkPlace", size - left, size) : say("homeworkScore", right, size)),
    row(
      (left > 0 || !isAnswered) && button(say("resumeHomework"), leadTo(bookmark), { class: "main" }),
      left === 0 && button(say("redoHomework"), leadTo(`${startOf(lesson)} again`)),
    ),
  );
}
