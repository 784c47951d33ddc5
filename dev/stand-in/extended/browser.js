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

/** A headless client on Node 20 lacks these. A page has its own. */
export function fillBrowserGaps() {
  if (!Set.prototype.union) addMembers(Set.prototype, SET_METHODS);
  Promise.withResolvers ??= withResolvers;
  globalThis.customElements ??= { define() {} };
  globalThis.matchMedia ??= () => ({ matches: false, addEventListener() {} });
  globalThis.MutationObserver ??= class {
    observe() {}
  };
  globalThis.CSSStyleSheet ??= class {};
}
