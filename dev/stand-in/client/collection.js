/** A Map that iterates over its values. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }

  get contents() {
    return [...this.values()];
  }

  get(key, { strict = false } = {}) {
    if (strict && !this.has(key)) throw new Error(`The key ${key} does not exist in the ${this.constructor.name}.`);
    return super.get(key);
  }

  getName(name, { strict = false } = {}) {
    const found = this.find((entry) => entry.name === name);
    if (strict && !found) throw new Error(`An entry with name ${name} does not exist in the collection.`);
    return found;
  }

  find(test) {
    return this.contents.find(test);
  }

  filter(test) {
    return this.contents.filter(test);
  }

  map(transform) {
    return this.contents.map(transform);
  }

  some(test) {
    return this.contents.some(test);
  }

  reduce(combine, initial) {
    return this.contents.reduce(combine, initial);
  }

  forEach(visit) {
    for (const entry of this.values()) visit(entry);
  }

  toJSON() {
    return this.map((entry) => entry.toJSON?.() ?? entry);
  }
}

export class EmbeddedCollection extends Collection {
  get documentsByType() {
    const types = Object.fromEntries(game.documentTypes[this.documentName].map((type) => [type, []]));
    for (const document of this) types[document.type]?.push(document);
    return types;
  }

  toObject(source = true) {
    return this.map((document) => document.toObject(source));
  }
}
