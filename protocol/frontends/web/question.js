// One exercise, of the course or from a game, from its question to its verdict.
import { make } from "../../boards/web/dom.js";
import { act, goTo, perform, run, seekHelp } from "./actions.js";
import { button, once, row, section, toggle } from "./controls.js";
import { pips } from "./course.js";
import { makeMove, mover } from "./mover.js";
import { sentencesOf } from "./speech.js";
import { redraw, state, tell } from "./state.js";
import { flipButton } from "./steps.js";
import { say } from "./words.js";

/** @import { Hand } from "../../boards/web/board.js" */
/** @import { Memo } from "./state.js" */
/** @import { Layout, Question, Reply } from "./types.js" */

/** @type {Hand} */
const idleHand = { tap: () => {}, drop: () => {} };

/** @param {Reply} reply */
function showVerdict(reply) {
  state.memo.held = undefined;
  if (reply.ok)
    Object.assign(state.memo, { chosen: [], said: { ...reply, tone: reply.result.right ? "right" : "wrong" } });
}

/** @param {string[]} words */
const answer = (...words) => perform(() => run(`answer ${words.join(" ")}`), showVerdict);

/** The scene of an answered question has its whole answer. */
const showAnswer = () =>
  perform(
    () => run("answer none"),
    () => (state.memo.said = undefined),
  );

/** @param {Memo["chosen"][0]} choice "none" goes with no other. */
function choose(choice) {
  const { memo } = state;
  const others = memo.chosen.filter(({ word }) => word !== choice.word);
  const kept = others.filter(({ word }) => state.scene.question?.wantsAll && word !== "none" && choice.word !== "none");
  Object.assign(memo, { chosen: others.length < memo.chosen.length ? others : [...kept, choice], held: undefined });
  state.alerts = [];
  redraw();
}

/**
 * @param {Question} question
 * @returns {Hand}
 */
function answeringHand({ form, wantsAll }) {
  const subject = state.shown.board?.marks.find(({ kind }) => kind === "subject")?.square;
  if (form === "moves")
    return mover({
      move: (tried) => (wantsAll ? choose(tried) : makeMove(`answer ${tried.word} again`, tried, showVerdict)),
    });
  if (form === "words") return { tap: () => tell(say("useButtons")), drop: () => tell(say("useButtons")) };
  const tap = (/** @type {string | undefined} */ square) => square && square !== subject && choose({ word: square });
  return { tap, drop: (from, to) => from === subject && tap(to) };
}

/** @param {Question} question */
function options({ form, wantsAll, words }) {
  const { chosen } = state.memo;
  const isChosen = (/** @type {string} */ word) => chosen.some((choice) => choice.word === word);
  const offered = wantsAll && form !== "moves" ? [...words, { word: "none", label: say("none") }] : words;
  return [
    ...offered.map(({ word, label }) => toggle(label, isChosen(word), () => choose({ word }))),
    ...chosen
      .filter(({ from }) => from)
      .map((move) => toggle(`${move.from}-${move.to}${move.word.slice(4)}`, true, () => choose(move))),
  ];
}

const leaveQuestion = () => (state.scene.screen === "review" ? goTo("review", "mainline") : goTo("learn"));

/** @param {Question} question */
function placeInSeries({ homework, left = 0 }) {
  const text = homework ? `${homework.size - left}\u00a0/\u00a0${homework.size}` : left > 0 && say("left", left);
  return text && make("span", { class: "faint" }, text);
}

/** @param {Question} question */
function headline({ homework, left, isAnswered, inSteps, prompt }) {
  if (isAnswered && homework && left === 0) return say("homeworkScore", homework.right, homework.size);
  return isAnswered && inSteps ? say("solved") : prompt;
}

/**
 * @param {string} topic
 * @param {Question} [question]
 */
function topicBar(topic, question) {
  const isRetry = state.scene.screen === "review";
  return make(
    "div",
    { class: "bar" },
    button(`‹ ${say(isRetry ? "backToGame" : "allTopics")}`, once(leaveQuestion), { class: "link" }),
    make("b", {}, !isRetry && topic),
    question?.needed !== undefined && pips(question.passed ?? 0, question.needed),
    question && placeInSeries(question),
  );
}

/**
 * The method of a topic, with its diagram.
 * @param {Question} question
 * @returns {Layout}
 */
function introduction(question) {
  const begin = () => {
    state.memo.hasBegun = true;
    redraw();
  };
  return {
    hand: idleHand,
    heading: [topicBar(question.topic, question)],
    speech: { board: state.shown.example, sentences: [question.introduction, question.caption ?? ""] },
    above: [row(button(say("begin"), once(begin), { class: "main" }))],
  };
}

/**
 * @param {string} topic
 * @returns {Layout}
 */
export const offerScreen = (topic) => ({
  hand: idleHand,
  heading: [topicBar(topic)],
  below: [
    row(
      button(
        say("later"),
        once(() => act("answer no")),
      ),
      button(
        say("solve"),
        once(() => act("answer yes")),
        { class: "main" },
      ),
    ),
  ],
});

/**
 * @param {Question} question
 * @returns {Layout}
 */
export function questionScreen(question) {
  const { memo, shown } = state;
  const { isAnswered, inSteps, hasSlipped, opensTopic, left } = question;
  const isOneMove = question.form === "moves" && !question.wantsAll;
  if (shown.example && !memo.hasBegun && !isAnswered && !hasSlipped) return introduction(question);

  const goOn = once(() => (left !== 0 ? goTo(location.hash.slice(1), "next") : leaveQuestion()));
  const check = once(() => answer(...memo.chosen.map(({ word }) => word)));
  const actions = isAnswered
    ? row(
        button(
          say("exploreIt"),
          once(() => goTo("position", "screen position carry")),
        ),
        button(say(left === 0 ? "done" : "next"), goOn, { class: "main" }),
      )
    : row(
        button(say("hint"), () => seekHelp("hint")),
        hasSlipped && !inSteps ? button(say("showAnswer"), once(showAnswer)) : button(say("skip"), goOn),
        !isOneMove && button(say("check"), check, { class: "main", disabled: memo.chosen.length === 0 }),
        isOneMove && flipButton(),
      );
  // It keeps its room, so that the board does not jump.
  const facts = make(
    "p",
    { class: `faint ${isAnswered && (inSteps || isOneMove) ? "spent" : ""}` },
    `${question.facts} `,
    make("span", { class: isAnswered && "spent" }, question.how),
  );
  const choices = isAnswered ? [] : options(question);
  return {
    hand: isAnswered ? idleHand : answeringHand(question),
    showsMoves: question.showsMoves,
    heading: [topicBar(question.topic, question), make("h2", {}, headline(question)), facts],
    above: [choices.length > 0 && row(...choices), actions],
    speech: isAnswered ? shown : { board: shown.board },
    below: [
      isAnswered && memo.said && shown.sentences && section({ key: "why", title: say("why") }, ...sentencesOf(shown)),
      section(
        { key: `rule ${opensTopic}`, title: say("rule"), isOpen: opensTopic && !shown.example },
        make("p", {}, question.introduction),
      ),
    ],
  };
}
