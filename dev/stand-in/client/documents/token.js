import { classOf } from "../data/document-fields.js";
import { DataModel, hide } from "../data/model.js";
import { Hooks } from "../hooks.js";
import { host } from "../host.js";
import { actorOfToken } from "../store.js";
import { getProperty } from "../utils.js";
import { Document } from "./document.js";
import { constrainMovement } from "./movement.js";
import { flag, group, id, identity, integer, list, maybeText, number, object, text } from "./schema.js";
import { fromUuidSync } from "./uuid.js";

const appearance = () => ({
  name: text(),
  displayName: integer(),
  displayBars: integer(),
  actorLink: flag(),
  width: number(1),
  height: number(1),
  texture: group({
    src: maybeText("icons/svg/mystery-man.svg"),
    tint: text("#ffffff"),
    scaleX: number(1),
    scaleY: number(1),
  }),
  rotation: number(),
  lockRotation: flag(),
  alpha: number(1, { min: 0, max: 1 }),
  disposition: integer(-1, { choices: [-2, -1, 0, 1] }),
  bar1: group({ attribute: maybeText(() => game.system.primaryTokenAttribute ?? null) }),
  bar2: group({ attribute: maybeText(() => game.system.secondaryTokenAttribute ?? null) }),
  light: object({ bright: 0, dim: 0 }),
  sight: object({ enabled: false, range: 0 }),
  turnMarker: object({ mode: 1 }),
  movementAction: maybeText(),
  flags: object(),
});

export class PrototypeToken extends DataModel {
  static defineSchema() {
    return { ...appearance(), randomImg: flag(), appendNumber: flag(), prependAdjective: flag() };
  }

  get actor() {
    return this.parent;
  }
}

export class TokenDocument extends Document {
  static documentName = "Token";

  static defineSchema() {
    const place = { x: integer(), y: integer(), elevation: number(), sort: integer() };
    place._movementHistory = list(object());
    if (host.version >= 14) place.level = id();
    return { ...identity(), ...appearance(), ...place, actorId: id(), delta: object(), hidden: flag(), locked: flag() };
  }

  static async createCombatants(tokens, { combat = game.combat } = {}) {
    if (!combat && !game.user.isGM) throw new Error(game.i18n.localize("COMBAT.NoneActive"));
    combat ??= await classOf("Combat").create({ scene: canvas.scene.id, active: true });
    const absent = [...new Set(tokens)].filter((token) => !combat.getCombatantsByToken(token).length);
    const data = absent.map(({ id, parent, actorId, hidden }) => ({
      tokenId: id,
      sceneId: parent.id,
      actorId,
      hidden,
    }));
    return combat.createEmbeddedDocuments("Combatant", data);
  }

  static async deleteCombatants(tokens, { combat = game.combat } = {}) {
    const ids = [...new Set(tokens)].flatMap((token) => combat?.getCombatantsByToken(token) ?? []).map(({ id }) => id);
    return combat?.deleteEmbeddedDocuments("Combatant", ids) ?? [];
  }

  static async _onDeleteOperation(tokens, operation, user) {
    if (operation.origin !== host.tabId || !user.isSelf) return;
    for (const combat of game.combats.contents) {
      const [updates, ids] = [[], []];
      for (const token of tokens) {
        const successor = operation.replacements?.[token.id] && fromUuidSync(operation.replacements[token.id]);
        for (const { id: _id, sceneId } of combat.getCombatantsByToken(token)) {
          if (sceneId && sceneId !== token.parent.id) continue;
          if (successor) updates.push({ _id, sceneId: successor.parent.id, tokenId: successor.id });
          else ids.push(_id);
        }
      }
      await combat.updateEmbeddedDocuments("Combatant", updates);
      await combat.deleteEmbeddedDocuments("Combatant", ids);
    }
  }

  static async _preDeleteOperation(tokens, operation) {
    operation.origin = host.tabId;
  }

  /** An unlinked token's actor is rebuilt from its base and delta, but stays the same object. */
  prepareBaseData() {
    const stored = !this.actorLink && actorOfToken(host.data, this._source);
    if (!stored) return void hide(this, "_synthetic", null);
    const source = classOf("Actor").cleanData(stored);
    if (this._synthetic?.id !== source._id) {
      hide(this, "_synthetic", new (classOf("Actor"))(source, { parent: this, adopt: true, prepare: false }));
    }
    this._synthetic._source = source;
    this._synthetic.reset();
  }

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }

  get actor() {
    return this.actorLink ? this.baseActor : (this._synthetic ?? null);
  }

  get isLinked() {
    return this.actorLink;
  }

  get object() {
    return (this.parent === canvas.scene && canvas.tokens.get(this.id)) || null;
  }

  get rendered() {
    return !!this.object;
  }

  get combatant() {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat() {
    return !!this.combatant;
  }

  get regions() {
    return this.parent ? new Set(this.parent.regions.filter((region) => this.testInsideRegion(region))) : null;
  }

  get movementHistory() {
    return this._movementHistory;
  }

  async clearMovementHistory() {
    if (this.movementHistory.length > 0) await this.update({ _movementHistory: [] });
  }

  _shouldRecordMovementHistory() {
    return !!this.combatant?.parent.started;
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE;
  }

  getSize({ width = this.width, height = this.height } = {}) {
    const { sizeX = 100, sizeY = 100 } = this.parent?.grid ?? {};
    return { width: width * sizeX, height: height * sizeY };
  }

  getCenterPoint({ x = this.x, y = this.y, elevation = this.elevation } = {}) {
    const { width, height } = this.getSize();
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  testInsideRegion(region, position) {
    return region.testPoint(this.getCenterPoint(position));
  }

  hasStatusEffect(statusId) {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  getBarAttribute(barName, { alternative } = {}) {
    const attribute = alternative ?? this[barName]?.attribute;
    const stored = attribute && this.actor ? getProperty(this.actor.system, attribute) : undefined;
    if (stored === undefined || stored === null) return null;
    if (Number.isNumeric(stored)) return { type: "value", attribute, value: Number(stored), editable: true };
    if (typeof stored !== "object" || !("value" in stored && "max" in stored)) return null;
    return {
      type: "bar",
      attribute,
      value: parseInt(stored.value || 0),
      max: parseInt(stored.max || 0),
      editable: true,
    };
  }

  async toggleCombatant({ active = !this.inCombat, ...options } = {}) {
    await this.constructor[active ? "createCombatants" : "deleteCombatants"]([this], options);
    return this.inCombat;
  }

  /** Resolves to whether the token reached the last waypoint. */
  async move(waypoints, { constrainOptions, method = "api", ...options } = {}) {
    const path = [waypoints].flat();
    const { x = this.x, y = this.y, elevation = this.elevation } = Object.assign({}, ...path);
    await this.update(
      { x, y, elevation },
      { ...options, movement: { [this.id]: { waypoints: path, constrainOptions, method } } },
    );
    return this.x === Math.round(x) && this.y === Math.round(y);
  }

  async _preUpdate(changes, options, user) {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const movement = constrainMovement(this, changes, options);
    if (!movement) return;
    const goes = options.noHook || Hooks.call("preMoveToken", this, movement, options);
    Object.assign(changes, goes ? movement.destination : movement.origin);
    if (goes) options._movement = { ...options._movement, [this.id]: movement };
    if (!goes || !this._shouldRecordMovementHistory()) return;
    const before = this.movementHistory.length > 0 ? this.movementHistory : [movement.origin];
    changes._movementHistory = [...before, ...movement.passed.waypoints];
  }

  _onCreate(...args) {
    super._onCreate(...args);
    if (this.parent === canvas.scene) canvas.tokens.createObject(this);
  }

  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    const actorChanged = ["actorId", "actorLink", "delta"].some((key) => key in changed);
    this.object?.renderFlags.set({
      refreshState: true,
      refreshPosition: "x" in changed || "y" in changed,
      redrawEffects: actorChanged,
    });
    if (this.hidden && !game.user.isGM) this.object?.release();
    if (this.inCombat && ("name" in changed || "texture" in changed || actorChanged)) {
      this.combatant.reset();
      ui.combat?.render();
    }
    const movement = options._movement?.[this.id];
    if (movement) Hooks.callAll("moveToken", this, movement, options, game.users.get(userId));
  }

  _onDelete(...args) {
    super._onDelete(...args);
    this.object?.destroy();
  }
}
