/* global tact, evening */
import { chanceFrom } from "../../dev/stand-in/chance.js";
import { FAULTS } from "./faults.js";
import { openRoom } from "./room.js";

const CAST = ["A1", "A2", "A3", "B1", "B2", "B3"].map((name) => ({ name, seat: name < "B" ? 1 : 2, hp: 3 }));
const FOES = [{ name: "G1", hp: 4 }];

/** A1 is too sturdy to fall, so their HP counts every hit that they are dealt. */
const STURDY_HP = 500;
const COINS_EACH = 10;
const BURSTS = 10;
const SILENCE_MS = 6000;

/** Runs in each client. */
function installEvening() {
  globalThis.tact = game.modules.get("tact").api;
  const actor = (name) => game.actors.getName(name);
  async function press(window, selector, tab) {
    await (window === "tact-aftermath" ? tact.openAftermath() : tact.openParty());
    const app = foundry.applications.instances.get(window);
    if (tab) app.element.querySelector(`[data-tab=${tab}]`).click();
    await app.render();
    const target = app.element.querySelector(selector);
    target?.click();
    return Boolean(target);
  }
  globalThis.evening = {
    hit: ({ name, amount }) => actor(name).applyDamage(amount, 1),
    heal: ({ name }) => actor(name).applyDamage(1, -1),
    seat: ({ name, player }) => tact.setSeat(actor(name), game.users.getName(player).id),
    availability: ({ name, state }) => tact.setAvailability(actor(name), state),
    start: () => tact.startFight({ foes: [canvas.scene.tokens.getName("G1")] }),
    end: () => game.combats.contents[0]?.delete(),
    roll: () => press("tact-seating", "[id^=tact-roll-roll]"),
    tend: () => press("tact-seating", "[data-press=tend]"),
    inherit: () => press("tact-seating", "[data-press=inherit]", "graveyard"),
    absent: () => press("tact-seating", `#tact-absent-${game.users.getName("Player 2").id}`),
    award: () => press("tact-aftermath", "#tact-award-2, #tact-take-back"),
    async read() {
      const { pending, graves = [], awards = [] } = game.settings.get("tact", "seating");
      const members = (await tact.party()).map(({ actor: uuid, seat, state }) => {
        const { name, id, items, system, flags } = fromUuidSync(uuid);
        return {
          ...{ name, seat, state, hp: system.attributes.hp.value, xp: system.details.xp.value },
          ...{ coins: system.currency.cp, items: items.size, lateHits: Object.keys(flags.tact?.lateHits ?? {}).length },
          awarded: awards.reduce((sum, { actors, amount }) => sum + (actors.includes(uuid) ? amount : 0), 0),
          graves: graves.filter((grave) => grave.actor === uuid).length,
          tokens: canvas.scene.tokens.filter(({ actorId }) => actorId === id).length,
        };
      });
      return { members, isPending: Boolean(pending), encounters: game.combats.size };
    },
  };
}

async function equip({ sturdyHp, coins }) {
  await game.settings.set("tact", "doorBetweenFights", true);
  for (const actor of game.actors.filter(({ hasPlayerOwner }) => hasPlayerOwner)) {
    await actor.update({ "system.currency.cp": coins });
    await actor.createEmbeddedDocuments("Item", [{ name: "Club", type: "weapon" }]);
  }
  await game.actors.getName("A1").update({ "system.attributes.hp": { value: sturdyHp, max: sturdyHp } });
  await game.actors.getName("Bear").delete();
  for (const name of ["A3", "B3"]) await canvas.scene.tokens.getName(name).delete();
  await game.actors.getName("B3").toggleStatusEffect("dead", { active: true });
  await tact.setAvailability(game.actors.getName("A1"), "reserve");
}

function chooseAction({ pick, below }, { encounters }) {
  const name = pick(CAST.slice(1)).name;
  const always = [
    ...[{ act: "seat", name, player: pick(["Player 1", "Player 2"]) }, { act: "absent" }, { act: "inherit" }],
    { act: "availability", name, state: pick(["ready", "ready", "reserve", "away"]) },
  ];
  const hit = { act: "hit", name, amount: 1 + below(6) };
  const between = [
    hit,
    hit,
    hit,
    { act: "heal", name },
    ...["roll", "tend", "award", "award", "start"].map((act) => ({ act })),
  ];
  return pick([...always, ...(encounters > 0 ? Array(6).fill({ act: "end" }) : between)]);
}

function faultsIn({ members, isPending, encounters }, dealt) {
  const total = (key) => members.reduce((sum, member) => sum + member[key], 0);
  const faultsOf = ({ name, state, hp, xp, awarded, graves, tokens, lateHits }) => [
    xp !== awarded && `${name} has ${xp} XP, and was awarded ${awarded}`,
    state !== "dead" && hp < 0 && `${name} is alive below 0 HP`,
    encounters === 0 && graves !== Number(state === "dead") && `${name} is ${state}, with ${graves} graves`,
    tokens > 1 && `${name} has ${tokens} tokens`,
    encounters === 0 && lateHits > 0 && `${name} has hits waiting`,
    name === "A1" && hp !== STURDY_HP - dealt && `A1 has lost ${STURDY_HP - hp} HP, and was dealt ${dealt}`,
  ];
  return [
    isPending && "a decision is unfinished",
    members.length !== CAST.length && `the party has ${members.length} members`,
    total("coins") !== CAST.length * COINS_EACH && `the party has ${total("coins")} coins`,
    total("items") !== CAST.length && `the party has ${total("items")} items`,
    encounters > 1 && `there are ${encounters} encounters`,
    ...members.flatMap(faultsOf),
  ].filter(Boolean);
}

/** Plays one seeded evening on the party board, with a fault in every other burst. It throws at the first breach. */
export async function simulateEvening(seed, { tally = {} } = {}) {
  const chance = chanceFrom(seed);
  const setup = {
    version: chance.pick([13, 14]),
    tactics: false,
    encounters: [[...CAST, ...FOES]],
    autoRoll: chance.oneIn(3),
  };
  const latency = chance.pick([{ max: 0 }, { min: 25 }, { max: 300 }]);
  const room = await openRoom(setup, { seed, latency, plant: installEvening });
  const count = (what) => (tally[what] = (tally[what] ?? 0) + 1);
  const story = [];
  try {
    const [first, watcher] = [await room.join("GM"), await room.join("Player 1"), await room.join("Player 2")];
    await first.run(equip, { sturdyHp: STURDY_HP, coins: COINS_EACH });
    await room.rest(SILENCE_MS, () => true);
    let [state, dealt] = [await watcher.run(() => evening.read()), 0];

    for (let burst = 0; burst < BURSTS; burst += 1) {
      const fault = chance.oneIn(2) ? chance.pick(Object.keys(FAULTS)) : undefined;
      const endFault = await FAULTS[fault]?.({ room, chance, watcher, onStrike: () => count(fault) });
      const actions = [chooseAction(chance, state), chooseAction(chance, state)];
      story.push(JSON.stringify({ fault, actions }));
      // A GM's client may be dropped in the middle of its action, so nothing waits for it.
      for (const action of actions) {
        const done = room.gms()[0]?.run((action) => Promise.resolve(evening[action.act](action)).then(Boolean), action);
        done?.then((happened) => happened && count(action.act)).catch(() => undefined);
      }
      let isDealt = false;
      void watcher.run(() => evening.hit({ name: "A1", amount: 1 }).then(Boolean)).then(() => (isDealt = true));
      dealt += 1;
      await room.rest(SILENCE_MS, () => isDealt);
      await endFault?.();
      if (room.tabsOf("GM").length === 0) await room.join("GM");
      if (!(await room.rest(SILENCE_MS, () => true))) throw new Error("The table never came to rest.");

      const seen = await Promise.all(room.clients().map((client) => client.run(() => evening.read())));
      [state] = seen;
      const errors = room.errors().filter((error) => !error.includes("The server failed"));
      const agree = new Set(seen.map((each) => JSON.stringify(each))).size === 1;
      const faults = [...faultsIn(state, dealt), ...errors, ...(agree ? [] : ["the clients disagree"])];
      if (faults.length > 0) throw new Error(faults.join("\n"));
    }
  } catch (error) {
    throw new Error([`Replay with EVENING=${seed}`, error.message, "After:", ...story].join("\n"), { cause: error });
  } finally {
    await room.close();
  }
}
