// The board, to tap, to drag on and to walk over with the keys.
/* global element, make, say */
/* exported Board */
"use strict";

/** The squares and arrows on the screen. One square takes the focus, and the arrow keys move it. */
class Board {
  /**
   * @param {Exercise} exercise
   * @param {(square: string) => void} tap
   * @param {(from: string, to: string) => void} drop
   */
  constructor(exercise, tap, drop) {
    const reading = [..."87654321"].flatMap((rank) => [..."abcdefgh"].map((file) => file + rank));
    this.exercise = exercise;
    this.squares = exercise.turned ? reading.reverse() : reading;
    this.buttons = this.squares.map((square, at) => {
      const button = make("button", { "data-square": square, tabindex: "-1" }, ...this.contents(square, at));
      button.onclick = () => tap(square);
      if (exercise.men[square]) {
        button.dataset.man = "";
        button.onpointerdown = (event) => this.drag(button, event, (to) => to !== square && drop(square, to));
      }
      button.onfocus = () => this.makeTabStop(at);
      button.onkeydown = (event) => this.moveFocus(at, event);
      return button;
    });
    this.makeTabStop(exercise.subject ? this.squares.indexOf(exercise.subject) : 56);

    const cells = this.buttons.map((button) => make("div", { role: "gridcell" }, button));
    const rows = Array.from({ length: 8 }, (_, row) => make("div", { role: "row" }, ...cells.slice(8 * row, 8 * row + 8)));
    element("board").replaceChildren(...rows);
  }

  /**
   * @param {string} square
   * @param {number} at
   */
  contents(square, at) {
    const man = this.exercise.men[square];
    const parts = [];
    if (man) parts.push(make("svg", { viewBox: "0 0 100 100" }, make("use", { href: `#${man.drawing}` })));
    if (at % 8 === 0) parts.push(make("small", { class: "rank" }, square[1]));
    if (at >= 56) parts.push(make("small", { class: "file" }, square[0]));
    for (const part of parts) part.setAttribute("aria-hidden", "true");
    return parts;
  }

  /**
   * Carries a square's man with the pointer, until that is lifted.
   * @param {HTMLElement} button
   * @param {PointerEvent} start
   * @param {(square: string) => void} drop
   */
  drag(button, start, drop) {
    if (start.button !== 0 || button.closest(".checked")) return;
    const { style } = /** @type {SVGElement} */ (button.querySelector("svg"));
    const dragging = new AbortController();
    const { signal } = dragging;
    signal.onabort = () => style.removeProperty("transform");
    /** @param {PointerEvent} event */
    const follow = (event) => {
      style.transform = `translate(${event.clientX - start.clientX}px, ${event.clientY - start.clientY}px)`;
    };
    /** @param {PointerEvent} event */
    const lift = (event) => {
      dragging.abort();
      const square = document.elementFromPoint(event.clientX, event.clientY)?.closest(".square");
      // A tap on the edge of a square may slip into the next.
      const hasMoved = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > 10;
      if (square && hasMoved) drop(square.getAttribute("data-square") ?? "");
    };
    addEventListener("pointermove", follow, { signal });
    addEventListener("pointerup", lift, { signal });
    addEventListener("pointercancel", () => dragging.abort(), { signal });
  }

  /** @param {number} stop */
  makeTabStop(stop) {
    this.buttons.forEach((button, at) => (button.tabIndex = at === stop ? 0 : -1));
  }

  /**
   * @param {number} at
   * @param {KeyboardEvent} event
   */
  moveFocus(at, event) {
    const column = at % 8;
    const step = { ArrowUp: -8, ArrowDown: 8, ArrowLeft: column > 0 ? -1 : 0, ArrowRight: column < 7 ? 1 : 0 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    this.buttons[at + step]?.focus();
  }

  /**
   * @param {(string | undefined)[]} pressed
   * @param {[Choice, Mark | ""][]} shown A later mark covers an earlier one.
   * @param {Arrow[]} replies The other side's moves.
   */
  draw(pressed, shown, replies = []) {
    const marks = new Map(shown.map(([choice, mark]) => [choice.square, mark]));
    this.squares.forEach((square, at) => {
      const mark = marks.get(square) ?? "";
      const shade = (at + (at >> 3)) % 2 ? "dark" : "";
      const button = this.buttons[at];
      button.className = `square ${shade} ${square === this.exercise.subject ? "subject" : ""} ${mark}`;
      button.setAttribute("aria-pressed", String(pressed.includes(square)));
      const spoken = [this.exercise.men[square]?.name ?? square, mark && say(mark)];
      button.setAttribute("aria-label", spoken.filter(Boolean).join(", "));
    });
    element("arrows").replaceChildren(
      ...shown.flatMap(([{ from, square }, mark]) => (from && square ? [this.arrow(from, square, mark)] : [])),
      ...replies.map(({ from, square }) => this.arrow(from, square, "reply")),
    );
  }

  /**
   * @param {string} from
   * @param {string} to
   * @param {string} mark
   */
  arrow(from, to, mark) {
    const [[x, y], [toX, toY]] = [from, to].map((square) => {
      const at = this.squares.indexOf(square);
      return [100 * (at % 8) + 50, 100 * (at >> 3) + 50];
    });
    return make("path", {
      class: mark,
      transform: `translate(${x} ${y}) rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`,
      d: `M28-7H${Math.hypot(toX - x, toY - y) - 42}v-15l38 22-38 22v-15H28z`,
    });
  }
}
