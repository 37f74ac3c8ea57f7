// The board, to tap, to drag on and to walk over with the keys. It knows no chess, and shows what it is told.
import { drawing, element, make } from "./dom.js";
import { drag } from "./pointer.js";

/**
 * @typedef {{ from: string, to: string, kind: string }} Arrow
 *
 * @typedef {object} Look Of one square.
 * @property {string} [drawing]
 * @property {string} label For a screen reader.
 * @property {(string | false | undefined)[]} classes
 * @property {boolean} isPressed
 * @property {boolean} canDrag
 * @property {Record<string, number | undefined>} [badges] Small numbers, by their classes.
 *
 * @typedef {object} Hand What a person does on it.
 * @property {(square: string) => void} tap
 * @property {(from: string, to: string | undefined) => void} drop
 * @property {(square: string) => void} [lift]
 */

const readingOrder = [..."87654321"].flatMap((rank) => [..."abcdefgh"].map((file) => file + rank));

/** It fills the elements "board" and "arrows". One square takes the focus, and the arrow keys move it. */
export class Board {
  /** @param {Hand} hand */
  constructor(hand) {
    this.squares = readingOrder;
    this.buttons = readingOrder.map((_, at) => {
      const coordinates = [at % 8 === 0 && "rank", at >= 56 && "file"].map(
        (line) => line && make("small", { class: line, "aria-hidden": "true" }),
      );
      const button = make(
        "button",
        { tabindex: at === 56 ? 0 : -1 },
        drawing(""),
        make("span", { "aria-hidden": "true" }),
        ...coordinates,
      );
      button.onclick = () => hand.tap(this.squares[at]);
      button.onpointerdown = (event) => {
        const from = this.squares[at];
        if (event.button !== 0 || !button.hasAttribute("data-man")) return;
        drag(event, button.querySelector("svg"), {
          drop: (to) => to !== from && hand.drop(from, to),
          lift: () => hand.lift?.(from),
        });
      };
      // After a click the arrow keys still belong to the page.
      button.onmousedown = (event) => event.preventDefault();
      button.onfocus = () => this.makeTabStop(this.squares[at]);
      button.onkeydown = (event) => this.moveFocus(at, event);
      return button;
    });
    const cells = this.buttons.map((button) => make("div", { role: "gridcell" }, button));
    const rows = Array.from({ length: 8 }, (_, row) =>
      make("div", { role: "row" }, ...cells.slice(8 * row, 8 * row + 8)),
    );
    element("board").replaceChildren(...rows);
  }

  /** @param {string} square */
  makeTabStop(square) {
    this.buttons.forEach((button, at) => (button.tabIndex = this.squares[at] === square ? 0 : -1));
  }

  /**
   * @param {number} at
   * @param {KeyboardEvent} event
   */
  moveFocus(at, event) {
    const column = at % 8;
    const step = { ArrowUp: -8, ArrowDown: 8, ArrowLeft: column > 0 ? -1 : 0, ArrowRight: column < 7 ? 1 : 0 }[
      event.key
    ];
    if (step === undefined || event.altKey) return;
    event.preventDefault();
    this.buttons[at + step]?.focus();
  }

  /**
   * The elements stay, so that neither the focus nor a piece in hand is lost.
   * @param {boolean} isTurned Black sits at the bottom.
   * @param {(square: string) => Look} lookOf
   * @param {Arrow[]} arrows
   */
  draw(isTurned, lookOf, arrows) {
    this.squares = isTurned ? [...readingOrder].reverse() : readingOrder;
    this.buttons.forEach((button, at) => {
      const square = this.squares[at];
      const look = lookOf(square);
      const [piece, badges, ...coordinates] = button.children;
      setChanged(
        button,
        "class",
        ["square", (at + (at >> 3)) % 2 && "dark", ...look.classes].filter(Boolean).join(" "),
      );
      setChanged(button, "data-square", square);
      setChanged(button, "aria-label", look.label);
      setChanged(button, "aria-pressed", String(look.isPressed));
      button.toggleAttribute("data-man", look.canDrag);
      setChanged(piece.children[0], "href", `#${look.drawing ?? ""}`);
      badges.replaceChildren(
        ...Object.entries(look.badges ?? {}).flatMap(([kind, count]) =>
          count ? [make("b", { class: kind }, String(count))] : [],
        ),
      );
      for (const line of coordinates) setChanged(line, "data-name", square[line.className === "rank" ? 1 : 0]);
    });
    element("arrows").replaceChildren(...arrows.map((arrow) => this.arrow(arrow)));
  }

  /** @param {string} square In hundredths of a square. */
  middleOf(square) {
    const at = this.squares.indexOf(square);
    return [100 * (at % 8) + 50, 100 * (at >> 3) + 50];
  }

  /** @param {Arrow} arrow */
  arrow({ from, to, kind }) {
    const [[x, y], [toX, toY]] = [from, to].map((square) => this.middleOf(square));
    const length = Math.hypot(toX - x, toY - y);
    return make("path", {
      class: kind,
      transform: `translate(${x} ${y}) rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`,
      // There may be many threats, and a mark where they end.
      d:
        kind === "threat"
          ? `M30-3H${length - 48}v-9l24 12-24 12v-9H30z`
          : `M28-7H${length - 42}v-15l38 22-38 22v-15H28z`,
    });
  }

  /**
   * Shows how the piece that now stands there has come.
   * @param {string} from
   * @param {string} to
   */
  slide(from, to) {
    if (matchMedia("(prefers-reduced-motion)").matches) return;
    const [[x, y], [toX, toY]] = [from, to].map((square) => this.middleOf(square));
    const frames = [
      { transform: `translate(${x - toX}%, ${y - toY}%)`, zIndex: 2 },
      { transform: "none", zIndex: 2 },
    ];
    this.buttons[this.squares.indexOf(to)].children[0].animate(frames, { duration: 200, easing: "ease-out" });
  }
}

/**
 * @param {Element} target
 * @param {string} name
 * @param {string} value
 */
export function setChanged(target, name, value) {
  if (target.getAttribute(name) !== value) target.setAttribute(name, value);
}
