// White's chances through a game. It is for the eye and the pointer: the list of moves has the same for the keys.
import { make } from "../../boards/web/dom.js";
import { stepTo } from "./steps.js";
import { say } from "./words.js";

/** @import { Review } from "./types.js" */

/**
 * @param {Review} review
 * @param {number} present
 */
export function graph({ chances, mistakes }, present) {
  const last = chances.length - 1;
  const across = (/** @type {number} */ ply) => (100 * ply) / last;
  const outline = chances.map((chance, ply) => `L${across(ply)} ${100 - chance}`).join("");

  /** @param {MouseEvent} event A mistake draws a tap that is near it. */
  const onclick = (event) => {
    const { left, width } = /** @type {HTMLElement} */ (event.currentTarget).getBoundingClientRect();
    const pixelsFrom = (/** @type {number} */ ply) => Math.abs(left + (width * ply) / last - event.clientX);
    const [nearest] = mistakes
      .filter(({ ply }) => pixelsFrom(ply + 1) < 10)
      .sort((a, b) => pixelsFrom(a.ply + 1) - pixelsFrom(b.ply + 1));
    stepTo(() => nearest?.ply ?? Math.round((last * (event.clientX - left)) / width));
  };
  const cursor = across(mistakes.some(({ ply }) => ply === present) ? present + 1 : present);
  return make(
    "div",
    { id: "graph", "data-key": "graph", role: "img", "aria-label": say("graph"), title: say("graph"), onclick },
    make(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      make("path", { class: "area", d: `M0 100${outline}V100z` }),
      make("path", { class: "level", d: "M0 50h100" }),
      make("path", { class: "cursor", d: `M${cursor} 0v100` }),
    ),
    ...mistakes.map(({ ply, grade, title }) =>
      make("i", { class: grade, title, style: `left:${across(ply + 1)}%;bottom:${chances[ply + 1]}%` }),
    ),
  );
}
