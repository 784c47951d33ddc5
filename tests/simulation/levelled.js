/* global tact, observer */
import { chanceFrom } from "../../dev/stand-in/chance.js";
import { breaches, surprisedTurns } from "../rules/tact/support/invariants.ts";
import { closeSpareTab, playBurst } from "./burst.js";
import { FAULTS } from "./faults.js";
import { openRoom } from "./room.js";

const LUCK = 16;
const BURSTS = 9;
const PARTY = [
  ...[
    { name: "A1", seat: 1, kind: "Warrior" },
    { name: "A2", seat: 1, kind: "Thief" },
    { name: "A3", seat: 1, kind: "" },
  ],
  ...[
    { name: "B1", seat: 2, kind: "Halfling" },
    { name: "B2", seat: 2, kind: "Cleric" },
  ],
].map((member) => ({ ...member, hp: 1 }));
const FOES = ["G1", "G2", "G3", "G4", "G5", "G6"].map((name) => ({ name, hp: 2 }));

/** Runs in each client. It adds the actions of levelled play, and keeps a list of the Luck that hooks say was burned. */
function plant() {
  const token = (name) => canvas.scene.tokens.getName(name);
  const ACTS = {
    setFoeRole: ({ who, role, wave }) => tact.setFoeRole(token(who), role, wave),
    setPartner: ({ who, other }) => tact.setPartner(token(who), token(other) ?? null),
    setSurprise: ({ side }) => tact.setSurprise(side),
    burnLuck: ({ who, other }) => tact.burnLuck(token(who), token(other)),
    acceptDeath: ({ who }) => tact.acceptDeath(token(who)),
  };
  const { act } = globalThis;
  globalThis.act = async (action) =>
    action.kind in ACTS ? { refused: (await ACTS[action.kind](action)).reason } : act(action);
  globalThis.burns = [];
  Hooks.on("tact.luckBurned", (event) => globalThis.burns.push(observer.named(event)));
  Hooks.on("tact.undone", ({ action }) => action.endsWith("Luck") && globalThis.burns.pop());
}

/** Runs in a client. Stamina 3 makes most rolls fail. */
async function prepare({ party, luck }) {
  await game.settings.set("tact", "luck", true);
  for (const { name, kind } of party) {
    const abilities = { sta: { value: 3 }, lck: { value: luck, max: luck } };
    await game.actors.getName(name).update({ system: { abilities, details: { sheetClass: kind } } });
  }
}

/** Runs in a client. */
function read() {
  const [encounter] = observer.read().encounters;
  const entries = game.settings.get("tact", "endings").aftermaths?.flatMap((each) => each.entries) ?? [];
  const states = canvas.scene.tokens.map(({ name, flags, actor }) => {
    const dead = actor.effects.some(({ statuses }) => statuses.has("dead"));
    return [
      name,
      { hp: null, score: null, role: flags.tact?.foe?.role, points: actor.system.abilities.lck.value, dead },
    ];
  });
  const asked = (encounter?.fight?.characters ?? entries).filter(({ failedRoll }) => failedRoll);
  return observer.named({
    ...encounter,
    states,
    burns: globalThis.burns,
    secrets: game.messages.filter(({ visible, content }) => visible && /morale|bosses|surprised/i.test(content)).length,
    asked: asked.map((each) => each.character ?? each.id),
  });
}

function* faultsOf({ fight, rows, round, turn, states, burns, asked, secrets }) {
  if (secrets > 0) yield "a player can read a card about morale, waves or surprise";
  const actorStates = new Map(states);
  for (const { name } of PARTY) {
    const burned = burns.reduce((sum, { payer, points }) => sum + (payer === name ? points : 0), 0);
    const { points, dead } = actorStates.get(name);
    if (points !== LUCK - burned) yield `${name} has ${points} Luck, having burned ${burned}`;
    if (dead && asked.includes(name)) yield `${name} is dead, and still asked`;
  }
  if (!fight) return;
  const moment = { fight, actorStates };
  yield* breaches({ before: moment, after: moment, events: [] });
  yield* surprisedTurns(fight, { round, turn });
  const slots = fight.slots.filter(({ occupant }) => occupant).map(({ id, occupant }) => `${id} ${occupant}`);
  if (String(slots.sort()) !== String(rows)) yield `the tracker has ${rows}, but the fight ${slots}`;
}

function choose({ pick, below, oneIn }, { fight, id: combat }) {
  const living = fight.characters.filter(({ down }) => down !== "dead");
  const isIn = ({ id, alongside }) => fight.slots.some(({ occupant }) => occupant === (alongside ?? id));
  const [foes, party] = [living.filter(({ seat }) => seat === "gm"), living.filter(({ seat }) => seat !== "gm")];
  const gm = (kind, who, more) => who && { kind, who: who.id, by: "gm", ...more };
  const answers = party.filter(isIn).flatMap((each) => {
    const own = (kind) => ({ kind, who: each.id, by: each.seat });
    if (each.failedRoll)
      return [own("burnLuck"), own(oneIn(3) ? "acceptDeath" : "burnLuck"), gm("burnLuck", each, { other: "B1" })];
    if (each.owedRolls > 0) return [own("rollDeathsDoor")];
    return [each.atDoor === "deciding" && own("stand"), gm("hit", each, { amount: 1 })];
  });
  const others = [
    gm("setFoeRole", pick(foes), { role: pick(["boss", "held", null]), wave: 1 + below(2) }),
    gm("setPartner", pick(party), { other: pick(["A1", "B1", "nobody"]) }),
    ...[
      gm("flee", pick(foes)),
      gm("hit", pick(foes.filter(isIn)), { amount: 2 }),
      gm("tapOut", pick(party.filter(isIn))),
    ],
    ...[
      { kind: "undo", by: "gm" },
      { kind: "nextTurn", by: "gm", combat },
    ],
  ];
  const chosen = [...answers.filter(() => !oneIn(3)), pick(others), pick(others)];
  return chosen.filter(Boolean).map((action) => ({ ...action, at: below(900) }));
}

/** Plays one seeded fight with Luck, waves, companions and surprise, under faults. It throws at the first breach. */
export async function simulateLevelled(seed, tally = {}) {
  const chance = chanceFrom(seed);
  const { pick, oneIn } = chance;
  const setup = { version: pick([13, 14]), tactics: false, encounters: [[...PARTY, ...FOES]], autoRoll: oneIn(2) };
  const room = await openRoom(setup, { seed, latency: { max: pick([0, 100, 300]) }, plant });
  const count = (what, more = 1) => (tally[what] = (tally[what] ?? 0) + more);
  const story = [];
  try {
    const [judge, watcher] = [await room.join("GM"), await room.join("Player 1"), await room.join("Player 2")];
    await judge.run(prepare, { party: PARTY, luck: LUCK });
    const run = { room, chance, count, watcher };
    let state;
    async function burst(actions, fault = oneIn(2) && pick(Object.keys(FAULTS))) {
      const faults = await playBurst(run, actions, fault);
      story.push(`${fault || "no fault"}: ${JSON.stringify(actions)}`);
      state = await watcher.run(read);
      const errors = room.errors().filter((error) => !error.includes("The server failed"));
      const found = [...faults, ...errors, ...faultsOf(state)].filter(Boolean);
      if (found.length > 0)
        throw new Error([`Replay with LEVELLED_SEED=${seed}`, ...found, "After:", ...story].join("\n"));
      await closeSpareTab(run);
    }
    const gm = (kind, more) => ({ kind, by: "gm", at: 0, combat: state?.id, ...more });

    await burst([gm("createEncounter", { names: setup.encounters[0].map(({ name }) => name) })], false);
    const marks = [gm("setFoeRole", { who: "G6", role: "boss" }), gm("setFoeRole", { who: "G1", role: "held" })];
    await burst(
      [
        ...marks,
        gm("setPartner", { who: "A3", other: "A1" }),
        gm("setSurprise", { side: pick(["players", "foes", null]) }),
      ],
      false,
    );
    await burst([gm("startCombat")], false);
    for (let left = BURSTS; left > 0; left -= 1) await burst(choose(chance, state));

    // Further rolls, made as the fight ends, may still kill.
    const mustBeAsked = state.fight.characters.filter(
      (each) => each.failedRoll && each.owedRolls + each.held.length === 1,
    );
    while (state.id) await burst([gm("end")]);
    const lost = mustBeAsked.filter(({ id }) => !state.asked.includes(id));
    if (lost.length > 0) throw new Error(`LEVELLED_SEED=${seed}: the end of the fight lost ${lost[0].id}'s question`);
    count("questions that outlived a fight", state.asked.length);
    for (let tries = 0; state.asked.length > 0; tries += 1) {
      if (tries === 8) throw new Error(`LEVELLED_SEED=${seed}: ${state.asked} cannot answer`);
      await burst(state.asked.map((who) => gm(tries < 2 ? "burnLuck" : "acceptDeath", { who })));
    }
    count("burns of Luck", state.burns.length);
  } finally {
    await room.close();
  }
}
