import { breaches } from "../rules/tact/support/invariants.ts";

function* trackerMatchesFight({ fight, rows, round, turn }) {
  const slots = fight.slots.filter(({ occupant }) => occupant).map(({ id, occupant }) => `${id} ${occupant}`);
  if (String(slots.sort()) !== String(rows)) yield `the tracker has ${rows}, but the fight ${slots}`;
  if (fight.round !== round || fight.turn !== (turn ?? null)) yield "the fight has not followed the turn";
}

/** A round may have passed within the step, before the pause or after the resuming. */
function* poisonKeepsItsTime({ fight }, before, after, roundsPassed) {
  for (const { id, down } of fight.characters) {
    const [was, now] = [before.get(id).poison, after.get(id).poison];
    const benched = down !== "dead" && !fight.slots.some(({ occupant }) => occupant === id);
    if (benched ? now.running : now.paused)
      yield `${id}'s poison is ${benched ? "running on the bench" : "paused in play"}`;
    const lost = (was.paused ?? was.running ?? 0) - (now.paused ?? now.running ?? 0);
    const mayLose = was.paused && now.paused ? 0 : roundsPassed;
    if ((was.paused ?? was.running) && (lost < 0 || lost > mayLose)) yield `${id}'s poison lost ${lost} rounds`;
  }
}

function* foesTakeTheirHits({ fight }, before, after, events) {
  for (const { id } of fight.characters.filter(({ seat }) => seat === "gm")) {
    const hits = events.filter(({ type, character }) => type === "hit" && character === id);
    const due = hits.reduce((hp, { amount }) => hp - amount, before.get(id).hp);
    if (after.get(id).hp !== due) yield `${id} has ${after.get(id).hp} HP, not ${due}`;
  }
}

/** What is wrong with an encounter after one step. `before` and `after` are `{ encounter, bodies }`. */
export function faultsOfStep(before, after, events, { roundsPassed }) {
  const moment = ({ encounter, actorStates }) => ({ fight: encounter.fight, actorStates });
  return [
    ...breaches({ before: moment(before), after: moment(after), events }),
    ...trackerMatchesFight(after.encounter),
    ...poisonKeepsItsTime(after.encounter, before.actorStates, after.actorStates, roundsPassed),
    ...foesTakeTheirHits(after.encounter, before.actorStates, after.actorStates, events),
  ];
}

/** What is wrong with the characters of a fight that has ended. */
export function* faultsOfEnding({ fight }, before, after) {
  for (const { id, seat, tapped } of fight.characters) {
    const { hp, dead, off, statuses } = after.get(id);
    const bleeding = statuses.filter((status) => status === "dying").length;
    if (off) yield `${id}'s poison is still paused`;
    if (before.get(id).poison.paused && !after.get(id).bearsPoison) yield `${id}'s poison is gone`;
    if (seat !== "gm" && hp < 0) yield `${id} has ${hp} HP`;
    if (tapped && dead) yield `${id} died after tapping out`;
    if (bleeding !== Number(seat !== "gm" && tapped && hp === 0)) yield `${id} bleeds ${bleeding} times`;
  }
}
