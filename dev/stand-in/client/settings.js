import { DataField } from "./data/fields.js";
import { DataModel } from "./data/model.js";
import { Document } from "./documents/document.js";
import { id, name, text } from "./documents/schema.js";
import { Hooks } from "./hooks.js";
import { deepClone } from "./utils.js";

export class Setting extends Document {
  static documentName = "Setting";

  static defineSchema() {
    return { _id: id(), key: name(), value: text("null"), user: id() };
  }

  #announce(options, userId) {
    const config = game.settings.settings.get(this.key);
    if (this.user && this.user !== game.user.id) return;
    config?.onChange?.(game.settings.get(config.namespace, config.key), options, userId);
  }

  _onCreate(data, options, userId) {
    this.#announce(options, userId);
  }

  _onUpdate(changed, options, userId) {
    this.#announce(options, userId);
  }
}

function cast(type, value) {
  if (type instanceof DataField) return type.initialize(type.clean(value));
  if (type?.prototype instanceof DataModel) return new type(value ?? {});
  return [String, Number, Boolean].includes(type) && value !== null ? type(value) : value;
}

/** Headless clients have no localStorage, so each keeps its own. */
function clientStorage() {
  const values = new Map();
  return globalThis.localStorage ?? { getItem: (key) => values.get(key) ?? null, setItem: values.set.bind(values) };
}

export class ClientSettings {
  settings = new Map();
  menus = new Map();

  constructor(world) {
    this.storage = new Map(Object.entries({ client: clientStorage(), world, user: world }));
  }

  register(namespace, key, config) {
    if (!namespace || !key) throw new Error("You must specify both namespace and key portions of the setting");
    const scope = this.storage.has(config.scope) ? config.scope : "client";
    const initial = config.type instanceof DataField ? config.type.getInitialValue() : null;
    const id = `${namespace}.${key}`;
    this.settings.set(id, { ...config, default: config.default ?? initial, id, namespace, key, scope });
  }

  registerMenu(namespace, key, config) {
    if (!(config.type?.prototype instanceof foundry.applications.api.ApplicationV2)) {
      throw new Error("A settings menu's type must be a subclass of ApplicationV2");
    }
    this.menus.set(`${namespace}.${key}`, { ...config, key: `${namespace}.${key}`, namespace });
  }

  #config(namespace, key) {
    const config = this.settings.get(`${namespace}.${key}`);
    if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
    return config;
  }

  #stored(key, user) {
    return this.storage.get("world").find((setting) => setting.key === key && setting.user === user);
  }

  /** A value given to `createWorld` stands in for the default in every scope. */
  get(namespace, key) {
    const { id, scope, type, default: initial } = this.#config(namespace, key);
    const own =
      scope === "client"
        ? this.storage.get("client").getItem(id)
        : scope === "user"
          ? this.#stored(id, game.userId)?.value
          : null;
    const json = own ?? this.#stored(id, null)?.value;
    return cast(type, json === undefined ? deepClone(initial) : JSON.parse(json));
  }

  async set(namespace, key, value, options = {}) {
    const config = this.#config(namespace, key);
    if (config.type instanceof DataField) config.type.check((value = config.type.clean(value)));
    const json = JSON.stringify(value === undefined ? config.default : value);
    if (config.scope === "client") this.#setOnClient(config, json, options);
    else {
      if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
      const user = config.scope === "user" ? game.userId : null;
      const stored = this.#stored(config.id, user);
      await (stored
        ? stored.update({ value: json }, options)
        : Setting.create({ key: config.id, value: json, user }, options));
    }
    return this.get(namespace, key);
  }

  #setOnClient({ id, namespace, key, onChange }, json, options) {
    if (this.storage.get("client").getItem(id) === json) return;
    this.storage.get("client").setItem(id, json);
    onChange?.(this.get(namespace, key), options);
    Hooks.callAll("clientSettingChanged", id, this.get(namespace, key), options);
  }
}

export class ClientKeybindings {
  actions = new Map();
  /** Set once `init` is over. */
  bindings;

  register(namespace, action, config) {
    if (this.bindings) throw new Error("You cannot register a Keybinding after the init hook");
    this.actions.set(`${namespace}.${action}`, { editable: [], uneditable: [], precedence: 1, ...config, namespace });
  }

  initialize() {
    const bound = ({ uneditable, editable }) =>
      [...uneditable, ...editable].map((keys) => ({ modifiers: [], ...keys }));
    this.bindings = new Map([...this.actions].map(([id, config]) => [id, bound(config)]));
  }

  get(namespace, action) {
    if (!this.actions.has(`${namespace}.${action}`)) throw new Error("This is not a registered keybind action");
    return this.bindings.get(`${namespace}.${action}`);
  }

  async set(namespace, action, bindings) {
    this.get(namespace, action);
    this.bindings.set(`${namespace}.${action}`, [
      ...this.actions.get(`${namespace}.${action}`).uneditable,
      ...bindings,
    ]);
  }
}
