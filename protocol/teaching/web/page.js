// The interactive lesson: one exercise after another, and the score.
import { element } from "../../boards/web/dom.js";
import { storageReady } from "../../boards/web/storage.js";
import { Attempt } from "./attempt.js";
import { lesson, say } from "./lesson.js";
import { changeProgress, freshProgress, loadProgress, progress, showTrack } from "./progress.js";
import { showResult } from "./result.js";
import { bringUp, fitToScreen, turnsOn } from "./screen.js";

/** @param {boolean} isAsking */
function askToRestart(isAsking) {
  element("asking").hidden = !isAsking;
  element("restart").hidden = isAsking;
  element(isAsking ? "keep" : "restart").focus();
}

function showEnd() {
  askToRestart(false);
  element("score").textContent = say("score", progress.right.length, lesson.exercises.length);
  element("praise").textContent = say(progress.wrong.length === 0 ? "allRight" : "someWrong");
  element("retry").hidden = progress.wrong.length === 0;
  showResult();
  showTrack();
}

function goOn() {
  loadProgress();
  const isOver = progress.waiting.length === 0;
  element("exercise").hidden = isOver;
  element("end").hidden = !isOver;
  if (isOver) showEnd();
  else new Attempt(progress.waiting[0]);
  fitToScreen();
  scrollTo(0, 0);
  if (!isOver) bringUp("frame");
  element(isOver ? "score" : "prompt").focus({ preventScroll: true });
}

for (const labelled of document.querySelectorAll("[data-say]")) {
  labelled.textContent = say(labelled.getAttribute("data-say") ?? "");
}
turnsOn("next", goOn);
turnsOn("retry", () => {
  changeProgress((latest) => ({ ...latest, waiting: [...latest.waiting, ...latest.wrong], wrong: [] }));
  goOn();
});
turnsOn("restart", () => askToRestart(true));
turnsOn("keep", () => askToRestart(false));
turnsOn("wipe", () => {
  changeProgress(({ pupil }) => ({ ...freshProgress(), pupil }));
  goOn();
});
// A phone's address bar changes the height as it scrolls away, and the board is not to jump then.
let fittedWidth = innerWidth;
addEventListener("resize", () => {
  if (fittedWidth !== innerWidth) fitToScreen();
  fittedWidth = innerWidth;
});
// A rule that the pupil opens is shown whole.
element("topic").onclick = () => element("introduction").style.removeProperty("--room");
element("plain").remove();
storageReady.then(goOn);
