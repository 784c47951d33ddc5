/* global token, actor, tact */
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { openTable } from "../../dev/practice/table.js";
import { createWorld } from "../../dev/stand-in/index.js";
import { addEffect, fixD20s, installShorthand, newEncounter, readCards, readEffect, seatCast } from "./in-client.js";

/** Seat A runs A1 to A3, seat B runs B1 and B2, and the GM three unlinked copies. The order is A1, G1, B1, G2. */
export const CAST = [
  { name: "A1", player: "Player 1", initiative: 20 },
  { name: "A2", player: "Player 1" },
  { name: "A3", player: "Player 1" },
  { name: "B1", player: "Player 2", initiative: 10 },
  { name: "B2", player: "Player 2" },
  { name: "G1", copyOf: "Goblin", initiative: 15 },
  { name: "G2", copyOf: "Goblin", initiative: 5 },
  { name: "G3", copyOf: "Goblin" },
];

/** The usual cast with some members changed, by name, and any others added. */
export const castWith = (changes, ...more) => [...CAST.map((each) => ({ ...each, ...changes[each.name] })), ...more];

/** A user at the table. Each call waits for the world to settle. In `run`, `token(name)`, `actor(name)` and `tact` are at hand. */
export function seated(world, client) {
  const run = (...args) => client.run(...args).finally(() => world.settled());
  return {
    ...client,
    run,
    /** As `run`, but without waiting for the world to settle afterwards. */
    start: client.run,
    /** Calls the module's API. A string that names a token stands for that token. */
    api: (method, ...args) =>
      run(({ method, args }) => tact[method](...args.map((arg) => (typeof arg === "string" && token(arg)) || arg)), {
        method,
        args,
      }),
    /** Sends a command over the socket, as a button does, and gives the referee's reply. The sender must not be the referee. */
    send: (command, topic = "fight") =>
      run(
        ({ command, topic }) =>
          new Promise((resolve) => {
            const id = foundry.utils.randomID();
            const named = JSON.parse(JSON.stringify(command), (_, value) => token(String(value))?.uuid ?? value);
            game.socket.on("module.tact", (message) => message.id === id && resolve(message.reply));
            game.socket.emit("module.tact", { kind: "request", id, topic, combat: game.combat.id, command: named });
          }),
        { command, topic },
      ),
    damage: (name, amount) =>
      run(async ([name, amount]) => void (await actor(name).applyDamage(amount, 1)), [name, amount]),
    update: (name, changes) =>
      run(async ([name, changes]) => void (await actor(name).update(changes)), [name, changes]),
    typeOnBar: (name, delta) =>
      run(
        async ([name, delta]) => void (await actor(name).modifyTokenAttribute("attributes.hp", delta, true, true)),
        [name, delta],
      ),
    status: (name, id, active = true) =>
      run(
        async ([name, id, active]) => void (await actor(name).toggleStatusEffect(id, { active })),
        [name, id, active],
      ),
    /** Calls a method of the encounter, such as `nextTurn`. */
    combat: (method) => run(async (method) => void (await game.combat[method]()), method),
    /** Begins another fight, of the usual cast unless `cast` is given. */
    async nextFight(cast = CAST) {
      await run(newEncounter, Object.fromEntries(cast.map(({ name, initiative = null }) => [name, initiative])));
      await run(async () => void (await game.combat.startCombat()));
    },
    fixDice: (...results) => run(fixD20s, results),
    addEffect: (name, data, rounds) => run(addEffect, { name, data, rounds }),

    effect: (name, effectName) => run(readEffect, { name, effectName }),
    standing: (name) => run((name) => tact.standing(token(name)), name),
    read: (name, path) => run(([name, path]) => foundry.utils.getProperty(actor(name), path), [name, path]),
    hp: (name) => run((name) => actor(name).system.attributes.hp.value, name),
    stamina: (name) => run((name) => (({ value, max }) => [value, max])(actor(name).system.abilities.sta), name),
    statuses: (name) => run((name) => actor(name).effects.contents.flatMap((effect) => [...effect.statuses]), name),
    rows: () => run(() => game.combat.turns.map(({ name }) => name)),
    turn: () => run(() => `${game.combat.round}:${game.combat.combatant?.name}`),
    cards: () => run(readCards),
    chat: async () => (await run(readCards)).map(({ text }) => text).join("\n"),
    notices: () => client.notifications.map(({ message }) => message),
    leave: () => client.leave().finally(() => world.settled()),
  };
}

const folder = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** Opens a world as it was saved. */
export const reopen = (snapshot, { version = 14, modules = [folder("../..")], latency, virtualClock } = {}) =>
  createWorld({ version, modules, snapshot, latency, virtualClock, system: folder("../../dev/dcc-shaped") });

/** The built module on the stand-in, with the GM, seat A and seat B online. The test fails if any client logs an error. */
export async function sitDown({ cast = CAST, begin = true, snapshot, ...options } = {}) {
  // Morale cards are off unless asked for, so that a test's last card is the one that it caused.
  const settings = { "tact.morale": false, ...options.settings };
  const world = await (snapshot ? reopen(snapshot, options) : openTable({ world: "empty", ...options, settings }));
  const clients = [];
  onTestFinished(async () => {
    await world.close();
    expect(clients.flatMap(({ errors }) => errors)).toEqual([]);
  });
  async function join(name) {
    const client = await world.join(name);
    clients.push(client);
    await client.run(installShorthand);
    await world.settled();
    return seated(world, client);
  }
  const [gm, a, b] = [await join("GM"), await join("Player 1"), await join("Player 2")];
  if (!snapshot) await gm.run(seatCast, cast);
  if (!snapshot && begin) await gm.combat("startCombat");

  /** The document writes that `act` leads to. */
  async function writesDuring(act) {
    const start = world.log.length;
    await act();
    await world.settled();
    return world.log.slice(start).filter(({ kind }) => kind === "write");
  }
  return { world, join, gm, a, b, writesDuring };
}
