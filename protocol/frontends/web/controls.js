// Buttons, and the other parts that the screens are made of.
import { element, make } from "../../boards/web/dom.js";
import { swallowNextClick } from "../../boards/web/pointer.js";
import { isActing } from "./actions.js";
import { say } from "./words.js";

/** @import { Attributes, Child } from "../../boards/web/dom.js" */

/** Strokes on a square of 24 by 24, by the words that name them. */
const icons = {
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  firstMove: "M6 5v14M18 5l-8 7 8 7",
  previousMove: "m15 5-8 7 8 7",
  nextMove: "m9 5 8 7-8 7",
  lastMove: "M18 5v14M6 5l8 7-8 7",
  previousRecord: "m5 15 7-7 7 7",
  nextRecord: "m5 9 7 7 7-7",
  hand: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  eraser: "M4 7h16M10 4h4M6 7l1 13h10l1-13M10 11v5M14 11v5",
  close: "m6 6 12 12M18 6 6 18",
};

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [attributes]
 */
export const button = (label, onclick, attributes) => make("button", { type: "button", onclick, ...attributes }, label);

/**
 * For a button that changes what is under the finger. A double tap does it once.
 * @param {() => unknown} work
 */
export const once = (work) => (/** @type {MouseEvent} */ event) => {
  if (event.detail) swallowNextClick(event);
  else if (isActing()) return;
  work();
};

/**
 * @param {keyof icons} name
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [attributes]
 */
export const iconButton = (name, onclick, attributes) =>
  make(
    "button",
    { type: "button", class: "icon", title: say(name), "aria-label": say(name), onclick, ...attributes },
    make("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, make("path", { d: icons[name] })),
  );

/**
 * @param {string} label
 * @param {boolean} isOn
 * @param {() => unknown} onclick
 */
export const toggle = (label, isOn, onclick) => button(label, onclick, { "aria-pressed": String(isOn) });

/** @param {Child[]} children */
export const row = (...children) => make("div", { class: "row" }, ...children);

/**
 * Toggles that belong together, after their label.
 * @param {string} label
 * @param {Child[]} toggles
 */
export const group = (label, ...toggles) =>
  make(
    "div",
    { class: "group", role: "group", "aria-label": label },
    make("span", { "aria-hidden": "true" }, label),
    make("div", { class: "joined" }, ...toggles),
  );

/**
 * @template {string} Value
 * @param {[Value, string][]} options Each with its label.
 * @param {string | undefined} chosen
 * @param {(value: Value) => unknown} choose
 */
export const oneOf = (options, chosen, choose) =>
  options.map(([value, label]) => toggle(label, value === chosen, () => choose(value)));

/** @returns {["white" | "black", string][]} */
export const sides = () => [
  ["white", say("white")],
  ["black", say("black")],
];

/** @param {Attributes} attributes */
export const field = (attributes) => /** @type {HTMLInputElement} */ (make("input", attributes));

/** @param {string} text */
export const faint = (text) => make("p", { class: "faint" }, text);

/**
 * It stays open or shut, as its reader has left it, for as long as it has the same key.
 * @param {{ key: string, title: string, isOpen?: boolean }} heading
 * @param {Child[]} children
 */
export const section = ({ key, title, isOpen }, ...children) =>
  make("details", { "data-key": key, open: isOpen }, make("summary", {}, title), ...children);

const dialog = /** @type {HTMLDialogElement} */ (element("dialog"));
dialog.addEventListener("pointerdown", (event) => {
  if (event.target === dialog) dialog.close();
});

export const closeDialog = () => dialog.close();

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function showDialog(title, ...children) {
  const top = make("div", { class: "top" }, make("h2", { id: "dialogTitle" }, title), iconButton("close", closeDialog));
  dialog.replaceChildren(make("div", {}, top, ...children));
  if (!dialog.open) dialog.showModal();
  /** @type {HTMLElement | null} */ (dialog.querySelector("[data-focus]"))?.focus();
}

/**
 * For a dialog's button that does what the dialog is for.
 * @param {() => unknown} work
 */
export const closing = (work) =>
  once(() => {
    closeDialog();
    work();
  });

/**
 * For what cannot be undone.
 * @param {string} question
 * @param {string} label
 * @param {() => unknown} work
 */
export const askFirst = (question, label, work) =>
  showDialog(
    question,
    row(button(say("cancel"), closeDialog, { "data-focus": true }), button(label, closing(work), { class: "main" })),
  );
