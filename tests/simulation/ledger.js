// Accounts for every point of damage and healing in one burst. It uses none of the module's code.
//
// Each call that a user made is paired with the one event that it led to. A call with no event was either lost, or
// written straight to the sheet because no referee took it. So the events are replayed in order, with those calls
// tried at every place between them, and some such story must end at the HP that the sheet has.
import { DAMAGE, HEALING } from "./actions.js";

const ARRIVALS = new Set(["hit", "hitHeld", "hitDropped"]);

/** Takes the first item that matches out of the list. */
function take(list, matches) {
  const index = list.findIndex(matches);
  return index < 0 ? undefined : list.splice(index, 1)[0];
}

/** Gives the changes that the events made, the calls that led to none, and the hits that are still on hold. */
function pairUp({ name, before, calls, events, held: heldBefore, everHeld }, faults) {
  const [unpaired, held, changes] = [[...calls], [...heldBefore], []];
  const harms = [];
  let isUndone = false;
  function pair(event, matches) {
    const call = take(unpaired, matches);
    if (!call) faults.push(`nobody asked for this, or it happened twice: ${JSON.stringify(event)}`);
    else if (call.outcome === "refused") faults.push(`${call.kind} on ${name} was refused, and still happened`);
    return call ?? event;
  }
  for (const event of events) {
    const { type, amount } = event;
    if (type === "undone") {
      isUndone = true;
      // Only the Undo of a hit or a heal says whose HP it is about.
      const isExact = event.sheet === name && ["hit", "heal"].includes(event.action) && !before.isTactics;
      changes.push({ undo: true, isExact, isLeftAlone: event.leftAlone?.some(({ what }) => what === "hp") });
    } else if (type === "rolled" && event.result === "rallies") changes.push({ rally: true });
    else if (type === "harmed") {
      pair(event, (call) => !call.heals && call.amount === event.harm && (call.power ?? null) === event.by);
      changes.push({ amount: event.harm, gives: -event.health });
      harms.push(event.harm);
    } else if (type === "healed" || type === "restored") {
      changes.push({ heals: true, amount: pair(event, ({ heals }) => heals).amount, gives: amount });
    } else if (["tappedOut", "died", "removed"].includes(type) && !before.isTactics) {
      changes.push({ discards: held.slice() });
    } else if (ARRIVALS.has(type) && !before.isTactics) {
      // HP that is typed stops at 0, from wherever an Undo has just left it.
      const isCutShort = (call) => isUndone && call.kind === "typeDamage" && amount < call.amount;
      const isSent = (call) => !call.heals && (call.amount === amount || isCutShort(call));
      const isReleased = type === "hit" && take(held, (each) => each === amount);
      const isRestored = isUndone && type === "hit" && everHeld.has(amount) && !unpaired.some(isSent);
      const call = isReleased || isRestored ? undefined : pair(event, isSent);
      if (type === "hitHeld") (held.push(amount), everHeld.add(amount));
      // A typed hit is the user's own write, so Undo has no HP to give back.
      changes.push(
        type === "hit" ? { amount, isReleased: !call, isTyped: call?.kind === "typeDamage" } : { discards: [] },
      );
    } else if (ARRIVALS.has(type)) {
      // Tactics' Harm has its own event. But Harm that was held at the Door costs Health later, when it is released.
      if (type === "hitHeld") everHeld.add(amount);
      const isNew = take(harms, (each) => each === amount) !== undefined;
      if (type === "hit" && !isNew && everHeld.has(amount)) changes.push({ amount, isReleased: true });
    }
  }
  const discarded = changes.flatMap(({ discards = [] }) => discards);
  return { changes, unpaired, held: isUndone ? [] : held.filter((amount) => !discarded.includes(amount)) };
}

/** The HP that one change may lead to. `direct` is a call that no referee took. */
function outcomesOf(hp, change, { before, cameFrom, hasEnded }) {
  const { amount, heals, gives, direct } = change;
  const stopsAtZero = before.isTactics || (before.isPC && hp >= 0 && !change.beforeBegin);
  if (change.discards) return [hp];
  if (change.undo && change.isExact) return change.isLeftAlone ? [hp] : [...cameFrom(hp)];
  if (change.undo) return [hp, ...cameFrom(hp)];
  // R19: a hit that is already waiting takes the rally's point back. The Door's invariant checks which it was.
  if (change.rally) return [hp, Math.min(hp + 1, before.maxHp)];
  const to = heals
    ? Math.max(hp, Math.min(hp + amount, before.maxHp))
    : Math.max(hp - amount, stopsAtZero ? 0 : -Infinity);
  // A typed number replaces whatever an Undo wrote while it was on its way.
  if (direct && change.kind === "typeHealing") return [to, before.hp + amount];
  if (gives !== undefined && to - hp !== gives) return [];
  // Only between fights does Tactics change Health with no event.
  if (direct && before.isTactics && !hasEnded)
    return to === hp && (heals || before.score === null || !before.isPC) ? [hp] : [];
  // At 0 HP a hit is a roll, which only a referee can ask for.
  // Harm that arrives once the fight is over is played between fights, where there is no Door (R18).
  return direct && !heals && to === hp && !before.isTactics ? [] : [to];
}

/** Notes what Undo may return to from `to`. A hit that was held is part of the action that released it. */
function noteChange(hp, to, { undo, isReleased, isTyped }, { cameFrom }) {
  if (undo) return;
  for (const from of [hp, ...(isReleased ? cameFrom(hp) : []), ...(isTyped ? [to] : [])]) cameFrom(to).add(from);
}

function* endsOf(hp, changes, unpaired, sheet) {
  if (changes.length === 0 && unpaired.every(({ outcome }) => outcome !== "confirmed")) yield hp;
  const [next, ...rest] = changes;
  for (const to of next ? new Set(outcomesOf(hp, next, sheet)) : []) {
    noteChange(hp, to, next, sheet);
    yield* endsOf(to, rest, unpaired, sheet);
  }
  for (const call of unpaired.filter(({ outcome }) => outcome !== "refused")) {
    const others = unpaired.filter((each) => each !== call);
    for (const to of outcomesOf(hp, { ...call, direct: true }, sheet)) {
      noteChange(hp, to, call, sheet);
      yield* endsOf(to, changes, others, sheet);
    }
  }
}

/** A card confirms a call, even one whose sender has gone. */
function matchCards({ name, calls, cards }, faults) {
  const unannounced = calls.filter(({ kind }) => kind.startsWith("apply"));
  for (const { amount, heals } of cards) {
    const call = take(unannounced, (each) => each.heals === heals && (heals || each.amount === amount));
    if (!call) faults.push(`a card gives ${name} ${amount} that nobody asked for, or gives it twice`);
    else if (call.outcome === "unknown") call.outcome = "confirmed";
  }
}

function account(sheet) {
  const { name, before, after } = sheet;
  const faults = [];
  matchCards(sheet, faults);
  const { changes, unpaired, held } = pairUp(sheet, faults);
  const lost = held.filter((amount) => !sheet.heldAfter.includes(amount));
  if (lost.length > 0) faults.push(`${name}'s held hit of ${lost} is gone`);
  const ends = new Set(endsOf(before.hp, changes, unpaired, sheet));
  if (!ends.has(after.hp)) {
    const owed = unpaired
      .filter(({ outcome }) => outcome === "confirmed")
      .map(({ kind, amount }) => `${kind} ${amount}`);
    const due = ends.size > 0 ? `, not ${[...ends].join(" or ")}` : "";
    faults.push(
      `${name} went from ${before.hp} HP to ${after.hp}${due}. Confirmed with no event: ${owed.join() || "none"}`,
    );
  }
  if (after.lateHits > 0) faults.push(`a hit that was recorded on ${name} was never settled`);
  return { faults, wasWrittenDirectly: unpaired.some(({ outcome }) => outcome !== "refused") };
}

/** Applying a power's roll is a call for each target that it harms. */
const callsOfPower = ({ type, character, targets }) =>
  (type === "powerApplied" ? targets : [])
    .filter(({ harm }) => harm > 0)
    .map(({ sheet, harm }) => ({ kind: "power", sheet, amount: harm, power: character, outcome: "confirmed" }));

/** Whether Undo may have taken back a change to this sheet. A turn's end can roll for several characters. */
const mayUndo = (event, name, { sheets, tokens }) =>
  event.type === "undone" &&
  (sheets[name].isTactics ||
    [event.sheet, tokens[event.character]].includes(name) ||
    !["hit", "heal"].includes(event.action));

/** `cameFrom(hp)` is every HP from which one action has led this sheet to `hp`. */
function newMemory() {
  const sources = new Map();
  return { cameFrom: (hp) => sources.get(hp) ?? sources.set(hp, new Set()).get(hp), everHeld: new Set() };
}

/** An event names the sheet that its token has when it is heard. This names the one that it had before the burst. */
function withEarlierSheets(events, { tokens }) {
  const earlier = (each) => ({ ...each, sheet: tokens[each.character] ?? each.sheet });
  return events.map((event) => ({
    ...earlier(event),
    ...(event.type === "powerApplied" && { targets: event.targets.map(earlier) }),
  }));
}

/** Keeps the books of one fight. Each call's `outcome` is "confirmed", "refused" or "unknown". */
export function openLedger() {
  const memories = new Map();

  function settle({ before, after, actions, log, events }) {
    const calls = actions
      .filter(({ kind, outcome }) => (DAMAGE.has(kind) || HEALING.has(kind)) && outcome !== "skipped")
      .map((action) => ({ ...action, sheet: before.tokens[action.who], heals: HEALING.has(action.kind) }))
      .concat(events.flatMap(callsOfPower));
    const heldIn = ({ encounters, tokens }, name) =>
      encounters
        .flatMap(({ fight }) => fight?.characters ?? [])
        .flatMap(({ id, held }) => (tokens[id] === name ? held : []));

    const [faults, writtenDirectly] = [[], new Set()];
    for (const name of Object.keys(before.sheets).filter((each) => each in after.sheets)) {
      if (!memories.has(name)) memories.set(name, newMemory());
      const own = ({ sheet }) => sheet === name;
      const result = account({
        ...{ name, before: before.sheets[name], after: after.sheets[name], ...memories.get(name) },
        hasEnded: after.encounters.length < before.encounters.length,
        ...{ held: before.sheets[name].isTactics ? [] : heldIn(before, name), heldAfter: heldIn(after, name) },
        ...{ calls: calls.filter(own), cards: log.filter((entry) => entry.kind === "card" && own(entry)) },
        events: events.filter((event) => own(event) || mayUndo(event, name, before)),
      });
      faults.push(...result.faults);
      if (result.wasWrittenDirectly) writtenDirectly.add(name);
    }
    return { faults, writtenDirectly, calls };
  }

  // A power may have been applied just before its target's token was given another actor.
  return function settleBurst(burst) {
    const result = settle(burst);
    const isInDoubt = result.faults.length > 0 && burst.actions.some(({ kind }) => kind === "polymorph");
    return isInDoubt ? settle({ ...burst, events: withEarlierSheets(burst.events, burst.before) }) : result;
  };
}
