// Opening a link.
import { run } from "./actions.js";
import { showFrom, turnTo } from "./backup.js";
import { openHomework } from "./homework.js";
import { readLink } from "./link_format.js";
import { state } from "./state.js";
import { uploadAndPick } from "./upload.js";
import { say } from "./words.js";

/**
 * @param {string} hash
 * @returns {Promise<string | undefined>} The place in the page that it has led to.
 */
export async function openLink(hash) {
  const link = await readLink(hash);
  if (typeof link === "string") {
    await turnTo();
    state.alerts = [{ text: say(link), isError: true }];
    return undefined;
  }
  const screen = { position: "position", game: "review", lesson: "learn" }[link.kind];
  await turnTo(screen);
  state.alerts = [];
  if (link.kind === "lesson") return (await openHomework(link.content)) ? "exercise" : screen;
  const { text, ply, line = [], view } = link.content;
  if (!(await uploadAndPick("korol", new Blob([text]))).ok) return screen;
  if (screen === "position") state.settings.isEditing = false;
  if (ply !== undefined) await run(`ply ${ply}`, ...line.map((move) => `move ${move}`));
  await showFrom(view === "black" ? "black" : "white");
  return screen;
}
