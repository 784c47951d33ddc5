import { breaches, wrongCharges } from "../rules/tact/support/invariants.ts";

const STAMINA = 11;

const isActive = (fight, id) => fight.slots.some(({ occupant }) => occupant === id);
const has = (events, ...types) => events.some(({ type }) => types.includes(type));

/** Under Tactics the foes are Minions, two to a slot. */
const groupOf = ({ seat }, { tactics }) => (tactics && seat === "gm" ? { kind: "minion", size: 2 } : undefined);

/** The invariants that need no HP, for one saved decision. They do not hold across Undo. */
export function faultsOfDecision(was, { fight, events }, setup) {
  if (!was || has(events, "undone")) return [];
  const blank = (each) => [each.id, { hp: null, score: null, hidden: false, group: groupOf(each, setup) }];
  const actorStates = new Map([...was.characters, ...fight.characters].map(blank));
  return breaches({ before: { fight: was, actorStates }, after: { fight, actorStates }, events });
}

/** Of the commands that are saved together, all Tactics' events are heard first. So a heal can be heard ahead of a hit. */
function isHeardOutOfOrder(events, id) {
  const types = events.filter(({ character }) => character === id).map(({ type }) => type);
  return /harmed (restored )+(harmed |restored )*hit/.test(types.join(" "));
}

/** The invariants for a whole burst, the Door's above all. `exempt` names the sheets that something else changed. */
function faultsAtTheDoor({ before, after, events, exempt, setup }, was, now) {
  const statesIn = ({ sheets, tokens }, { characters }) =>
    new Map(
      characters.map((each) => {
        const sheet = sheets[tokens[each.id]];
        return [each.id, { ...sheet, level: 0, hidden: false, group: groupOf(each, setup) }];
      }),
    );
  const isSteady = ({ id, deadOnArrival }) =>
    !deadOnArrival &&
    before.tokens[id] === after.tokens[id] &&
    !exempt.has(before.tokens[id]) &&
    !has(events, "undone") &&
    !isHeardOutOfOrder(events, id) &&
    !events.some(({ type, character }) => type === "removed" && character === id);
  // Each decision's slots and morale checks have been checked already.
  const steady = { ...now, characters: was.characters.filter(isSteady) };
  return breaches({
    before: { fight: steady, actorStates: statesIn(before, was) },
    after: { fight: now, actorStates: statesIn(after, now) },
    events: events
      .filter(({ type }) => type !== "moraleDue")
      .map((event) => (event.type === "restored" ? { ...event, type: "healed" } : event)),
  });
}

function* trackerMatchesFight({ fight, rows, round, turn }) {
  const slots = fight.slots.filter(({ occupant }) => occupant).map(({ id, occupant }) => `${id} ${occupant}`);
  if (String(slots.sort()) !== String(rows)) yield `the tracker has ${rows}, but the fight ${slots}`;
  if (fight.round !== round || fight.turn !== turn) yield "the fight has not followed the turn";
}

/** Nobody leaves a fight while they have a token. */
function* nobodyIsLost({ after }, was, now) {
  for (const { id } of was.characters) {
    const count = now.characters.filter((each) => each.id === id).length;
    if (count !== Number(id in after.tokens)) yield `${id} is in the fight ${count} times`;
  }
}

function* poisonKeepsItsTime({ before, after, events }, fight, roundsPassed) {
  const roundBefore = (id) => before.encounters.find((each) => each.id === id)?.round;
  const hasOtherRound = after.encounters.some((each) => each.fight !== fight && each.round !== roundBefore(each.id));
  for (const { id, down } of fight.characters) {
    const sheet = after.tokens[id];
    const [was, now] = [before.sheets[sheet]?.poison ?? {}, after.sheets[sheet]?.poison ?? {}];
    const benched = down !== "dead" && !isActive(fight, id);
    if (benched ? now.running : now.paused)
      yield `${id}'s poison is ${benched ? "running on the bench" : "paused in play"}`;
    // Undo can step back into the round before. The dead have no row, so Foundry 14 counts no rounds for them.
    if (has(events, "undone") || down === "dead" || !(was.paused ?? was.running)) continue;
    // Foundry may have been counting a running effect in the encounter that has just gone.
    if (was.running && after.encounters.length < before.encounters.length) continue;
    // DCC ends every actor's effects by the round of whichever encounter has moved on.
    if (was.running && !now.borne && hasOtherRound) continue;
    const lost = (was.paused ?? was.running) - (now.paused ?? now.running ?? 0);
    const stayedOut = was.paused && now.paused && !events.some(({ character }) => character === id);
    if (lost < 0 || lost > (stayedOut ? 0 : roundsPassed)) yield `${id}'s poison lost ${lost} rounds`;
  }
}

/** Those whose token is gone for at least part of the burst. */
export const movedBy = (actions) =>
  actions.filter(({ kind }) => /delete|teleport|cut/.test(kind)).map(({ who }) => who);

/** A player's hooks tell each event once, but for a character whose token was gone. */
function* hooksTellEachEvent({ log, actions }) {
  const moved = movedBy(actions);
  const isTold = ({ type, character }) =>
    ["hit", "rolled", "died", "tappedOut"].includes(type) && !moved.includes(character);
  const list = (events) => String(events.filter(isTold).map(({ type, character }) => `${type} ${character}`));
  const saved = list(log.flatMap(({ kind, events = [] }) => (kind === "tactics" ? [] : events)));
  const told = list(log.flatMap(({ event }) => event ?? []));
  if (saved !== told) yield `the hooks told ${told}, but the events were ${saved}`;
}

/** Harm to a Tactics character at the Door must reach TACT as a hit. */
function* harmReachesTheDoor({ before, after, events }) {
  for (const [name, { isTactics, isPC, score }] of Object.entries(before.sheets)) {
    if (!isTactics || !isPC || score === null || after.encounters.length === 0) continue;
    const own = events.filter(({ sheet }) => sheet === name);
    if (has(own, "removed")) continue;
    const harms = own.filter(({ type }) => type === "harmed").length;
    const hits = own.filter(({ type }) => type.startsWith("hit")).length;
    if (hits < harms) yield `${name} was harmed ${harms} times, and hit ${hits}`;
  }
}

/** What is wrong once a burst has come to rest. */
export function* faultsOfBurst(burst) {
  yield* hooksTellEachEvent(burst);
  yield* harmReachesTheDoor(burst);
  for (const now of burst.after.encounters.filter(({ fight, round }) => fight && round > 0)) {
    const was = burst.before.encounters.find(({ id }) => id === now.id);
    yield* trackerMatchesFight(now);
    if (!was?.fight) continue;
    yield* nobodyIsLost(burst, was.fight, now.fight);
    yield* faultsAtTheDoor(burst, was.fight, now.fight);
    yield* poisonKeepsItsTime(burst, now.fight, now.round - was.round);
  }
}

/** What is wrong with the characters of a fight that has just ended. `fight` is as it was last saved. */
export function* faultsOfEnding(fight, { before, after }) {
  for (const { id, seat, tapped, deadOnArrival } of fight.characters) {
    const sheet = after.tokens[id];
    const { hp, dead, poison, statuses, isTactics } = after.sheets[sheet];
    const bleeding = statuses.filter((status) => status === "dying").length;
    // The system's own bleeding goes by the system's HP, which Tactics leaves alone.
    const bleeds = seat !== "gm" && tapped && hp === 0 && !isTactics;
    if (poison.off) yield `${id}'s poison is still paused`;
    if (before.sheets[sheet].poison.paused && !poison.borne) yield `${id}'s poison is gone`;
    if (seat !== "gm" && hp < 0 && !deadOnArrival) yield `${id} has ${hp} HP`;
    if (tapped && dead) yield `${id} died after tapping out`;
    if (bleeding !== Number(bleeds)) yield `${id} bleeds ${bleeding} times`;
  }
}

/** What is wrong once every fight is over. `rolls` are all the Door's rolls, each marked if Undo may have taken it back. */
export function* faultsOfAftermath({ first, last, rolls, cards, fights }) {
  const party = Object.entries(last.sheets).filter(([, { isPC }]) => isPC);
  const isDoubtful = (name) =>
    rolls.some(({ sheet }) => sheet === name) && rolls.every(({ sheet, mayBeUndone }) => sheet !== name || mayBeUndone);
  const lost = party.map(([name, { stamina }]) => [name, STAMINA - stamina]);
  yield* wrongCharges({
    rolled: rolls.map(({ sheet }) => sheet),
    dead: party.filter(([, { dead }]) => dead).map(([name]) => name),
    lost: new Map(lost.filter(([name, points]) => !(isDoubtful(name) && points === 0))),
  });
  for (const [name, { ownership, poison }] of party) {
    const owners = (levels) => String(Object.keys(levels).filter((user) => levels[user] === 3));
    if (owners(ownership) !== owners(first.sheets[name].ownership)) yield `${name} is still on loan`;
    if (poison.off) yield `${name}'s poison is still paused`;
  }
  if (cards.rolls !== rolls.length) yield `${rolls.length} rolls are on ${cards.rolls} cards`;
  if (cards.summaries !== fights) yield `${fights} fights have ${cards.summaries} summaries`;
}
