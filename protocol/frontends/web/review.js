// The screen on which a game is gone through.
import { make } from "../../boards/web/dom.js";
import { fetchScene, goTo, perform, run } from "./actions.js";
import { turnTo } from "./backup.js";
import { button, faint, group, once, oneOf, row, sides } from "./controls.js";
import { openButtons, recordChooser } from "./files.js";
import { graph } from "./graph.js";
import { lookAt } from "./looks.js";
import { adviceButton, makeMove, mover } from "./mover.js";
import { saveButton } from "./saving.js";
import { state } from "./state.js";
import { flipButton, isAside, moveList, stepButtons, stepTo, variationButtons, wayBack } from "./steps.js";
import { say } from "./words.js";

/** @import { Layout } from "./types.js" */

/** The game whose review was last begun unasked. If that was stopped, it waits to be asked for. */
let reviewBegun = "";

function reviewGame() {
  // What was said as the game was opened is still news.
  const { alerts } = state;
  perform(
    () => run(`review ${state.settings.reviewed ?? ""}`),
    () => state.alerts.unshift(...alerts),
  );
}

export function reviewIfNew() {
  const { game, review } = state.scene;
  if (!game?.moves.length || isAside()) return;
  const moves = game.moves.map(({ from, to }) => from + to).join();
  const isNew = moves !== reviewBegun;
  reviewBegun = review ? "" : moves;
  if (!review && isNew) reviewGame();
}

function takeOwnGame() {
  perform(async () => {
    await turnTo("play");
    await fetchScene();
    const { game, sparring } = state.scene;
    if (game?.moves.length) state.settings.reviewed = sparring?.person ?? "";
    else state.alerts.push({ text: say("noOwnGame") });
    await run(`screen review ${game?.moves.length ? "carry" : ""}`);
  });
}

/** @param {string} side */
function chooseReviewed(side) {
  state.settings.reviewed = side;
  state.alerts = [];
  reviewGame();
}

/** @returns {Layout} */
export function reviewScreen() {
  const { game, review } = state.scene;
  const hand = mover({
    move: (tried) => makeMove(`move ${tried.word}`, tried),
    look: (square) => lookAt(square, true),
    looksAtAll: true,
  });
  const ownGame = button(say("myGame"), once(takeOwnGame));
  if (!game?.moves.length) {
    const invitation = make(
      "div",
      { class: "form" },
      make("h2", {}, say("review")),
      make("p", {}, say("whatToReview")),
      row(...openButtons(true), ownGame),
    );
    return { hand, speech: { board: state.shown.board }, above: [invitation, recordChooser()] };
  }

  const { mistakes = [], verdicts = [] } = review ?? {};
  const present = mistakes.find(({ ply }) => ply === game.ply) ?? mistakes.find(({ ply }) => ply === game.ply - 1);
  const next = mistakes.find(({ ply }) => ply > game.ply) ?? mistakes[0];
  const { reviewed = "" } = state.settings;
  return {
    hand,
    speech: { ...state.shown, tone: present && "titled" },
    above: [
      row(...stepButtons(), flipButton()),
      wayBack(adviceButton()),
      !review &&
        !isAside() &&
        row(
          button(
            say("reviewIt"),
            once(() => chooseReviewed(reviewed)),
            { class: "main" },
          ),
        ),
      next &&
        row(
          button(say("nextMistake"), () => stepTo(() => next.ply), { class: !present && "main" }),
          present &&
            button(
              say("retryIt"),
              once(() => goTo("retry", `retry ply ${present.ply}`)),
              { class: "main" },
            ),
          button(
            say("retryAll"),
            once(() => goTo("retry", "retry")),
          ),
        ),
    ],
    below: [
      review && graph(review, game.ply),
      moveList(),
      ...variationButtons(),
      review && make("div", {}, ...verdicts.map(faint), mistakes.length === 0 && faint(say("isClean"))),
      group(say("whoseMoves"), ...oneOf([["", say("bothSides")], ...sides()], reviewed, chooseReviewed)),
      reviewed && faint(say("oneSide")),
      recordChooser(),
      row(...openButtons(), saveButton(), ownGame),
    ],
  };
}
