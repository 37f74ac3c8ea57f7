// The screen on which any position is set up and looked into.
import { make } from "../../boards/web/dom.js";
import { act, goTo, isActing } from "./actions.js";
import { button, group, iconButton, once, oneOf, row, section, sides, toggle } from "./controls.js";
import { editorHand, editorParts, setEditing } from "./editor.js";
import { openButtons, recordChooser } from "./files.js";
import { ask } from "./korol.js";
import { adviceButton, explorer } from "./mover.js";
import { showNewGame } from "./play.js";
import { sendToReview } from "./review.js";
import { saveButton } from "./saving.js";
import { shareButton } from "./sharing.js";
import { sentencesOf } from "./speech.js";
import { redraw, state } from "./state.js";
import { flipButton, isAside, moveList, stepButtons, wayBack } from "./steps.js";
import { say } from "./words.js";

/** @import { Memo } from "./state.js" */
/** @import { Layout, Reply, Side, Speech } from "./types.js" */

/** @type {WeakMap<Memo, Partial<Record<"summary" | "validate" | "outcome", Reply>>>} They may take a moment. */
const findings = new WeakMap();

function findingsHere() {
  const own = findings.get(state.memo) ?? {};
  findings.set(state.memo, own);
  return own;
}

export async function findOutMore() {
  const { scene, memo, settings } = state;
  const own = findingsHere();
  // Setting up passes through many an ending that nobody wants solved.
  const commands = /** @type {const} */ (["summary", "validate", "outcome"]).slice(
    0,
    scene.isEnding && !settings.isEditing ? 3 : 2,
  );
  for (const command of commands) {
    // Korol may be about to have another position.
    if (isActing() || state.memo !== memo || scene.screen !== "position") return;
    if (own[command]?.ok) continue;
    own[command] = await ask(command);
    redraw();
  }
}

/** @param {Side} side */
function toggleShading(side) {
  const { shaded = [] } = state.settings;
  state.settings.shaded = shaded.includes(side) ? shaded.filter((other) => other !== side) : [...shaded, side];
  redraw();
}

/** @param {Reply | undefined} outcome */
function whoWins(outcome) {
  const solve = () => {
    findingsHere().outcome = undefined;
    act("solve");
  };
  const offer = outcome?.result?.outcome === "unknown" && row(button(say("solve"), once(solve)));
  return section(
    { key: "outcome", title: say("whoWins") },
    ...sentencesOf(outcome?.error ? { sentences: [outcome.error.message] } : (outcome ?? {})),
    offer,
  );
}

/** @returns {Layout} */
export function positionScreen() {
  const { scene, settings, shown } = state;
  const { summary, validate, outcome } = findingsHere();
  const { isEditing = false, shaded = [] } = settings;
  const modes = oneOf(
    [
      ["explore", say("explore")],
      ["setUp", say("setUp")],
    ],
    isEditing ? "setUp" : "explore",
    (mode) => setEditing(mode === "setUp"),
  );
  const tools = row(
    make("div", { class: "joined" }, ...modes),
    iconButton("undo", () => act("undo"), { disabled: scene.untouched }),
    flipButton(),
  );
  // That no game can reach it is worth saying at once.
  const verdict = scene.game && validate?.result?.verdict === "impossible" ? (validate.sentences ?? []) : [];
  const title = scene.file?.title ? [scene.file.title] : [];
  const sentences = [...title, ...(shown.sentences ?? []), ...verdict];
  /** @type {Speech} */
  const speech = { board: shown.board, sentences, tone: title.length > 0 ? "titled" : undefined };

  if (isEditing) {
    const { above, below } = editorParts();
    return { hand: editorHand(), above: [tools, ...above], speech, below };
  }
  const hasMoves = Boolean(scene.game?.moves.length);
  const facts = [...(summary?.sentences?.slice(1) ?? []), ...(validate?.sentences ?? [])];
  return {
    hand: explorer(verdict.length === 0),
    shaded,
    above: [
      tools,
      group(
        say("controlledBy"),
        ...sides().map(([side, label]) => toggle(label, shaded.includes(side), () => toggleShading(side))),
      ),
    ],
    speech: { ...speech, sentences: [...sentences, say("tapAPiece")] },
    below: [
      scene.untouched &&
        row(
          button(
            say("newHere"),
            once(() => goTo("learn", "screen learn")),
            { class: "main" },
          ),
        ),
      scene.isEnding && verdict.length === 0 && whoWins(outcome),
      section({ key: "facts", title: say("facts") }, ...sentencesOf({ sentences: facts })),
      moveList(),
      hasMoves && row(...stepButtons()),
      wayBack(),
      recordChooser(),
      row(
        adviceButton(),
        button(say("playFromHere"), () => showNewGame(true), { disabled: !scene.game || scene.game.hasEnded }),
        hasMoves && !isAside() && button(say("reviewIt"), once(sendToReview)),
      ),
      row(...openButtons(), saveButton(), shareButton()),
    ],
  };
}
