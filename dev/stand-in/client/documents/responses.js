import { classOf } from "../data/document-fields.js";
import { presentChanges } from "../data/operators.js";
import { Hooks } from "../hooks.js";
import { host } from "../host.js";
import { applyOperation, EMBEDDED } from "../store.js";
import { deepClone } from "../utils.js";
import { findDocument, INPUT_KEY } from "./requests.js";
import { fromUuidSync } from "./uuid.js";

// Every client's half of a write: everything after the server.

/** Enough microtasks for a caller to get past its chain of awaits. */
const HEAD_START = 200;

const lineOf = (document) => (document ? [document, ...lineOf(document.parent)] : []);

/** Brings the live documents in step with the stored data, redoing as little as the change allows. */
function refresh({ action, type, entries }, parent) {
  const line = lineOf(parent);
  const owner = line.findLast(({ documentName }) => ["Token", "Actor", "Item", "Combat"].includes(documentName));
  if (owner) owner.reset();
  else if (!parent) game.collections.get(type)._follow(action, entries);
  else {
    const key = EMBEDDED[parent.documentName][type];
    parent.schema.get(key).initialize(parent._source[key], parent, { resetKept: false });
  }
  if (!owner && action !== "delete") for (const { _id } of entries) findDocument(type, _id, parent).reset();

  const actors = owner ? [owner] : entries.map(({ _id }) => findDocument(type, _id, parent) ?? { id: _id });
  if ((owner?.documentName ?? type) !== "Actor") return;
  const ids = actors.map(({ id }) => id);
  for (const scene of game.scenes) {
    for (const token of scene.tokens) if (!token.actorLink && ids.includes(token.actorId)) token.reset();
  }
}

function guarded(action) {
  try {
    return action()?.catch?.(console.error);
  } catch (error) {
    console.error(error);
  }
}

function announce({ action, type, entries, options: sent }, parent, documents, userId) {
  const Action = action.capitalize();
  const options = { ...sent, parent };
  const inputs = entries.map((entry) => (action === "delete" ? entry._id : presentChanges(entry)));
  documents.forEach((document, index) => {
    const input = inputs[index];
    const forHook = action === "update" && !host.switches.hookSharesDiff ? deepClone(input) : input;
    guarded(() => document[`_on${Action}`](...(action === "delete" ? [] : [input]), options, userId));
    Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? [forHook] : []), options, userId);
  });

  const key = EMBEDDED[parent?.documentName]?.[type];
  for (const ancestor of key ? lineOf(parent) : []) {
    guarded(() => ancestor[`_on${Action}DescendantDocuments`](parent, key, documents, inputs, options, userId));
  }
  if (parent?.documentName === "Token" && host.switches.deltaFiresUpdateToken) {
    Hooks.callAll("updateToken", parent, { _id: parent.id, delta: inputs[0] }, options, userId);
  }
  const cause = { renderContext: `${action}${type}`, renderData: inputs };
  if (!parent && options.render !== false) game.collections.get(type).render(false, cause);
  const operation = { ...options, [INPUT_KEY[action]]: inputs };
  return guarded(() => classOf(type)[`_on${Action}Operation`](documents, operation, game.users.get(userId)));
}

export async function receiveWrite({ operations, userId, replyTo }) {
  const applied = operations.map((operation) => {
    const parent = operation.parentUuid && fromUuidSync(operation.parentUuid);
    const find = () => operation.entries.map(({ _id }) => findDocument(operation.type, _id, parent));
    const deleted = operation.action === "delete" && find();
    applyOperation(host.data, operation);
    refresh(operation, parent);
    return { operation, parent, documents: deleted || find() };
  });
  const announceAll = () => applied.map((one) => announce(one.operation, one.parent, one.documents, userId));
  if (replyTo && host.switches.resolvesBeforeHooks) afterMicrotasks(HEAD_START, announceAll);
  else await Promise.all(announceAll());
  return applied.map(({ documents }) => documents);
}

/** Unlike a timer, this always runs before the next message. */
function afterMicrotasks(count, callback) {
  Promise.resolve().then(() => (count ? afterMicrotasks(count - 1, callback) : callback()));
}
