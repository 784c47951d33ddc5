import { hasLayout } from "../ui/applications/dom.js";
import { addMembers } from "./add-members.js";

const SET_METHODS = {
  union(other) {
    return new Set([...this, ...other]);
  },
  intersection(other) {
    return this.filter((value) => other.has(value));
  },
  difference(other) {
    return this.filter((value) => !other.has(value));
  },
};

function withResolvers() {
  const resolvers = {};
  resolvers.promise = new Promise((resolve, reject) => Object.assign(resolvers, { resolve, reject }));
  return resolvers;
}

function fillDomGaps() {
  addMembers(HTMLElement.prototype, {
    get innerText() {
      return this.textContent;
    },
    set innerText(text) {
      this.textContent = text;
    },
  });
  // A browser closes a bracket that is left open at the end of a selector.
  const { body } = document;
  const queryAll = body.querySelectorAll.bind(body);
  body.querySelectorAll = (selector) => queryAll(/\([^)]*$/.test(selector) ? `${selector})` : selector);
}

/** A headless client on Node 20 lacks these. A page has its own. */
export function fillBrowserGaps() {
  if (!Set.prototype.union) addMembers(Set.prototype, SET_METHODS);
  if (!hasLayout()) fillDomGaps();
  Promise.withResolvers ??= withResolvers;
  globalThis.customElements ??= { define() {} };
  globalThis.matchMedia ??= () => ({ matches: false, addEventListener() {} });
  globalThis.MutationObserver ??= class {
    observe() {}
  };
  globalThis.CSSStyleSheet ??= class {};
}
