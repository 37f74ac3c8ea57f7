// Asking Korol, and showing that it is at work.
import { element } from "../../boards/web/dom.js";
import { openPort } from "./port.js";
import { say } from "./words.js";

/** @import { Ending } from "./port.js" */
/** @import { Reply } from "./types.js" */

/** @type {(command: string) => void} */
let sendCommand;
let commandsSent = 0;
/** @type {Map<number, (reply: Reply) => void>} By the ids of their commands. */
const awaited = new Map();
let busyTimer = 0;

/** @param {{ sentence?: string, percent?: number }} [progress] Without any, the work is over. */
function showWork(progress) {
  clearTimeout(busyTimer);
  element("work").hidden = !progress;
  element("workText").textContent = progress?.sentence ?? say("working");
  if (progress?.percent === undefined) element("workBar").removeAttribute("value");
  else element("workBar").setAttribute("value", String(progress.percent));
}

/** @param {string} line */
function receiveLine(line) {
  const message = JSON.parse(line);
  // Work that is over in a moment shows nothing.
  if ("event" in message) return void (element("work").hidden || showWork(message));
  const resolve = awaited.get(message.id);
  awaited.delete(message.id);
  if (awaited.size === 0) showWork();
  resolve?.(message);
}

/** @param {(ending: Ending) => void} end */
export function connect(end) {
  commandsSent = 0;
  awaited.clear();
  sendCommand = openPort(
    (lines) => lines.split("\n").filter(Boolean).forEach(receiveLine),
    (ending) => {
      showWork();
      end(ending);
    },
  );
}

/**
 * It is never answered once the connection has ended, so whatever waits for it goes no further.
 * @param {string} command
 * @returns {Promise<Reply>}
 */
export function ask(command) {
  if (awaited.size === 0) busyTimer = setTimeout(() => showWork({}), 300);
  // A user's text must not end the line.
  sendCommand(command.replace(/\p{Cc}/gu, " "));
  return new Promise((resolve) => awaited.set(++commandsSent, resolve));
}

export function stopWork() {
  if (awaited.size > 0) ask("stop");
}
