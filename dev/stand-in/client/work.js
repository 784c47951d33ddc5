/** A longer timer is a deadline or a fade-out, which nobody should wait for. */
export const LONGEST_WORKING_DELAY = 500;

/** Watches a global scope's short timers and fetches, so that `world.settled()` can tell when it is idle. */
export function trackWork(scope) {
  const { setTimeout, clearTimeout, fetch } = scope;
  const tasks = new Set();
  const waiting = [];
  function finish(task) {
    tasks.delete(task);
    if (!tasks.size) for (const resolve of waiting.splice(0)) resolve();
  }
  function during(promise) {
    tasks.add(promise);
    const done = () => finish(promise);
    promise.then(done, done);
  }

  scope.setTimeout = (callback, delay = 0, ...args) => {
    const timer = setTimeout(() => {
      finish(timer);
      callback(...args);
    }, delay);
    if (timer && delay <= LONGEST_WORKING_DELAY) tasks.add(timer);
    return timer;
  };
  scope.clearTimeout = (timer) => {
    clearTimeout(timer);
    finish(timer);
  };
  scope.fetch = (...args) => {
    const response = fetch(...args);
    during(response.then((result) => result.clone?.().arrayBuffer()));
    return response;
  };

  return {
    during,
    pending: () => tasks.size > 0,
    finished: () => tasks.size && new Promise((resolve) => waiting.push(resolve)),
    abandon: () => tasks.forEach(finish),
  };
}
