// The interactive lesson. It knows no chess: Korol has written down every choice, with its verdict and its reason.
"use strict";

/**
 * @typedef {object} Choice
 * @property {string} label It gives nothing away.
 * @property {boolean} right
 * @property {string} reason
 * @property {string} [square]
 * @property {string} [from] Only a move has it.
 *
 * @typedef {object} Man
 * @property {string} drawing
 * @property {string} name
 * @property {string} [otherwise] For a man that may be picked up: why it makes no move but those listed.
 *
 * @typedef {object} Exercise
 * @property {"squares" | "moves" | "words"} form
 * @property {boolean} wantsAll
 * @property {boolean} turned Black sits at the bottom.
 * @property {Record<string, Man>} men By square.
 * @property {string} [subject]
 * @property {Choice[]} choices
 * @property {string[]} facts
 * @property {string[]} explanation
 * @property {Record<"topic" | "introduction" | "prompt" | "how" | "hint" | "answer" | "note", string>} text
 *
 * @typedef {object} Progress Each list holds places in the lesson.
 * @property {number[]} waiting
 * @property {number[]} right
 * @property {number[]} wrong
 *
 * @typedef {"right" | "wrong" | "missed"} Mark
 */

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{ id: string, title: string, words: Record<string, string>, exercises: Exercise[] }} */
const lesson = JSON.parse(element("lesson").textContent ?? "");

/**
 * @param {string} key
 * @param {...(string | number)} values They fill the gaps %0, %1 and so on.
 */
const say = (key, ...values) => lesson.words[key].replace(/%(\d)/g, (_, gap) => String(values[gap]));

/**
 * Text only ever goes in as text.
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
function make(tag, attributes, ...children) {
  const isDrawing = ["svg", "use", "path"].includes(tag);
  const made = isDrawing ? document.createElementNS(element("arrows").namespaceURI, tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return /** @type {HTMLElement} */ (made);
}

// Progress. A private window or a preview may refuse to store it, and then the lesson still works.

const storageKey = `korol-lesson-${lesson.id}`;

/** @returns {Progress} */
const freshProgress = () => ({ waiting: [...lesson.exercises.keys()], right: [], wrong: [] });

/** @returns {Progress} */
function storedProgress() {
  try {
    const { waiting, right, wrong } = JSON.parse(localStorage.getItem(storageKey) ?? "");
    const places = [...waiting, ...right, ...wrong].sort((a, b) => a - b);
    return places.join() === freshProgress().waiting.join() ? { waiting, right, wrong } : freshProgress();
  } catch {
    return freshProgress();
  }
}

let progress = storedProgress();

/** @param {Progress} changed */
function setProgress(changed) {
  progress = changed;
  try {
    localStorage.setItem(storageKey, JSON.stringify(progress));
  } catch {
    // See above.
  }
}

/** @param {number} [present] */
function showTrack(present) {
  const steps = lesson.exercises.map((_, place) => {
    const mark = progress.right.includes(place) ? "right" : progress.wrong.includes(place) ? "wrong" : "";
    return make("span", { class: `${mark} ${place === present ? "present" : ""}` });
  });
  element("track").style.setProperty("--steps", String(steps.length));
  element("track").replaceChildren(...steps);
}

/** The squares and arrows on the screen. One square takes the focus, and the arrow keys move it. */
class Board {
  /**
   * @param {Exercise} exercise
   * @param {(square: string) => void} tap
   */
  constructor(exercise, tap) {
    const reading = [..."87654321"].flatMap((rank) => [..."abcdefgh"].map((file) => file + rank));
    this.exercise = exercise;
    this.squares = exercise.turned ? reading.reverse() : reading;
    this.buttons = this.squares.map((square, at) => {
      const button = make("button", { "data-square": square, tabindex: "-1" }, ...this.contents(square, at));
      button.onclick = () => tap(square);
      button.onfocus = () => this.makeTabStop(at);
      button.onkeydown = (event) => this.moveFocus(at, event);
      return button;
    });
    this.makeTabStop(exercise.subject ? this.squares.indexOf(exercise.subject) : 56);

    const cells = this.buttons.map((button) => make("div", { role: "gridcell" }, button));
    const rows = Array.from({ length: 8 }, (_, row) => make("div", { role: "row" }, ...cells.slice(8 * row, 8 * row + 8)));
    element("board").replaceChildren(...rows);
  }

  /**
   * @param {string} square
   * @param {number} at
   */
  contents(square, at) {
    const man = this.exercise.men[square];
    const parts = [];
    if (man) parts.push(make("svg", { viewBox: "0 0 100 100" }, make("use", { href: `#${man.drawing}` })));
    if (at % 8 === 0) parts.push(make("small", { class: "rank" }, square[1]));
    if (at >= 56) parts.push(make("small", { class: "file" }, square[0]));
    for (const part of parts) part.setAttribute("aria-hidden", "true");
    return parts;
  }

  /** @param {number} stop */
  makeTabStop(stop) {
    this.buttons.forEach((button, at) => (button.tabIndex = at === stop ? 0 : -1));
  }

  /**
   * @param {number} at
   * @param {KeyboardEvent} event
   */
  moveFocus(at, event) {
    const column = at % 8;
    const step = { ArrowUp: -8, ArrowDown: 8, ArrowLeft: column > 0 ? -1 : 0, ArrowRight: column < 7 ? 1 : 0 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    this.buttons[at + step]?.focus();
  }

  /**
   * @param {(string | undefined)[]} pressed
   * @param {[Choice, Mark | ""][]} shown A later mark covers an earlier one.
   */
  draw(pressed, shown) {
    const marks = new Map(shown.map(([choice, mark]) => [choice.square, mark]));
    this.squares.forEach((square, at) => {
      const mark = marks.get(square) ?? "";
      const shade = (at + (at >> 3)) % 2 ? "dark" : "";
      const button = this.buttons[at];
      button.className = `square ${shade} ${square === this.exercise.subject ? "subject" : ""} ${mark}`;
      button.setAttribute("aria-pressed", String(pressed.includes(square)));
      const spoken = [this.exercise.men[square]?.name ?? square, mark && say(mark)];
      button.setAttribute("aria-label", spoken.filter(Boolean).join(", "));
    });
    element("arrows").replaceChildren(
      ...shown.flatMap(([{ from, square }, mark]) => (from && square ? [this.arrow(from, square, mark)] : [])),
    );
  }

  /**
   * @param {string} from
   * @param {string} to
   * @param {string} mark
   */
  arrow(from, to, mark) {
    const [[x, y], [toX, toY]] = [from, to].map((square) => {
      const at = this.squares.indexOf(square);
      return [100 * (at % 8) + 50, 100 * (at >> 3) + 50];
    });
    return make("path", {
      class: mark,
      transform: `translate(${x} ${y}) rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`,
      d: `M28-7H${Math.hypot(toX - x, toY - y) - 42}v-15l38 22-38 22v-15H28z`,
    });
  }
}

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
    this.board = new Board(this.exercise, (square) => this.tap(square));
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
    element("hint").onclick = () => {
      element("message").textContent = text.hint;
      element("message").scrollIntoView({ block: "nearest" });
    };
    element("check").onclick = () => this.check();
    this.showStage();
    this.showChoices();
  }

  showStage() {
    for (const id of ["how", "options", "hint", "check"]) element(id).hidden = this.isChecked;
    for (const id of ["verdict", "next"]) element(id).hidden = !this.isChecked;
    showTrack(this.place);
  }

  /** @param {string} square */
  tap(square) {
    const { form, choices } = this.exercise;
    if (this.isChecked || form === "words") return;
    if (form === "moves") this.tapForMove(square);
    else this.toggle(choices.filter((choice) => choice.square === square)[0]);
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
      return this.toggle({ label: `${from}-${square}`, right: false, reason, from, square });
    }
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
    this.showChoices();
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
    const pressed = form === "squares" ? this.chosen.map((choice) => choice.square) : [this.held];
    this.board.draw(pressed, this.chosen.map((choice) => [choice, ""]));
  }

  /** @returns {[Choice, Mark][]} */
  marked() {
    const { choices, wantsAll } = this.exercise;
    const isComplete = !wantsAll && this.chosen.some((choice) => choice.right);
    /** @type {(mark: Mark, some: Choice[]) => [Choice, Mark][]} */
    const as = (mark, some) => some.map((choice) => [choice, mark]);
    return [
      ...as("right", this.chosen.filter((choice) => choice.right)),
      ...as("wrong", this.chosen.filter((choice) => !choice.right)),
      ...as("missed", choices.filter((choice) => choice.right && !isComplete && !this.chosen.includes(choice))),
    ];
  }

  check() {
    const { text, explanation, wantsAll } = this.exercise;
    const marked = this.marked();
    const mistakes = marked.filter(([, mark]) => mark !== "right");
    const result = mistakes.length === 0 ? "right" : "wrong";
    setProgress({
      ...progress,
      waiting: progress.waiting.filter((place) => place !== this.place),
      [result]: [...progress[result], this.place],
    });

    const reasons = (wantsAll ? mistakes : marked).map(([choice, mark]) =>
      make("li", { class: mark }, mark === "missed" && wantsAll ? say("wasMissed", choice.reason) : choice.reason),
    );
    element("verdict").className = `card ${result}`;
    element("headline").textContent = say(result === "right" ? "isRight" : "isWrong");
    element("reasons").replaceChildren(...reasons);
    element("answer").textContent = wantsAll ? text.answer : "";
    element("note").textContent = text.note;
    element("explanation").replaceChildren(...explanation.map((sentence) => make("p", {}, sentence)));
    element("message").replaceChildren();
    this.isChecked = true;
    this.board.draw([], marked);
    this.showStage();
    element("verdict").focus({ preventScroll: true });
    element("verdict").scrollIntoView({ block: "nearest" });
  }
}

function showEnd() {
  element("score").textContent = say("score", progress.right.length, lesson.exercises.length);
  element("praise").textContent = say(progress.wrong.length === 0 ? "allRight" : "someWrong");
  element("retry").hidden = progress.wrong.length === 0;
  showTrack();
}

function goOn() {
  const isOver = progress.waiting.length === 0;
  element("exercise").hidden = isOver;
  element("end").hidden = !isOver;
  if (isOver) showEnd();
  else new Attempt(progress.waiting[0]);
  scrollTo(0, 0);
  element(isOver ? "score" : "prompt").focus({ preventScroll: true });
}

element("title").textContent = lesson.title;
for (const labelled of document.querySelectorAll("[data-say]")) {
  labelled.textContent = say(labelled.getAttribute("data-say") ?? "");
}
element("next").onclick = goOn;
element("retry").onclick = () => {
  setProgress({ waiting: progress.wrong, right: progress.right, wrong: [] });
  goOn();
};
element("restart").onclick = () => {
  setProgress(freshProgress());
  goOn();
};
goOn();
