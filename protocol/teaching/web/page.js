// The interactive lesson: one exercise after another, and the score.
/* global Board, bringUp, changeProgress, element, fill, fitToScreen, freshProgress, lesson, loadProgress, make, progress */
/* global say, showTrack, turnsOn */
"use strict";

/** One exercise, from its question to its verdict. */
class Attempt {
  /** @param {number} place */
  constructor(place) {
    this.place = place;
    this.exercise = lesson.exercises[place];
    /** @type {Choice[]} */
    this.chosen = [];
    this.saysNone = false;
    /** @type {string | undefined} The square of the man in hand. */
    this.held = undefined;
    /** @type {Choice[]} Moves that share both their squares, such as promotions. */
    this.undecided = [];
    this.isChecked = false;
    this.board = new Board(this.exercise, this.tap.bind(this), this.drop.bind(this));
    this.showQuestion();
  }

  showQuestion() {
    const { text, facts, men } = this.exercise;
    element("place").textContent = say("place", this.place + 1, lesson.exercises.length);
    for (const id of /** @type {const} */ (["topic", "introduction", "prompt", "how"])) element(id).textContent = text[id];
    element("facts").textContent = facts.join(" ");
    element("men").textContent = Object.values(men).map((man) => man.name).join(", ");
    for (const id of ["message", "headline", "reasons", "answer", "note", "explanation"]) element(id).replaceChildren();
    element("verdict").className = "card";
    element("more").removeAttribute("open");
    const opensTopic = lesson.exercises.findIndex((other) => other.text.topic === text.topic) === this.place;
    element("rule").toggleAttribute("open", opensTopic);
    element("introduction").scrollTop = 0;
    element("prompt").setAttribute("aria-describedby", opensTopic ? "introduction" : "");
    element("hint").onclick = () => this.tell(text.hint);
    turnsOn("check", () => this.check());
    this.showStage();
    this.showChoices();
  }

  showStage() {
    for (const id of ["how", "options", "hint", "check"]) element(id).hidden = this.isChecked;
    for (const id of ["verdict", "next"]) element(id).hidden = !this.isChecked;
    element("exercise").classList.toggle("checked", this.isChecked);
    showTrack(this.place);
  }

  /** @param {string} text */
  tell(text) {
    element("message").textContent = text;
    bringUp("frame");
  }

  /** A hint stays, but advice on tapping has been followed. */
  dropAdvice() {
    if (element("message").textContent !== this.exercise.text.hint) element("message").replaceChildren();
  }

  /** @param {string} square */
  tap(square) {
    const { form, choices, subject } = this.exercise;
    if (this.isChecked) return;
    if (form === "moves") return this.tapForMove(square);
    const choice = choices.find((each) => each.square === square);
    // In Chess960 the king may castle without leaving its square.
    if (choice && (square !== subject || choice.right)) return this.toggle(choice);
    this.tell(say(choices.some((each) => each.square) ? "tapTarget" : "useButtons"));
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  drop(from, to) {
    const { form, men, subject } = this.exercise;
    if (form === "moves" ? !men[from].otherwise : from !== subject) return this.tell(say("otherMan"));
    if (form === "moves") this.held = from;
    this.tap(to);
  }

  /** @param {string} square */
  tapForMove(square) {
    const { men, choices } = this.exercise;
    const from = this.held;
    const listed = choices.filter((choice) => choice.from === from && choice.square === square);
    this.held = undefined;
    this.undecided = listed.length > 1 ? listed : [];
    if (listed.length === 1) return this.toggle(listed[0]);
    if (listed.length === 0 && men[square]?.otherwise) {
      this.held = square === from ? undefined : square;
    } else if (listed.length === 0 && from) {
      const reason = say("illegal", from, square, men[from].otherwise ?? "");
      const shared = say("allIllegal", "%0", men[from].otherwise ?? "");
      return this.toggle({ label: `${from}-${square}`, right: false, reason, shared, from, square });
    } else if (listed.length === 0) {
      return this.tell(say("manFirst"));
    }
    this.dropAdvice();
    this.showChoices();
    if (this.undecided.length > 0) element("options").querySelector("button")?.focus();
  }

  /** @param {Choice} [choice] Without one, the answer is "none". */
  toggle(choice) {
    const others = this.chosen.filter((each) => each.label !== choice?.label);
    const isNew = others.length === this.chosen.length;
    this.chosen = choice && this.exercise.wantsAll ? others : [];
    if (choice && isNew) this.chosen.push(choice);
    this.saysNone = !choice && !this.saysNone;
    this.undecided = [];
    this.dropAdvice();
    this.showChoices();
    if (this.exercise.form === "moves") bringUp("frame");
  }

  showChoices() {
    const { form, choices, wantsAll } = this.exercise;
    /** @type {(Choice | undefined)[]} */
    const offered = { words: [...choices], moves: [...new Set([...this.undecided, ...this.chosen])], squares: [] }[form];
    if (wantsAll && form !== "moves") offered.push(undefined);

    const buttons = offered.map((choice, at) => {
      const isOn = choice ? this.chosen.includes(choice) : this.saysNone;
      const button = make("button", { "aria-pressed": String(isOn) }, choice?.label ?? say("none"));
      button.onclick = () => {
        this.toggle(choice);
        // The buttons have been made anew.
        const now = element("options").querySelectorAll("button");
        (now[Math.min(at, now.length - 1)] ?? element("hint")).focus();
      };
      return button;
    });
    element("options").className = form;
    element("options").replaceChildren(...buttons);
    element("check").toggleAttribute("disabled", this.chosen.length === 0 && !this.saysNone);
    const pressed = form === "moves" ? [this.held] : this.chosen.map((choice) => choice.square);
    this.board.draw(pressed, this.chosen.map((choice) => [choice, ""]));
  }

  /** @returns {[Choice, Mark][]} */
  marked() {
    const { choices, wantsAll } = this.exercise;
    const isComplete = !wantsAll && this.chosen.some((choice) => choice.right);
    const answer = choices.filter((choice) => choice.right && !choice.spare);
    /** @type {(mark: Mark, some: Choice[]) => [Choice, Mark][]} */
    const as = (mark, some) => some.map((choice) => [choice, mark]);
    return [
      ...as("right", this.chosen.filter((choice) => choice.right)),
      ...as("wrong", this.chosen.filter((choice) => !choice.right)),
      ...as("missed", isComplete ? [] : answer.filter((choice) => !this.chosen.includes(choice))),
    ];
  }

  /**
   * Choices with the same mark and the same reason share a line.
   * @param {[Choice, Mark][]} marked
   */
  reasons(marked) {
    /** @type {Map<string, [Choice[], Mark]>} */
    const groups = new Map();
    for (const [choice, mark] of marked) {
      const key = mark + (choice.shared ?? choice.label);
      groups.set(key, [[...(groups.get(key)?.[0] ?? []), choice], mark]);
    }
    return [...groups.values()].map(([choices, mark]) => {
      const [{ reason, shared }] = choices;
      const text = shared && choices.length > 1 ? fill(shared, choices.map((each) => each.label).join(", ")) : reason;
      return make("li", { class: mark }, mark === "missed" && this.exercise.wantsAll ? say("wasMissed", text) : text);
    });
  }

  check() {
    const { text, explanation, wantsAll } = this.exercise;
    const marked = this.marked();
    const mistakes = marked.filter(([, mark]) => mark !== "right");
    const result = mistakes.length === 0 ? "right" : "wrong";
    // Only the first answer counts, in whichever tab it was given.
    changeProgress((latest) => {
      const waiting = latest.waiting.filter((place) => place !== this.place);
      const isFirst = waiting.length < latest.waiting.length;
      return isFirst ? { ...latest, waiting, [result]: [...latest[result], this.place] } : latest;
    });

    element("verdict").className = `card ${result}`;
    element("headline").textContent = say(result === "right" ? "isRight" : "isWrong");
    element("reasons").replaceChildren(...this.reasons(wantsAll ? mistakes : marked));
    element("answer").textContent = wantsAll ? text.answer : "";
    element("note").textContent = text.note;
    element("explanation").replaceChildren(...explanation.map((sentence) => make("p", {}, sentence)));
    element("message").replaceChildren();
    this.isChecked = true;
    this.board.draw([], marked);
    this.showStage();
    element("verdict").focus({ preventScroll: true });
    bringUp("verdict");
  }
}

/** @param {boolean} isAsking */
function askToRestart(isAsking) {
  element("asking").hidden = !isAsking;
  element("restart").hidden = isAsking;
  element(isAsking ? "keep" : "restart").focus();
}

function showEnd() {
  askToRestart(false);
  element("score").textContent = say("score", progress.right.length, lesson.exercises.length);
  element("praise").textContent = say(progress.wrong.length === 0 ? "allRight" : "someWrong");
  element("retry").hidden = progress.wrong.length === 0;
  showTrack();
}

function goOn() {
  loadProgress();
  const isOver = progress.waiting.length === 0;
  element("exercise").hidden = isOver;
  element("end").hidden = !isOver;
  if (isOver) showEnd();
  else new Attempt(progress.waiting[0]);
  fitToScreen();
  scrollTo(0, 0);
  if (!isOver) bringUp("frame");
  element(isOver ? "score" : "prompt").focus({ preventScroll: true });
}

for (const labelled of document.querySelectorAll("[data-say]")) {
  labelled.textContent = say(labelled.getAttribute("data-say") ?? "");
}
turnsOn("next", goOn);
turnsOn("retry", () => {
  changeProgress(({ waiting, right, wrong }) => ({ waiting: [...waiting, ...wrong], right, wrong: [] }));
  goOn();
});
turnsOn("restart", () => askToRestart(true));
turnsOn("keep", () => askToRestart(false));
turnsOn("wipe", () => {
  changeProgress(freshProgress);
  goOn();
});
// A phone's address bar changes the height as it scrolls away, and the board is not to jump then.
let fittedWidth = innerWidth;
addEventListener("resize", () => {
  if (fittedWidth !== innerWidth) fitToScreen();
  fittedWidth = innerWidth;
});
// A rule that the pupil opens is shown whole.
element("topic").onclick = () => element("introduction").style.removeProperty("--room");
element("plain").remove();
goOn();
