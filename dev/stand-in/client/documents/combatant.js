import { host } from "../host.js";
import { getProperty } from "../utils.js";
import { Document } from "./document.js";
import { flag, id, identity, integer, maybeText, number, object, text, typed } from "./schema.js";

/** Asks for `turn` to stay with whoever holds it once the roster is `next`, or to pass on if they leave. */
function followCurrent(operation, next) {
  const combat = operation.parent;
  const isSet = operation.combatTurn !== undefined && !host.switches.coreOverwritesCombatTurn;
  if (isSet || !combat.combatant) return;
  const ids = next.sort(combat._sortCombatants).map((combatant) => combatant.id);
  const holder = combat.turns.slice(combat.turn).find((combatant) => ids.includes(combatant.id));
  operation.combatTurn = holder ? ids.indexOf(holder.id) : 0;
}

export class Combatant extends Document {
  static documentName = "Combatant";

  static defineSchema() {
    return {
      ...identity(),
      ...typed("Combatant", "base"),
      ...{ actorId: id(), tokenId: id(), sceneId: id(), group: id() },
      ...{ name: text(), img: maybeText(), initiative: number(null), hidden: flag(), defeated: flag() },
      ...(host.version >= 14 && { roundJoined: integer(1) }),
    };
  }

  static async _preCreateOperation(documents, operation) {
    // Ties are broken by id, so the order is not known until the ids are.
    for (const combatant of documents) combatant.updateSource({ _id: combatant.id ?? foundry.utils.randomID() });
    operation.keepId = true;
    followCurrent(operation, [...operation.parent.combatants, ...documents]);
  }

  static async _preUpdateOperation(documents, operation) {
    if (!operation.updates.some((changes) => "initiative" in changes)) return;
    const next = operation.parent.combatants.map((combatant) => {
      const changes = operation.updates.find(({ _id }) => _id === combatant.id);
      return changes ? combatant.clone(changes, { keepId: true }) : combatant;
    });
    followCurrent(operation, next);
  }

  static async _preDeleteOperation(documents, operation) {
    followCurrent(
      operation,
      operation.parent.combatants.filter((combatant) => !documents.includes(combatant)),
    );
  }

  async _preCreate(data, options, user) {
    if (host.version >= 14) this.updateSource({ roundJoined: data.roundJoined ?? Math.max(1, this.parent.round) });
    return super._preCreate(data, options, user);
  }

  get combat() {
    return this.parent;
  }

  get token() {
    return (this.sceneId ? game.scenes.get(this.sceneId) : this.parent?.scene)?.tokens.get(this.tokenId) ?? null;
  }

  get actor() {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }

  get players() {
    return game.users.filter((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get isNPC() {
    return !this.actor || !this.hasPlayerOwner;
  }

  get visible() {
    return this.isOwner || !this.hidden;
  }

  get isDefeated() {
    return this.defeated || !!this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
  }

  get resource() {
    const path = this.parent?.settings.resource;
    return (path && getProperty(this.actor?.system, path)) ?? null;
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE;
  }

  prepareDerivedData() {
    this.name ||= this.token?.name || this.actor?.name || game.i18n.localize("COMBAT.UnknownCombatant");
    this.img ||= this.token?.texture.src || this.actor?.img || CONST.DEFAULT_TOKEN;
    this.group = this.parent?.groups?.get(this._source.group) ?? null;
  }

  _getInitiativeFormula() {
    return String(CONFIG.Combat.initiative.formula || game.system.initiative);
  }

  getInitiativeRoll(formula) {
    return Roll.create(formula || this._getInitiativeFormula(), this.actor?.getRollData() ?? {});
  }

  async rollInitiative(formula) {
    const roll = this.getInitiativeRoll(formula);
    await roll.evaluate();
    return this.update({ initiative: roll.total });
  }
}

export class CombatantGroup extends Document {
  static documentName = "CombatantGroup";

  static defineSchema() {
    const own = { name: text(), img: maybeText(), initiative: number(null), ownership: object({ default: 0 }) };
    return { ...identity(), ...typed("CombatantGroup", "base"), ...own };
  }

  get members() {
    return new Set(this.parent.combatants.filter((combatant) => combatant._source.group === this.id));
  }
}
