// A link: `#KIND=DATA&v=1`. Its data are JSON, deflated with a checksum, in URL-safe Base64. Links are kept for long, so
// every later version reads this one. It ends in a digit, since a chat drops a hyphen from the end of an address.

/**
 * @typedef {{ text: string, ply?: number, line?: string[], view?: string }} SharedRecord The text is in any format
 *   that Korol reads. After so many plies of it, the moves of a side line may follow.
 * @typedef {{ topics: string[], count: number, seed: number, fingerprint: number }} SharedLesson
 * @typedef {{ kind: "position" | "game", content: SharedRecord } | { kind: "lesson", content: SharedLesson }} Link
 * @typedef {"linkTooLong" | "linkDamaged" | "linkTooNew"} LinkFault Each is the key of its sentence.
 */

const linkVersion = 1;
const linkKinds = ["position", "game", "lesson"];
/** In characters, from the #. */
const longestLink = 16_000;
/** Of its JSON, since a short link can unpack to megabytes. */
const longestContent = 100_000;

/**
 * @param {string | Uint8Array<ArrayBuffer>} bytes
 * @param {CompressionStream} filter
 */
const filtered = (bytes, filter) => new Response(new Response(bytes).body?.pipeThrough(filter));

/**
 * From the # on, if the text is a link or a message with one. One in a game's tags or comments belongs to the game.
 * @param {string} text
 */
export const linkIn = (text) => (/[[{]/.test(text) ? undefined : /#(position|game|lesson)(=|%3D)\S*/i.exec(text)?.[0]);

/**
 * From the # on. Nothing if it would be too long.
 * @param {Link} link
 */
export async function writeLink({ kind, content }) {
  const json = JSON.stringify(content);
  if (json.length > longestContent) return undefined;
  const packed = await filtered(json, new CompressionStream("deflate")).arrayBuffer();
  const digits = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  const hash = `#${kind}=${digits.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}&v=${linkVersion}`;
  return hash.length <= longestLink ? hash : undefined;
}

/** @param {Link} link Its parts go into commands. */
function isSound({ kind, content }) {
  if (kind !== "lesson") {
    const { text, ply = 0, line = [] } = content;
    return typeof text === "string" && Number.isSafeInteger(ply) && line.every((move) => /^\w+$/.test(move));
  }
  const { topics, count, seed, fingerprint } = content;
  return /^[\w,-]+$/.test(topics.join()) && [count, seed, fingerprint].every(Number.isSafeInteger);
}

/**
 * @param {string} hash
 * @returns {Promise<Link | LinkFault>}
 */
export async function readLink(hash) {
  if (hash.length > longestLink) return "linkTooLong";
  try {
    const parts = new URLSearchParams(decodeURIComponent(hash.slice(1)));
    if (parseInt(parts.get("v") ?? "") > linkVersion) return "linkTooNew";
    const [[kind, digits]] = parts;
    const bytes = Uint8Array.from(atob(digits.replaceAll("-", "+").replaceAll("_", "/")), (it) => it.charCodeAt(0));
    const json = await filtered(bytes, new DecompressionStream("deflate")).text();
    if (json.length > longestContent) return "linkTooLong";
    const link = /** @type {Link} */ ({ kind, content: JSON.parse(json) });
    return linkKinds.includes(kind) && isSound(link) ? link : "linkDamaged";
  } catch {
    return "linkDamaged";
  }
}
