// What Korol says beside the board.
import { element, make } from "../../boards/web/dom.js";
import { patch } from "./patch.js";
import { pointAt } from "./stage.js";
import { state } from "./state.js";

/** @import { Speech } from "./types.js" */

/**
 * Each points at the squares that it speaks of. Of a tapped square, it also has the mark of the first other one.
 * @param {Speech} speech
 */
export function sentencesOf({ sentences = [], mentions = [], board }) {
  const { held, looked } = state.memo;
  return sentences.map((sentence, at) => {
    const squares = mentions[at] ?? [];
    const about = looked && at > 0 ? squares.find((square) => square !== held) : undefined;
    const mark = board?.marks.find(({ square }) => square === about)?.kind;
    const [onpointerenter, onpointerleave] = [() => pointAt(squares), () => pointAt([])];
    return make("p", { "data-mark": mark, onpointerenter, onpointerleave }, sentence);
  });
}

/** @param {Speech} speech */
export function drawSpeech(speech) {
  element("speech").className = [speech.tone, state.memo.looked && "looked"].filter(Boolean).join(" ");
  patch(element("speech"), sentencesOf(speech));
  const before = element("alerts").textContent;
  patch(
    element("alerts"),
    state.alerts.map(({ text, isError }) => make("p", { class: isError ? "error" : "" }, text)),
  );
  // They may have been scrolled out of sight, or behind the board.
  if (state.alerts.length > 0 && element("alerts").textContent !== before)
    element("alerts").scrollIntoView({ block: "nearest" });
}
