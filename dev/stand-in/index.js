import { realClock, VirtualClock } from "./server/clock.js";
import { joinHeadless } from "./server/headless.js";
import { listen } from "./server/http.js";
import { Hub } from "./server/hub.js";
import { Network } from "./server/network.js";
import { readPackages } from "./server/packages.js";
import { seedData } from "./server/seed.js";
import { chooseSwitches } from "./server/switches.js";

export { SWITCHES } from "./server/switches.js";

/** Starts a world that headless clients and browser pages can join. See docs/stand-in.md. */
export async function createWorld(options = {}) {
  const { version = 14, system, modules = [], settings = {}, snapshot, mounts = {}, pageScripts = [] } = options;
  if (version !== 13 && version !== 14) throw new Error(`The version must be the number 13 or 14, not "${version}".`);
  const switches = chooseSwitches(options.switches);
  const packages = readPackages({ version, system, modules, mounts });
  const clock = options.virtualClock ? new VirtualClock() : realClock;
  const network = new Network(options.latency ?? 0, clock);
  const hub = new Hub({ version, switches, packages, pageScripts, clock, network, data: seedData(snapshot, settings) });
  const listeners = [];
  return {
    version,
    switches,
    log: hub.log,
    join: (userName) => joinHeadless(hub, packages, userName),
    settled: () => hub.settled(),
    now: clock.now,
    wait: (ms) => clock.runDuring(new Promise((resolve) => clock.setTimeout(resolve, ms))),
    intercept: (interceptor) => hub.intercept(interceptor),
    snapshot: () => structuredClone(hub.data),
    async listen(port = 0, rewrite = (_url, body) => body) {
      const listener = await listen(hub, packages, port, rewrite);
      listeners.push(listener);
      return listener.url;
    },
    async close() {
      hub.close();
      await Promise.all(listeners.splice(0).map((listener) => listener.close()));
    },
  };
}
