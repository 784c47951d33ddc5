import { play } from "../../../../src/rules/tact/play";
import { setOwnership } from "../../../../src/rules/tact/remembering";
import { samePosition } from "../../../../src/rules/tact/steps";

/** The tracker and the actors, as plain data. A world is `{ fight, table }`, and these change it in place. */

export const GM = { userId: "judge", isGM: true };
export const player = (userId) => ({ userId, isGM: false });

export const copyWorld = ({ fight, snapshot }) => ({
  fight,
  snapshot: { ...snapshot, actorStates: new Map([...snapshot.actorStates].map(([id, body]) => [id, { ...body }])) },
});

const byInitiative = (a, b) => (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || a.id.localeCompare(b.id);
export const sortPlaces = (snapshot, places) => (snapshot.places = places.toSorted(byInitiative));

export function nextTurn(snapshot) {
  const next = snapshot.round > 0 && snapshot.places[snapshot.places.findIndex(({ id }) => id === snapshot.turn) + 1];
  if (!next) snapshot.round += 1;
  snapshot.turn = (next || snapshot.places[0])?.id ?? null;
}

export function previousTurn(snapshot) {
  const previous = snapshot.places[snapshot.places.findIndex(({ id }) => id === snapshot.turn) - 1];
  if (!previous) snapshot.round -= 1;
  snapshot.turn = (previous ?? snapshot.places.at(-1)).id;
}

/** The turn passes on from a deleted row. From the last row it goes where `afterLastRow` says. */
export function deleteRow(snapshot, row, afterLastRow = "nextRound") {
  const index = snapshot.places.findIndex(({ id }) => id === row);
  snapshot.places = snapshot.places.filter(({ id }) => id !== row);
  if (snapshot.turn !== row) return;
  const next = snapshot.places[index];
  if (!next && afterLastRow === "nextRound") snapshot.round += 1;
  snapshot.turn = (next ?? snapshot.places.at(afterLastRow === "previousRow" ? -1 : 0))?.id ?? null;
}

/** Each step is applied only while what it assumes still holds. */
export function applyToActors(snapshot, steps) {
  for (const step of steps) {
    const body = snapshot.actorStates.get(step.character);
    if (step.kind === "fleetingLuck") snapshot.fleetingLuck = { ...snapshot.fleetingLuck, [step.user]: step.to };
    if (step.kind === "luck" && body.luck.points === step.from) body.luck = { ...body.luck, points: step.to };
    if (step.kind === "partner") body.partner = step.to ?? undefined;
    if (step.kind === "dead") body.dead = step.to;
    if (step.kind === "hp" && body.hp === step.from) body.hp = step.to;
    if (step.kind === "role") body.role = step.to ?? undefined;
    if (step.kind === "memory") body.memory = step.to;
    if (step.kind === "ownership") setOwnership(body, step.user, step.to);
    if (step.kind === "position" && samePosition(body.position, step.from)) body.position = step.to;
  }
}

/** Saves a decision and makes the tracker match it: one row for each slot that has someone in it. */
export function apply(world, { fight, steps }, rolledInitiative = 0) {
  const { snapshot } = world;
  world.fight = fight;
  applyToActors(snapshot, steps);
  snapshot.newcomers = [];

  const held = fight.slots.filter(({ occupant }) => occupant !== null);
  const rows = held.map(({ id, initiative }) => {
    const step = steps.find(({ kind, slot }) => kind === "initiative" && slot === id);
    return { id, initiative: step ? (step.value ?? rolledInitiative) : initiative };
  });
  const spare = snapshot.places.filter(({ id }) => !held.some((slot) => slot.id === id));
  sortPlaces(snapshot, [...rows, ...spare]);

  for (const { kind, slot, round, fromRound } of steps) {
    if (kind === "endTurn" && snapshot.turn === slot && snapshot.round === round) nextTurn(snapshot);
    if (kind === "giveTurn" && snapshot.round === fromRound) Object.assign(snapshot, { turn: slot, round });
  }
  for (const { id } of spare) deleteRow(snapshot, id);
}

/** Asks with no dice, and again with one more for as long as the rules want one. */
export function withDice(decide, d20) {
  for (const dice = []; ;) {
    const outcome = decide(dice);
    if (outcome.kind !== "needsDie") return outcome;
    dice.push(((d20() - 1) % (outcome.faces ?? 20)) + 1);
  }
}

const sameRow = (a, b) => a.id === b?.id && a.initiative === b.initiative;
const sameTracker = ({ snapshot: a }, { snapshot: b }) =>
  a.round === b.round &&
  a.turn === b.turn &&
  a.places.length === b.places.length &&
  a.places.every((row, index) => sameRow(row, b.places[index]));

/** Plays a command as the referee would, looking again whenever the tracker has moved. Returns each outcome. */
export function referee(world, command, by, { d20, rolledInitiative = 0, watch }) {
  const outcomes = [];
  while (outcomes.length < 50) {
    const before = copyWorld(world);
    const outcome = withDice((dice) => play(world, command, by, dice), d20);
    outcomes.push(outcome);
    if (outcome.kind === "refused") return outcomes;
    apply(world, outcome, rolledInitiative);
    watch?.({ before, after: world, command, by, ...outcome });
    if (sameTracker(world, before)) return outcomes;
    [command, by] = [{ type: "sync" }, GM];
  }
  throw new Error("The tracker never came to rest");
}
