/** This client's link to the server, and what the server said of the world: `version`, `switches`, `data`. */
export const host = { version: 14, switches: {} };

const awaited = new Map();
const handlers = {};
const held = [];
let listening = false;
let lastId = 0;
let link;

export const send = (message) => void link.send(JSON.stringify(message));

export function request(message) {
  const id = ++lastId;
  send({ ...message, id });
  return new Promise((resolve, reject) => awaited.set(id, { resolve, reject }));
}

export const onMessage = (kind, handler) => void (handlers[kind] = handler);

function dispatch(message) {
  if (message.kind !== "reply" && !listening) return void held.push(message);
  const caller = awaited.get(message.replyTo);
  awaited.delete(message.replyTo);
  if (message.error) return caller ? caller.reject(new Error(message.error)) : console.error(message.error);
  const result = message.kind === "reply" ? message.result : handlers[message.kind](message);
  caller?.resolve(result);
}

export async function join(connection, userName) {
  link = connection;
  link.onMessage((text) => dispatch(JSON.parse(text)));
  Object.assign(host, await request({ kind: "join", userName }));
}

/** Broadcasts wait until there are documents to apply them to. */
export function startListening() {
  listening = true;
  held.splice(0).forEach(dispatch);
}

export const warnDeprecated = (old, replacement) => console.warn(`Deprecated: ${old}. Use ${replacement}.`);
