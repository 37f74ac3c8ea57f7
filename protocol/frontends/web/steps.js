// A game's moves, and stepping through them.
import { make } from "../../boards/web/dom.js";
import { act, perform, run } from "./actions.js";
import { button, iconButton, once, row } from "./controls.js";
import { state } from "./state.js";
import { say } from "./words.js";

/** @param {(ply: number) => number} where It is asked in its turn, so that quick steps add up. */
export function stepTo(where) {
  perform(async () => {
    const { game } = state.scene;
    if (game) await run(`ply ${Math.max(0, Math.min(where(game.ply), game.moves.length))}`);
  });
}

/** @type {Record<string, (ply: number) => number>} */
export const stepsByKey = {
  Home: () => 0,
  ArrowLeft: (ply) => ply - 1,
  ArrowRight: (ply) => ply + 1,
  End: () => Infinity,
};

export const flipButton = () => iconButton("flip", () => act("flip"));

export function stepButtons() {
  const { ply = 0, moves = [] } = state.scene.game ?? {};
  /** @type {(name: Parameters<iconButton>[0], key: string, isAtEnd: boolean) => HTMLElement} */
  const step = (name, key, isAtEnd) =>
    iconButton(name, () => stepTo(stepsByKey[key]), { "aria-disabled": String(isAtEnd) });
  return [
    step("firstMove", "Home", ply === 0),
    step("previousMove", "ArrowLeft", ply === 0),
    step("nextMove", "ArrowRight", ply === moves.length),
    step("lastMove", "End", ply === moves.length),
  ];
}

export const isAside = () => state.scene.game?.fork !== undefined;

/** @param {HTMLElement[]} others */
export const wayBack = (...others) =>
  isAside() &&
  row(
    button(
      say("backToGame"),
      once(() => act("mainline")),
      { class: "main" },
    ),
    ...others,
  );

/**
 * @param {number} ply
 * @param {boolean} isNear Only those are stops for the Tab key.
 */
const variationsAt = (ply, isNear) =>
  (state.scene.game?.variations ?? []).flatMap((line, at) => {
    if (line.ply !== ply) return [];
    const follow = once(() => act(`variation ${at + 1}`));
    return [button(line.text, follow, { class: "variation", tabindex: isNear ? 0 : -1 })];
  });

/** A mistake leads to the position before it, where it is explained. */
export function moveList() {
  const { game, review, sparring } = state.scene;
  if (!game?.moves.length) return undefined;
  const mistakes = new Map(review?.mistakes.map((mistake) => [mistake.ply, mistake]));
  const present = mistakes.has(game.ply) ? game.ply : game.ply - 1;
  const items = game.moves.flatMap(({ number, side, text }, ply) => {
    const mistake = mistakes.get(ply);
    const attributes = {
      class: [side, mistake?.grade, ply >= (game.fork ?? Infinity) && "aside", sparring && ply > present && "undone"]
        .filter(Boolean)
        .join(" "),
      title: mistake?.title,
      "aria-current": ply === present && "step",
      tabindex: ply === Math.max(present, 0) ? 0 : -1,
    };
    const beginsRow =
      side === "white" || ply === 0 || ply === game.fork || game.variations.some((line) => line.ply === ply - 1);
    return [
      ply === game.fork && make("b", { class: "aside" }, say("sideLine")),
      beginsRow && make("span", {}, `${number}.`),
      button(text + (mistake?.sign ?? ""), () => stepTo(() => (mistake ? ply : ply + 1)), attributes),
      ...variationsAt(ply, ply === game.ply || ply === present),
    ];
  });
  const list = make("div", { id: "moves", "data-key": "moves", role: "group", "aria-label": say("moves") });
  // A very long game has more of them than a call can take.
  for (const item of [...items, game.result !== "*" && make("b", {}, game.result)]) if (item) list.append(item);
  return list;
}

/** Scrolls the list alone, since the board must stay in view. */
export function showPresentMove() {
  const list = document.getElementById("moves");
  const present = /** @type {HTMLElement | null | undefined} */ (list?.querySelector("[aria-current]"));
  list?.scrollTo({ top: present ? present.offsetTop - (list.clientHeight - present.offsetHeight) / 2 : 0 });
  if (list?.contains(document.activeElement)) present?.focus({ preventScroll: true });
}
