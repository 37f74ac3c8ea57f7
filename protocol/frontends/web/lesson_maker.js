// Making a lesson's link.
import { make } from "../../boards/web/dom.js";
import { button, closing, faint, field, once, row, showDialog, toggle } from "./controls.js";
import { ask } from "./korol.js";
import { writeLink } from "./link_format.js";
import { patch } from "./patch.js";
import { linkForm } from "./sharing.js";
import { say } from "./words.js";

/** @import { Course } from "./types.js" */

/**
 * @param {string} hash
 * @param {{ topics: string[], count: number, seed: number }} lesson
 */
function showLessonLink(hash, { topics, count, seed }) {
  const form = linkForm();
  form.show(hash);
  showDialog(
    say("share"),
    ...form.parts,
    faint(say("sameByTool")),
    make("code", {}, `korol-tool lesson --topic ${topics.join()} --count ${count} --seed ${seed}`),
    row(
      button(
        say("tryLesson"),
        closing(() => (location.hash = hash)),
      ),
    ),
  );
}

/** @param {Course} course */
export function showLessonMaker({ topics, longestLesson }) {
  const offered = topics.filter(({ hasFiveMen }) => !hasFiveMen);
  const chosen = new Set();
  const count = field({ type: "number", min: 1, max: longestLesson, value: 12, required: true });
  const seed = field({
    type: "number",
    min: 0,
    max: 999_999_999,
    value: Math.floor(1e6 * Math.random()),
    required: true,
  });
  const [choices, actions] = [make("div", { class: "choices" }), make("div", {})];
  const cause = make("p", { role: "alert", class: "error" });

  const makeLink = async () => {
    if (!count.reportValidity() || !seed.reportValidity()) return;
    const names = offered.map(({ name }) => name).filter((name) => chosen.has(name));
    const lesson = { topics: names, count: count.valueAsNumber, seed: seed.valueAsNumber };
    drawChoices(true);
    const { result, error } = await ask(`compose ${names.join()} seed ${lesson.seed} count ${lesson.count}`);
    drawChoices();
    cause.textContent = error?.message ?? "";
    const hash = result && (await writeLink({ kind: "lesson", content: { ...lesson, ...result } }));
    // The dialog may have been closed meanwhile.
    if (hash && cause.closest("[open]")) showLessonLink(hash, lesson);
  };
  /** @param {string} name */
  const choose = (name) => {
    if (!chosen.delete(name)) chosen.add(name);
    drawChoices();
  };
  const drawChoices = (isBusy = false) => {
    patch(
      choices,
      offered.map(({ name, title }) => toggle(title, chosen.has(name), () => choose(name))),
    );
    const label = say(isBusy ? "working" : "makeLink");
    patch(actions, [row(button(label, once(makeLink), { class: "main", disabled: isBusy || chosen.size === 0 }))]);
  };
  drawChoices();
  showDialog(
    say("lessonLink"),
    faint(say("aboutLessonLink")),
    choices,
    row(make("label", {}, say("exercises"), count), make("label", {}, say("seed"), seed)),
    cause,
    actions,
  );
}
