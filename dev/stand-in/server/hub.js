import { setImmediate as nextTask } from "node:timers/promises";
import { roleMay } from "../client/constants.js";
import { commit } from "./writes.js";

const LOGGED = new Set(["write", "socket", "query"]);
const MOST_ROUNDS_TO_SETTLE = 20_000;

/** The server: it owns the data, and every message between tabs passes through it as JSON. */
export class Hub {
  log = [];
  paused = false;
  #tabs = new Set();
  #interceptors = new Set();
  #activity = {};
  #traffic = 0;
  #lastId = 0;

  constructor(world) {
    Object.assign(this, world);
  }

  /** `link` has `send(text)` and `close()`, and `idle()` if it can tell without being asked over the wire. */
  connect(link) {
    const [up, down] = [this.network.channel(), this.network.channel()];
    const tab = { link, up, down, userId: null, awaited: new Map() };
    this.#tabs.add(tab);
    return tab;
  }

  /** A tab that closes has still sent what it sent. */
  leave(tab) {
    tab.link.close();
    return new Promise((resolve) => tab.up(() => resolve(this.disconnect(tab))));
  }

  disconnect(tab) {
    if (!this.#tabs.delete(tab)) return;
    tab.link.close();
    for (const settle of tab.awaited.values()) settle({ error: "The user has disconnected." });
    if (!tab.userId || this.#tabsOf(tab.userId).length) return;
    delete this.#activity[tab.userId];
    this.#broadcast({ kind: "presence", userId: tab.userId, active: false });
  }

  close() {
    const tabs = [...this.#tabs];
    this.#tabs.clear();
    for (const tab of tabs) tab.link.close();
  }

  users() {
    return this.data.User.map(({ _id, name }) => ({ name, active: _id in this.#activity }));
  }

  intercept(interceptor) {
    this.#interceptors.add(interceptor);
    return () => void this.#interceptors.delete(interceptor);
  }

  async settled() {
    for (let round = 0; round < MOST_ROUNDS_TO_SETTLE; round++) {
      const before = this.#traffic;
      const busy = [...this.#tabs].map((tab) => tab.link.idle?.() ?? this.#ask(tab, { kind: "ping" }));
      await Promise.all([nextTask(), this.network.drained(), ...busy]);
      if (this.#traffic === before && this.network.isQuiet) return;
    }
    throw new Error(`The world does not settle. Its last message: ${JSON.stringify(this.log.at(-1))}`);
  }

  receive(tab, text) {
    tab.up(() => this.#receive(tab, text));
  }

  async #receive(tab, text) {
    let message = {};
    try {
      message = { ...JSON.parse(text), userId: tab.userId };
      if (!this.#tabs.has(tab)) return;
      if (message.kind === "reply") return tab.awaited.get(message.replyTo)?.(message);
      if (!tab.userId && message.kind !== "join") throw new Error("Join the world first.");
      this.#traffic++;
      let verdict;
      for (const interceptor of LOGGED.has(message.kind) ? [...this.#interceptors] : []) {
        verdict ??= await interceptor(message);
      }
      await this.#obey(verdict, tab, message);
    } catch (error) {
      this.#send(tab, { kind: "reply", replyTo: message.id, error: error.message });
    }
  }

  #obey(verdict, tab, message) {
    if (verdict === "drop") return;
    if (verdict === "fail") throw new Error("The server failed to handle the request.");
    if (verdict === "disconnect") return this.disconnect(tab);
    if (verdict === "disconnect-after") this.disconnect(tab);
    else if (verdict === "repeat") return Promise.all([1, 2].map(() => this.#handle(tab, structuredClone(message))));
    else if (verdict !== undefined) throw new Error(`An interceptor returned "${verdict}", which is no verdict.`);
    return this.#handle(tab, message);
  }

  async #handle(tab, { id, ...message }) {
    const user = this.data.User.find(({ _id }) => _id === tab.userId);
    const entry = { ...message, at: this.clock.now() };
    if (LOGGED.has(message.kind)) this.log.push(entry);
    const reply = (result) => this.#send(tab, { kind: "reply", replyTo: id, result });
    switch (message.kind) {
      case "join":
        return reply(this.#join(tab, message.userName));
      case "write":
        try {
          const write = { kind: "write", userId: user._id, operations: commit(this, user, message) };
          this.#broadcast(write, (other) => other !== tab);
          return this.#send(tab, { ...write, replyTo: id });
        } catch (error) {
          entry.refused = error.message;
          throw error;
        }
      case "socket":
        this.#relay(tab, message);
        return this.switches.socketAcknowledges ? reply() : undefined;
      case "query":
        return reply(await this.#query(user, message));
      case "activity":
        Object.assign(this.#activity[user._id], message.activity);
        return this.#broadcast(message, (other) => other !== tab);
      case "pause":
        if (!roleMay(user, "SETTINGS_MODIFY")) throw new Error("Only a GM may pause the game.");
        this.paused = message.paused;
        return this.#broadcast(message, (other) => other !== tab);
      case "pack":
        return reply(this.packages.readPack(message.pack));
      default:
        throw new Error(`Unknown kind of message "${message.kind}".`);
    }
  }

  #join(tab, userName) {
    const user = this.data.User.find(({ name }) => name === userName);
    const names = this.data.User.map(({ name }) => name).join(", ");
    if (!user) throw new Error(`There is no user "${userName}". Choose from: ${names}.`);
    this.#broadcast({ kind: "presence", userId: user._id, active: true });
    tab.userId = user._id;
    this.#activity[user._id] ??= {};
    const { version, switches, data, paused, pageScripts } = this;
    const { system, modules, indexes } = this.packages;
    const world = { version, switches, data, paused, pageScripts, system, modules, indexes };
    return { ...world, userId: user._id, activity: this.#activity };
  }

  #relay(tab, message) {
    const { system, modules } = this.packages;
    const owner =
      message.name === `system.${system.id}` ? system : modules.find((m) => message.name === `module.${m.id}`);
    if (!owner?.socket) throw new Error(`No package has "socket": true for the event "${message.name}".`);
    const hears = (other) =>
      (this.switches.socketReachesOwnTabs ? other !== tab : other.userId !== tab.userId) &&
      (message.recipients?.includes(other.userId) ?? true);
    const named = this.version === 13 || this.switches.socketNamesSender;
    this.#broadcast({ ...message, userId: named ? message.userId : undefined }, hears);
  }

  async #query(user, { recipient, name, data, timeout }) {
    if (!roleMay(user, "QUERY_USER", this.switches)) throw new Error("You do not have permission to query users.");
    const tabs = this.#tabsOf(recipient);
    if (!tabs.length) throw new Error(`User [${recipient}] is not active.`);
    const answer = await Promise.race(tabs.map((tab) => this.#ask(tab, { kind: "query", name, data, timeout })));
    if (answer.error) throw new Error(answer.error);
    return answer.result;
  }

  #ask(tab, message) {
    const id = ++this.#lastId;
    if (message.kind !== "ping") this.#traffic++;
    this.#deliver(tab, JSON.stringify({ ...message, id }));
    return new Promise((resolve) => tab.awaited.set(id, resolve)).finally(() => tab.awaited.delete(id));
  }

  #tabsOf(userId) {
    return [...this.#tabs].filter((tab) => tab.userId === userId);
  }

  #send(tab, message) {
    this.#traffic++;
    if (this.#tabs.has(tab)) this.#deliver(tab, JSON.stringify(message));
  }

  #deliver(tab, text) {
    tab.down(() => {
      this.#traffic += Number(!text.startsWith('{"kind":"ping"'));
      tab.link.send(text);
    });
  }

  #broadcast(message, hears = () => true) {
    this.#traffic++;
    const text = JSON.stringify(message);
    for (const tab of this.#tabs) if (tab.userId && hears(tab)) this.#deliver(tab, text);
  }
}
