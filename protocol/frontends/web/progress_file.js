// The profile as a file, to keep or to take to another device.
import { perform, run } from "./actions.js";
import { askFirst, button, faint, once, row } from "./controls.js";
import { download, fileChooser } from "./device.js";
import { forgetHomework } from "./homework.js";
import { state } from "./state.js";
import { upload } from "./upload.js";
import { say } from "./words.js";

function saveProgress() {
  perform(
    () => run("saveprogress"),
    ({ result }) => result && state.alerts.push({ text: download("korol-progress.json", result.text) }),
  );
}

/** @param {File} file */
function openProgress(file) {
  const replace = () =>
    perform(
      () => upload("openprogress", file),
      ({ ok }) => {
        if (!ok) return;
        forgetHomework();
        state.alerts.unshift({ text: say("progressOpened", file.name) });
      },
    );
  if (state.scene.course?.isBlank) replace();
  else askFirst(say("sureToReplace", file.name), say("replace"), replace);
}

const chooseProgress = fileChooser("progressChooser", openProgress);

export const progressPart = () => [
  faint(say("aboutProgress")),
  row(button(say("saveProgress"), once(saveProgress)), button(say("openProgress"), chooseProgress)),
];
