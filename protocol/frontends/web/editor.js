// Setting a position up.
import { drawing, make } from "../../boards/web/dom.js";
import { drag } from "../../boards/web/pointer.js";
import { act } from "./actions.js";
import { button, faint, group, iconButton, oneOf, row, sides, toggle } from "./controls.js";
import { hold, letGo } from "./mover.js";
import { state } from "./state.js";
import { given, say } from "./words.js";

/** @import { Hand } from "../../boards/web/board.js" */

/** What a tap on a square does: "hand", "eraser", or a piece's drawing. */
let editingTool = "hand";

/** @param {string} tool */
function takeTool(tool) {
  editingTool = tool === editingTool ? "hand" : tool;
  letGo();
}

/** @returns {Hand} */
export function editorHand() {
  const men = state.shown.board?.men ?? {};
  /** @type {Hand["drop"]} */
  const drop = (from, to) => act(to ? `drag ${from} ${to}` : `remove ${from}`);
  /** @param {string} square */
  const tap = (square) => {
    const { held } = state.memo;
    const piece = given.palette.flat().find((each) => each.drawing === editingTool);
    if (piece && men[square]?.drawing !== piece.drawing) return act(`put ${piece.letter}${square}`);
    if (editingTool !== "hand") return men[square] && drop(square, undefined);
    if (held && held !== square && men[held]) return drop(held, square);
    return men[square] && held !== square ? hold(square) : letGo();
  };
  return { tap, drop };
}

function palette() {
  const tools = /** @type {const} */ (["hand", "eraser"]);
  const buttons = given.palette.flatMap((pieces, line) => [
    ...pieces.map((piece) => {
      /** @param {PointerEvent} event */
      const onpointerdown = (event) => {
        const carried = /** @type {HTMLElement} */ (event.currentTarget).querySelector("svg");
        if (event.button === 0) drag(event, carried, { drop: (to) => to && act(`put ${piece.letter}${to}`) });
      };
      const label = say(piece.drawing);
      const attributes = {
        class: "piece",
        title: label,
        "aria-label": label,
        "aria-pressed": String(editingTool === piece.drawing),
      };
      return make(
        "button",
        { ...attributes, onclick: () => takeTool(piece.drawing), onpointerdown },
        drawing(piece.drawing),
      );
    }),
    iconButton(tools[line], () => takeTool(tools[line]), { "aria-pressed": String(editingTool === tools[line]) }),
  ]);
  return make("div", { id: "palette", role: "group", "aria-label": say("palette") }, ...buttons);
}

/** @param {boolean} isEditing */
export function setEditing(isEditing) {
  state.settings.isEditing = isEditing;
  editingTool = "hand";
  letGo();
  act();
}

export function editorParts() {
  const { turn, rights } = state.scene;
  const castlings = rights.map(({ title, isHeld, changed }) => toggle(title, isHeld, () => act(`castling ${changed}`)));
  return {
    above: [palette()],
    below: [
      row(
        button(say("clear"), () => act("clear")),
        button(say("start"), () => act("reset")),
        button(say("random"), () => act("random natural")),
        button(say("randomEnding"), () => act("random natural men 3-4")),
      ),
      group(say("turn"), ...oneOf(sides(), turn, (side) => act(`turn ${side}`))),
      rights.length > 0 && group(say("castling"), ...castlings),
      faint(say("howToSetUp")),
      row(button(say("done"), () => setEditing(false), { class: "main" })),
    ],
  };
}
