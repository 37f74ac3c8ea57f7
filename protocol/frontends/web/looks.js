// What Korol says of a square that is tapped.
import { isActing } from "./actions.js";
import { ask } from "./korol.js";
import { redraw, state } from "./state.js";

/** @import { Memo } from "./state.js" */
/** @import { Reply } from "./types.js" */

/** @type {WeakMap<Memo, Map<string, Reply>>} By square. */
const looksAhead = new WeakMap();

/** Asks about each piece before it is tapped, so that a tap waits for nothing, not even for an ending to be solved. */
export async function lookAhead() {
  const { memo, shown } = state;
  if (looksAhead.has(memo)) return;
  const looks = new Map();
  looksAhead.set(memo, looks);
  for (const square of Object.keys(shown.board?.men ?? {})) {
    if (isActing() || state.memo !== memo) return void looksAhead.delete(memo);
    looks.set(square, await ask(`look ${square}`));
  }
}

/**
 * The outcomes come second, since an ending may have to be solved for them.
 * @param {string} square
 * @param {boolean} wantsOutcomes
 */
export async function lookAt(square, wantsOutcomes) {
  const { memo, scene } = state;
  memo.held = square;
  /** @param {Reply} reply */
  const show = (reply) => {
    if (state.memo !== memo || memo.held !== square || !reply.ok) return;
    memo.looked = reply;
    state.alerts = reply.notes.map((text) => ({ text }));
    redraw();
  };
  const known = looksAhead.get(memo)?.get(square);
  // Korol may be about to have another position.
  if (!known && isActing()) return;
  show(known ?? (await ask(`look ${square}`)));
  if (wantsOutcomes && scene.isEnding && !isActing()) show(await ask(`look ${square} outcome`));
}
