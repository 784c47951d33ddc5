import { classOf, EmbeddedCollectionField } from "../data/document-fields.js";
import { Hooks } from "../hooks.js";
import { host } from "../host.js";
import { escapeHTML, mergeObject, objectsEqual } from "../utils.js";
import { Document } from "./document.js";
import { refreshExpiry, updateDurations } from "./effect-expiry.js";
import { flag, identity, integer, link, typed } from "./schema.js";
import { runTurnEvents } from "./turn-events.js";

function clearMovementOf(combatants) {
  for (const { token } of combatants) token?.clearMovementHistory();
}

export class Combat extends Document {
  static documentName = "Combat";
  static CONFIG_SETTING = "combatTrackerConfig";

  static defineSchema() {
    return {
      ...identity(),
      ...typed("Combat", "base"),
      ...{ scene: link("Scene"), active: flag(), sort: integer() },
      round: integer(0, { min: 0 }),
      turn: integer(null, { min: 0 }),
      groups: new EmbeddedCollectionField("CombatantGroup"),
      combatants: new EmbeddedCollectionField("Combatant"),
    };
  }

  get combatant() {
    return this.turn === null ? undefined : this.turns?.[this.turn];
  }

  get nextCombatant() {
    return this.turns[((this.turn ?? -1) + 1) % this.turns.length];
  }

  get started() {
    return this.round > 0;
  }

  get visible() {
    return true;
  }

  get isActive() {
    return this.active && (!this.scene || this.scene.isView);
  }

  get isView() {
    return game.combat === this;
  }

  get settings() {
    return game.settings.get("core", Combat.CONFIG_SETTING);
  }

  prepareDerivedData() {
    if (!this.turns) this.setupTurns();
  }

  setupTurns() {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    if (this.turn !== null) this.turn = Math.clamp(this.turn, 0, Math.max(0, this.turns.length - 1));
    this.current = this._getCurrentState();
    return this.turns;
  }

  _sortCombatants(a, b) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  _getCurrentState(combatant = this.combatant) {
    return {
      round: this.round,
      turn: this.turn,
      combatantId: combatant?.id ?? null,
      tokenId: combatant?.tokenId ?? null,
    };
  }

  getCombatantsByToken(token) {
    return this.combatants.filter(({ tokenId }) => tokenId === (token.id ?? token));
  }

  getCombatantsByActor(actor) {
    if (actor.isToken) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (actor.id ?? actor));
  }

  getTimeDelta(fromRound, fromTurn, toRound, toTurn) {
    const rounds = Math.max(1, toRound) - Math.max(1, fromRound);
    const turns = rounds * this.turns.length + (toTurn ?? 0) - (fromTurn ?? 0);
    return rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime;
  }

  async activate(options) {
    const others = game.combats.filter((combat) => combat.active && combat !== this);
    const updates = [...others.map(({ id }) => ({ _id: id, active: false })), { _id: this.id, active: true }];
    await this.constructor.updateDocuments(updates, options);
    return this;
  }

  async startCombat() {
    const data = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, data);
    await this.update(data);
    return this;
  }

  async #step(hook, direction, data) {
    const options = {
      direction,
      worldTime: { delta: this.getTimeDelta(this.round, this.turn, data.round, data.turn) },
    };
    Hooks.callAll(hook, this, data, options);
    await this.update(data, options);
    return this;
  }

  #takesTurn(combatant) {
    return !(this.settings.skipDefeated && combatant.isDefeated);
  }

  async nextTurn() {
    const turn = this.turns.findIndex((combatant, index) => index > (this.turn ?? -1) && this.#takesTurn(combatant));
    return !this.started || turn < 0 ? this.nextRound() : this.#step("combatTurn", 1, { round: this.round, turn });
  }

  async previousTurn() {
    if (!this.started) return this;
    const before = this.turn ?? this.turns.length;
    const turn = this.turns.findLastIndex((combatant, index) => index < before && this.#takesTurn(combatant));
    return turn < 0 ? this.previousRound() : this.#step("combatTurn", -1, { round: this.round, turn });
  }

  async nextRound() {
    const first = Math.max(
      0,
      this.turns.findIndex((combatant) => this.#takesTurn(combatant)),
    );
    return this.#step("combatRound", 1, {
      round: this.round + 1,
      turn: this.started && this.turn === null ? null : first,
    });
  }

  async previousRound() {
    if (!this.started) return this;
    const last = Math.max(
      0,
      this.turns.findLastIndex((combatant) => this.#takesTurn(combatant)),
    );
    return this.#step("combatRound", -1, {
      round: this.round - 1,
      turn: this.round === 1 || this.turn === null ? null : last,
    });
  }

  async endCombat() {
    await foundry.applications.api.DialogV2.confirm({
      window: { title: "COMBAT.EndTitle" },
      content: `<p>${game.i18n.localize("COMBAT.EndConfirmation")}</p>`,
      yes: { callback: () => this.delete() },
      modal: true,
    });
    return this;
  }

  async rollInitiative(ids, { formula = null, updateTurn = true, messageOptions = {} } = {}) {
    const [updates, messages] = [[], []];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const roll = combatant.getInitiativeRoll(formula);
      await roll.evaluate();
      updates.push({ _id: combatant.id, initiative: roll.total });
      const { actor, token, name, hidden } = combatant;
      const speaker = classOf("ChatMessage").getSpeaker({ actor, token, alias: name });
      const flavor = game.i18n.format("COMBAT.RollsInitiative", { name: escapeHTML(name) });
      const data = mergeObject({ speaker, flavor, flags: { core: { initiativeRoll: true } } }, messageOptions);
      const mode = host.version >= 14 ? { messageMode: "gm" } : { rollMode: "gmroll" };
      messages.push(await roll.toMessage(data, { create: false, ...(hidden && mode) }));
    }
    await this.updateEmbeddedDocuments(
      "Combatant",
      updates,
      updateTurn ? {} : { combatTurn: this.turn, turnEvents: false },
    );
    await classOf("ChatMessage").create(messages);
    return this;
  }

  #rollWhere(test, options) {
    const due = this.combatants.filter(
      (combatant) => combatant.isOwner && combatant.initiative === null && test(combatant),
    );
    return this.rollInitiative(
      due.map(({ id }) => id),
      options,
    );
  }

  async rollAll(options) {
    return this.#rollWhere(() => true, options);
  }

  async rollNPC(options) {
    return this.#rollWhere((combatant) => combatant.isNPC, options);
  }

  async setInitiative(id, initiative) {
    await this.combatants.get(id, { strict: true }).update({ initiative });
  }

  async resetAll() {
    const updates = this.combatants.map(({ id }) => ({ _id: id, initiative: null }));
    await this.updateEmbeddedDocuments("Combatant", updates, { turnEvents: false });
    return this;
  }

  async _manageTurnEvents() {
    if (!this.started) return;
    const { previous, current } = this;
    if (game.user.isActiveGM) await runTurnEvents(this, previous, current);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  async _onEndTurn() {}
  async _onEndRound() {}
  async _onStartRound() {}
  async _onStartTurn() {}
  async _onEnter() {}
  async _onExit() {}

  _updateTurnMarkers() {
    const current = this.combatant?.token?.object;
    for (const token of canvas.tokens.placeables) {
      if (token === current || token.drawn.turnMarker) token.renderFlags.set({ refreshTurnMarker: true });
    }
  }

  /** `prior` is the state before the write. Only a new holder of the turn counts as a change of roster. */
  #afterChange(prior, options, keys) {
    const moved = keys.some((key) => prior[key] !== this.current[key]);
    if (!objectsEqual(prior, this.current)) this.previous = prior;
    if (moved || (host.switches.turnMarkerFollowsTokenId && prior.tokenId !== this.current.tokenId))
      this._updateTurnMarkers();
    if (moved) updateDurations();
    if (moved && options.turnEvents !== false) this._manageTurnEvents();
  }

  _onCreate(...args) {
    super._onCreate(...args);
    this._updateTurnMarkers();
    if (game.user.isActiveGM) for (const combatant of this.combatants) this._onEnter(combatant);
  }

  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    const prior = this.current;
    this.previous ??= prior;
    if ("combatants" in changed) this.setupTurns();
    else this.current = this._getCurrentState();
    if (changed.active && ui.combat) ui.combat.viewed = this;
    if ("active" in changed) this._updateTurnMarkers();
    this.#afterChange(prior, options, ["round", "turn", "combatantId"]);
    if (options.worldTime?.delta && game.user.isActiveGM) game.time.advance(options.worldTime.delta);
  }

  _onDelete(...args) {
    super._onDelete(...args);
    this._updateTurnMarkers();
    if (!game.user.isActiveGM) return;
    if (host.switches.deletingCombatCallsExit) for (const combatant of this.combatants) this._onExit(combatant);
    clearMovementOf(this.combatants);
    refreshExpiry("combatEnd", { combat: this });
  }

  #afterRosterChange(collection, documents, options, gmEvent) {
    const prior = this.current;
    this.setupTurns();
    if (gmEvent && collection === "combatants" && game.user.isActiveGM) for (const one of documents) this[gmEvent](one);
    this.#afterChange(prior, options, ["combatantId"]);
    if (options.render !== false) game.combats.render();
    const strays = this.scene && this.combatants.some(({ sceneId }) => sceneId && sceneId !== this.scene.id);
    if (strays && game.user.isActiveGM) this.update({ scene: null });
  }

  _onCreateDescendantDocuments(parent, collection, documents, data, options, userId) {
    super._onCreateDescendantDocuments(parent, collection, documents, data, options, userId);
    this.#afterRosterChange(collection, documents, options, "_onEnter");
  }

  _onUpdateDescendantDocuments(parent, collection, documents, changes, options, userId) {
    super._onUpdateDescendantDocuments(parent, collection, documents, changes, options, userId);
    this.#afterRosterChange(collection, documents, options);
  }

  _onDeleteDescendantDocuments(parent, collection, documents, ids, options, userId) {
    super._onDeleteDescendantDocuments(parent, collection, documents, ids, options, userId);
    this.#afterRosterChange(collection, documents, options, "_onExit");
    if (collection === "combatants" && game.user.isActiveGM) clearMovementOf(documents);
  }
}
