// Opening and pasting. Korol reads every format, but only the browser touches the disk.
import { make } from "../../boards/web/dom.js";
import { act, perform } from "./actions.js";
import { backUpFile, turnTo } from "./backup.js";
import { button, closeDialog, closing, iconButton, once, row, showDialog } from "./controls.js";
import { fileChooser } from "./device.js";
import { ask } from "./korol.js";
import { linkIn } from "./link_format.js";
import { state } from "./state.js";
import { upload, uploadAndPick } from "./upload.js";
import { say } from "./words.js";

/**
 * It goes to the present screen, if that is one for files.
 * @param {() => Promise<{ ok: boolean }>} read
 * @param {(ok: boolean) => void} [after]
 */
function takeIn(read, after) {
  const place = state.scene.screen === "review" ? "review" : "position";
  if (location.hash !== `#${place}`) history.pushState(null, "", `#${place}`);
  perform(
    async () => {
      await turnTo(place);
      state.alerts = [];
      return read();
    },
    ({ ok }) => {
      if (ok && place === "position") state.settings.isEditing = false;
      after?.(ok);
    },
  );
}

/**
 * @param {string} name
 * @param {Blob} contents
 */
export function openFile(name, contents) {
  takeIn(
    () => uploadAndPick(name, contents),
    (ok) => ok && backUpFile(name, contents),
  );
}

/**
 * @param {string} text
 * @param {(ok: boolean) => void} [after]
 */
export function openText(text, after) {
  const link = linkIn(text);
  if (link) location.hash = link;
  else takeIn(() => upload("paste", new Blob([text])), after);
}

const chooseFile = fileChooser("chooser", (file) => openFile(file.name, file));

function showPasteDialog() {
  const box = /** @type {HTMLTextAreaElement} */ (
    make("textarea", { rows: 7, spellcheck: "false", "data-focus": true })
  );
  const cause = make("p", { role: "alert", class: "error" });
  // What cannot be read stays in the box, to be mended.
  const use = () =>
    openText(box.value, (ok) => (ok ? closeDialog() : (cause.textContent = state.alerts.splice(0).at(-1)?.text ?? "")));
  showDialog(
    say("paste"),
    make("label", {}, say("pasteHere"), box),
    cause,
    row(button(say("useIt"), once(use), { class: "main" })),
  );
}

/** @param {boolean} [isMain] */
export const openButtons = (isMain) => [
  button(say("open"), chooseFile, { class: isMain && "main" }),
  button(say("paste"), showPasteDialog),
];

/** @param {number} number */
export const pickRecord = (number) => act(`pick ${number}`);

async function showRecords() {
  const { file } = state.scene;
  const { result } = await ask("records");
  if (!file || !result) return;
  const records = /** @type {string[]} */ (result.titles).map((title, at) =>
    button(
      title,
      closing(() => pickRecord(at + 1)),
      { "data-focus": at + 1 === file.picked, "aria-current": at + 1 === file.picked && "true" },
    ),
  );
  showDialog(file.name, make("div", { class: "records" }, ...records));
}

/** For a file of several records. */
export function recordChooser() {
  const { file } = state.scene;
  if (!file || file.count < 2) return undefined;
  /** @type {(name: Parameters<iconButton>[0], number: number) => HTMLElement} */
  const neighbour = (name, number) =>
    iconButton(name, () => pickRecord(number), { disabled: number < 1 || number > file.count });
  return row(
    button(`${file.picked} / ${file.count} · ${file.name}`, showRecords, {
      class: "clipped",
      "aria-haspopup": "dialog",
    }),
    neighbour("previousRecord", file.picked - 1),
    neighbour("nextRecord", file.picked + 1),
  );
}
