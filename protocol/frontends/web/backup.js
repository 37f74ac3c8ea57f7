// What is on a screen outlasts Korol: the browser keeps a copy, and hands it back to a Korol that has started afresh.
// The course and an unfinished game need none, since the profile has them.
import { fetchScene, run } from "./actions.js";
import { upload } from "./files.js";
import { ask } from "./korol.js";
import { recall, remember, state } from "./state.js";
import { say } from "./words.js";

export async function backUp() {
  const { screen, untouched, game, sparring, view } = state.scene;
  if (untouched || screen === "learn" || (screen === "review" && game?.isAside)) return;
  if (screen === "play" && !sparring?.isOver) return remember(screen, null);
  const { result } = await ask(`export ${game?.moves.length ? "pgn" : "fen"}`);
  if (result) remember(screen, { text: result.text, ply: game?.ply, view });
}

/** Requires the scene of the screen that Korol is on. */
export async function restore() {
  const { screen, untouched, file } = state.scene;
  // The file that `korol web` was started with.
  if (file?.picked === 0) return void (await run("pick"));
  const kept = untouched && recall(screen);
  if (!kept || !(await upload(say("pasted"), new Blob([kept.text])))?.ok) return;
  if (kept.ply !== undefined) await run(`ply ${kept.ply}`);
  await fetchScene();
  if (state.scene.view !== kept.view) await run("flip");
  state.alerts = [{ text: say("restored") }];
}
