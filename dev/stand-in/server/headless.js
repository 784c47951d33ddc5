import { setImmediate as nextTask } from "node:timers/promises";
import { format } from "node:util";
import vm from "node:vm";
import { trackWork } from "../client/work.js";
import { createWindow } from "./headless-window.js";
import { createImporter } from "./module-loader.js";

const errorsByRealm = new WeakMap();
let watching = false;

/** Node reports every realm's unhandled rejections to the process; a client's belong in its `errors`. */
function watchRejections() {
  if (watching) return;
  watching = true;
  const emit = process.emit;
  process.emit = function (event, ...args) {
    const promise = { unhandledRejection: args[1], rejectionHandled: args[0] }[event];
    const errors = promise && errorsByRealm.get(Object.getPrototypeOf(promise));
    if (!errors) return emit.call(this, event, ...args);
    if (event === "unhandledRejection") errors.push(`Unhandled rejection: ${format(args[0])}`);
    return true;
  };
}

/** A client without a screen, in a `node:vm` context of its own. */
export async function joinHeadless(hub, packages, userName) {
  const { clock } = hub;
  const reports = { errors: [], warnings: [], notifications: [] };
  const { window, close } = createWindow(packages, reports, clock);
  errorsByRealm.set(window.Promise.prototype, reports.errors);
  watchRejections();
  const work = trackWork(window);
  const during = (promise) => work.during(clock.pauseDuring(promise));
  const running = new Set();
  const gone = () => new Error(`${userName} has left the world.`);
  let connected = true;
  let listener;

  const tab = hub.connect({
    send: (text) => clock.pauseDuring(nextTask().then(() => connected && listener(text))),
    async idle() {
      do {
        await work.finished();
        await nextTask();
      } while (work.pending());
    },
    close() {
      connected = false;
      close();
      work.abandon();
      for (const reject of running) reject(gone());
    },
  });
  const connection = {
    send: (text) => connected && during(nextTask().then(() => hub.receive(tab, text))),
    onMessage: (callback) => (listener = callback),
  };

  const importScript = createImporter(window, packages, during);
  try {
    const { bootHeadless } = await importScript("/stand-in/client/headless.js");
    const notify = (type, message) => reports.notifications.push({ type, message });
    await bootHeadless({ userName, connection, importScript, notify });
  } catch (error) {
    hub.disconnect(tab);
    throw new Error(`${userName} could not join: ${error.message}`, { cause: error });
  }

  function run(callback, argument) {
    if (!connected) return Promise.reject(gone());
    return new Promise((resolve, reject) => {
      const source = `async (json) => JSON.stringify([await (${callback})(...JSON.parse(json))].filter((v) => v !== undefined))`;
      const call = vm.runInContext(source, window, { filename: `run on ${userName}` });
      running.add(reject);
      call(JSON.stringify(argument === undefined ? [] : [argument]))
        .then((json) => resolve(JSON.parse(json)[0]))
        .catch((error) => reject(new Error(error?.message ?? String(error), { cause: error })))
        .finally(() => running.delete(reject));
    });
  }

  return {
    ...{ ...reports, name: userName, userId: tab.userId },
    run: (callback, argument) => clock.runDuring(run(callback, argument)),
    leave: () => hub.leave(tab),
    isConnected: () => connected,
  };
}
