// The worker of korol.html. It follows Emscripten's script, and hands the page's commands to worker.cpp.
/* global createKorol */

/**
 * @typedef {object} Start
 * @property {string} code The WebAssembly, gzipped and in Base64.
 * @property {string} profile
 * @property {string} permit One that is never withdrawn.
 *
 * @typedef {object} Order
 * @property {string} command
 * @property {string} permit The address of a blob, which is withdrawn to stop the command.
 */

/** A command runs for so many milliseconds between two looks at its permit. */
const lookEvery = 80;
let running = { permit: "", nextLook: 0, isStopped: false };
/** In a browser that hides them, each command runs to its end. */
let seesPermits = false;

function isWithdrawn(/** @type {string} */ permit) {
  try {
    importScripts(permit);
    return false;
  } catch {
    return true;
  }
}

function goOn() {
  if (seesPermits && performance.now() >= running.nextLook) {
    running.isStopped ||= isWithdrawn(running.permit);
    running.nextLook = performance.now() + lookEvery;
  }
  return !running.isStopped;
}

/**
 * @param {Start} start
 * @returns {Promise<(command: string) => void>}
 */
async function startKorol({ code, profile, permit }) {
  seesPermits = !isWithdrawn(permit);
  const digits = atob(code);
  const packed = new Uint8Array(digits.length).map((_, at) => digits.charCodeAt(at));
  const unpacked = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  const compiled = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  /** @type {(imports: WebAssembly.Imports, use: (instance: WebAssembly.Instance) => void) => void} */
  const instantiateWasm = (imports, use) => use(new WebAssembly.Instance(compiled, imports));
  // @ts-expect-error Emscripten's script defines it.
  const korol = await createKorol({ instantiateWasm });
  const text = korol.UTF8ToString;
  /** @type {(text: string, use: (address: number) => void) => void} */
  const lend = (text, use) => {
    const address = korol.stringToNewUTF8(text);
    if (!address) throw new RangeError("out of memory");
    use(address);
    korol._free(address);
  };
  const print = (/** @type {number} */ lines) => postMessage({ lines: text(lines) });
  /** @type {(name: number, stored: number) => void} */
  const store = (name, stored) => postMessage({ name: text(name), stored: text(stored) });
  const lent = [korol.addFunction(print, "vp"), korol.addFunction(store, "vpp"), korol.addFunction(goOn, "i")];
  lend(profile, (address) => korol._korol_start(...lent, address));
  return (command) => lend(command, korol._korol_run);
}

/** @type {ReturnType<startKorol> | undefined} */
let started;

self.onmessage = async (/** @type {MessageEvent<Start | Order>} */ { data }) => {
  try {
    const run = await ("code" in data ? (started = startKorol(data)) : started);
    if ("code" in data) return;
    running = { permit: data.permit, nextLook: performance.now() + lookEvery, isStopped: false };
    run?.(data.command);
  } catch (cause) {
    const lacksFeature = cause instanceof ReferenceError || cause instanceof WebAssembly.CompileError;
    postMessage({ ending: lacksFeature ? "tooOld" : "hasFailed" });
  }
};
