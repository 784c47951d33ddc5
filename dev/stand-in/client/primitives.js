function define(target, methods) {
  for (const [name, value] of Object.entries(methods)) {
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
  }
}

/** The documented additions to JavaScript's own classes. */
export function extendPrimitives() {
  define(Math, { clamp: (value, min, max) => Math.min(max, Math.max(value, min)) });
  define(Number, {
    isNumeric: (value) => !Array.isArray(value) && value !== null && value !== "" && !Number.isNaN(Number(value)),
  });
  define(Number.prototype, {
    between(a, b, inclusive = true) {
      const [low, high] = [Math.min(a, b), Math.max(a, b)];
      return inclusive ? this >= low && this <= high : this > low && this < high;
    },
    signedString() {
      return this < 0 ? `−${-this}` : `+${this}`;
    },
  });
  define(String.prototype, {
    capitalize() {
      return this.charAt(0).toUpperCase() + this.slice(1);
    },
    titleCase() {
      return this.toLowerCase().replace(/(^|\s)\S/g, (letter) => letter.toUpperCase());
    },
    slugify({ replacement = "-", strict = false } = {}) {
      const slug = this.trim()
        .toLowerCase()
        .replace(/[\s-]+/g, replacement);
      return strict ? slug.replace(/[^\w-]/g, "") : slug;
    },
  });
  define(Array, { fromRange: (length, first = 0) => Array.from({ length }, (_, i) => first + i) });
  define(Array.prototype, {
    filterJoin(separator) {
      return this.filter(Boolean).join(separator);
    },
    findSplice(test, ...replacement) {
      const index = this.findIndex(test);
      return index < 0 ? null : this.splice(index, 1, ...replacement)[0];
    },
  });
  for (const name of ["every", "find", "reduce", "some", "filter", "map"]) {
    const givesSet = name === "filter" || name === "map";
    define(Set.prototype, {
      [name](...args) {
        const result = [...this][name](...args);
        return givesSet ? new Set(result) : result;
      },
    });
  }
  define(Set.prototype, {
    first() {
      return this.values().next().value;
    },
  });
}
