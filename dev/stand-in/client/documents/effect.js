import { SetField } from "../data/fields.js";
import { Hooks } from "../hooks.js";
import { host } from "../host.js";
import { deepClone, getProperty, setProperty } from "../utils.js";
import { Document } from "./document.js";
import { flag, identity, integer, maybeText, name, text, typed } from "./schema.js";

/** In the order of 13's numeric modes. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const COMBINE = {
  add: (current, delta) => (Array.isArray(current) ? [...current, delta] : current === null ? delta : current + delta),
  subtract: (current, delta) => current - delta,
  multiply: (current, delta) => current * delta,
  downgrade: (current, delta) => (delta < current ? delta : current),
  upgrade: (current, delta) => (delta > current ? delta : current),
  override: (current, delta) => delta,
};

function castLike(current, value) {
  if (typeof current === "number") return Number(value) || 0;
  if (typeof current === "string") return String(value);
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/** What the two versions' effects share. */
export class BaseActiveEffect extends Document {
  static documentName = "ActiveEffect";

  static defineSchema() {
    return {
      ...identity(),
      ...typed("ActiveEffect", "base"),
      ...{ name: name(), img: maybeText(), description: text(), origin: maybeText(), tint: text("#ffffff") },
      ...{ disabled: flag(), transfer: flag(true), sort: integer(), statuses: new SetField(name()) },
    };
  }

  static async fromStatusEffect(statusId, options) {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`);
    const data = { ...deepClone(status), name: game.i18n.localize(status.name) };
    data.statuses = [...new Set([statusId, ...(status.statuses ?? [])])];
    if (host.version >= 14) data.showIcon ??= CONST.ACTIVE_EFFECT_SHOW_ICON.ALWAYS;
    return new this.implementation(data, options);
  }

  get active() {
    return !this.disabled && !this.isSuppressed;
  }

  get target() {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  get modifiesActor() {
    return this.active && this.target?.documentName === "Actor";
  }

  prepareDerivedData() {
    for (const change of this.changes) change.priority ??= 10 * (change.mode ?? CHANGE_TYPES.indexOf(change.type));
    this.updateDuration();
  }

  apply(actor, change) {
    const current = getProperty(actor, change.key) ?? null;
    const delta = castLike(current, change.value);
    const combine = COMBINE[change.type ?? CHANGE_TYPES[change.mode]];
    const changes = combine ? { [change.key]: combine(current, delta) } : {};
    if (combine) setProperty(actor, change.key, changes[change.key]);
    else Hooks.call("applyActiveEffect", actor, change, current, delta, changes);
    return changes;
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.parent?.documentName === "Actor") this.updateSource({ transfer: false, ...this._startData() });
  }
}
