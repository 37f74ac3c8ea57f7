// Doing something: its commands go to Korol, and then the new scene is drawn. Things are done one after another.
import { element } from "../../boards/web/dom.js";
import { ask, stopWork } from "./korol.js";
import { events, redraw, state, takeScene } from "./state.js";

/** @import { Reply } from "./types.js" */

/** @type {Promise<unknown>} */
let lastAction = Promise.resolve();
let actionsWaiting = 0;

export const isActing = () => actionsWaiting > 0;

/** For a new connection: what waited for the old one will never end. */
export function forgetActions() {
  lastAction = Promise.resolve();
  actionsWaiting = 0;
}

/**
 * Stops at the first that fails, and gives the last reply.
 * @param {string[]} commands
 */
export async function run(...commands) {
  /** @type {Reply} */
  let reply = { ok: true, notes: [] };
  for (const command of commands) {
    reply = await ask(command);
    state.alerts.push(...reply.notes.map((text) => ({ text })));
    if (!reply.error) continue;
    state.alerts.push({ text: reply.error.message, isError: reply.error.cause !== "stopped" });
    break;
  }
  return reply;
}

export async function fetchScene() {
  takeScene(await run("scene"));
}

/**
 * @template Result
 * @param {() => Promise<Result>} work
 * @param {(result: Result) => void} [after] It sees the new scene before that is drawn.
 */
export function perform(work, after) {
  ++actionsWaiting;
  element("page").ariaBusy = "true";
  const action = async () => {
    state.alerts = [];
    const result = await work();
    await fetchScene();
    after?.(result);
  };
  const finish = () => {
    state.pending = undefined;
    element("page").ariaBusy = String(--actionsWaiting > 0);
    redraw();
    if (!isActing()) events.dispatchEvent(new Event("scene"));
  };
  lastAction = lastAction.then(action).finally(finish).catch(reportError);
}

/** @param {string[]} commands */
export const act = (...commands) => perform(() => run(...commands));

/**
 * Goes to another part of the page, so that Back returns.
 * @param {string} place
 * @param {string[]} commands They bring Korol to the screen of that place. If they fail, the page stays.
 */
export function goTo(place, ...commands) {
  stopWork();
  perform(
    () => run(...commands),
    ({ ok }) => {
      if (ok && location.hash !== `#${place}`) history.pushState(null, "", `#${place}`);
      scrollTo(0, 0);
    },
  );
}

/** @param {"hint" | "advise"} command */
export function seekHelp(command) {
  perform(
    () => run(command),
    (reply) =>
      reply.ok &&
      Object.assign(state.memo, {
        said: { ...reply, tone: command === "hint" ? "hint" : undefined },
        held: undefined,
        looked: undefined,
      }),
  );
}
