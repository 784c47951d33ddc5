let lastId = 0;

function callListener(entry, args) {
  if (entry.once) Hooks.off(entry.hook, entry.id);
  try {
    return entry.fn(...args);
  } catch (error) {
    console.error(`Error thrown in hooked function '${entry.fn.name}' for hook '${entry.hook}'.`, error);
  }
}

/** Listeners are never awaited, and one that throws does not stop the rest. */
export class Hooks {
  static events = {};

  static on(hook, fn, { once = false } = {}) {
    (Hooks.events[hook] ??= []).push({ hook, id: ++lastId, fn, once });
    return lastId;
  }

  static once(hook, fn) {
    return Hooks.on(hook, fn, { once: true });
  }

  static off(hook, listener) {
    const index = Hooks.events[hook]?.findIndex(({ id, fn }) => id === listener || fn === listener) ?? -1;
    if (index >= 0) Hooks.events[hook].splice(index, 1);
  }

  static callAll(hook, ...args) {
    for (const entry of [...(Hooks.events[hook] ?? [])]) callListener(entry, args);
    return true;
  }

  static call(hook, ...args) {
    return [...(Hooks.events[hook] ?? [])].every((entry) => callListener(entry, args) !== false);
  }

  static onError(location, error, { msg = "", notify, log = "error", ...data } = {}) {
    if (log) console[log](msg, error);
    if (notify) ui.notifications[notify](msg || error.message);
    Hooks.callAll("error", location, error, data);
  }
}
