// The little that the page knows by itself. Positions, games and progress are with Korol.
import { storageReady } from "../../boards/web/storage.js";

/** @import { Arrow } from "../../boards/web/board.js" */
/** @import { Reply, Scene, ScreenName, Side, Speech } from "./types.js" */

/**
 * @typedef {object} Memo What is going on in one position of one screen.
 * @property {string} stamp It tells that position from others.
 * @property {string} [held] The square that was tapped last.
 * @property {Speech} [looked] What Korol says of that square.
 * @property {Speech} [said] A hint or a verdict.
 * @property {{ word: string, from?: string, to?: string }[]} chosen For an answer.
 * @property {Arrow[]} drawn By the user. One that goes nowhere is a ring.
 * @property {boolean} [hasBegun] The topic's example has been seen.
 *
 * @typedef {object} Settings
 * @property {string} [language]
 * @property {string} [theme]
 * @property {string} [site] The address that links begin with.
 * @property {boolean} [isEditing]
 * @property {Side[]} [shaded]
 * @property {string} [person] The side to play against Korol.
 * @property {{ game: string, side: string }} [reviewed] The side whose moves are judged in the game of these moves.
 * @property {Partial<Record<ScreenName, Memo>>} [memos]
 */

/** @param {string} key */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`korol-${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * A private window may refuse, and then the board still works.
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether it is stored.
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`korol-${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

await storageReady;

export const state = {
  settings: /** @type {Settings} */ (recall("settings") ?? {}),
  scene: /** @type {Scene} */ ({}),
  /** The scene's board and sentences. */
  shown: /** @type {Speech} */ ({}),
  memo: /** @type {Memo} */ ({ stamp: "", chosen: [], drawn: [] }),
  /** Of the last thing that was done. */
  alerts: /** @type {{ text: string, isError?: boolean }[]} */ ([]),
  /** A move that is on the board already, while Korol thinks about it. */
  pending: /** @type {{ from: string, to: string } | undefined} */ (undefined),
};

/** @param {Reply} reply Of `scene`. A memo lasts as long as its position does. */
export function takeScene(reply) {
  const scene = /** @type {Scene} */ (reply.result);
  // An exercise that was just missed may be the next to be repeated.
  const { prompt, isAnswered, hasSlipped } = scene.question ?? {};
  const stamp = JSON.stringify([scene.fen, scene.game?.ply, scene.language, prompt, isAnswered, hasSlipped]);
  const memos = (state.settings.memos ??= {});
  const kept = memos[scene.screen];
  const memo = kept?.stamp === stamp ? kept : { stamp, chosen: [], drawn: [] };
  memos[scene.screen] = memo;
  Object.assign(state, { scene, shown: reply, memo });
}

/** Its "change" has the page drawn again, its "scene" tells of a new one, and "refused" of progress that is not stored. */
export const events = new EventTarget();

export const redraw = () => void events.dispatchEvent(new Event("change"));

/**
 * @param {string} text
 * @param {boolean} [isError]
 */
export function tell(text, isError) {
  state.alerts = [{ text, isError }];
  redraw();
}
