import { readFileSync } from "node:fs";
import { format } from "node:util";
import vm from "node:vm";
import * as linkedom from "linkedom";

const PAGE = '<!doctype html><html lang="en"><head></head><body class="game"></body></html>';
const DOM_CLASSES = Object.keys(linkedom).filter((name) =>
  /^(HTML.*Element|Element|Node|Text|DocumentFragment|DOMParser|(Custom|Input)?Event|NodeFilter)$/.test(name),
);
const FROM_NODE = { URL, URLSearchParams, TextEncoder, TextDecoder, AbortController, Blob, FormData, EventTarget };

/** Without layout, nothing ever changes size. */
class ResizeObserver {
  observe() {}
  unobserve() {}
  disconnect() {}
}

let handlebars;

/** A fresh global scope with as much of a browser as code that draws nothing needs. */
export function createWindow(packages, { errors, warnings }, clock) {
  const window = vm.createContext(vm.constants.DONT_CONTEXTIFY);
  const { document } = linkedom.parseHTML(PAGE);
  const timers = new Set();
  let open = true;

  function setTimer(callback, delay, ...args) {
    if (!open) return 0;
    const timer = clock.setTimeout(() => {
      timers.delete(timer);
      try {
        callback(...args);
      } catch (error) {
        errors.push(format(error));
      }
    }, delay);
    timers.add(timer);
    return timer;
  }
  const stop = (timer) => void (timers.delete(timer) && clock.clearTimeout(timer));

  const intervals = new Set();
  function setRepeating(callback, delay, ...args) {
    const interval = {};
    function tick() {
      if (!intervals.has(interval)) return;
      setTimer(tick, delay);
      callback(...args);
    }
    intervals.add(interval);
    setTimer(tick, delay);
    return interval;
  }
  const quiet = ["log", "info", "debug", "trace", "table", "group", "groupCollapsed", "groupEnd", "time", "timeEnd"];

  async function fetch(url) {
    const file = packages.locate(`/${String(url).replace(/^(http:\/\/localhost)?\//, "")}`);
    const text = async () => (file ? readFileSync(file, "utf8") : "Not found");
    return { ok: !!file, status: file ? 200 : 404, text, json: async () => window.JSON.parse(await text()) };
  }

  Object.assign(window, FROM_NODE, Object.fromEntries(DOM_CLASSES.map((name) => [name, linkedom[name]])), {
    ...{ window, self: window, document, fetch, crypto, structuredClone, queueMicrotask, atob, btoa },
    ...{ innerWidth: 1366, innerHeight: 768, navigator: { platform: "Linux", userAgent: "stand-in" } },
    ResizeObserver,
    // Its own, since a test may stop this clock.
    performance: { now: () => performance.now() },
    location: new URL("http://localhost/"),
    addEventListener: document.addEventListener.bind(document),
    removeEventListener: document.removeEventListener.bind(document),
    setTimeout: setTimer,
    setInterval: setRepeating,
    requestAnimationFrame: (callback) => window.setTimeout(() => callback(performance.now()), 0),
    cancelAnimationFrame: (timer) => window.clearTimeout(timer),
    clearTimeout: stop,
    clearInterval: (interval) => void intervals.delete(interval),
    console: {
      ...Object.fromEntries(quiet.map((level) => [level, process.env.STAND_IN_LOG ? console.log : () => {}])),
      warn: (...args) => void warnings.push(format(...args)),
      error: (...args) => void errors.push(format(...args)),
    },
  });
  vm.runInContext("Date", window).now = clock.now;
  // One source for the server and every client, so that a test can seed it.
  vm.runInContext("Math", window).random = () => Math.random();
  handlebars ??= new vm.Script(readFileSync(packages.locate("/vendor/handlebars/dist/handlebars.js"), "utf8"));
  handlebars.runInContext(window);

  function close() {
    open = false;
    for (const timer of timers) stop(timer);
  }
  return { window, close };
}
