// The board in the browser: where the page starts, goes and ends, and the keys that work all over it.
import { element } from "../../boards/web/dom.js";
import { act, forgetActions, isActing, perform, run } from "./actions.js";
import { backUp, turnTo } from "./backup.js";
import { closeDialog } from "./controls.js";
import { draw } from "./draw.js";
import { openFile, openText } from "./files.js";
import { showHelp } from "./help.js";
import { connect, stopWork } from "./korol.js";
import { lookAhead } from "./looks.js";
import { letGo } from "./mover.js";
import { findOutMore } from "./position.js";
import { reviewIfNew } from "./review.js";
import { events, recall, state } from "./state.js";
import { showPresentMove, stepTo, stepsByKey } from "./steps.js";
import { given, say, speak } from "./words.js";

/** @import { Ending } from "./port.js" */

/** @type {Record<string, string | undefined>} The screen that each place in the address is on. */
const screenOfPlace = { "#position": "position", "#learn": "learn", "#exercise": "learn", "#play": "play", "#review": "review", "#retry": "review" };

/** Without a place in the address, it is where Korol is. */
function followAddress() {
  closeDialog();
  stopWork();
  const screen = screenOfPlace[location.hash];
  const go = async () => {
    await turnTo(screen);
    if (location.hash === "#review" && state.scene.question) await run("mainline");
  };
  perform(go, () => {
    const { question, course } = state.scene;
    if (!screen) history.replaceState(null, "", `#${!question ? state.scene.screen : course ? "exercise" : "retry"}`);
    speak(state.scene.language);
    scrollTo(0, 0);
  });
}

/** @param {Ending} [ending] */
function showEnding(ending) {
  element("ended").hidden = !ending;
  for (const id of ["top", "page"]) element(id).inert = Boolean(ending);
  if (!ending) return;
  closeDialog();
  element("endedText").textContent = say(ending === "stopped" ? "hasStopped" : "inOtherTab");
  element("reconnect").hidden = ending === "stopped";
}

function start() {
  // Another tab may have gone on meanwhile.
  state.settings = recall("settings") ?? state.settings;
  const { language = "" } = state.settings;
  speak(language in given.words ? language : document.documentElement.lang);
  showEnding();
  forgetActions();
  connect(showEnding);
  if (language in given.words) run(`setoption name Language value ${language}`);
  followAddress();
}

/** @param {Event} event */
const isForPage = ({ target, defaultPrevented }) =>
  !defaultPrevented && element("ended").hidden && !element("page").hidden && !(target instanceof Element && target.closest("dialog, input"));

events.addEventListener("change", draw);
events.addEventListener("scene", async () => {
  const { screen, question } = state.scene;
  showPresentMove();
  backUp();
  if (screen === "review") reviewIfNew();
  if (screen === "position" ? !state.settings.isEditing : screen === "review" && !question) await lookAhead();
  findOutMore();
});

addEventListener("keydown", (event) => {
  if (!isForPage(event) || event.ctrlKey || event.altKey || event.metaKey) return;
  const { file, game, question, screen } = state.scene;
  if (event.key === "Escape") letGo();
  if (event.code === "KeyF" && !event.repeat) act("flip");
  const record = (file?.picked ?? 0) + ({ ArrowUp: -1, ArrowDown: 1 }[event.key] ?? NaN);
  if (file && record >= 1 && record <= file.count && !question && !isActing()) {
    event.preventDefault();
    act(`pick ${record}`);
  }
  if (!(event.key in stepsByKey) || !game?.moves.length || question || screen === "learn") return;
  event.preventDefault();
  stepTo(stepsByKey[event.key]);
});
document.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text");
  if (text && isForPage(event)) openText(text);
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const [file] = event.dataTransfer?.files ?? [];
  if (file && isForPage(event)) openFile(file.name, file);
  if (file) event.preventDefault();
});
addEventListener("hashchange", followAddress);
// A page that Back brings out of the browser's cache has lost its connection.
addEventListener("pageshow", (event) => event.persisted && location.reload());
element("help").onclick = () => showHelp();
element("stop").onclick = stopWork;
element("reconnect").onclick = start;
start();
