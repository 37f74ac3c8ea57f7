// The result that a pupil sends to the coach. ../pupil_result.hpp reads it, and documents its form.
import { element } from "../../boards/web/dom.js";
import { lesson, say } from "./lesson.js";
import { changeProgress, progress } from "./progress.js";

/**
 * Without the signs that part a result's fields.
 * @param {string} text
 */
const asField = (text) =>
  [
    ...text
      .normalize()
      .replace(/\[/g, "(")
      .replace(/]/g, ")")
      .replace(/;/g, ",")
      .replace(/[\s\p{Cc}>]+/gu, " ")
      .trim(),
  ]
    .slice(0, 60)
    .join("")
    .trim();

/**
 * The low 24 bits of FNV-1a. A chat may take some signs for formatting and drop them, or restyle them.
 * @param {string} text
 */
function checksum(text) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text.replace(/[*_~`'"‘’“”ʼ–—-]/g, "")))
    hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash & 0xffffff).toString(16).padStart(6, "0");
}

function resultText() {
  /** @type {Map<string, [number, number]>} */
  const scores = new Map();
  lesson.exercises.forEach(({ topic }, place) => {
    const [right, asked] = scores.get(topic) ?? [0, 0];
    scores.set(topic, [right + Number(!progress.missed.includes(place)), asked + 1]);
  });
  const names = [progress.pupil, document.title].map(asField);
  const body = [...names, ...[...scores].map(([topic, [right, asked]]) => `${topic} ${right}/${asked}`)].join("; ");
  return `[Korol: ${body}; ${checksum(body)}]`;
}

const nameBox = /** @type {HTMLInputElement} */ (element("pupil"));
const resultBox = /** @type {HTMLTextAreaElement} */ (element("result"));

export function showResult() {
  if (nameBox.value !== progress.pupil) nameBox.value = progress.pupil;
  resultBox.hidden = asField(progress.pupil) === "";
  resultBox.value = resultText();
  element("sent").replaceChildren();
}

/** @param {() => void} send */
const ifNamed = (send) => () => {
  if (!resultBox.hidden) return send();
  element("sent").textContent = say("needsName");
  nameBox.focus();
};

function copyResult() {
  // The clipboard's own interface is missing where a phone has opened the page as a file.
  resultBox.select();
  element("sent").textContent = say(document.execCommand("copy") ? "copied" : "copyByHand");
}

nameBox.oninput = () => {
  changeProgress((latest) => ({ ...latest, pupil: nameBox.value }));
  showResult();
};
element("copy").onclick = ifNamed(copyResult);
element("share").hidden = !navigator.share;
element("share").onclick = ifNamed(() =>
  navigator.share({ text: resultBox.value }).catch((error) => error.name === "AbortError" || copyResult()),
);
