// Opening, pasting and saving. Korol reads and writes every format, but only the browser touches the disk.
import { element, make } from "../../boards/web/dom.js";
import { act, perform, run } from "./actions.js";
import { button, closing, faint, iconButton, row, showDialog } from "./controls.js";
import { ask } from "./korol.js";
import { state, tell } from "./state.js";
import { given, say } from "./words.js";

const hexDigits = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

/**
 * @param {string} name
 * @param {Blob} contents
 */
export async function upload(name, contents) {
  // As digits, it has to fit into a line.
  const part = 1 << 18;
  for (let at = 0; at === 0 || at < contents.size; at += part) {
    const bytes = await contents.slice(at, at + part).arrayBuffer().catch(() => undefined);
    if (!bytes) return void state.alerts.push({ text: say("cannotRead", name), isError: true });
    await run(`upload ${at} ${Array.from(new Uint8Array(bytes), (byte) => hexDigits[byte]).join("")}`);
  }
  return run(`open ${name}`, "pick");
}

/**
 * It goes to the present screen, if that is one for files.
 * @param {string} name
 * @param {Blob} contents
 */
export function openFile(name, contents) {
  if (contents.size > given.mostBytes) return tell(say("tooLarge"), true);
  const place = state.scene.screen === "review" ? "review" : "position";
  if (state.scene.screen !== place) history.pushState(null, "", `#${place}`);
  if (place === "review") state.settings.reviewed = "";
  else state.settings.isEditing = false;
  perform(() => run(`screen ${place}`).then(() => upload(name, contents)));
}

/** @param {string} text */
export const openText = (text) => openFile(say("pasted"), new Blob([text]));

const fileChooser = /** @type {HTMLInputElement} */ (element("chooser"));
fileChooser.onchange = () => {
  const [file] = fileChooser.files ?? [];
  if (file) openFile(file.name, file);
  fileChooser.value = "";
};

function showPasteDialog() {
  const box = /** @type {HTMLTextAreaElement} */ (make("textarea", { rows: 7, spellcheck: "false", "data-focus": true }));
  const use = button(say("useIt"), closing(() => openText(box.value)), { class: "main" });
  showDialog(say("paste"), make("label", {}, say("pasteHere"), box), row(use));
}

function showSaveDialog() {
  const usual = state.scene.game?.moves.length ? "pgn" : "kpos";
  const title = /** @type {HTMLInputElement} */ (make("input", { maxlength: 200, "data-focus": true }));
  const format = /** @type {HTMLSelectElement} */ (make("select", {}, ...given.formats.map((name) => make("option", { selected: name === usual }, name))));
  const preview = make("pre", { tabindex: 0, role: "group", "aria-label": say("save") });
  const outcome = make("p", { role: "status" });

  const exported = async () => {
    const { result, notes, error } = await ask(`export ${format.value} ${title.value.trim() && `title ${title.value}`}`);
    preview.textContent = result?.text ?? "";
    outcome.textContent = error?.message ?? notes.join(" ");
    return /** @type {string | undefined} */ (result?.text);
  };
  const download = async () => {
    const text = await exported();
    if (!text) return;
    const name = `${title.value.trim() || "korol"}.${format.value}`;
    const address = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    make("a", { href: address, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(address), 60_000);
    outcome.append(` ${say("saved", name)}`);
  };
  const copy = () =>
    navigator.clipboard.writeText(preview.textContent ?? "").then(() => "copied", () => "cannotCopy").then((key) => (outcome.textContent = say(key)));

  title.oninput = format.onchange = exported;
  showDialog(
    say("save"),
    make("label", {}, say("title"), title),
    make("label", {}, say("format"), format),
    faint(say("formats")),
    preview,
    row(button(say("copy"), copy), button(say("download"), download, { class: "main" })),
    outcome,
  );
  exported();
}

/** @param {boolean} [mayLead] Opening is the thing to do. */
export const fileButtons = (mayLead) => [
  button(say("open"), () => fileChooser.click(), { class: mayLead && "main" }),
  button(say("paste"), showPasteDialog),
  !mayLead && button(say("save"), showSaveDialog),
];

async function showRecords() {
  const { file } = state.scene;
  const { result } = await ask("records");
  if (!file || !result) return;
  const records = /** @type {string[]} */ (result.titles).map((title, at) =>
    button(title, closing(() => act(`pick ${at + 1}`)), { "data-focus": at + 1 === file.picked, "aria-current": at + 1 === file.picked && "true" }),
  );
  showDialog(file.name, make("div", { class: "records" }, ...records));
}

/** For a file of several records. */
export function recordChooser() {
  const { file } = state.scene;
  if (!file || file.count < 2) return undefined;
  /** @type {(name: Parameters<iconButton>[0], number: number) => HTMLElement} */
  const neighbour = (name, number) => iconButton(name, () => act(`pick ${number}`), { disabled: number < 1 || number > file.count });
  return row(
    button(`${file.picked} / ${file.count} · ${file.name}`, showRecords, { class: "clipped", "aria-haspopup": "dialog" }),
    neighbour("previousRecord", file.picked - 1),
    neighbour("nextRecord", file.picked + 1),
  );
}
