const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const ESCAPES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);

export const randomID = (length = 16) =>
  Array.from({ length }, () => ID_LETTERS[Math.floor(Math.random() * 62)]).join("");
export const escapeHTML = (text) => String(text).replace(/[&<>"']/g, (character) => ESCAPES[character]);
export const duplicate = (value) => JSON.parse(JSON.stringify(value));
export const isSubclass = (child, parent) => child === parent || child?.prototype instanceof parent;

export function isPlainObject(value) {
  if (value === null || typeof value !== "object") return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || !prototype || !Object.getPrototypeOf(prototype);
}

export function getType(value) {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (isPlainObject(value)) return "Object";
  if (Array.isArray(value)) return "Array";
  return (
    ["Set", "Map", "Promise", "Error", "HTMLElement"].find(
      (name) => globalThis[name] && value instanceof globalThis[name],
    ) ?? "Unknown"
  );
}

/** Instances of classes are shared, not copied. */
export function deepClone(value) {
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(deepClone);
  if (!isPlainObject(value)) return value instanceof Date ? new Date(value) : value;
  const copy = {};
  for (const key of Object.keys(value)) if (key !== "__proto__") copy[key] = deepClone(value[key]);
  return copy;
}

export function isEmpty(value) {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return !value.length;
  return isPlainObject(value) ? !Object.keys(value).length : value.size === 0;
}

export function objectsEqual(a, b) {
  if (a === b) return true;
  if (!(Array.isArray(a) && Array.isArray(b)) && !(isPlainObject(a) && isPlainObject(b))) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => objectsEqual(a[key], b[key]));
}

export function getProperty(object, path) {
  if (!path || !object) return undefined;
  if (path in object) return object[path];
  return path.split(".").reduce((at, key) => (at && typeof at === "object" ? at[key] : undefined), object);
}

export const hasProperty = (object, path) => getProperty(object, path) !== undefined;

export function setProperty(object, path, value) {
  const keys = path.split(".");
  if (keys.some((key) => UNSAFE_KEYS.has(key))) return false;
  const last = keys.pop();
  const target = keys.reduce((at, key) => (at[key] ??= {}), object);
  if (last in target && target[last] === value) return false;
  target[last] = value;
  return true;
}

export function deleteProperty(object, path) {
  const keys = path.split(".");
  const last = keys.pop();
  const target = keys.length ? getProperty(object, keys.join(".")) : object;
  return !!target && last in target && delete target[last];
}

export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlainObject(value)) return value;
  const expanded = {};
  for (const key of Object.keys(value)) {
    if (key.includes(".")) setProperty(expanded, key, expandObject(value[key]));
    else if (!UNSAFE_KEYS.has(key)) expanded[key] = expandObject(value[key]);
  }
  return expanded;
}

export function flattenObject(object) {
  const flat = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlainObject(value) || isEmpty(value)) flat[key] = value;
    else for (const [inner, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${inner}`] = leaf;
  }
  return flat;
}

export function mergeObject(original, other = {}, options = {}) {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  const operators = options.performDeletions ?? options.applyOperators;
  if (!original || !other || typeof original !== "object" || typeof other !== "object") {
    throw new Error("One of original or other are not Objects!");
  }
  function merge(target, changes, insert) {
    for (const [key, value] of Object.entries(changes)) {
      if (UNSAFE_KEYS.has(key)) continue;
      if (operators && key.startsWith("-=")) delete target[key.slice(2)];
      else if (operators && value !== undefined && value === globalThis._del) delete target[key];
      else if (operators && key.startsWith("==")) target[key.slice(2)] = value;
      else if (recursive && isPlainObject(value) && isPlainObject(target[key])) merge(target[key], value, insertValues);
      else if (key in target ? overwrite : insert) target[key] = isPlainObject(value) ? merge({}, value, true) : value;
    }
    return target;
  }
  const target = inplace ? original : deepClone(original);
  for (const key of Object.keys(target).filter((name) => name.includes("."))) {
    setProperty(target, key, target[key]);
    delete target[key];
  }
  return merge(target, expandObject(other), insertKeys);
}

export function diffObject(original, other, { inner = false, deletionKeys = false } = {}) {
  const diff = {};
  for (const [key, value] of Object.entries(other)) {
    if (deletionKeys && key.startsWith("-=")) {
      if (key.slice(2) in original) diff[key] = null;
    } else if (inner && !(key in original)) continue;
    else if (isPlainObject(value) && isPlainObject(original[key])) {
      const nested = diffObject(original[key], value, { inner, deletionKeys });
      if (!isEmpty(nested)) diff[key] = nested;
    } else if (!objectsEqual(original[key.replace(/^==/, "")], value)) diff[key] = value;
  }
  return diff;
}

export function isNewerVersion(candidate, current) {
  return String(candidate).localeCompare(String(current), "en", { numeric: true }) > 0;
}

export function debounce(callback, delay) {
  let timer;
  return function (...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

export function parseUuid(uuid) {
  if (typeof uuid !== "string" || !uuid) return null;
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? game.packs.get(parts.splice(0, 3).slice(1).join(".")) : undefined;
  if (pack && parts.length % 2) parts.unshift(pack.documentName);
  const [primaryType, primaryId, ...embedded] = parts;
  const collection = uuid.startsWith("Compendium.") ? pack : game.collections.get(primaryType);
  const [type, id] = parts.slice(-2);
  return { uuid, collection, type, id, primaryType, primaryId, documentId: primaryId, embedded };
}

/** Runs tasks one after another. Only the default of one at a time is modelled. */
export class Semaphore {
  #last = Promise.resolve();

  add(task, ...args) {
    const result = this.#last.then(() => task(...args));
    this.#last = result.catch(() => {});
    return result;
  }
}
