// Sending Korol a file, as lines.
import { run } from "./actions.js";
import { state } from "./state.js";
import { given, say } from "./words.js";

const hexDigits = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

/**
 * @param {string} command It reads what has been sent.
 * @param {Blob} contents
 * @returns {Promise<{ ok: boolean }>}
 */
export async function upload(command, contents) {
  const refuse = (/** @type {string} */ key) => {
    state.alerts.push({ text: say(key), isError: true });
    return { ok: false };
  };
  if (contents.size > given.mostBytes) return refuse("tooLarge");
  const buffer = await contents.arrayBuffer().catch(() => undefined);
  if (!buffer) return refuse("cannotRead");
  // As digits, it has to fit into a line.
  const part = 1 << 18;
  for (let at = 0; at === 0 || at < contents.size; at += part) {
    await run(
      `upload ${at} ${Array.from(new Uint8Array(buffer.slice(at, at + part)), (byte) => hexDigits[byte]).join("")}`,
    );
  }
  return run(command);
}

/**
 * Makes it the screen's open file, and puts a record on the board.
 * @param {string} name
 * @param {Blob} contents
 * @param {number} [number] Without one, it is the first that can be read.
 */
export const uploadAndPick = async (name, contents, number) =>
  (await upload(`open ${name}`, contents)).ok ? run(`pick ${number ?? ""}`) : { ok: false };
