// A link: `#KIND=DATA&v=1`. Its data are JSON, deflated with a checksum, in URL-safe Base64. Links are kept for long, so
// every later version reads this one. It ends in a digit, since a chat drops a hyphen from the end of an address.

/**
 * @typedef {{ text: string, ply?: number, view?: string }} SharedRecord In any format that Korol reads.
 * @typedef {{ topics: string[], count: number, seed: number, fingerprint: number }} SharedLesson
 * @typedef {{ kind: "position" | "game", content: SharedRecord } | { kind: "lesson", content: SharedLesson }} Link
 * @typedef {"linkTooLong" | "linkDamaged" | "linkTooNew"} LinkFault Each is the key of its sentence.
 */

const linkVersion = 1;
const linkKinds = ["position", "game", "lesson"];
/** In characters, from the #. */
const longestLink = 16_000;

/**
 * @param {string | Uint8Array<ArrayBuffer>} bytes
 * @param {CompressionStream} filter
 */
const filtered = (bytes, filter) => new Response(new Response(bytes).body?.pipeThrough(filter));

/** @param {string} hash Whether it is meant as a link, sound or not. */
export const isLink = (hash) => /^#\w+=/.test(hash);

/**
 * From the # on. Nothing if it would be too long.
 * @param {Link} link
 */
export async function writeLink({ kind, content }) {
  const packed = await filtered(JSON.stringify(content), new CompressionStream("deflate")).arrayBuffer();
  const digits = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  const hash = `#${kind}=${digits.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}&v=${linkVersion}`;
  return hash.length <= longestLink ? hash : undefined;
}

/** @param {Link} link Its parts go into commands. */
function isSound({ kind, content }) {
  if (kind !== "lesson") return typeof content.text === "string" && Number.isSafeInteger(content.ply ?? 0);
  const { topics, count, seed, fingerprint } = content;
  return /^[\w,-]+$/.test(topics.join()) && [count, seed, fingerprint].every(Number.isSafeInteger);
}

/**
 * @param {string} hash
 * @returns {Promise<Link | LinkFault>}
 */
export async function readLink(hash) {
  if (hash.length > longestLink) return "linkTooLong";
  const parts = new URLSearchParams(hash.slice(1));
  if (parseInt(parts.get("v") ?? "") > linkVersion) return "linkTooNew";
  const [[kind, digits]] = parts;
  try {
    const bytes = Uint8Array.from(atob(digits.replaceAll("-", "+").replaceAll("_", "/")), (it) => it.charCodeAt(0));
    const link = /** @type {Link} */ ({
      kind,
      content: await filtered(bytes, new DecompressionStream("deflate")).json(),
    });
    return linkKinds.includes(kind) && isSound(link) ? link : "linkDamaged";
  } catch {
    return "linkDamaged";
  }
}
