// The lesson's data, and its words. The page knows no chess: Korol has written down every choice, with its verdict and
// its reason.
import { element, fill } from "../../boards/web/dom.js";

/**
 * @typedef {object} Choice
 * @property {string} label It gives nothing away.
 * @property {boolean} right
 * @property {boolean} [spare] It is right, but another is shown as the answer.
 * @property {string} reason
 * @property {string} [shared] Its reason as several choices may share it, with %0 for their labels.
 * @property {string} [square]
 * @property {string} [from] Only a move has it.
 * @property {Arrow} [refutation] The reply that punishes it.
 * @property {Arrow} [reply] Korol's answer, if the exercise goes on.
 * @property {string} [replyText]
 * @property {Exercise} [then] The next step.
 * @property {string[]} [closing] What has been achieved, if it ends an exercise of several moves.
 * @property {Record<string, Man>} [men] How they then stand.
 *
 * @typedef {{ from: string, square: string }} Arrow
 *
 * @typedef {object} Man
 * @property {string} drawing
 * @property {string} name
 * @property {string} [otherwise] For a man that may be picked up: why it makes no move but those listed.
 *
 * @typedef {object} Exercise
 * @property {"squares" | "moves" | "words"} form
 * @property {string} topic As a result names it.
 * @property {boolean} wantsAll
 * @property {boolean} inSteps Korol answers each move, and a wrong one is taken back.
 * @property {boolean} turned Black sits at the bottom.
 * @property {Record<string, Man>} men By square.
 * @property {string} [subject]
 * @property {Choice[]} choices
 * @property {string[]} facts
 * @property {string[]} explanation
 * @property {string[]} hints Of several, the last names the move.
 * @property {Record<"topic" | "introduction" | "prompt" | "how" | "answer" | "note", string>} text
 *
 * @typedef {object} Progress Each list holds places in the lesson.
 * @property {number[]} waiting
 * @property {number[]} right
 * @property {number[]} wrong
 * @property {number[]} missed Those that were not solved unaided at the first try, whatever has become of them since.
 * @property {string} pupil
 *
 * @typedef {"right" | "wrong" | "missed"} Mark
 */

/** @type {{ id: string, pupil: string, words: Record<string, string>, exercises: Exercise[] }} */
export const lesson = JSON.parse(element("lesson").textContent ?? "");

/** @type {(key: string, ...values: (string | number)[]) => string} */
export const say = (key, ...values) => fill(lesson.words[key], ...values);
