// The board in the browser: where the page starts, goes and ends.
import { element } from "../../boards/web/dom.js";
import { forgetActions, perform, run } from "./actions.js";
import { backUp, turnTo } from "./backup.js";
import { closeDialog } from "./controls.js";
import { draw } from "./draw.js";
import { showHelp } from "./help.js";
import { connect, stopWork } from "./korol.js";
import { keepHomework } from "./homework.js";
import { openLink } from "./links.js";
import { lookAhead } from "./looks.js";
import { findOutMore } from "./position.js";
import { reviewIfNew } from "./review.js";
import { listenForShortcuts } from "./shortcuts.js";
import { events, recall, state } from "./state.js";
import { showPresentMove } from "./steps.js";
import { given, say, speak } from "./words.js";
import { hasOwnEngine } from "./worker_port.js";

/** @import { Ending } from "./port.js" */

/** @type {Record<string, string | undefined>} The screen that each place in the address is on. */
const screenOfPlace = {
  "#position": "position",
  "#learn": "learn",
  "#exercise": "learn",
  "#play": "play",
  "#review": "review",
  "#retry": "review",
};

/** Without a place in the address, it is where Korol is. */
function followAddress() {
  closeDialog();
  stopWork();
  const { hash } = location;
  const screen = screenOfPlace[hash];
  const go = async () => {
    // Whatever is no place may be what is left of a link.
    if (hash && !screen) return openLink(hash);
    await turnTo(screen);
    if (hash === "#review" && state.scene.question) await run("mainline");
    return undefined;
  };
  perform(go, (linked) => {
    const { question, course } = state.scene;
    const place = linked ?? (!question ? state.scene.screen : course ? "exercise" : "retry");
    // So a link is opened once, and a reload keeps what has been done since.
    if (!screen && location.hash === hash) history.replaceState(null, "", `#${place}`);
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
  element("endedText").textContent = say(ending);
  element("reconnect").textContent = say(ending === "hasFailed" ? "restart" : "useHere");
  element("reconnect").hidden = ending === "hasStopped" || ending === "tooOld";
}

/** Without a choice, `korol web` has its own language, and the file the browser's. */
function wantedLanguage() {
  const browsers = hasOwnEngine ? navigator.languages.map((tag) => tag.split("-")[0]) : [];
  return [state.settings.language ?? "", ...browsers].find((code) => code in given.words);
}

/** A hosted board works offline from its second visit on. A browser that refuses that still has it online. */
function keepOffline() {
  if (document.querySelector("link[rel=manifest]")) navigator.serviceWorker?.register("offline.js").catch(() => {});
}

function start() {
  // Another tab may have gone on meanwhile.
  state.settings = recall("settings") ?? state.settings;
  const language = wantedLanguage();
  speak(language ?? document.documentElement.lang);
  showEnding();
  forgetActions();
  connect(showEnding);
  if (language) run(`setoption name Language value ${language}`);
  followAddress();
}

events.addEventListener("change", draw);
events.addEventListener("refused", () => (element("notice").hidden = false), { once: true });
events.addEventListener("scene", async () => {
  const { screen, question } = state.scene;
  showPresentMove();
  backUp();
  keepHomework();
  if (screen === "review") reviewIfNew();
  if (screen === "position" ? !state.settings.isEditing : screen === "review" && !question) await lookAhead();
  findOutMore();
});

addEventListener("hashchange", followAddress);
// A page that Back brings out of the browser's cache has lost its connection.
addEventListener("pageshow", (event) => event.persisted && location.reload());
element("help").onclick = () => showHelp();
element("stop").onclick = stopWork;
element("reconnect").onclick = start;
element("dismiss").onclick = () => (element("notice").hidden = true);
listenForShortcuts();
start();
keepOffline();
