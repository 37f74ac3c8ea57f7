// The board with all that is marked on it, and the two players beside it.
import { Board } from "../../boards/web/board.js";
import { drawing, element, make } from "../../boards/web/dom.js";
import { drag } from "../../boards/web/pointer.js";
import { patch } from "./patch.js";
import { redraw, state } from "./state.js";
import { given, say } from "./words.js";

/** @import { Hand } from "../../boards/web/board.js" */
/** @import { Figure, Layout, Side } from "./types.js" */

/** @type {Hand | undefined} */
let presentHand;
/** @type {string[]} The squares of the sentence that the pointer is on. */
let pointedAt = [];
let lastDrawn = { screen: "", ply: 0, pending: "" };

// While Korol thinks about one move, the board takes no other.
const stageBoard = new Board({
  tap: (square) => state.pending || presentHand?.tap(square),
  drop: (from, to) => state.pending || presentHand?.drop(from, to),
  lift: (square) => state.pending || presentHand?.lift?.(square),
});

element("frame").oncontextmenu = (event) => event.preventDefault();
element("frame").addEventListener("pointerdown", (event) => {
  const from = /** @type {Element} */ (event.target).closest(".square")?.getAttribute("data-square");
  if (event.button !== 2 || !from) return;
  const sketch = (/** @type {string | undefined} */ to) => {
    const others = state.memo.drawn.filter((arrow) => arrow.from !== from || arrow.to !== to);
    state.memo.drawn =
      to && others.length === state.memo.drawn.length ? [...others, { from, to, kind: "drawn" }] : others;
    redraw();
  };
  drag(event, null, { drop: sketch, stay: () => sketch(from) });
});

/** @param {string[]} squares */
export function pointAt(squares) {
  pointedAt = squares;
  redraw();
}

/** @param {Figure} figure */
function menOf({ men }) {
  if (!state.pending) return men;
  const { from, to } = state.pending;
  const { [from]: moved, ...others } = men;
  // Its own name has the square that it has left.
  return { ...others, [to]: moved && { ...moved, name: `${say(moved.drawing)}, ${to}` } };
}

/**
 * @param {Figure} figure
 * @param {boolean | undefined} showsMoves
 */
function marksOf({ men, marks }, showsMoves) {
  const { scene, memo, pending } = state;
  if (pending) return new Map([pending.from, pending.to].map((square) => [square, "last-move"]));
  const moves = showsMoves && !memo.looked ? scene.moves.filter(({ from }) => from === memo.held) : [];
  return new Map([
    ...marks.map(({ square, kind }) => /** @type {const} */ ([square, kind])),
    ...moves.map(({ lands }) => /** @type {const} */ ([lands, men[lands] ? "capture" : "move"])),
  ]);
}

/** A move that the person has not just made slides in. */
function showLastMove() {
  const { scene, pending } = state;
  const ply = scene.game?.ply ?? 0;
  const last = scene.game?.moves[ply - 1];
  const hasJustCome = scene.screen === lastDrawn.screen && [1, 2].includes(ply - lastDrawn.ply);
  if (last && hasJustCome && last.from + last.to !== lastDrawn.pending) stageBoard.slide(last.from, last.to);
  lastDrawn = { screen: scene.screen, ply, pending: pending ? pending.from + pending.to : "" };
}

/** @param {Side} side */
function playerBar(side) {
  const { game, armies, turn, screen, sparring } = state.scene;
  const { surplus, lead, points } = armies[side];
  return [
    make("span", { class: `disc ${side}` }),
    make("b", {}, game?.[side] ?? say(side)),
    turn === side && !game?.hasEnded && !sparring?.isOver && make("span", { class: "turn" }, say("toMove")),
    make("span", { class: "surplus" }, ...surplus.slice(0, 8).map(drawing)),
    screen === "position" && make("span", {}, say("points", points)),
    lead > 0 && make("b", {}, `+${lead}`),
  ];
}

/** @param {string} kind Of a mark. */
export const markSample = (kind) =>
  make("li", {}, make("span", { class: `square ${kind}`, "aria-hidden": "true" }), say(`mark-${kind}`));

/**
 * @param {string} kind
 * @param {string} meaning
 */
export const arrowSample = (kind, meaning) =>
  make(
    "li",
    {},
    make(
      "svg",
      { class: "square arrows", viewBox: "0 0 100 100", "aria-hidden": "true" },
      make("path", { class: kind, d: "M8 41h46V22l40 28-40 28V59H8z" }),
    ),
    say(meaning),
  );

/** @param {Figure | undefined} figure The key has just the marks that are on it, and need a word. */
export function drawKey(figure) {
  const isOn = (/** @type {string} */ kind) =>
    figure?.marks.some((mark) => mark.kind === kind) && !["subject", "last-move"].includes(kind);
  const hasReply = figure?.arrows.some(({ kind }) => kind === "reply");
  patch(element("key"), [...given.marks.filter(isOn).map(markSample), hasReply && arrowSample("reply", "arrowReply")]);
}

/**
 * @param {Layout} layout
 * @param {Figure} figure
 * @param {string[]} hinted
 */
export function drawStage({ hand, showsMoves, shaded = [] }, figure, hinted) {
  const { scene, memo, pending } = state;
  presentHand = hand;
  const men = menOf(figure);
  const marks = marksOf(figure, showsMoves);
  const pressed = [memo.looked ? undefined : memo.held, ...memo.chosen.map(({ word }) => word)];
  const rings = memo.drawn.filter(({ from, to }) => from === to).map(({ to }) => to);
  // In an exercise, whether it is check may be the question.
  const check = scene.question || pending ? undefined : scene.check;

  /** @param {string} square */
  const lookOf = (square) => {
    const mark = marks.get(square);
    const controllers = shaded.filter((side) => scene.armies[side].controls[square]);
    const counts = controllers.map((side) => /** @type {const} */ ([side, scene.armies[side].controls[square]]));
    const spoken = [
      men[square]?.name ?? square,
      mark && say(`mark-${mark}`),
      ...counts.map(([side, count]) => `${say(side)}: ${count}`),
    ];
    return {
      drawing: men[square]?.drawing,
      label: spoken.filter(Boolean).join(", "),
      classes: [
        mark,
        square === check && "check",
        [...pointedAt, ...hinted].includes(square) && "pointed",
        rings.includes(square) && "ringed",
        ...controllers.map((side) => `under-${side}`),
      ],
      isPressed: pressed.includes(square),
      canDrag: square in men,
      badges: Object.fromEntries(counts),
    };
  };
  const answers = memo.chosen.flatMap(({ from, to }) => (from && to ? [{ from, to, kind: "chosen" }] : []));
  const arrows = [...(pending ? [] : figure.arrows), ...answers, ...memo.drawn.filter(({ from, to }) => from !== to)];
  stageBoard.draw((figure === state.shown.example ? figure : scene).view === "black", lookOf, arrows);
  showLastMove();

  patch(element("near"), playerBar(scene.view));
  patch(element("far"), playerBar(scene.view === "white" ? "black" : "white"));
}
