// What a phone's screen and a finger need.
import { element } from "../../boards/web/dom.js";
import { swallowNextClick } from "../../boards/web/pointer.js";

/**
 * For a button that changes the screen.
 * @param {string} id
 * @param {() => void} turn
 */
export function turnsOn(id, turn) {
  element(id).onclick = (event) => {
    if (event.detail) swallowNextClick(event);
    turn();
  };
}

// All of an exercise is to be in sight at once, above the dock with its buttons.

/** First the board shrinks, as far as the styles let it. Then an open rule does, and scrolls. */
export function fitToScreen() {
  const parts = ["frame", "introduction"].map(element);
  for (const { style } of parts) style.removeProperty("--room");
  for (const part of parts) {
    const excess = document.body.offsetHeight - document.documentElement.clientHeight;
    if (excess > 0 && !part.closest("details:not([open])"))
      part.style.setProperty("--room", `${part.offsetHeight - excess}px`);
  }
}

/**
 * Scrolls until this is above the dock, but keeps its top in view, and the board too.
 * @param {string} id
 */
export function bringUp(id) {
  const [it, dock, frame] = [id, "dock", "frame"].map((each) => element(each).getBoundingClientRect());
  if (it.right <= dock.left) return;
  const ceiling = id === "frame" || it.left >= frame.right ? 0 : frame.height + 12;
  scrollBy(0, Math.max(0, Math.min(it.bottom - dock.top, it.top - ceiling)));
}
