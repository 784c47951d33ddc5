import { trackWork } from "./work.js";

/** A page's connection to the world that served it. */
export async function connectWebSocket() {
  const setTimer = globalThis.setTimeout.bind(globalThis);
  const work = trackWork(globalThis);
  const socket = new WebSocket(`ws://${location.host}/`);
  await new Promise((resolve, reject) => {
    socket.onopen = resolve;
    socket.onerror = () => reject(new Error("Could not connect to the world."));
  });

  async function answerWhenIdle({ id }) {
    do {
      await work.finished();
      await new Promise((resolve) => setTimer(resolve));
    } while (work.pending());
    socket.send(JSON.stringify({ kind: "reply", replyTo: id }));
  }

  let listener;
  socket.onmessage = ({ data }) =>
    data.startsWith('{"kind":"ping"') ? answerWhenIdle(JSON.parse(data)) : listener(data);
  return {
    send: (text) => socket.readyState === WebSocket.OPEN && socket.send(text),
    onMessage: (callback) => (listener = callback),
    onClose: (callback) => socket.addEventListener("close", callback),
  };
}
