// Loaded before the module under test, so that no fight ever waits on a real timer.
const [set, clear] = [setTimeout, clearTimeout];
const held = new Set();

globalThis.clock = {
  now: 0,
  next: () => Math.min(Number.MAX_SAFE_INTEGER, ...[...held].map(({ due }) => due)),
  advanceTo(time) {
    this.now = time;
    for (const timer of [...held]) if (timer.due <= time && held.delete(timer)) timer.callback();
  },
};

globalThis.setTimeout = (callback, delay, ...rest) => {
  if (!(delay > 20)) return set(callback, delay, ...rest);
  const timer = { callback, due: globalThis.clock.now + delay };
  held.add(timer);
  return timer;
};

globalThis.clearTimeout = (timer) => held.delete(timer) || clear(timer);
