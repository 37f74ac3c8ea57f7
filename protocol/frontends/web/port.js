// The one way to Korol: commands go in, and the lines of `korol --json` come out.

/** @typedef {"stopped" | "taken-over"} Ending */

/**
 * @param {(line: string) => void} receive
 * @param {(ending: Ending) => void} end
 * @returns {(command: string) => void}
 */
export function openPort(receive, end) {
  const takenOver = 4000;
  const socket = new WebSocket(`ws://${location.host}${location.pathname}`);
  const opened = new Promise((resolve) => (socket.onopen = resolve));
  socket.onmessage = ({ data }) => data.split("\n").filter(Boolean).forEach(receive);
  socket.onclose = ({ code }) => end(code === takenOver ? "taken-over" : "stopped");
  return (command) => opened.then(() => socket.readyState === WebSocket.OPEN && socket.send(command));
}
