/* global log */
import { repeatedTurns, wrongCharges } from "../rules/tact/support/invariants.ts";
import { act, chooseAction } from "./actions.js";
import { chanceFrom } from "../../dev/stand-in/chance.js";
import { faultsOfEnding, faultsOfStep } from "./checks.js";
import { FAULTS } from "./faults.js";
import { countCards, look, startWatching } from "./observe.js";
import { openRoom } from "./room.js";

const STAMINA = 11;

/** Plays one seeded fight from Begin to the end. It throws, with the story so far, at the first breach. */
export async function simulate(seed, tally = {}) {
  const chance = chanceFrom(seed);
  const room = await openRoom({ version: chance.pick([13, 14]), encounters: chance.oneIn(6) ? 2 : 1, seed });
  const story = [];
  const count = (what) => (tally[what] = (tally[what] ?? 0) + 1);
  function require(faults) {
    const found = [...faults, ...room.errors()].filter(Boolean);
    if (found.length > 0) throw new Error([`Replay with SEED=${seed}`, ...found, "After:", ...story].join("\n"));
  }
  try {
    await play({ room, chance, story, count, require });
  } finally {
    await room.world.close();
  }
}

async function play(run) {
  const { room, chance, require } = run;
  await room.join("GM");
  const watcher = await room.join("Player 1");
  await room.join("Player 2");
  await watcher.run(startWatching);
  let state = await agreedState(run);
  const all = { events: [], requests: [], turns: [] };

  async function step(action) {
    const conditions = await perform(run, action);
    const news = await watcher.run(() => ({ events: log.events.splice(0), requests: log.requests.splice(0) }));
    const before = state;
    state = await agreedState(run);
    all.events.push(...news.events);
    all.requests.push(...news.requests);
    return { before, ...news, ...conditions };
  }
  const encounter = (id, { encounters } = state) => encounters.find((each) => each.id === id);
  const ids = state.encounters.map(({ id }) => id);

  for (const combat of ids) {
    // A GM who is cut off as they click clicks again.
    while (encounter(combat).round === 0) await step({ kind: "startCombat", combat, by: "gm" });
  }
  for (let steps = 6 + chance.below(10); steps > 0; steps -= 1) {
    const action = chooseAction(chance, encounter(chance.pick(ids)), state.actorStates);
    const result = await step(action);
    const { before, events } = asTheRulesSawIt(action, result);
    const roundsPassed = ids.reduce((sum, id) => sum + encounter(id).round - encounter(id, before).round, 0);
    for (const id of ids) {
      const [was, now] = [before, state].map((each) => ({
        encounter: encounter(id, each),
        actorStates: each.actorStates,
      }));
      require(faultsOfStep(was, now, events, { roundsPassed }));
      const { round, turn, rows } = now.encounter;
      const moved = round !== was.encounter.round || turn !== was.encounter.turn;
      if (moved && rows.length > 0) all.turns.push({ round, slot: `${id} ${turn}` });
    }
  }
  for (const combat of ids) {
    const [last, before] = [encounter(combat), state.actorStates];
    while (encounter(combat)) await step({ kind: "end", combat, by: "gm" });
    require(faultsOfEnding(last, before, state.actorStates));
  }

  const rolls = all.events.filter(({ type }) => type === "rolled");
  const cards = await watcher.run(countCards);
  const actorStates = [...state.actorStates];
  for (const { result } of rolls) run.count(`rolls: ${result}`);
  require([
    ...repeatedTurns(all.turns),
    ...wrongCharges({
      rolled: rolls.map(({ character }) => character),
      dead: actorStates.filter(([, { dead }]) => dead).map(([id]) => id),
      lost: new Map(actorStates.map(([id, { score }]) => [id, STAMINA - score])),
    }),
    new Set(all.requests).size < all.requests.length && "a request was handled twice",
    cards.rolls !== rolls.length && `${rolls.length} rolls are on ${cards.rolls} cards`,
    cards.summaries !== ids.length && `${ids.length} fights have ${cards.summaries} summaries`,
  ]);

  /** Takes HP written past the rules as given, and checks that each hit sent to them arrived once. */
  function asTheRulesSawIt(action, { before, events, requests, hadGM, lostGM, cutOff }) {
    const body = before.actorStates.get(action.id);
    const withHp = (hp) => ({ ...before, actorStates: new Map(before.actorStates).set(action.id, { ...body, hp }) });
    if (action.sets !== undefined) {
      const own = action.wounds && events.find(({ type }) => type === "hit");
      return { before: withHp(action.sets), events: events.filter((event) => event !== own) };
    }
    if (!action.hits) return { before, events };
    const fight = before.encounters.find((each) => each.fight.characters.some(({ id }) => id === action.id)).fight;
    const { threats } = fight.characters.find(({ id }) => id === action.id);
    const exposed = threats > 0 || fight.slots.some(({ occupant }) => occupant === action.id);
    if (hadGM) {
      // A hit may die with its sender, and one on the bench does nothing whether it arrives or not.
      const missing = cutOff || !exposed ? Math.min(0, action.hits - requests.length) : action.hits - requests.length;
      require([(missing < 0 || (missing > 0 && !lostGM)) && `${action.hits} hits arrived as ${requests.length}`]);
      // Once the GM is gone, the sender takes the HP off by themselves.
      const unaided = Array(missing).fill({ type: "hit", character: action.id, amount: action.amount });
      return { before, events: [...events, ...unaided] };
    }
    let [hp, recorded] = [body.hp, 0];
    for (let hit = 0; exposed && hit < action.hits; hit += 1) {
      if (hp > 0) hp = Math.max(0, hp - action.amount);
      else recorded += 1;
    }
    require([requests.length !== recorded && `${recorded} hits with no GM arrived as ${requests.length}`]);
    return { before: withHp(hp), events };
  }
}

/** One action, under one fault or none, and then time for everything to come to rest with a GM online. */
async function perform({ room, chance, story, count }, action) {
  const actor = action.by === "gm" ? chance.pick(room.gms()) : room.clients.find(({ userId }) => userId === action.by);
  const fault = chance.oneIn(3) ? chance.pick(Object.keys(FAULTS)) : undefined;
  story.push(`${actor.name}: ${JSON.stringify(action)}${fault ? `, with ${fault}` : ""}`);
  count(fault ?? "no fault");
  const afterwards = await FAULTS[fault]?.({ room, chance, action, actor });
  const hadGM = room.gms().length > 0;
  await act(actor, action);
  await room.settle();
  const lostGM = hadGM && room.gms().length === 0;
  // Half the time, a lost GM is back before anyone has given up waiting.
  if (lostGM && chance.oneIn(2)) await room.join("GM");
  await room.rest();
  const cutOff = !room.clients.includes(actor);
  await afterwards?.();
  if (room.gms().length === 0) await room.join("GM");
  await room.rest();
  return { hadGM, lostGM, cutOff };
}

async function agreedState({ room, require }) {
  const [first, ...others] = await Promise.all(room.clients.map((client) => client.run(look)));
  require([others.some((other) => JSON.stringify(other) !== JSON.stringify(first)) && "the clients disagree"]);
  return { ...first, actorStates: new Map(first.actorStates) };
}
