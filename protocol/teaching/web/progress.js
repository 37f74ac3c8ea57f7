// Progress. A private window or a preview may refuse to store it, and then the lesson still works.
import { element, make } from "../../boards/web/dom.js";
import { lesson } from "./lesson.js";

/** @import { Progress } from "./lesson.js" */

const storageKey = `korol-lesson-${lesson.id}`;

/** @returns {Progress} */
export const freshProgress = () => ({
  waiting: [...lesson.exercises.keys()],
  right: [],
  wrong: [],
  missed: [],
  pupil: lesson.pupil,
});

export let progress = freshProgress();
let canStore = true;

/** Another tab may have gone on meanwhile, so each change starts from what is stored. */
export function loadProgress() {
  try {
    const {
      waiting,
      right,
      wrong,
      missed = wrong,
      pupil = lesson.pupil,
    } = JSON.parse(localStorage.getItem(storageKey) ?? "");
    const places = [...waiting, ...right, ...wrong].sort((a, b) => a - b);
    if (canStore && places.join() === freshProgress().waiting.join()) {
      progress = { waiting, right, wrong, missed: [...missed], pupil: String(pupil) };
    }
  } catch {
    // There is none, or it is damaged.
  }
}

/** @param {(latest: Progress) => Progress} change */
export function changeProgress(change) {
  loadProgress();
  progress = change(progress);
  try {
    localStorage.setItem(storageKey, JSON.stringify(progress));
  } catch {
    canStore = false;
  }
}

/**
 * Only the first answer counts, in whichever tab it was given.
 * @param {number} place
 * @param {"right" | "wrong"} result
 */
export function noteAnswer(place, result) {
  changeProgress((latest) => {
    if (!latest.waiting.includes(place)) return latest;
    const waiting = latest.waiting.filter((other) => other !== place);
    const missed = result === "wrong" ? [...new Set([...latest.missed, place])] : latest.missed;
    return { ...latest, waiting, missed, [result]: [...latest[result], place] };
  });
}

/**
 * A hint has named the move.
 * @param {number} place
 */
export function noteHelp(place) {
  changeProgress((latest) =>
    latest.waiting.includes(place) ? { ...latest, missed: [...new Set([...latest.missed, place])] } : latest,
  );
}

/** @param {number} [present] */
export function showTrack(present) {
  const steps = lesson.exercises.map((_, place) => {
    const mark = progress.right.includes(place) ? "right" : progress.wrong.includes(place) ? "wrong" : "";
    return make("span", { class: `${mark} ${place === present ? "present" : ""}` });
  });
  element("track").style.setProperty("--steps", String(steps.length));
  element("track").replaceChildren(...steps);
}
