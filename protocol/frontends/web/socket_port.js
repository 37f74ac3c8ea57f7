// The port to `korol web`.

/** @import { OpenPort } from "./port.js" */

/** @type {OpenPort} */
export const openSocket = (receive, end) => {
  const takenOver = 4000;
  const socket = new WebSocket(`ws://${location.host}${location.pathname}`);
  const opened = new Promise((resolve) => (socket.onopen = resolve));
  socket.onmessage = ({ data }) => receive(data);
  socket.onclose = ({ code }) => end(code === takenOver ? "inOtherTab" : "hasStopped");
  return (command) => opened.then(() => socket.readyState === WebSocket.OPEN && socket.send(command));
};
