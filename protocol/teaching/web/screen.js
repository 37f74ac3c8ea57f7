// What a phone's screen and a finger need.
/* global element */
/* exported turnsOn, fitToScreen, bringUp */
"use strict";

// A button that changes the screen puts something else under the finger, which the second half of a double tap must
// not reach.

/** @type {MouseEvent | undefined} */
let lastTurn;

/**
 * @param {string} id
 * @param {() => void} turn
 */
function turnsOn(id, turn) {
  element(id).onclick = (event) => {
    lastTurn = event;
    turn();
  };
}

document.addEventListener(
  "click",
  (event) => {
    // A key has no detail.
    if (!lastTurn?.detail || !event.detail || event.timeStamp - lastTurn.timeStamp > 600) return;
    if (Math.hypot(event.clientX - lastTurn.clientX, event.clientY - lastTurn.clientY) > 30) return;
    event.stopPropagation();
    event.preventDefault();
  },
  { capture: true },
);

// All of an exercise is to be in sight at once, above the dock with its buttons.

/** First the board shrinks, as far as the styles let it. Then an open rule does, and scrolls. */
function fitToScreen() {
  const parts = ["frame", "introduction"].map(element);
  for (const { style } of parts) style.removeProperty("--room");
  for (const part of parts) {
    const excess = document.body.offsetHeight - document.documentElement.clientHeight;
    if (excess > 0 && !part.closest("details:not([open])")) part.style.setProperty("--room", `${part.offsetHeight - excess}px`);
  }
}

/**
 * Scrolls until this is above the dock, but keeps its top in view, and the board too.
 * @param {string} id
 */
function bringUp(id) {
  const [it, dock, frame] = [id, "dock", "frame"].map((each) => element(each).getBoundingClientRect());
  if (it.right <= dock.left) return;
  const ceiling = id === "frame" || it.left >= frame.right ? 0 : frame.height + 12;
  scrollBy(0, Math.max(0, Math.min(it.bottom - dock.top, it.top - ceiling)));
}
