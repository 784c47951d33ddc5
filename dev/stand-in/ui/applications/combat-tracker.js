import { menuEntry } from "./context-menu.js";
import { DialogV2 } from "./dialog.js";
import { hasLayout } from "./dom.js";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.js";
import { AbstractSidebarTab } from "./sidebar.js";

const TEMPLATES = "stand-in/ui/templates";
const isGM = () => game.user.isGM;

function hasIcon({ img, isTemporary, showIcon }) {
  if (game.release.generation < 14) return img && isTemporary;
  const { ALWAYS, CONDITIONAL } = CONST.ACTIVE_EFFECT_SHOW_ICON;
  return img && (showIcon === ALWAYS || (showIcon === CONDITIONAL && isTemporary));
}

/** The encounter that the user picked, shared by the sidebar and its pop-out. */
let picked = null;

export class CombatTracker extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static tabName = "combat";
  static DEFAULT_OPTIONS = {
    window: { title: "Combat" },
    actions: {
      activateCombatant: this.#onRow,
      createCombat: this.#onCreate,
      cycleCombat: this.#onCycle,
      trackerSettings: this.#onSettings,
      popOut: this.#onPopOut,
      ...Object.fromEntries(
        ["toggleHidden", "toggleDefeated", "pingCombatant", "panToCombatant", "rollInitiative"].map((action) => [
          action,
          this.#onControl,
        ]),
      ),
    },
  };
  static PARTS = {
    header: { template: `${TEMPLATES}/combat-header.hbs` },
    tracker: { template: `${TEMPLATES}/combat-tracker.hbs`, scrollable: [""] },
    footer: { template: `${TEMPLATES}/combat-footer.hbs` },
  };

  #shownTurn;

  get combats() {
    return game.combats.filter((combat) => !combat.scene || combat.scene === canvas.scene);
  }
  get viewed() {
    const { combats } = this;
    return combats.includes(picked) ? picked : (combats.find((combat) => combat.active) ?? combats[0] ?? null);
  }
  set viewed(combat) {
    picked = combat;
  }

  _configureRenderOptions(options) {
    if (options.combat !== undefined) this.viewed = options.combat;
    super._configureRenderOptions(options);
  }

  async _preparePartContext(partId, context, options) {
    await super._preparePartContext(partId, context, options);
    if (partId === "tracker") await this._prepareTrackerContext(context, options);
    else await this._prepareCombatContext(context, options);
    return context;
  }

  async _prepareCombatContext(context) {
    const combat = this.viewed;
    const combats = this.combats.map(({ id }, index) => ({ id, label: index + 1, active: id === combat?.id }));
    const control = Boolean(combat?.started && combat.combatant?.players.includes(game.user));
    Object.assign(context, { combat, combats, control, hasCombat: Boolean(combat), isPopout: this.isPopout });
  }

  async _prepareTrackerContext(context) {
    const combat = (context.combat = this.viewed);
    context.turns = [];
    for (const [index, combatant] of [...(combat?.turns ?? [])].entries()) {
      if (combatant.visible) context.turns.push(await this._prepareTurnContext(combat, combatant, index));
    }
  }

  async _prepareTurnContext(combat, combatant, index) {
    const { id, name, img, hidden, initiative, isDefeated, isOwner } = combatant;
    const active = combat.started && index === combat.turn;
    const icons = (combatant.actor?.appliedEffects ?? [])
      .filter((effect) => hasIcon(effect) && !effect.statuses.has(CONFIG.specialStatusEffects.DEFEATED))
      .map((effect) => ({ img: effect.img, name: effect.name }));
    const css = [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
    const effects = { icons, tooltip: icons.map((effect) => effect.name).join(", ") };
    return {
      id,
      name,
      img,
      hidden,
      initiative,
      isDefeated,
      isOwner,
      active,
      css,
      effects,
      hasRolled: Number.isFinite(initiative),
    };
  }

  async _onFirstRender(context, options) {
    await super._onFirstRender(context, options);
    const rowHook = game.release.generation >= 14 ? "getCombatantContextOptions" : "getCombatTrackerContextOptions";
    this._createContextMenu(this._getEntryContextOptions, ".combatant", { hookName: rowHook, parentClassHooks: false });
    this._createContextMenu(this._getCombatContextOptions, ".encounter-context-menu", {
      hookName: "getCombatContextOptions",
      parentClassHooks: false,
      eventName: "click",
    });
    this.element.addEventListener("dblclick", (event) => {
      const row = event.target.closest('[data-action="activateCombatant"]');
      if (row && event.target.closest("[data-action]") === row) this._onCombatantMouseDown(event, row);
    });
    this.element.addEventListener("change", ({ target }) => {
      if (target.matches(".initiative-input")) this.#setInitiative(target);
    });
  }

  /** 14 throws here when an encounter other than the viewed one was updated. The parts are drawn, but no hook is called. */
  async _onRender(context, options) {
    await super._onRender(context, options);
    if (game.release.generation < 14 || options.renderContext !== "updateCombat") return;
    if (options.renderData.some(({ _id }) => _id === this.viewed?.id)) return;
    throw new TypeError("Cannot use 'in' operator to search for 'turn' in undefined");
  }

  async _postRender(context, options) {
    await super._postRender(context, options);
    const turn = `${this.viewed?.round}.${this.viewed?.turn}`;
    if (turn !== this.#shownTurn) this.scrollToTurn();
    this.#shownTurn = turn;
  }

  scrollToTurn() {
    if (hasLayout()) this.element?.querySelector(".combatant.active")?.scrollIntoView({ block: "nearest" });
  }

  #combatant(element) {
    return this.viewed?.combatants.get(element.closest("[data-combatant-id]")?.dataset.combatantId);
  }

  #setInitiative(input) {
    const initiative = input.value.trim() === "" ? null : Number(input.value);
    if (!Number.isNaN(initiative)) return this.#combatant(input).update({ initiative });
    ui.notifications.warn("Initiative must be a number.");
    return this.render();
  }

  /** Any other action on a `.combat-control` is taken for the name of a Combat method. */
  async _onClickAction(event, target) {
    if (!target.matches(".combat-control")) return;
    target.disabled = true;
    try {
      await this.viewed[target.dataset.action]();
    } finally {
      target.disabled = false;
    }
  }

  static #onRow(event, target) {
    this._onCombatantMouseDown(event, target);
  }

  /** A click anywhere in a row lands here, one on a module's own button too, unless its listener stops it. */
  _onCombatantMouseDown(event, target) {
    if (event.target.matches("input")) return;
    const { actor, token } = this.#combatant(target) ?? {};
    if (event.type !== "dblclick") token?.object?.control({ releaseOthers: true });
    else if (actor?.testUserPermission(game.user, "OBSERVER")) actor.sheet?.render({ force: true });
  }

  static #onControl(event, target) {
    this._onCombatantControl(event, target);
  }

  async _onCombatantControl(event, target) {
    const combatant = this.#combatant(target);
    const { action } = target.dataset;
    if (action === "toggleHidden") return this._onToggleHidden(combatant);
    if (action === "toggleDefeated") return this._onToggleDefeatedStatus(combatant);
    if (action === "rollInitiative") return this.viewed.rollInitiative([combatant.id]);
    // The whole map is always in view, so a ping and a pan both only point the token out.
    return ui.map?.pointOut(combatant.tokenId);
  }

  _onToggleHidden(combatant) {
    return combatant.update({ hidden: !combatant.hidden });
  }

  async _onToggleDefeatedStatus(combatant) {
    const defeated = !combatant.isDefeated;
    await combatant.update({ defeated });
    await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, {
      overlay: true,
      active: defeated,
    });
  }

  static async #onCreate() {
    const combat = await CONFIG.Combat.documentClass.create({ scene: canvas.scene?.id });
    await combat?.activate();
  }

  static async #onCycle(event, target) {
    await game.combats.get(target.dataset.combatId).activate();
  }

  static #onPopOut() {
    this.renderPopout();
  }

  static async #onSettings() {
    const config = game.settings.get("core", "combatTrackerConfig");
    const answer = await DialogV2.input({
      window: { title: "Tracker Settings" },
      content: `<label class="checkbox">
        <input type="checkbox" name="skipDefeated" ${config.skipDefeated ? "checked" : ""}> Skip defeated combatants</label>`,
    });
    if (answer) await game.settings.set("core", "combatTrackerConfig", { ...config, ...answer });
  }

  _getEntryContextOptions() {
    const entry = (label, glyph, act) =>
      menuEntry({ label, glyph: `fa-solid ${glyph}`, visible: isGM, onClick: (row) => act(this.#combatant(row)) });
    return [
      entry("Clear Initiative", "fa-arrow-rotate-left", (combatant) => combatant.update({ initiative: null })),
      entry("Reroll Initiative", "fa-dice-d20", (combatant) => this.viewed.rollInitiative([combatant.id])),
      entry("Remove Combatant", "fa-trash", (combatant) => combatant.delete()),
    ];
  }

  _getCombatContextOptions() {
    const entry = (label, glyph, onClick) => menuEntry({ label, glyph: `fa-solid ${glyph}`, visible: isGM, onClick });
    return [
      entry("Reset Initiative", "fa-arrow-rotate-left", () => this.viewed.resetAll()),
      entry("Delete Encounter", "fa-trash", () => this.viewed.endCombat()),
    ];
  }
}
