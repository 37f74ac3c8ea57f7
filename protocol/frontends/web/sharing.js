// Making a link: to a position, a game or a lesson.
import { make } from "../../boards/web/dom.js";
import { recordText } from "./backup.js";
import { button, closing, faint, once, row, showDialog, toggle } from "./controls.js";
import { copyText } from "./device.js";
import { ask } from "./korol.js";
import { writeLink } from "./link_format.js";
import { patch } from "./patch.js";
import { remember, state, tell } from "./state.js";
import { say } from "./words.js";
import { hasOwnEngine } from "./worker_port.js";

/** @import { Attributes, Child } from "../../boards/web/dom.js" */
/** @import { Course } from "./types.js" */

/** That of a file or of `korol web` is no use to anyone else, and is not for them to see. */
const ownAddress = hasOwnEngine && location.protocol.startsWith("http") && location.origin + location.pathname;

/** @param {Attributes} attributes */
const field = (attributes) => /** @type {HTMLInputElement} */ (make("input", attributes));

/**
 * @param {string} hash
 * @param {Child} [more] Another button.
 */
function showLink(hash, more) {
  const site = field({ type: "url", value: state.settings.site, placeholder: "https://…", autocapitalize: "none" });
  const link = field({ readonly: true, onfocus: () => link.select() });
  const outcome = make("p", { role: "status" });
  const advice = faint("");
  const update = () => {
    const [typed] = site.value.trim().split("#");
    const address = ownAddress || (typed && !typed.includes(":") ? `https://${typed}` : typed);
    link.value = address + hash;
    advice.textContent = say(address ? "aboutLink" : "withoutSite");
  };
  site.oninput = () => {
    state.settings.site = site.value;
    remember("settings", state.settings);
    update();
  };
  update();
  const copy = () => copyText(link.value, outcome, "copyByHand");
  // It fails if the user only changes their mind.
  const send = () => navigator.share({ text: link.value }).catch(() => {});
  showDialog(
    say("share"),
    !ownAddress && make("label", {}, say("site"), site),
    make("label", {}, say("link"), link),
    advice,
    row(
      more,
      "share" in navigator && button(say("send"), send),
      button(say("copy"), copy, { class: "main", "data-focus": true }),
    ),
    outcome,
  );
}

async function shareRecord() {
  const { screen, game, view } = state.scene;
  const text = (await recordText()) ?? "";
  // A side line goes along as a variation.
  const ply = game?.moves.length ? Math.min(game.ply, game.fork ?? game.ply) : undefined;
  const hash = await writeLink({ kind: screen === "review" ? "game" : "position", content: { text, ply, view } });
  if (hash) showLink(hash);
  else tell(say("tooLongForLink"), true);
}

export const shareButton = () => button(say("share"), once(shareRecord));

/** @param {Course} course */
export function showLessonMaker({ topics, longestLesson }) {
  const offered = topics.filter(({ hasFiveMen }) => !hasFiveMen);
  const chosen = new Set();
  const count = field({ type: "number", min: 1, max: longestLesson, value: 12, required: true });
  const seed = field({
    type: "number",
    min: 0,
    max: 999_999_999,
    value: Math.floor(1e6 * Math.random()),
    required: true,
  });
  const [choices, actions] = [make("div", { class: "choices" }), make("div", {})];
  const cause = make("p", { role: "alert", class: "error" });

  const makeLink = async () => {
    if (!count.reportValidity() || !seed.reportValidity()) return;
    const names = offered.map(({ name }) => name).filter((name) => chosen.has(name));
    const lesson = { topics: names, count: count.valueAsNumber, seed: seed.valueAsNumber };
    drawChoices(true);
    const { result, error } = await ask(`compose ${names.join()} seed ${lesson.seed} count ${lesson.count}`);
    drawChoices();
    cause.textContent = error?.message ?? "";
    const hash = result && (await writeLink({ kind: "lesson", content: { ...lesson, ...result } }));
    // The dialog may have been closed meanwhile.
    if (hash && cause.closest("[open]"))
      showLink(
        hash,
        button(
          say("tryLesson"),
          closing(() => (location.hash = hash)),
        ),
      );
  };
  /** @param {string} name */
  const choose = (name) => {
    if (!chosen.delete(name)) chosen.add(name);
    drawChoices();
  };
  const drawChoices = (isBusy = false) => {
    patch(
      choices,
      offered.map(({ name, title }) => toggle(title, chosen.has(name), () => choose(name))),
    );
    const label = say(isBusy ? "working" : "makeLink");
    patch(actions, [row(button(label, once(makeLink), { class: "main", disabled: isBusy || chosen.size === 0 }))]);
  };
  drawChoices();
  showDialog(
    say("lessonLink"),
    faint(say("aboutLessonLink")),
    choices,
    row(make("label", {}, say("exercises"), count), make("label", {}, say("seed"), seed)),
    cause,
    actions,
  );
}
