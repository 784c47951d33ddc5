import { showTargets } from "./canvas/canvas.js";
import { Collection } from "./collection.js";
import { CompendiumCollection, WORLD_COLLECTIONS, WorldSettings } from "./documents/collections.js";
import { refreshExpiry, updateDurations } from "./documents/effect-expiry.js";
import { receiveWrite } from "./documents/responses.js";
import { Hooks } from "./hooks.js";
import { host, onMessage, request, send } from "./host.js";
import { Localization } from "./i18n.js";
import { ClientKeybindings, ClientSettings } from "./settings.js";

const BUILDS = { 13: 351, 14: 366 };
const CORE_TYPES = { JournalEntryPage: ["text", "image", "pdf", "video"] };
const TYPED = [
  "ActiveEffect",
  "Actor",
  "ChatMessage",
  "Combat",
  "Combatant",
  "CombatantGroup",
  "Item",
  "JournalEntryPage",
];

function documentTypes() {
  const typesOf = (name) => [
    ...(CORE_TYPES[name] ?? ["base"]),
    ...Object.keys(host.system.documentTypes?.[name] ?? {}),
    ...host.modules.flatMap(({ id, documentTypes }) =>
      Object.keys(documentTypes?.[name] ?? {}).map((type) => `${id}.${type}`),
    ),
  ];
  return Object.fromEntries(TYPED.map((name) => [name, typesOf(name)]));
}

function createSocket() {
  const listeners = {};
  onMessage("socket", ({ name, data, userId }) => {
    for (const listener of [...(listeners[name] ?? [])]) {
      try {
        listener(data, userId);
      } catch (error) {
        console.error(error);
      }
    }
  });
  return {
    connected: true,
    on: (name, listener) => void (listeners[name] ??= []).push(listener),
    off: (name, listener) =>
      void (listeners[name] = listeners[name]?.filter((known) => listener && known !== listener)),
    emit(name, data, ...rest) {
      const acknowledge = rest.find((argument) => typeof argument === "function");
      request({ kind: "socket", name, data, recipients: rest[0]?.recipients }).then(acknowledge, console.error);
    },
  };
}

class GameTime {
  worldTime = 0;

  get serverTime() {
    return Date.now();
  }

  advance(delta, options) {
    return this.set(this.worldTime + delta, options);
  }

  set(time, options) {
    return game.settings.set("core", "time", time, options);
  }

  onUpdateWorldTime(time, options, userId) {
    const delta = time - this.worldTime;
    this.worldTime = time;
    updateDurations();
    Hooks.callAll("updateWorldTime", time, delta, options, userId);
    refreshExpiry("updateWorldTime");
  }
}

export class Game {
  ready = false;
  paused = host.paused;
  userId = host.userId;
  version = `${host.version}.${BUILDS[host.version]}`;
  release = { generation: host.version, build: BUILDS[host.version], version: this.version };
  world = { id: "stand-in", title: "Scratch world" };
  system = host.system;
  modules = new Collection(host.modules.map((manifest) => [manifest.id, { flags: {}, ...manifest, active: true }]));
  documentTypes = documentTypes();
  collections = new Collection([["Setting", new WorldSettings()]]);
  packs = new Collection();
  settings = new ClientSettings(this.collections.get("Setting"));
  keybindings = new ClientKeybindings();
  i18n = new Localization();
  socket = createSocket();
  time = new GameTime();
  clipboard = { copyPlainText: (text) => navigator.clipboard.writeText(text) };

  get user() {
    return this.users?.get(this.userId) ?? null;
  }

  get combat() {
    return this.combats?.viewed ?? null;
  }

  get canvas() {
    return canvas;
  }

  togglePause(paused = !this.paused, { broadcast = false, userId = this.userId } = {}) {
    this.paused = paused;
    if (broadcast && this.user.isGM) send({ kind: "pause", paused });
    Hooks.callAll("pauseGame", paused, { broadcast, userId });
    return paused;
  }

  /** Settings can be read during `init`, before any other document exists. */
  registerSettings() {
    this.collections.get("Setting")._follow("create", host.data.Setting);
    const register = (key, scope, initial, more) =>
      this.settings.register("core", key, { scope, default: initial, config: false, ...more });
    register("language", "client", "en");
    register("notesDisplayToggle", "client", false);
    register("rollMode", "client", "publicroll");
    if (host.version >= 14) register("messageMode", "client", "public");
    register("uiConfig", "client", { colorScheme: { applications: "", interface: "" } });
    register(
      "combatTrackerConfig",
      "world",
      { resource: "", skipDefeated: false },
      { onChange: () => this.combats.render() },
    );
    register("time", "world", 0, { onChange: (...args) => this.time.onUpdateWorldTime(...args) });
    this.time.worldTime = this.settings.get("core", "time");
  }

  initializeDocuments() {
    for (const manifest of [host.system, ...host.modules]) {
      for (const pack of manifest.packs ?? []) {
        const owner = { packageName: manifest.id, packageType: manifest === host.system ? "system" : "module" };
        const id = `${manifest.id}.${pack.name}`;
        this.packs.set(id, new CompendiumCollection({ ...pack, ...owner, id }));
      }
    }
    for (const [key, , cls] of WORLD_COLLECTIONS) this.collections.set(cls.documentName, (this[key] = new cls()));
    for (const [key, , cls] of WORLD_COLLECTIONS) this[key]._follow("create", host.data[cls.documentName]);
    for (const [key] of WORLD_COLLECTIONS) for (const document of this[key]) document._safePrepareData();
  }

  listen() {
    onMessage("write", receiveWrite);
    onMessage("pause", ({ paused, userId }) => this.togglePause(paused, { userId }));
    onMessage("activity", ({ userId, activity }) => {
      if (userId === this.userId) return;
      Object.assign((host.activity[userId] ??= {}), activity);
      showTargets(this.users.get(userId), activity.targets);
    });
    onMessage("presence", ({ userId, active }) => {
      const user = this.users.get(userId);
      if (user.active === active) return;
      if (active) host.activity[userId] = {};
      else delete host.activity[userId];
      showTargets(user, []);
      Hooks.callAll("userConnected", user, active);
    });
    onMessage("query", async ({ id, name, data, timeout }) => {
      try {
        send({ kind: "reply", replyTo: id, result: await CONFIG.queries[name](data, { timeout }) });
      } catch (error) {
        send({ kind: "reply", replyTo: id, error: error.message });
      }
    });
  }
}
