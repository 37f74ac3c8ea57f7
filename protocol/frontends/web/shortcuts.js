// The keys, the pasting and the dropping that work all over the page.
import { element } from "../../boards/web/dom.js";
import { act, isActing } from "./actions.js";
import { openFile, openText, pickRecord } from "./files.js";
import { letGo } from "./mover.js";
import { state } from "./state.js";
import { stepTo, stepsByKey } from "./steps.js";

/** @param {Event} event */
const isForPage = ({ target, defaultPrevented }) =>
  !defaultPrevented &&
  element("ended").hidden &&
  !element("page").hidden &&
  !(target instanceof Element && target.closest("dialog, input"));

export function listenForShortcuts() {
  addEventListener("keydown", (event) => {
    if (!isForPage(event) || event.ctrlKey || event.altKey || event.metaKey) return;
    const { file, game, question, screen } = state.scene;
    if (event.key === "Escape") letGo();
    if (event.code === "KeyF" && !event.repeat) act("flip");
    const record = (file?.picked ?? 0) + ({ ArrowUp: -1, ArrowDown: 1 }[event.key] ?? NaN);
    if (file && record >= 1 && record <= file.count && !question && !isActing()) {
      event.preventDefault();
      pickRecord(record);
    }
    if (!(event.key in stepsByKey) || !game?.moves.length || question || screen === "learn") return;
    event.preventDefault();
    stepTo(stepsByKey[event.key]);
  });
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && isForPage(event)) openText(text);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const [file] = event.dataTransfer?.files ?? [];
    if (file && isForPage(event)) openFile(file.name, file);
    if (file) event.preventDefault();
  });
}
