// The screen on which a game is gone through.
import { make } from "../../boards/web/dom.js";
import { fetchScene, goTo, perform, run } from "./actions.js";
import { turnTo } from "./backup.js";
import { button, faint, group, once, oneOf, row, sides } from "./controls.js";
import { openButtons, recordChooser } from "./files.js";
import { graph } from "./graph.js";
import { adviceButton, explorer } from "./mover.js";
import { saveButton } from "./saving.js";
import { shareButton } from "./sharing.js";
import { state } from "./state.js";
import { flipButton, isAside, moveList, stepButtons, stepTo, wayBack } from "./steps.js";
import { say } from "./words.js";

/** @import { Layout } from "./types.js" */

/** The game whose review was last begun unasked. If that was stopped, it waits to be asked for. */
let reviewBegun = "";

const gameKey = () => state.scene.game?.moves.map(({ word }) => word).join() ?? "";

/** Whose moves were the person's in one game says nothing of another. */
const reviewedSide = () => (state.settings.reviewed?.game === gameKey() ? state.settings.reviewed.side : "");

/** Without a side, it is the person's in a game against Korol, and both in any other. */
function judgeOnly(side = state.scene.sparring?.person ?? "") {
  state.settings.reviewed = { game: gameKey(), side };
}

export function sendToReview() {
  judgeOnly();
  goTo("review", "screen review carry");
}

function reviewGame() {
  // What was said as the game was opened is still news.
  const { alerts } = state;
  perform(
    () => run(`review ${reviewedSide()}`),
    () => state.alerts.unshift(...alerts),
  );
}

export function reviewIfNew() {
  const { game, review } = state.scene;
  if (!game?.moves.length || isAside()) return;
  const isNew = gameKey() !== reviewBegun;
  reviewBegun = review ? "" : gameKey();
  if (!review && isNew) reviewGame();
}

function takeOwnGame() {
  perform(async () => {
    await turnTo("play");
    await fetchScene();
    const { game } = state.scene;
    if (game?.moves.length) judgeOnly();
    else state.alerts.push({ text: say("noOwnGame") });
    await run(`screen review ${game?.moves.length ? "carry" : ""}`);
  });
}

/** @param {string} side */
function chooseReviewed(side) {
  judgeOnly(side);
  state.alerts = [];
  reviewGame();
}

/** @returns {Layout} */
export function reviewScreen() {
  const { game, review } = state.scene;
  const hand = explorer(true);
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
  const reviewed = reviewedSide();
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
      review && make("div", {}, ...verdicts.map(faint), mistakes.length === 0 && faint(say("isClean"))),
      !isAside() && group(say("whoseMoves"), ...oneOf([["", say("bothSides")], ...sides()], reviewed, chooseReviewed)),
      reviewed && faint(say("oneSide")),
      recordChooser(),
      row(...openButtons(), saveButton(), shareButton(), ownGame),
    ],
  };
}
