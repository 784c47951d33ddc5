import { weaponFormulas } from "./attack.js";

const { api, sheets } = foundry.applications;

/** Like DCC's, it submits the whole form on any change, so every edit resends HP. */
export class ShapedActorSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["dcc", "actor"],
    position: { width: 400 },
    form: { submitOnChange: true },
    actions: {
      rollWeaponAttack(_event, button) {
        return this.document.rollWeaponAttack(button.dataset.itemId);
      },
      rollSpellCheck(_event, button) {
        return this.document.rollSpellCheck({ spell: this.document.items.get(button.dataset.itemId).name });
      },
      rollInitiative(event) {
        return this.document.rollInit(event, {}, this.document.token);
      },
    },
  };

  static PARTS = { body: { template: "systems/dcc/templates/actor.hbs" } };

  async _prepareContext() {
    const actor = this.document;
    const items = (type) => actor.items.filter((item) => item.type === type);
    return {
      name: actor.name,
      img: actor.img,
      system: actor.system,
      weapons: items("weapon").map((item) => ({ id: item.id, name: item.name, ...weaponFormulas(item) })),
      spells: items("spell").map(({ id, name }) => ({ id, name })),
      acIsComputed: actor.isPC && actor.system.config.computeAC,
    };
  }
}
