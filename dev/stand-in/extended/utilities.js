import { addMembers } from "./add-members.js";

function getDefiningClass(objectOrClass, property) {
  const isClass = typeof objectOrClass === "function";
  let holder = isClass ? objectOrClass : Object.getPrototypeOf(objectOrClass);
  while (holder && !Object.hasOwn(holder, property)) holder = Object.getPrototypeOf(holder);
  return isClass ? holder : holder?.constructor;
}

function parseHTML(html) {
  const { children } = Object.assign(document.createElement("div"), { innerHTML: html });
  return children.length > 1 ? children : children[0];
}

class Color extends Number {
  static from(color) {
    return new this(typeof color === "string" ? parseInt(color.replace("#", ""), 16) : color);
  }

  static fromRGB(parts) {
    return new this(parts.reduce((color, part) => color * 256 + Math.round(part * 255), 0));
  }

  get css() {
    return `#${this.valueOf().toString(16).padStart(6, "0")}`;
  }

  toString() {
    return this.css;
  }
}

function extendPrimitives() {
  addMembers(Set.prototype, {
    intersects(other) {
      return this.some((value) => other.has(value));
    },
  });
  addMembers(Number.prototype, {
    paddedString(digits) {
      return String(this).padStart(digits, "0");
    },
    toNearest(interval = 1, method = "round") {
      return Number((Math[method](this / interval) * interval).toPrecision(12));
    },
  });
  addMembers(String.prototype, {
    compare(other) {
      return Number(this > other) - Number(this < other);
    },
  });
  addMembers(Array.prototype, {
    partition(test) {
      return [this.filter((value) => !test(value)), this.filter(test)];
    },
  });
}

export function extendUtilities() {
  extendPrimitives();
  addMembers(foundry.dice.terms.DiceTerm.prototype, {
    getTooltipData() {
      const rolls = this.results.map(({ result, active }) => ({ result, classes: `die ${active ? "" : "discarded"}` }));
      return { formula: this.expression, total: this.total, faces: this.faces, flavor: this.flavor, rolls };
    },
  });
  // dnd5e's damage card strips a leading " + ", so a formula must keep that space.
  Roll.getFormula = (terms) => terms.map((term) => term.formula).join("");
  globalThis.Color = Color;
  Object.assign(foundry.utils, {
    Color,
    getDefiningClass,
    parseHTML,
    getRoute: (path) => `/${path.replace(/^\//, "")}`,
    invertObject: (object) => Object.fromEntries(Object.entries(object).map(([key, value]) => [value, key])),
    isDeletionKey: (key) => /^[-=]=/.test(key),
    logCompatibilityWarning: (message) => console.warn(`Deprecated: ${message}`),
  });
}
