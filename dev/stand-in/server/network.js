import { seeded } from "../chance.js";

/** Delays messages as a slow connection does: each way on its own, and never out of order. */
export class Network {
  #inFlight = new Set();
  #random;

  /** `latency` is milliseconds each way, or `{ min, max, seed }` for a delay that is drawn for each message. */
  constructor(latency, clock) {
    const { min = 0, max = min, seed = 0 } = typeof latency === "number" ? { min: latency } : latency;
    if (!(min >= 0 && max >= min)) throw new Error(`The latency ${JSON.stringify(latency)} is not a range of times.`);
    Object.assign(this, { min, max, clock });
    this.#random = seeded(seed);
  }

  /** One direction of one connection. It gives a function that runs a delivery when its time comes. */
  channel() {
    if (this.max === 0) return (deliver) => deliver();
    let previous;
    return (deliver) => {
      const delay = this.min + this.#random() * (this.max - this.min);
      const travelled = new Promise((resolve) => this.clock.setTimeout(resolve, delay));
      const arrived = Promise.all([previous, travelled])
        // Each message gets a task of its own, as it does on a socket.
        .then(() => new Promise((resolve) => this.clock.setTimeout(resolve, 0)))
        .then(() => void deliver())
        .finally(() => this.#inFlight.delete(arrived));
      this.#inFlight.add(arrived);
      previous = this.clock.runDuring(arrived);
    };
  }

  get isQuiet() {
    return this.#inFlight.size === 0;
  }

  drained = () => Promise.all(this.#inFlight);
}
