// What is on a screen outlasts Korol: the browser keeps a copy, and hands it back to a Korol that has started afresh.
// The course and an unfinished game need none, since the profile has them.
import { fetchScene, run } from "./actions.js";
import { ask } from "./korol.js";
import { recall, remember, state } from "./state.js";
import { upload } from "./upload.js";
import { say } from "./words.js";

/** @import { Game } from "./types.js" */

/** @param {Game} game From its record to its present place. */
function stepsTo({ fork, moves, ply }) {
  const sideLine = fork === undefined ? [] : [`ply ${fork}`, ...moves.slice(fork).map(({ word }) => `move ${word}`)];
  return [...sideLine, `ply ${ply}`];
}

export async function backUp() {
  const { screen, untouched, game, sparring, view, file } = state.scene;
  if (untouched || screen === "learn") return;
  if (screen === "play" && !sparring?.isOver) return remember(screen, null);
  const text = (await ask(`export ${game?.moves.length ? "pgn" : "fen"}`)).result?.text;
  if (text) remember(screen, { text, steps: game ? stepsTo(game) : [], view, file });
}

/**
 * The browser has room only for a small one.
 * @param {string} name
 * @param {Blob} contents
 */
export async function backUpFile(name, contents) {
  const key = `${state.scene.screen}-file`;
  const bytes = contents.size <= 1 << 18 && [...new Uint8Array(await contents.arrayBuffer())];
  remember(key, bytes ? { name, bytes } : null);
}

/**
 * @param {string} screen
 * @param {{ name: string, picked: number }} file
 */
async function reopen(screen, { name, picked }) {
  const kept = recall(`${screen}-file`);
  return (
    kept?.name === name &&
    (await upload(`open ${name}`, new Blob([new Uint8Array(kept.bytes)]))).ok &&
    (await run(`pick ${picked}`)).ok
  );
}

/** @param {string} [wanted] Without one, it is the screen that Korol is on. */
export async function turnTo(wanted) {
  if (wanted) await run(`screen ${wanted}`);
  await fetchScene();
  const { screen, untouched, file } = state.scene;
  // The file that `korol web` was started with.
  if (file?.picked === 0) return void (await run("pick"));
  const kept = untouched && recall(screen);
  if (!kept) return;
  const hasFile = !(kept.file?.count > 1) || (await reopen(screen, kept.file));
  if (!(await upload("paste", new Blob([kept.text]))).ok) return;
  await run(...kept.steps);
  await fetchScene();
  if (state.scene.view !== kept.view) await run("flip");
  state.alerts = [{ text: hasFile ? say("restored") : say("restoredInPart", kept.file.name) }];
}
