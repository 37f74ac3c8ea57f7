// The screen of a game against Korol.
import { make } from "../../boards/web/dom.js";
import { act, goTo, seekHelp } from "./actions.js";
import { askFirst, button, closing, faint, group, once, oneOf, row, showDialog, sides } from "./controls.js";
import { lookAt } from "./looks.js";
import { mover, playMove } from "./mover.js";
import { patch } from "./patch.js";
import { sendToReview } from "./review.js";
import { state, tell } from "./state.js";
import { flipButton, moveList, stepButtons, stepTo } from "./steps.js";
import { given, say } from "./words.js";

/** @import { Layout } from "./types.js" */

/** @param {boolean} isFromHere From the position of the present screen. */
function gameForm(isFromHere) {
  const { scene, settings } = state;
  let person = isFromHere ? scene.turn : (settings.person ?? "white");
  const sideChoice = make("div", {});
  const drawSides = (/** @type {string} */ chosen) => {
    person = chosen;
    patch(sideChoice, [
      group(say("yourSide"), ...oneOf([...sides(), ["either", say("eitherSide")]], person, drawSides)),
    ]);
  };
  drawSides(person);

  const range = { type: "range", min: given.lowestElo, max: given.highestElo, step: 50, value: scene.elo };
  const rating = /** @type {HTMLInputElement} */ (make("input", range));
  const ratingText = new Text(say("rating", rating.value));
  rating.oninput = () => (ratingText.data = say("rating", rating.value));

  const start = () => {
    if (!isFromHere) settings.person = person;
    const side = person === "either" ? sides()[Math.floor(2 * Math.random())][0] : person;
    goTo("play", isFromHere ? "screen play carry" : "reset", `play ${side} elo ${rating.value}`);
  };
  const endsGame = isFromHere || (scene.sparring && !scene.sparring.isOver);
  return [
    sideChoice,
    make("label", {}, ratingText, rating),
    faint(say("ratings")),
    endsGame && make("p", {}, say("endsGame")),
    row(button(say("startGame"), closing(start), { class: "main", "data-focus": true })),
  ];
}

/** @param {boolean} isFromHere */
export const showNewGame = (isFromHere) =>
  showDialog(say(isFromHere ? "playFromHere" : "newGame"), ...gameForm(isFromHere));

const askToResign = () => askFirst(say("sureToResign"), say("resign"), () => goTo("play", "resign"));

/** @type {HTMLElement | undefined} It is made once for each language, since it holds what has been chosen. */
let firstForm;

/** @returns {Layout} */
export function playScreen() {
  const { sparring, game, turn, language } = state.scene;
  if (!sparring && !game?.moves.length) {
    if (firstForm?.lang !== language)
      firstForm = make(
        "div",
        { class: "form", lang: language, "data-key": language },
        make("h2", {}, say("newGame")),
        ...gameForm(false),
      );
    const advise = () => tell(say("startFirst"));
    return { hand: { tap: advise, drop: advise }, speech: { board: state.shown.board }, above: [firstForm] };
  }

  const { isOver = true, takeBack, person } = sparring ?? {};
  const look = (/** @type {string} */ square) => lookAt(square, false);
  const newGame = button(say("newGame"), () => showNewGame(false));
  const review =
    Boolean(game?.moves.length) && button(say("reviewIt"), once(sendToReview), { class: isOver && "main" });
  const back = button(
    say("takeBack"),
    once(() => stepTo((ply) => takeBack ?? ply)),
    { disabled: takeBack === undefined },
  );
  const goOn =
    turn === person
      ? button(say("hint"), () => seekHelp("hint"))
      : button(
          say("letItMove"),
          once(() => act("play")),
        );
  return {
    // Where no move may be made, a piece can only be looked at.
    hand: sparring && turn === person ? mover({ move: playMove, look }) : { tap: look, drop: () => {} },
    showsMoves: true,
    above: [isOver ? row(review, newGame) : row(goOn, back, flipButton())],
    below: [
      moveList(),
      row(...stepButtons()),
      !isOver && game && game.ply < game.moves.length && faint(say("isEarlier")),
      isOver ? row(sparring && back, flipButton()) : row(button(say("resign"), askToResign), newGame, review),
    ],
  };
}
