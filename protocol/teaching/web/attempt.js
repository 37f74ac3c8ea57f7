// One exercise, from its question to its verdict.
import { Board } from "../../boards/web/board.js";
import { element, fill, make } from "../../boards/web/dom.js";
import { lesson, say } from "./lesson.js";
import { noteAnswer, noteHelp, showTrack } from "./progress.js";
import { bringUp, fitToScreen, turnsOn } from "./screen.js";

/** @import { Arrow, Choice, Exercise, Mark } from "./lesson.js" */

export class Attempt {
  /** @param {number} place */
  constructor(place) {
    this.place = place;
    /** The present step. */
    this.exercise = lesson.exercises[place];
    this.hintsGiven = 0;
    this.hasSlipped = false;
    /** It stays while the pupil chooses. */
    this.lastingMessage = "";
    /** @type {Arrow[]} */
    this.arrows = [];
    /** @type {Choice[]} */
    this.chosen = [];
    this.saysNone = false;
    /** @type {string | undefined} The square of the man in hand. */
    this.held = undefined;
    /** @type {Choice[]} Moves that share both their squares, such as promotions. */
    this.undecided = [];
    this.isChecked = false;
    this.board = new Board(this);
    this.showQuestion();
  }

  showQuestion() {
    const { text, facts } = this.exercise;
    element("place").textContent = say("place", this.place + 1, lesson.exercises.length);
    for (const id of /** @type {const} */ (["topic", "introduction", "prompt", "how"]))
      element(id).textContent = text[id];
    element("facts").textContent = facts.join(" ");
    this.showMen();
    for (const id of ["message", "headline", "reasons", "answer", "note", "explanation"]) element(id).replaceChildren();
    element("verdict").className = "card";
    element("more").removeAttribute("open");
    const opensTopic = lesson.exercises.findIndex((other) => other.text.topic === text.topic) === this.place;
    element("rule").toggleAttribute("open", opensTopic);
    element("introduction").scrollTop = 0;
    element("prompt").setAttribute("aria-describedby", opensTopic ? "introduction" : "");
    element("hint").onclick = () => this.hint();
    turnsOn("giveUp", () => this.finish(this.marked([])));
    turnsOn("check", () => this.check());
    this.showStage();
    this.showChoices();
    if (this.exercise.subject) this.board.makeTabStop(this.exercise.subject);
  }

  /**
   * @param {(string | undefined)[]} pressed
   * @param {[Choice, Mark | ""][]} shown A later mark covers an earlier one.
   * @param {Arrow[]} replies The other side's moves.
   */
  draw(pressed, shown, replies = []) {
    const { men, subject, turned } = this.exercise;
    const marks = new Map(shown.map(([choice, mark]) => [choice.square, mark]));
    /** @param {string} square */
    const lookOf = (square) => {
      const mark = marks.get(square);
      return {
        drawing: men[square]?.drawing,
        label: [men[square]?.name ?? square, mark && say(mark)].filter(Boolean).join(", "),
        classes: [square === subject && "subject", mark],
        isPressed: pressed.includes(square),
        canDrag: square in men && !this.isChecked,
      };
    };
    this.board.draw(turned, lookOf, [
      ...shown.flatMap(([{ from, square }, kind]) => (from && square ? [{ from, to: square, kind }] : [])),
      ...replies.map(({ from, square }) => ({ from, to: square, kind: "reply" })),
    ]);
  }

  showMen() {
    element("men").textContent = Object.values(this.exercise.men)
      .map((man) => man.name)
      .join(", ");
  }

  showStage() {
    element("giveUp").hidden = this.isChecked || !this.hasSlipped;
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

  /** @param {string} text */
  tellAndKeep(text) {
    this.lastingMessage = text;
    element("message").textContent = text;
    fitToScreen();
    bringUp("frame");
  }

  /** A hint or a reason stays, but advice on tapping has been followed. */
  dropAdvice() {
    if (element("message").textContent !== this.lastingMessage) element("message").replaceChildren();
  }

  hint() {
    const { hints } = this.exercise;
    const step = Math.min(this.hintsGiven++, hints.length - 1);
    if (step > 0 && step === hints.length - 1) noteHelp(this.place);
    this.showChoices();
    this.tellAndKeep(hints[step]);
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
   * @param {string | undefined} to
   */
  drop(from, to) {
    const { form, men, subject } = this.exercise;
    if (!to) return;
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
    const offered = { words: [...choices], moves: [...new Set([...this.undecided, ...this.chosen])], squares: [] }[
      form
    ];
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
    this.draw(
      pressed,
      this.chosen.map((choice) => [choice, ""]),
      this.chosen.length > 0 ? [] : this.arrows,
    );
  }

  /**
   * @param {Choice[]} chosen
   * @returns {[Choice, Mark][]}
   */
  marked(chosen) {
    const { choices, wantsAll } = this.exercise;
    const isComplete = !wantsAll && chosen.some((choice) => choice.right);
    const answer = choices.filter((choice) => choice.right && !choice.spare);
    /** @type {(mark: Mark, some: Choice[]) => [Choice, Mark][]} */
    const as = (mark, some) => some.map((choice) => [choice, mark]);
    return [
      ...as(
        "right",
        chosen.filter((choice) => choice.right),
      ),
      ...as(
        "wrong",
        chosen.filter((choice) => !choice.right),
      ),
      ...as("missed", isComplete ? [] : answer.filter((choice) => !chosen.includes(choice))),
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
    const [choice] = this.chosen;
    if (choice?.men) this.setUp({ ...this.exercise, men: choice.men });
    if (!this.exercise.inSteps || (choice.right && !choice.then)) return this.finish(this.marked(this.chosen));
    this.chosen = [];
    if (choice.then) this.goOn(choice, choice.then);
    else this.takeBack(choice);
    element("prompt").focus({ preventScroll: true });
  }

  /** @param {Exercise} step */
  setUp(step) {
    this.exercise = step;
    this.showMen();
  }

  /**
   * @param {Choice} played
   * @param {Exercise} step
   */
  goOn(played, step) {
    this.setUp(step);
    this.hintsGiven = 0;
    this.arrows = played.reply ? [played.reply] : [];
    element("prompt").textContent = step.text.prompt;
    element("rule").removeAttribute("open");
    this.showChoices();
    this.tellAndKeep(`${played.reason} ${played.replyText}`);
  }

  /** @param {Choice} tried */
  takeBack(tried) {
    this.hasSlipped = true;
    noteAnswer(this.place, "wrong");
    element("rule").removeAttribute("open");
    this.showStage();
    this.showChoices();
    this.draw([], [[tried, "wrong"]], tried.refutation ? [tried.refutation] : []);
    this.tellAndKeep(`${say("isWrong")} ${tried.reason} ${say("tryAgain")}`);
  }

  /** @param {[Choice, Mark][]} marked */
  finish(marked) {
    const { text, explanation, wantsAll, inSteps } = this.exercise;
    const mistakes = marked.filter(([, mark]) => mark !== "right");
    const result = mistakes.length === 0 ? "right" : "wrong";
    noteAnswer(this.place, result);

    element("verdict").className = `card ${result}`;
    element("headline").textContent = say(result === "wrong" ? "isWrong" : this.hasSlipped ? "atLast" : "isRight");
    element("reasons").replaceChildren(...this.reasons(wantsAll ? mistakes : marked));
    element("answer").textContent = wantsAll
      ? text.answer
      : inSteps
        ? (marked[0][0].closing?.join(" ") ?? text.answer)
        : "";
    element("note").textContent = text.note;
    element("explanation").replaceChildren(...explanation.map((sentence) => make("p", {}, sentence)));
    element("message").replaceChildren();
    this.isChecked = true;
    this.draw([], marked);
    this.showStage();
    element("verdict").focus({ preventScroll: true });
    bringUp("verdict");
  }
}
