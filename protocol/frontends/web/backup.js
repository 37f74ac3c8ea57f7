// What is on a screen outlasts Korol: the browser keeps a copy, and hands it back to a Korol that has started afresh.
// An exercise is kept as its bookmark. Progress and an unfinished game need no copy, since the profile has them.
import { fetchScene, run } from "./actions.js";
import { ask } from "./korol.js";
import { recall, remember, state } from "./state.js";
import { upload, uploadAndPick } from "./upload.js";
import { say } from "./words.js";

/** @import { Game } from "./types.js" */

/** The browser's room is small, and the profile may need some of it. */
const largestBackup = 1 << 18;

/** @param {Game} game From its record to its present place. */
function stepsTo({ fork, moves, ply }) {
  const sideLine = fork === undefined ? [] : [`ply ${fork}`, ...moves.slice(fork).map(({ word }) => `move ${word}`)];
  return [...sideLine, `ply ${ply}`];
}

/** The present game, or else the position, as a file. */
export async function recordText(title = state.scene.file?.title) {
  const form = state.scene.game?.moves.length ? "pgn" : title ? "kpos" : "fen";
  return /** @type {string | undefined} */ (
    (await ask(`export ${form} ${title ? `title ${title}` : ""}`)).result?.text
  );
}

export async function backUp() {
  const { screen, untouched, game, sparring, view, file, question } = state.scene;
  const bookmark = question?.bookmark;
  if (untouched) return;
  if (screen === "learn") return void remember(screen, bookmark ? { bookmark, view } : null);
  if (screen === "play" && !sparring?.isOver) return void remember(screen, null);
  const text = await recordText();
  if (!text) return;
  const copy = { text, steps: game ? stepsTo(game) : [], bookmark, view, file };
  // An older copy would pass for this one.
  if (text.length > largestBackup || !remember(screen, copy)) remember(screen, null);
}

/**
 * @param {string} name
 * @param {Blob} contents
 */
export async function backUpFile(name, contents) {
  const key = `${state.scene.screen}-file`;
  const bytes = contents.size <= largestBackup && [...new Uint8Array(await contents.arrayBuffer())];
  remember(key, bytes ? { name, bytes } : null);
}

/**
 * @param {string} screen
 * @param {{ name: string, picked: number }} file
 */
async function reopen(screen, { name, picked }) {
  const kept = recall(`${screen}-file`);
  return kept?.name === name && (await uploadAndPick(name, new Blob([new Uint8Array(kept.bytes)]), picked)).ok;
}

/** @param {string} view The side at the bottom. */
export async function showFrom(view) {
  await fetchScene();
  if (state.scene.view !== view) await run("flip");
}

/**
 * @param {string} screen
 * @param {any} kept What `backUp` has stored of it.
 */
async function bringBack(screen, kept) {
  // What cannot be set again leaves the course on the screen, and needs no word.
  if (screen === "learn") return void ((await ask(kept.bookmark)).ok && (await showFrom(kept.view)));
  const hasFile = !(kept.file?.count > 1) || (await reopen(screen, kept.file));
  const record = new Blob([kept.text]);
  // Only a file shows its title.
  const isTitled = kept.file?.count === 1 && kept.file.title;
  if (!(await (isTitled ? uploadAndPick("korol", record) : upload("paste", record))).ok) return;
  await run(...kept.steps);
  if (kept.bookmark) await ask(kept.bookmark);
  await showFrom(kept.view);
  state.alerts = [{ text: hasFile ? say("restored") : say("restoredInPart", kept.file.name) }];
}

/** @param {string} [wanted] Without one, it is the screen that Korol is on. */
export async function turnTo(wanted) {
  const memos = { ...state.settings.memos };
  if (wanted) await run(`screen ${wanted}`);
  await fetchScene();
  const { screen, untouched, file } = state.scene;
  // The file that `korol web` was started with.
  if (file?.picked === 0) return void (await run("pick"));
  const kept = untouched && recall(screen);
  if (!kept) return;
  await bringBack(screen, kept);
  // The positions on the way have pushed aside what was chosen and drawn.
  state.settings.memos = memos;
}
