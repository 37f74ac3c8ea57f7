// Saving the position or the game, and gathering positions into a lesson.
import { make } from "../../boards/web/dom.js";
import { askFirst, button, closing, faint, field, once, row, showDialog } from "./controls.js";
import { copyText, download } from "./device.js";
import { openFile } from "./files.js";
import { ask } from "./korol.js";
import { patch } from "./patch.js";
import { recall, remember, state } from "./state.js";
import { given, say } from "./words.js";

/** @type {string[]} Files of Korol's own format, which may simply be joined. */
let lessonFiles = [];

const askToEmptyLesson = () =>
  askFirst(say("sureToEmpty"), say("emptyLesson"), () => remember("lesson", (lessonFiles = [])));

/**
 * @param {() => Promise<string | undefined>} present The position as such a file.
 * @param {HTMLElement} outcome
 */
function lessonPart(present, outcome) {
  lessonFiles = recall("lesson") ?? lessonFiles;
  const part = make("div", { class: "form" });
  const keep = (/** @type {string[]} */ files) => {
    remember("lesson", (lessonFiles = files));
    drawPart();
  };
  const add = async () => {
    const text = await present();
    if (text) keep([...lessonFiles, text]);
  };
  const drawPart = () => {
    const [name, text] = ["lesson.kpos", lessonFiles.join("\n")];
    const uses = [
      button(say("saveLesson"), () => (outcome.textContent = download(name, text))),
      button(
        say("showLesson"),
        closing(() => openFile(name, new Blob([text]))),
      ),
      button(
        say("removeLast"),
        once(() => keep(lessonFiles.slice(0, -1))),
      ),
      button(say("emptyLesson"), askToEmptyLesson),
    ];
    const count = make("b", { role: "status" }, say("lesson", lessonFiles.length));
    patch(part, [count, faint(say("aboutLesson")), row(button(say("addToLesson"), once(add)), ...(text ? uses : []))]);
  };
  drawPart();
  return part;
}

/** @param {boolean} [hasFocus] */
export const titleField = (hasFocus) =>
  field({
    maxlength: 200,
    value: state.scene.file?.title,
    placeholder: state.scene.game?.event,
    "data-focus": hasFocus,
  });

function showSaveDialog() {
  const usual = state.scene.game?.moves.length ? "pgn" : "kpos";
  const title = titleField(true);
  const format = /** @type {HTMLSelectElement} */ (
    make("select", {}, ...given.formats.map((name) => make("option", { selected: name === usual }, name)))
  );
  const preview = make("pre", { tabindex: 0, role: "group", "aria-label": say("save") });
  const outcome = make("p", { role: "status" });

  /** @param {string} form */
  const exported = async (form) => {
    const { result, notes, error } = await ask(`export ${form} ${title.value.trim() && `title ${title.value}`}`);
    outcome.textContent = error?.message ?? notes.join(" ");
    return /** @type {string | undefined} */ (result?.text);
  };
  const showPreview = async () => (preview.textContent = (await exported(format.value)) ?? "");
  const save = async () => {
    const text = await exported(format.value);
    if (text) outcome.append(` ${download(`${title.value.trim() || "korol"}.${format.value}`, text)}`);
  };
  const copy = () => copyText(preview.textContent ?? "", outcome, "cannotCopy");

  title.oninput = format.onchange = showPreview;
  showDialog(
    say("save"),
    row(make("label", {}, say("title"), title), make("label", {}, say("format"), format)),
    faint(say("formats")),
    preview,
    row(button(say("copy"), copy), button(say("download"), once(save), { class: "main" })),
    outcome,
    lessonPart(() => exported("kpos"), outcome),
  );
  showPreview();
}

export const saveButton = () => button(say("save"), showSaveDialog);
