// The one way to Korol: commands go in, and the lines of `korol --json` come out.
import { openSocket } from "./socket_port.js";
import { hasOwnEngine, openWorker } from "./worker_port.js";

/**
 * @typedef {"hasStopped" | "inOtherTab" | "hasFailed" | "tooOld"} Ending Each is the key of its sentence.
 * @typedef {(receive: (lines: string) => void, end: (ending: Ending) => void) => (command: string) => void} OpenPort
 */

/** @type {OpenPort} */
export const openPort = hasOwnEngine ? openWorker : openSocket;
