import { DOCUMENT_OWNERSHIP_LEVELS } from "../client/constants.js";
import { applyOperation, EMBEDDED, locate } from "../client/store.js";
import { randomID } from "../client/utils.js";
import { mayWrite } from "./permissions.js";

function giveEmbeddedIds(type, source) {
  if (type === "Token" && source.delta) giveEmbeddedIds("Actor", source.delta);
  for (const [childType, key] of Object.entries(EMBEDDED[type] ?? {})) {
    for (const child of source[key] ?? []) {
      child._id ??= randomID();
      giveEmbeddedIds(childType, child);
    }
  }
}

function check(world, user, operation) {
  const { action, type, parentUuid, entries, options } = operation;
  const { siblings, ancestors } = locate(world.data, type, parentUuid);
  for (const entry of entries) {
    if (action === "create" && !(options.keepId && entry._id)) entry._id = randomID();
    const stored = siblings.find(({ _id }) => _id === entry._id);
    if (action === "create" && stored) throw new Error(`The _id [${entry._id}] already exists among the ${type}s.`);
    if (action !== "create" && !stored) throw new Error(`${type} "${entry._id}" does not exist!`);
    if (!mayWrite({ world, user, action, type, ancestors, source: stored ?? entry, changes: entry })) {
      throw new Error(`User ${user.name} lacks permission to ${action} ${type} [${entry._id}]`);
    }
    giveEmbeddedIds(type, entry);
    if (action === "create" && entry.ownership) entry.ownership[user._id] ??= DOCUMENT_OWNERSHIP_LEVELS.OWNER;
  }
}

/** Only one scene is active at a time. */
function deactivateOtherScenes(data, { type, entries }) {
  const chosen = type === "Scene" && entries.findLast(({ active }) => active);
  const others = chosen ? data.Scene.filter(({ _id, active }) => active && _id !== chosen._id) : [];
  const changes = others.map(({ _id }) => ({ _id, active: false }));
  return others.length ? [{ action: "update", type, parentUuid: null, entries: changes, options: {} }] : [];
}

/** Two tabs may both believe that a setting is not stored yet. */
function mergeSetting(data, operation) {
  if (operation.type !== "Setting" || operation.action !== "create") return operation;
  const [{ key, user, value }] = operation.entries;
  const stored = data.Setting.find((setting) => setting.key === key && setting.user === user);
  return stored ? { ...operation, action: "update", entries: [{ _id: stored._id, value }] } : operation;
}

/** Checks every operation of a write before applying any, and returns those to broadcast. */
export function commit(world, user, { batch, action, type, parentUuid, entries, options }) {
  const asked = (batch ?? [{ action, type, parentUuid, entries, options }]).map((one) => mergeSetting(world.data, one));
  for (const operation of asked) check(world, user, operation);
  const operations = [...asked, ...asked.flatMap((operation) => deactivateOtherScenes(world.data, operation))];
  for (const operation of operations) applyOperation(world.data, operation);
  return operations;
}
