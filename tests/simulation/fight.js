/* global observer */
import { createHash } from "node:crypto";
import { chanceFrom } from "../../dev/stand-in/chance.js";
import { repeatedTurns } from "../rules/tact/support/invariants.ts";
import { planner } from "./actions.js";
import { closeSpareTab, playBurst } from "./burst.js";
import { chooseSetup } from "./cast.js";
import { faultsOfAftermath, faultsOfBurst, faultsOfDecision, faultsOfEnding } from "./checks.js";
import { FAULTS } from "./faults.js";
import { openLedger } from "./ledger.js";
import { countCards, startLogging } from "./observe.js";
import { openRoom } from "./room.js";

/** A whole fight ends sooner if a side is beaten. */
const MOST_BURSTS = 80;

const LATENCIES = [{ max: 0 }, { min: 25 }, { min: 100 }, { max: 100 }, { max: 300 }, { max: 300 }];

/**
 * Plays one seeded fight from before Begin to the end, and gives a digest of all that the server saw.
 * It throws, with the story so far, at the first breach. `size` is "short" or "whole".
 */
export async function simulate(seed, { size = "short", tally = {}, plant } = {}) {
  const chance = chanceFrom(seed);
  const setup = chooseSetup(chance, size, seed);
  const latency = chance.pick(LATENCIES);
  const room = await openRoom(setup, { seed, latency, plant });
  const story = [JSON.stringify({ ...setup, latency, encounters: undefined })];
  const count = (what, more = 1) => (tally[what] = (tally[what] ?? 0) + more);
  const run = { room, chance, setup, size, story, count, pasted: new Set(), openRolls: new Set() };
  try {
    await play(run);
    return createHash("sha1").update(JSON.stringify(room.world.log)).digest("hex");
  } catch (error) {
    const lines = [`Replay with SIZE=${size} SEED=${seed}`, error.message, "After:", ...story];
    throw new Error(lines.join("\n"), { cause: error });
  } finally {
    await room.close();
  }
}

function require({ room }, faults) {
  // The failure that a fault injects may reach the game system, which does not catch it.
  const isInjected = (error) => error.includes("The server failed");
  // DCC deletes an expired effect on every GM's client, and at every write of the round. A second try finds it gone.
  // So does Foundry, when it deletes a deleted token's row just after the referee has.
  const isSecondDeletion = (error) =>
    room.world.log.some(
      ({ action, type, options, refused }) =>
        action === "delete" &&
        ["ActiveEffect", "Combatant"].includes(type) &&
        !options.tact &&
        refused &&
        error.includes(refused),
    );
  const errors = room.errors().filter((error) => !isInjected(error) && !isSecondDeletion(error));
  const found = [...faults, ...errors].filter(Boolean);
  if (found.length > 0) throw new Error([...new Set(found)].join("\n"));
}

/** The paths at which two values differ. */
function differences(a, b, path = "") {
  if (!(a instanceof Object && b instanceof Object)) return a === b ? [] : [`${path} (${a} or ${b})`];
  return Object.keys({ ...a, ...b }).flatMap((key) => differences(a[key], b[key], `${path}/${key}`));
}

async function agreedState(run) {
  const [first, ...others] = await Promise.all(run.room.clients().map((client) => client.run(() => observer.read())));
  require(run, others.flatMap((other) => differences(first, other)).map((path) => `the clients disagree on ${path}`));
  return run.watcher.run((state) => observer.named(state), first);
}

/** What is remembered from burst to burst. */
function remember({ openRolls, count }, history, { after, events, actions }) {
  for (const event of events) {
    count(`event: ${event.type}`);
    if (event.type === "powerRolled") openRolls.add(event.roll);
    if (event.type === "rolled") history.rolls.push(event);
    if (event.type !== "undone") continue;
    history.turns = [];
    for (const roll of history.rolls) roll.mayBeUndone = true;
  }
  for (const { kind, outcome, roll } of actions) {
    if (outcome !== "skipped") count(`action: ${kind}`);
    openRolls.delete(roll);
  }
  for (const { id, round, turn, fight } of after.encounters) {
    if (fight?.characters.some(({ home }) => home)) count("bursts with a character on loan");
    const now = { round, slot: `${id} ${turn}` };
    if (turn && JSON.stringify(now) !== history.lastTurn[id]) history.turns.push(now);
    history.lastTurn[id] = JSON.stringify(now);
  }
}

async function play(run) {
  const { room, chance, setup, size, story, count } = run;
  const names = ["GM", ...Array.from({ length: setup.players }, (_, index) => `Player ${index + 1}`)];
  for (const name of names) await room.join(name);
  [run.watcher] = room.tabsOf("Player 1");
  await run.watcher.run(startLogging);
  const first = await agreedState(run);
  let state = first;
  const history = { fights: {}, rolls: [], turns: [], lastTurn: {} };
  const settleBurst = openLedger();

  async function burst(actions, fault = chance.oneIn(3) && chance.pick(Object.keys(FAULTS))) {
    const faults = await playBurst(run, actions, fault);
    const log = await run.watcher.run(() => observer.log.splice(0));
    const events = log.flatMap((entry) => entry.events ?? []);
    story.push(...tell(actions, fault, events));
    require(run, faults);
    const before = state;
    const after = (state = await agreedState(run));
    const done = { before, after, actions, log, events, setup };
    for (const decision of log.filter(({ kind }) => kind === "decision")) {
      faults.push(...faultsOfDecision(history.fights[decision.combat], decision, setup));
      history.fights[decision.combat] = decision.fight;
    }
    const ledger = settleBurst(done);
    for (const { amount, heals } of ledger.calls) count(heals ? "points of healing" : "points of damage", amount);
    remember(run, history, done);
    faults.push(...ledger.faults, ...faultsOfBurst({ ...done, exempt: ledger.writtenDirectly }));
    require(run, [...faults, ...repeatedTurns(history.turns)]);
    await closeSpareTab(run);
    return done;
  }
  const gm = (kind, more) => ({ kind, by: "gm", at: 0, ...more });
  const encounter = (id) => state.encounters.find((each) => each.id === id);

  for (const cast of setup.encounters) {
    const more = { names: cast.map(({ name }) => name), rounds: setup.tactics.rounds };
    await burst([gm("createEncounter", more)], false);
    const trap = { who: chance.pick(cast).name, amount: 1 + chance.below(6), beforeBegin: true };
    if (!setup.tactics.sheets && chance.oneIn(3)) await burst([gm("applyDamage", trap)], false);
  }
  const ids = state.encounters.map(({ id }) => id);

  /** A GM who is cut off as they click clicks again. */
  async function until(isDone, actions) {
    for (let tries = 0; !isDone(); tries += 1) {
      require(run, [tries === 8 && "the GM's button does nothing"]);
      const done = await burst(actions());
      if (isDone()) return done;
    }
  }
  for (const combat of ids) {
    const begin = () => [gm(chance.pick(["startCombat", "startCombat", "nextRound"]), { combat })];
    await until(() => encounter(combat).round > 0, begin);
    require(run, [!encounter(combat).fight && "the encounter began without TACT"]);
  }

  const isOver = () => size === "whole" && state.encounters.every(({ fight }) => fight.beaten);
  for (let left = size === "whole" ? MOST_BURSTS : 3 + chance.below(5); left > 0 && !isOver(); left -= 1) {
    const plan = planner(run, state);
    if (chance.oneIn(size === "whole" ? 4 : 8)) plan.addArea(chance.pick(state.encounters));
    const actions = 1 + chance.below(size === "whole" ? 8 : 4);
    for (let added = 0; added < actions; added += 1) plan.addAction(chance.pick(state.encounters));
    await burst(plan.chosen);
  }
  if (isOver()) count("fights played until a side was beaten");

  for (const combat of ids) {
    const ending = await until(
      () => !encounter(combat),
      () => {
        const plan = planner(run, state);
        if (chance.oneIn(2)) plan.addLastHit(encounter(combat));
        return [gm("end", { combat, at: chance.below(400) }), ...plan.chosen];
      },
    );
    require(run, faultsOfEnding(history.fights[combat], ending));
  }
  const cards = await run.watcher.run(countCards);
  require(run, faultsOfAftermath({ first, last: state, rolls: history.rolls, cards, fights: ids.length }));
}

function tell(actions, fault, events) {
  const fields = (object) => JSON.stringify(object).replace(/["{}]/g, "").replaceAll(",", " ");
  const brief = ({ type, character, amount, harm, result, action }) =>
    [type, action, character, harm ?? amount ?? result].filter((each) => each !== undefined).join(" ");
  return [
    fault ? `With ${fault}:` : "Then:",
    ...actions.map((action) => `  ${fields({ ...action, onlyInFight: undefined, combat: undefined })}`),
    `  => ${events.map(brief).join(", ")}`,
  ];
}
