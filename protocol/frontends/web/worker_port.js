// The port to the engine that korol.html carries, which runs in a worker: see protocol/worker.
import { make } from "../../boards/web/dom.js";
import { events, recall, remember } from "./state.js";

/** @import { Ending, OpenPort } from "./port.js" */

const ownEngine = document.getElementById("engine");
export const hasOwnEngine = ownEngine !== null;

/** @type {string | undefined} The profile, while the browser refuses it. It outlasts a worker that fails. */
let unstoredProfile;

/**
 * It runs in a frame, and passes the page's messages on to the worker. A busy worker hears none, and a file can share no
 * memory with one. So each command gets the address of a blob as its permit, which a stop withdraws, and the worker
 * looks at that as it works. From a file, browsers allow this only within a sandboxed frame.
 */
function relay() {
  const blobAddress = (script = "") => URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  onmessage = ({ data: { script, ...start }, ports: [page] }) => {
    const worker = new Worker(blobAddress(script));
    worker.onmessage = ({ data }) => page.postMessage(data);
    worker.onerror = () => page.postMessage({ ending: "hasFailed" });
    worker.postMessage({ ...start, permit: blobAddress() });
    let permit = blobAddress();
    page.onmessage = ({ data: command }) => {
      if (command === "stop") {
        URL.revokeObjectURL(permit);
        permit = blobAddress();
      }
      worker.postMessage({ command, permit });
    };
  };
}

/**
 * @param {string} name
 * @param {string} text
 */
function store(name, text) {
  const isStored = remember(name, text);
  if (name === "profile") unstoredProfile = isStored ? undefined : text;
  if (!isStored) events.dispatchEvent(new Event("refused"));
}

/** @type {OpenPort} */
export const openWorker = (receive, end) => {
  const srcdoc = make("script", {}, `(${relay})()`).outerHTML;
  const frame = /** @type {HTMLIFrameElement} */ (make("iframe", { sandbox: "allow-scripts", srcdoc, hidden: true }));
  const { port1: korol, port2: page } = new MessageChannel();
  const close = (/** @type {Ending} */ ending) => {
    frame.remove();
    korol.onmessage = window.onstorage = null;
    end(ending);
  };

  // As with `korol web`, the latest tab takes over. So none can write over another's progress.
  // Each claim is as long as the last, so it fits even into a full storage.
  const tab = Date.now();
  const isClaimed = remember("tab", tab);
  const isTakenOver = () => isClaimed && (recall("tab") ?? tab) !== tab;
  window.onstorage = () => isTakenOver() && close("inOtherTab");
  if (!isClaimed) events.dispatchEvent(new Event("refused"));

  korol.onmessage = ({ data }) => {
    if (data.lines) receive(data.lines);
    else if (data.ending) close(data.ending);
    // A tab that a phone has put to sleep may have heard nothing.
    else if (isTakenOver()) close("inOtherTab");
    else store(data.name, data.stored);
  };
  frame.onload = () => {
    const profile = String(unstoredProfile ?? recall("profile") ?? "");
    frame.contentWindow?.postMessage({ ...JSON.parse(ownEngine?.textContent ?? ""), profile }, "*", [page]);
  };
  document.body.append(frame);
  return (command) => korol.postMessage(command);
};
