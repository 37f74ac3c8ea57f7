// The settings, the instructions, the legend and the credits.
import { make } from "../../boards/web/dom.js";
import { perform, run } from "./actions.js";
import { group, oneOf, showDialog } from "./controls.js";
import { arrowSample, markSample } from "./stage.js";
import { redraw, state } from "./state.js";
import { given, say, speak } from "./words.js";

/** @param {string} language */
function chooseLanguage(language) {
  state.settings.language = language;
  speak(language);
  showHelp("language");
  perform(() => run(`setoption name Language value ${language}`));
}

/** @param {string} theme */
function chooseTheme(theme) {
  state.settings.theme = theme;
  redraw();
  showHelp("theme");
}

/** @param {"language" | "theme"} [changed] It keeps the focus. */
export function showHelp(changed) {
  const languages = Object.entries(given.words).map(
    ([code, words]) => /** @type {[string, string]} */ ([code, words.language]),
  );
  const settings = {
    language: group(say("chooseLanguage"), ...oneOf(languages, document.documentElement.lang, chooseLanguage)),
    theme: group(
      say("theme"),
      ...oneOf(
        [
          ["", say("systemTheme")],
          ["light", say("light")],
          ["dark", say("dark")],
        ],
        state.settings.theme ?? "",
        chooseTheme,
      ),
    ),
  };
  if (changed) settings[changed].querySelector("[aria-pressed=true]")?.setAttribute("data-focus", "");
  const screens = { position: "aboutPosition", learn: "aboutLearn", play: "aboutPlay", review: "aboutReview" };
  const arrows = { threat: "arrowThreat", good: "mark-better", bad: "mark-played", reply: "arrowReply" };
  showDialog(
    say("help"),
    ...Object.values(settings),
    make("h3", {}, say("instructions")),
    ...Object.entries(screens).map(([screen, about]) => make("p", {}, make("b", {}, `${say(screen)}. `), say(about))),
    make("h3", {}, say("legend")),
    make(
      "ul",
      { class: "key" },
      ...given.marks.map(markSample),
      ...Object.entries(arrows).map(([kind, meaning]) => arrowSample(kind, meaning)),
    ),
    make("h3", {}, say("notation")),
    make("p", {}, say("aboutNotation")),
    make("h3", {}, say("keyboard")),
    make("p", {}, say("aboutKeys")),
    make("p", {}, say("aboutMouse")),
    make("h3", {}, say("credits")),
    make("p", {}, `${say("version")} ${say("privacy")}`),
  );
}
