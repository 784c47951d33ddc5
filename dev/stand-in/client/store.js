import { deepClone, isPlainObject } from "./utils.js";

// Stored data is plain JSON. The server and every client change their own copy with these same functions.

export const WORLD_TYPES = [
  "Setting",
  "User",
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "ChatMessage",
  "JournalEntry",
  "Macro",
  "RollTable",
];

export const EMBEDDED = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Combat: { Combatant: "combatants", CombatantGroup: "groups" },
  Item: { ActiveEffect: "effects" },
  JournalEntry: { JournalEntryPage: "pages" },
  RollTable: { TableResult: "results" },
  Scene: { Token: "tokens", Wall: "walls", Region: "regions" },
};

const byId = (list, id) => list.find(({ _id }) => _id === id);

/** Objects merge and arrays are replaced, except that embedded documents are matched by id. */
export function applyChanges(target, changes, type) {
  for (const [key, value] of Object.entries(changes)) {
    if (key === "__proto__") continue;
    const childType = type && Object.keys(EMBEDDED[type] ?? {}).find((name) => EMBEDDED[type][name] === key);
    if (key.startsWith("-=")) delete target[key.slice(2)];
    else if (key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else if (childType) for (const child of value) upsert((target[key] ??= []), child, childType);
    else if (isPlainObject(value)) target[key] = applyChanges(isPlainObject(target[key]) ? target[key] : {}, value);
    else target[key] = deepClone(value);
  }
  return target;
}

function upsert(list, changes, type) {
  const stored = byId(list, changes._id);
  if (stored) applyChanges(stored, changes, type);
  else list.push(deepClone(changes));
}

/** A linked token's actor, or a fresh copy of the base actor with an unlinked token's delta laid over it. */
export function actorOfToken(data, token) {
  const base = byId(data.Actor, token.actorId);
  if (!base || token.actorLink) return base;
  const { items, effects, ...own } = token.delta ?? {};
  const overrides = Object.fromEntries(Object.entries(own).filter(([key, value]) => value !== null && key !== "_id"));
  const actor = applyChanges(deepClone(base), overrides);
  for (const [key, changed] of Object.entries({ items, effects })) {
    const merged = new Map([...actor[key], ...deepClone(changed ?? [])].map((child) => [child._id, child]));
    actor[key] = [...merged.values()].filter((child) => !child._tombstone);
  }
  return actor;
}

/** Finds the list that holds documents of a type. Under a `token`, that list belongs to a throwaway `actor`. */
export function locate(data, type, parentUuid) {
  const path = parentUuid?.split(".") ?? [];
  const place = { ancestors: [] };
  let parentType;
  function childrenOf(childType) {
    const parent = place.ancestors.at(-1);
    if (parentType === "Token" && childType === "Actor") {
      Object.assign(place, { token: parent, actor: actorOfToken(data, parent) });
      return place.actor ? [place.actor] : [];
    }
    const key = parent ? EMBEDDED[parentType]?.[childType] : WORLD_TYPES.find((name) => name === childType);
    if (!key) throw new Error(`A ${childType} cannot be stored in ${parentUuid ?? "the world"}.`);
    return ((parent ?? data)[key] ??= []);
  }
  for (let i = 0; i < path.length; i += 2) {
    const parent = byId(childrenOf(path[i]), path[i + 1]);
    if (!parent) throw new Error(`${path[i]} "${path[i + 1]}" does not exist!`);
    place.ancestors.push(parent);
    parentType = path[i];
  }
  return Object.assign(place, { siblings: childrenOf(type) });
}

/** Once an unlinked token's item or effect is touched, its delta keeps the whole of it, or a tombstone. */
function storeInDelta({ token, actor }, { type, parentUuid, entries }) {
  const delta = (token.delta ??= {});
  function keep(key, id) {
    const kept = byId(actor[key], id) ?? { _id: id, _tombstone: true };
    const index = (delta[key] ??= []).findIndex(({ _id }) => _id === id);
    delta[key].splice(index < 0 ? delta[key].length : index, 1, kept);
  }
  const itemId = parentUuid.split(".")[7];
  for (const entry of entries) {
    if (itemId) keep("items", itemId);
    else if (type !== "Actor") keep(EMBEDDED.Actor[type], entry._id);
    else {
      const { items = [], effects = [], ...own } = entry;
      applyChanges(delta, own);
      for (const { _id } of items) keep("items", _id);
      for (const { _id } of effects) keep("effects", _id);
    }
  }
}

export function applyOperation(data, operation) {
  const { action, type, parentUuid, entries, options } = operation;
  const place = locate(data, type, parentUuid);
  for (const entry of entries) {
    const index = place.siblings.findIndex(({ _id }) => _id === entry._id);
    if (action !== "delete") upsert(place.siblings, entry, type);
    else if (index >= 0) place.siblings.splice(index, 1);
  }
  if (place.token) storeInDelta(place, operation);
  if (type === "Combatant" && options.combatTurn !== undefined) place.ancestors[0].turn = options.combatTurn;
}
