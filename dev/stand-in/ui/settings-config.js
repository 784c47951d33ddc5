import { ApplicationV2 } from "./applications/application.js";
import { DialogV2 } from "./applications/dialog.js";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.js";

const mayChange = ({ scope }) => scope !== "world" || game.user.isGM;
const titleOf = (id) => (id === game.system.id ? game.system.title : (game.modules.get(id)?.title ?? "Core"));
const find = (id) => game.settings.settings.get(id);

function describe(id, { namespace, key, type, name, hint, choices, range }) {
  const value = game.settings.get(namespace, key);
  const field = typeof type === "object" ? type : {};
  const options = choices ?? field.choices;
  return {
    ...{ id, namespace, value, name: name ?? field.label, hint: hint ?? field.hint, range: range ?? field },
    choices: typeof options === "function" ? options() : options,
    isBoolean: typeof value === "boolean",
    isNumber: typeof value === "number",
  };
}

export class SettingsConfig extends HandlebarsApplicationMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    id: "settings-config",
    tag: "form",
    window: { title: "Settings", icon: "fa-solid fa-sliders", resizable: true, contentClasses: ["standard-form"] },
    position: { width: 620 },
    form: { handler: this.#onSave, closeOnSubmit: true },
    actions: { openSubmenu: this.#onMenu, startTour: this.#onTour },
  };
  static PARTS = { main: { template: "stand-in/ui/templates/settings.hbs", root: true } };

  async _prepareContext() {
    const settings = [...game.settings.settings]
      .filter(([, setting]) => setting.config && mayChange(setting))
      .map(([id, setting]) => describe(id, setting));
    const menus = [...game.settings.menus]
      .filter(([, menu]) => !menu.restricted || game.user.isGM)
      .map(([id, menu]) => ({ ...menu, id, namespace: id.split(".")[0] }));
    const tours = [...game.tours.values()].filter(
      ({ config }) => config.display && (!config.restricted || game.user.isGM),
    );
    const packages = [...game.modules.keys(), game.system.id, "core"].map((id) => {
      const own = (entries) => entries.filter((entry) => entry.namespace === id);
      return { id, title: titleOf(id), settings: own(settings), menus: own(menus), tours: own(tours) };
    });
    return { packages: packages.filter((one) => one.settings.length + one.menus.length + one.tours.length) };
  }

  static async #onSave(event, form, { object }) {
    const changes = Object.entries(object)
      .map(([id, value]) => ({ ...find(id), value }))
      .filter(({ namespace, key, value }) => value !== game.settings.get(namespace, key));
    for (const { namespace, key, value } of changes) await game.settings.set(namespace, key, value);
    if (!changes.some((change) => change.requiresReload)) return;
    const question = {
      window: { title: "Reload" },
      content: "<p>A change takes effect after a reload. Reload now?</p>",
    };
    DialogV2.confirm(question).then((agreed) => agreed && location.reload());
  }

  static #onMenu(event, target) {
    const { type: Menu } = game.settings.menus.get(target.dataset.key);
    new Menu().render(true);
  }

  static async #onTour(event, target) {
    await this.close();
    await game.tours.get(target.dataset.key).start();
  }
}
