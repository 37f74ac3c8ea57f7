// Handing out a link, and making one of the position or the game.
import { make } from "../../boards/web/dom.js";
import { recordText } from "./backup.js";
import { button, faint, field, row, showDialog } from "./controls.js";
import { copyText } from "./device.js";
import { writeLink } from "./link_format.js";
import { titleField } from "./saving.js";
import { remember, state } from "./state.js";
import { say } from "./words.js";
import { hasOwnEngine } from "./worker_port.js";

/** That of a file or of `korol web` is no use to anyone else, and is not for them to see. */
const ownAddress = hasOwnEngine && location.protocol.startsWith("http") && location.origin + location.pathname;

/** The parts of a dialog. They `show` a link from its # on, or without one say that it would be too long. */
export function linkForm() {
  const site = field({ type: "url", value: state.settings.site, placeholder: "https://…", autocapitalize: "none" });
  const link = field({ readonly: true, onfocus: () => link.select() });
  const [advice, outcome] = [faint(""), make("p", { role: "status" })];
  const copy = () => copyText(link.value, outcome, "copyByHand");
  // It fails if the user only changes their mind.
  const send = () => navigator.share({ text: link.value }).catch(() => {});
  const actions = row(
    "share" in navigator && button(say("send"), send),
    button(say("copy"), copy, { class: "main", "data-focus": true }),
  );

  /** @param {string} [hash] */
  const show = (hash) => {
    const [typed] = site.value.trim().split("#");
    const address = ownAddress || (typed && !typed.includes(":") ? `https://${typed}` : typed);
    link.value = hash ? address + hash : "";
    advice.textContent = say(!hash ? "tooLongForLink" : address ? "aboutLink" : "withoutSite");
    outcome.textContent = "";
    actions.hidden = !hash;
    site.oninput = () => {
      state.settings.site = site.value;
      remember("settings", state.settings);
      show(hash);
    };
  };
  const fields = [!ownAddress && make("label", {}, say("site"), site), make("label", {}, say("link"), link)];
  return { parts: [...fields, advice, actions, outcome], show };
}

/** @param {string} title */
async function recordLink(title) {
  const { screen, game, view } = state.scene;
  const { moves = [], ply = 0, fork = ply } = game ?? {};
  const place = moves.length > 0 && { ply: Math.min(ply, fork), line: moves.slice(fork, ply).map(({ word }) => word) };
  const content = { text: (await recordText(title)) ?? "", view, ...place };
  return writeLink({ kind: screen === "review" ? "game" : "position", content });
}

function showShareDialog() {
  const title = titleField();
  const form = linkForm();
  const update = async () => {
    const typed = title.value;
    const hash = await recordLink(typed.trim());
    if (title.value === typed) form.show(hash);
  };
  title.oninput = update;
  showDialog(say("share"), make("label", {}, say("title"), title), ...form.parts);
  update();
}

export const shareButton = () => button(say("share"), showShareDialog);
