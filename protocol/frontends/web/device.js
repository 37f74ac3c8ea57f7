// What only the browser can reach: the disk and the clipboard.
import { element, make } from "../../boards/web/dom.js";
import { say } from "./words.js";

/**
 * @param {string} name
 * @param {string} text
 * @returns {string} What to tell the user.
 */
export function download(name, text) {
  const address = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
  return say("saved", name);
}

/**
 * @param {string} id Of a hidden field for a file.
 * @param {(file: File) => void} use
 * @returns {() => void} It lets the user choose one.
 */
export function fileChooser(id, use) {
  const chooser = /** @type {HTMLInputElement} */ (element(id));
  chooser.onchange = () => {
    const [file] = chooser.files ?? [];
    if (file) use(file);
    chooser.value = "";
  };
  return () => chooser.click();
}

/**
 * @param {string} text
 * @param {HTMLElement} outcome
 * @param {string} refusal The key of what is said if it fails. Over plain HTTP there is no clipboard at all.
 */
export async function copyText(text, outcome, refusal) {
  try {
    await navigator.clipboard.writeText(text);
    outcome.textContent = say("copied");
  } catch {
    outcome.textContent = say(refusal);
  }
}
