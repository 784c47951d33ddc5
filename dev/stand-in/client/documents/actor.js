import { classOf, EmbeddedCollectionField } from "../data/document-fields.js";
import { EmbeddedDataField } from "../data/fields.js";
import { Hooks } from "../hooks.js";
import { host } from "../host.js";
import { deepClone, expandObject, getProperty, mergeObject } from "../utils.js";
import { Document } from "./document.js";
import { filed, identity, maybeText, typed } from "./schema.js";
import { PrototypeToken } from "./token.js";

export class Actor extends Document {
  static documentName = "Actor";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";

  static defineSchema() {
    return {
      ...identity(),
      ...filed(),
      ...typed("Actor"),
      img: maybeText((data) => Actor.implementation.getDefaultArtwork(data).img),
      prototypeToken: new EmbeddedDataField(PrototypeToken),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  _initializeSource(data, options) {
    const source = super._initializeSource(data, options);
    source.prototypeToken.name ||= source.name;
    if (source.prototypeToken.texture.src === Actor.DEFAULT_ICON) source.prototypeToken.texture.src = source.img;
    return source;
  }

  get isToken() {
    return !!this.parent;
  }

  get token() {
    return this.parent;
  }

  get itemTypes() {
    return this.items.documentsByType;
  }

  get inCombat() {
    return !!game.combat?.getCombatantsByActor(this).length;
  }

  get appliedEffects() {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get temporaryEffects() {
    return [...this.allApplicableEffects()].filter((effect) => effect.active && effect.isTemporary);
  }

  *allApplicableEffects() {
    yield* this.effects;
    for (const item of this.items) yield* item.transferredEffects;
  }

  prepareData() {
    this.statuses ??= new Set();
    this.statuses.clear();
    this.overrides = {};
    super.prepareData();
    if (host.version >= 14) this.applyActiveEffects("final");
  }

  prepareEmbeddedDocuments() {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(...(host.version >= 14 ? ["initial"] : []));
  }

  applyActiveEffects(phase) {
    const changes = [];
    for (const effect of this.appliedEffects) {
      for (const status of effect.statuses) this.statuses.add(status);
      const due = effect.changes.filter((change) => change.key && (host.version < 14 || change.phase === phase));
      changes.push(...due.map((change) => ({ ...change, effect })));
    }
    for (const change of changes.sort((a, b) => a.priority - b.priority)) {
      mergeObject(this.overrides, expandObject(change.effect.apply(this, change)));
    }
  }

  getRollData() {
    return this.system;
  }

  getDependentTokens({ scenes = game.scenes.contents, linked = false } = {}) {
    if (this.isToken) return [scenes].flat().includes(this.token.parent) ? [this.token] : [];
    const tokens = [scenes].flat().flatMap((scene) => scene.tokens.contents);
    return tokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked));
  }

  getActiveTokens(linked = false, asDocuments = false) {
    const tokens = canvas.scene ? this.getDependentTokens({ scenes: canvas.scene, linked }) : [];
    return asDocuments ? tokens : tokens.map((token) => token.object).filter(Boolean);
  }

  async getTokenDocument(data = {}, options = {}) {
    const source = mergeObject({ ...deepClone(this._source.prototypeToken), actorId: this.id }, data);
    return new (classOf("Token"))(source, options);
  }

  async modifyTokenAttribute(attribute, value, isDelta = false, isBar = true) {
    const stored = getProperty(this.system, attribute);
    const current = isBar ? stored.value : stored;
    const wanted = isDelta ? current + value : value;
    const next = isBar ? Math.clamp(wanted, 0, stored.max) : wanted;
    const updates = { [`system.${attribute}${isBar ? ".value" : ""}`]: next };
    if (!Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)) return this;
    return next === current && !host.switches.barSendsUnchangedValue ? this : this.update(updates);
  }

  async toggleStatusEffect(statusId, { active, overlay = false } = {}) {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect`);
    const matches = ({ id, statuses }) =>
      status._id ? id === status._id : statuses.size === 1 && statuses.has(statusId);
    const ids = this.effects.filter(matches).map(({ id }) => id);
    if (ids.length && active) return true;
    if (ids.length) return this.deleteEmbeddedDocuments("ActiveEffect", ids).then(() => false);
    if (active === false) return undefined;
    const effect = await classOf("ActiveEffect").fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return classOf("ActiveEffect").create(effect, { parent: this, keepId: true });
  }

  async rollInitiative({ createCombatants = false, rerollInitiative = false, initiativeOptions = {} } = {}) {
    let combat = game.combat;
    if (!combat && game.user.isGM) combat = await classOf("Combat").create({ scene: canvas.scene.id, active: true });
    if (!combat) return ui.notifications.warn("COMBAT.NoneActive", { localize: true }) && null;
    const tokens = this.getActiveTokens(false, true);
    if (createCombatants && tokens.length) await classOf("Token").createCombatants(tokens, { combat });
    else if (createCombatants && !this.inCombat)
      await combat.createEmbeddedDocuments("Combatant", [{ actorId: this.id }]);
    const due = combat.getCombatantsByActor(this).filter(({ initiative }) => rerollInitiative || initiative === null);
    return combat.rollInitiative(
      due.map(({ id }) => id),
      initiativeOptions,
    );
  }

  #redraw() {
    for (const token of this.getActiveTokens()) token.renderFlags.set({ refreshBars: true, redrawEffects: true });
    if (this.inCombat) ui.combat?.render();
  }

  _onUpdate(...args) {
    super._onUpdate(...args);
    this.#redraw();
  }

  _onCreateDescendantDocuments(...args) {
    super._onCreateDescendantDocuments(...args);
    this.#redraw();
  }

  _onUpdateDescendantDocuments(...args) {
    super._onUpdateDescendantDocuments(...args);
    this.#redraw();
  }

  _onDeleteDescendantDocuments(...args) {
    super._onDeleteDescendantDocuments(...args);
    this.#redraw();
  }
}

export class Item extends Document {
  static documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static defineSchema() {
    const img = maybeText((data) => Item.implementation.getDefaultArtwork(data).img);
    return { ...identity(), ...filed(), ...typed("Item"), img, effects: new EmbeddedCollectionField("ActiveEffect") };
  }

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON };
  }

  get actor() {
    return this.parent;
  }

  get isOwned() {
    return this.isEmbedded;
  }

  get transferredEffects() {
    return this.effects.filter((effect) => effect.transfer);
  }

  getRollData() {
    return this.system;
  }
}
