// Picking a piece up, and putting it down. Korol says which moves there are, and why not others.
import { drawing, make } from "../../boards/web/dom.js";
import { perform, run, seekHelp } from "./actions.js";
import { button, closing, showDialog } from "./controls.js";
import { lookAt } from "./looks.js";
import { redraw, state, tell } from "./state.js";
import { say } from "./words.js";

/** @import { Hand } from "../../boards/web/board.js" */
/** @import { Reply } from "./types.js" */

/** @typedef {{ word: string, from: string, to: string, isLegal: boolean }} Try */

/** @param {string | undefined} square */
export function hold(square) {
  Object.assign(state.memo, { held: square, looked: undefined });
  state.alerts = [];
  redraw();
}

export const letGo = () => hold(undefined);

export const adviceButton = () =>
  button(say("bestMove"), () => seekHelp("advise"), { disabled: state.scene.game?.hasEnded ?? true });

/**
 * The piece stands on its new square at once. Where Korol answers, its move waits until the eye can follow.
 * @param {string} command
 * @param {Try} tried
 * @param {(reply: Reply) => void} [after]
 */
export function makeMove(command, { from, to, isLegal }, after) {
  const { sparring, question } = state.scene;
  if (isLegal) state.pending = { from, to };
  redraw();
  const pause = new Promise((resolve) => setTimeout(resolve, isLegal && (sparring || question) ? 400 : 0));
  perform(async () => (await Promise.all([run(command), pause]))[0], after);
}

/** @param {Try} tried */
export const playMove = (tried) => makeMove(`move ${tried.word}`, tried);

/**
 * @param {object} habits
 * @param {(tried: Try) => void} habits.move
 * @param {(square: string) => void} [habits.look] For a square that is not picked up to be moved.
 * @param {boolean} [habits.looksAtAll] Even at a piece that may move.
 * @returns {Hand}
 */
export function mover({ move, look, looksAtAll }) {
  const { scene, memo } = state;
  const men = state.shown.board?.men ?? {};
  const movesTo = (/** @type {string} */ from, /** @type {string} */ to) =>
    scene.moves.filter((each) => each.from === from && each.to.includes(to));

  /** @param {string} square */
  const pickUp = (square) => {
    if (!looksAtAll && men[square]?.side === scene.turn) hold(square);
    else if (look) look(square);
    else tell(say("manFirst"));
  };

  /** @type {Hand["drop"]} */
  const drop = (from, to) => {
    if (!to) return;
    const choices = movesTo(from, to);
    const made = (/** @type {string} */ word) =>
      move({ word, from, to: choices[0]?.lands ?? to, isLegal: choices.length > 0 });
    if (choices.length <= 1) return made(choices[0]?.word ?? from + to);
    const buttons = choices.map(({ word, promotes = "" }, at) =>
      make(
        "button",
        {
          "aria-label": say(promotes),
          title: say(promotes),
          "data-focus": at === 0,
          onclick: closing(() => made(word)),
        },
        drawing(promotes),
      ),
    );
    showDialog(say("promoteTo"), make("div", { class: "promotions" }, ...buttons));
  };

  /** @param {string} square */
  const tap = (square) => {
    const { held } = memo;
    if (held === square) return letGo();
    if (!held || !men[held] || (!looksAtAll && men[held].side !== scene.turn)) return pickUp(square);
    // Whoever looks at one piece after another means to move only where that is marked.
    const isMeant = looksAtAll
      ? movesTo(held, square).some(({ to, lands }) => to.length === 1 || lands === square) ||
        memo.looked?.board?.marks.some((mark) => mark.square === square && mark.kind === "refused")
      : movesTo(held, square).length > 0 || men[square]?.side !== scene.turn;
    return isMeant || !men[square] ? drop(held, square) : pickUp(square);
  };
  return { tap, drop, lift: (square) => memo.held !== square && pickUp(square) };
}

/**
 * The hand of someone who looks at any piece, and moves for either side.
 * @param {boolean} wantsOutcomes
 */
export const explorer = (wantsOutcomes) =>
  mover({ move: playMove, look: (square) => lookAt(square, wantsOutcomes), looksAtAll: true });
