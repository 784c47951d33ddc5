import { setImmediate as nextTask } from "node:timers/promises";
import { LONGEST_WORKING_DELAY } from "../client/work.js";

export const realClock = {
  now: () => Date.now(),
  setTimeout: (callback, delay) => Number(setTimeout(callback, delay)),
  clearTimeout: (timer) => clearTimeout(timer),
  runDuring: (promise) => promise,
  pauseDuring: (promise) => promise,
};

/**
 * Time that jumps to the next timer once every client is idle, so a slow network costs a test no real time.
 * It stands still when only long timers are left and nobody is waiting for anything.
 */
export class VirtualClock {
  #now = Date.UTC(2026, 0, 1);
  #timers = new Map();
  #lastId = 0;
  #waiting = 0;
  #paused = 0;
  #running = false;

  now = () => this.#now;

  setTimeout = (callback, delay) => {
    const length = Math.max(0, Number(delay) || 0);
    this.#timers.set(++this.#lastId, { callback, due: this.#now + length, short: length <= LONGEST_WORKING_DELAY });
    void this.#run();
    return this.#lastId;
  };

  clearTimeout = (timer) => void this.#timers.delete(timer);

  /** Lets long timers fire too, until the promise settles. */
  runDuring = (promise) => {
    this.#waiting += 1;
    void this.#run();
    return promise.finally(() => (this.#waiting -= 1));
  };

  /** Stops time for real work, such as reading a file. */
  pauseDuring = (promise) => {
    this.#paused += 1;
    const resume = () => {
      this.#paused -= 1;
      void this.#run();
    };
    promise.then(resume, resume);
    return promise;
  };

  async #run() {
    if (this.#running) return;
    this.#running = true;
    for (;;) {
      await nextTask();
      const timers = [...this.#timers];
      if (this.#paused > 0 || !timers.some(([, { short }]) => short || this.#waiting > 0)) break;
      const [id, { callback, due }] = timers.reduce((first, each) => (each[1].due < first[1].due ? each : first));
      this.#timers.delete(id);
      this.#now = due;
      callback();
    }
    this.#running = false;
  }
}
