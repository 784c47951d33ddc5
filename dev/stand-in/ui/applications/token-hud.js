import { ApplicationV2 } from "./application.js";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.js";

/** "attributes.ac.value" is shown as "ac". */
const named = (bar) => bar && { ...bar, name: bar.attribute.split(".").findLast((part) => part !== "value") };

export class BasePlaceableHUD extends ApplicationV2 {
  static DEFAULT_OPTIONS = { tag: "form", classes: ["placeable-hud"], window: { frame: false, positioned: false } };

  #object;

  get object() {
    return this.#object;
  }
  get document() {
    return this.#object?.document;
  }

  async bind(object) {
    await this.render({ force: true, object });
  }

  clear() {
    this.close();
  }

  _configureRenderOptions(options) {
    this.#object = options.object ?? this.#object;
    super._configureRenderOptions(options);
  }

  _insertElement(element) {
    (document.getElementById("hud") ?? document.body).append(element);
  }

  _onClose(options) {
    super._onClose(options);
    this.#object = undefined;
  }
}

export class TokenHUD extends HandlebarsApplicationMixin(BasePlaceableHUD) {
  static DEFAULT_OPTIONS = {
    id: "token-hud",
    actions: {
      combat: this.#onCombat,
      effect: { handler: this.#onEffect, buttons: [0, 2] },
      target: this.#onTarget,
      togglePalette: this.#onPalette,
      visibility: this.#onVisibility,
    },
  };
  static PARTS = { hud: { template: "stand-in/ui/templates/token-hud.hbs", root: true } };

  #isPaletteOpen = false;

  get actor() {
    return this.document?.actor;
  }

  async _prepareContext() {
    const { document: token, actor } = this;
    const effects = [...(actor?.effects ?? [])];
    const statusEffects = Object.values(CONFIG.statusEffects)
      .filter((status) => status.hud !== false)
      .map(({ id, name, img }) => ({ id, name, img, isActive: effects.some((effect) => effect.statuses.has(id)) }));
    return {
      _id: token.id,
      name: token.name,
      hidden: token.hidden,
      inCombat: token.inCombat,
      isGM: game.user.isGM,
      isTargeted: game.user.targets.has(this.object),
      isPaletteOpen: this.#isPaletteOpen,
      bar1Data: named(token.getBarAttribute("bar1")),
      bar2Data: named(token.getBarAttribute("bar2")),
      statusEffects,
    };
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    this.element.setAttribute("aria-label", `Controls for ${context.name}`);
    for (const input of this.element.querySelectorAll(".attribute input")) {
      input.addEventListener("focus", () => input.select());
      input.addEventListener("keydown", (event) => {
        if (event.key !== "Enter") return;
        // Left alone, Enter would also press the first button that a module forgot to give a type.
        event.preventDefault();
        input.blur();
      });
    }
  }

  _onClose(options) {
    super._onClose(options);
    this.#isPaletteOpen = false;
  }

  /** "-3" and "+2" are changes; "5" and "=-3" are new values. */
  async _onChangeForm(config, { target: input }) {
    const name = input.getAttribute("name");
    if (!["bar1", "bar2"].includes(name)) return;
    const bar = this.document.getBarAttribute(name);
    const [, equals, number] = /^(=?)([+-]?\d+)$/.exec(input.value.trim()) ?? [];
    if (number)
      await this.actor.modifyTokenAttribute(
        bar.attribute,
        Number(number),
        !equals && /^[+-]/.test(number),
        bar.type === "bar",
      );
    else ui.notifications.warn("Type a new value such as 5, or a change such as -3 or +2.");
    await this.render();
  }

  static async #onCombat() {
    const tokens = [...new Set([this.object, ...canvas.tokens.controlled])].map((token) => token.document);
    const { documentClass } = CONFIG.Token;
    try {
      await (this.document.inCombat ? documentClass.deleteCombatants(tokens) : documentClass.createCombatants(tokens));
    } catch (error) {
      ui.notifications.warn(error.message);
    }
    await this.render();
  }

  static async #onEffect(event, target) {
    await this.actor?.toggleStatusEffect(target.dataset.statusId, { overlay: event.button === 2 });
    await this.render();
  }

  static async #onTarget() {
    this.object.setTarget(!game.user.targets.has(this.object), { releaseOthers: false });
    await this.render();
  }

  static async #onPalette() {
    this.#isPaletteOpen = !this.#isPaletteOpen;
    await this.render();
  }

  static async #onVisibility() {
    await this.document.update({ hidden: !this.document.hidden });
    await this.render();
  }
}
