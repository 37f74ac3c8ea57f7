// Drawing the page from its state.
import { element } from "../../boards/web/dom.js";
import { courseScreen } from "./course.js";
import { patch } from "./patch.js";
import { playScreen } from "./play.js";
import { positionScreen } from "./position.js";
import { offerScreen, questionScreen } from "./question.js";
import { reviewScreen } from "./review.js";
import { drawSpeech } from "./speech.js";
import { drawKey, drawStage } from "./stage.js";
import { remember, state } from "./state.js";
import { say } from "./words.js";

function presentLayout() {
  const { screen, question, offer } = state.scene;
  if (screen === "learn" && location.hash !== "#exercise") return courseScreen();
  if (question) return questionScreen(question);
  if (offer) return offerScreen(offer);
  return { position: positionScreen, learn: courseScreen, play: playScreen, review: reviewScreen }[screen]();
}

export function draw() {
  const { scene, memo, settings, shown } = state;
  const hadFocus = document.activeElement !== document.body;
  const layout = presentLayout();
  const usual = layout.speech ?? shown;
  const speech = (layout.hand && (memo.looked ?? memo.said)) ?? usual;

  document.title = `${say(scene.screen)} · Korol`;
  document.documentElement.className = settings.theme ?? "";
  element("page").className = [scene.screen, !layout.hand && "wide", layout.heading && "headed"]
    .filter(Boolean)
    .join(" ");
  element("page").hidden = false;
  for (const link of element("screens").children)
    link.ariaCurrent = link.getAttribute("href") === `#${scene.screen}` ? "page" : null;

  // Whoever picks up a piece again has seen what was wrong with the last try.
  const figure = (memo.held && !memo.looked ? undefined : speech.board) ?? usual.board;
  if (layout.hand && figure)
    drawStage(
      layout,
      figure,
      (speech.tone === "hint" && speech.mentions?.filter((squares) => squares.length > 0).at(-1)) || [],
    );
  drawKey(layout.hand && figure);
  drawSpeech(speech);
  // A shorter prompt for a later step must not move the board.
  const isUnderWay = layout.heading && scene.question?.inSteps && scene.game?.ply;
  element("heading").style.minHeight = isUnderWay ? `${element("heading").getBoundingClientRect().height}px` : "";
  for (const part of /** @type {const} */ (["heading", "above", "below"])) patch(element(part), layout[part] ?? []);

  // The button that had the focus is gone.
  if (hadFocus && document.activeElement === document.body) element("panel").focus({ preventScroll: true });
  remember("settings", settings);
}
