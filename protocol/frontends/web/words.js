// What Korol has written into the page: its words in every language, and a few facts.
import { element, fill } from "../../boards/web/dom.js";

/**
 * @type {{ words: Record<string, Record<string, string>>, marks: string[], formats: string[],
 *   palette: { drawing: string, letter: string }[][], mostBytes: number, lowestElo: number, highestElo: number }}
 */
export const given = JSON.parse(element("given").textContent ?? "");

/** @type {(key: string, ...values: (string | number)[]) => string} */
export const say = (key, ...values) => fill(given.words[document.documentElement.lang][key], ...values);

/** @param {string} language */
export function speak(language) {
  document.documentElement.lang = language;
  for (const part of document.querySelectorAll("[data-say]"))
    part.textContent = say(part.getAttribute("data-say") ?? "");
  for (const part of document.querySelectorAll("[data-label]")) {
    part.setAttribute("aria-label", say(part.getAttribute("data-label") ?? ""));
  }
}
