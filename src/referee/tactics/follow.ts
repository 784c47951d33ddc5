import { currentSender } from "../../combat/lookup";
import { tokenFrom } from "../../compat/documents";
import { type Command, type Encounter, MAX_PARTICIPANTS, play, type TacticsEvent, same } from "../../rules/tactics";
import { uses } from "../../tactics/settings";
import { idOfRow } from "../../tactics/characters";
import { admit, type Member, rosterOf } from "../../tactics/roster";
import { stateWith } from "../../tactics/state";
import { fightOf } from "../../storage/fight";
import { savedOf } from "../../storage/tactics/encounter";
import { isRegion, sceneOf, zoneOfToken, zonesOf } from "../../tactics/zones";

type Combat = Combat.Implementation;

function* followRoster(roster: Member[], now: () => Encounter): Generator<Command> {
  const placeOf = (id: string) => now().participants.find((place) => place.id === id);
  const gone = now().participants.filter(({ id }) => !roster.some((member) => member.id === id));
  // A full encounter has to make room first.
  const isFull = roster.length + gone.length > MAX_PARTICIPANTS;
  const departures = gone.map(({ id }): Command => ({ type: "leave", character: id }));
  if (isFull) yield* departures;
  // The bench comes last, so that a newcomer finds the leaver in the slot and takes over their turn.
  for (const slot of [...new Set(roster.flatMap((member) => member.slot ?? [])), null]) {
    const members = roster.filter((member) => member.slot === slot);
    const stray = members.filter(({ id, side }) => placeOf(id)?.slot !== slot || placeOf(id)?.side !== side);
    const occupants = (slot === null ? stray : members).map(({ id, side }) => ({ id, side }));
    if (stray.length > 0) yield { type: "seat", slot, occupants };
  }
  if (!isFull) yield* departures;
  for (const { id, enemyType, out } of roster) {
    const place = placeOf(id);
    if (place?.enemyType !== enemyType || place.out !== out) yield { type: "mark", character: id, enemyType, out };
  }
}

/** The zones are the scene's Regions or, if it has none, the GM's list of named zones. */
function* followZones(combat: Combat, now: () => Encounter): Generator<Command> {
  const mapped = zonesOf(sceneOf(combat));
  const named = savedOf(combat)?.listedZones ?? now().zones;
  const listed = uses("Zones") ? named.filter(({ id }) => !isRegion(id)) : [];
  const zones = mapped.length > 0 ? mapped : listed;
  if (!same(zones, now().zones)) yield { type: "setZones", zones };
  for (const place of mapped.length > 0 ? now().participants : []) {
    const token = tokenFrom(place.id);
    // Ours: in a gap between zones, a token is still in the one that it left.
    const zone = (token && zoneOfToken(token)) ?? place.zone;
    if (zone !== place.zone) yield { type: "place", character: place.id, zone };
  }
}

export const slotOfRow = ({ participants }: Encounter, row: Combatant.Implementation | null | undefined) =>
  (row && participants.find(({ id }) => id === idOfRow(row))?.slot) ?? null;

function* followOrder(combat: Combat, now: () => Encounter): Generator<Command> {
  if (!uses("Rounds")) yield { type: "configure", rounds: { type: "standard" } };
  const surprised = fightOf(combat)?.surprised ?? null;
  const side = surprised && (surprised === "foes" ? "enemies" : "pcs");
  if (side !== (now().surprised ?? null)) yield { type: "surprise", side };
  const { rounds, round, furthestRound, activations, underWay } = now();
  if (rounds.type !== "standard") {
    // Catch up on rounds that Foundry began without us: the first, or any played while Tactics was off.
    const missed = combat.round > furthestRound || round === 0 ? combat.round - round : 0;
    for (let left = missed; left > 0; left -= 1) yield { type: "nextRound" };
    return;
  }
  const slot = combat.started ? slotOfRow(now(), combat.combatant) : null;
  const [last] = (underWay && activations.findLast((each) => each.round === round)?.slots) || [null];
  const isOut = now().participants.every((place) => place.slot !== slot || place.out);
  if (round === combat.round && (slot === last || (last === null && isOut))) return;
  const back =
    round === combat.round && (combat.turn ?? 0) < combat.turns.findIndex((row) => slotOfRow(now(), row) === last);
  yield { type: "follow", round: combat.round, slot, back: last !== null && back };
}

/** A turn that another tracker, or TACT's Undo, wrote to the Combat. Foundry has fired its own turn events for it. */
export interface Jump {
  round: number;
  row: Combatant.Implementation | undefined;
  resumed: boolean;
}

/** The commands that take Tactics' order to where someone else's write has put the tracker. */
function* jumpTo({ round, row, resumed }: Jump, now: () => Encounter) {
  const slot = slotOfRow(now(), row);
  const current = () => (now().underWay ? now().activations.findLast((each) => each.round === now().round) : undefined);
  const isThere = () => now().round === round && (slot === null || current()?.slots.includes(slot));
  const repeat = (times: number, command: Command) => Array.from({ length: Math.max(0, times) }, () => command);
  // TACT's undo hands back a turn that it ended, which is a step back rather than a second turn.
  for (const command of repeat(resumed ? 2 : 0, { type: "previousTurn" })) if (!isThere()) yield command;
  yield* repeat(round - now().round, { type: "nextRound" });
  yield* repeat(now().round - round, { type: "previousRound" });
  const characters = now().participants.flatMap((place) => (place.slot === slot ? place.id : []));
  if (!isThere()) yield* repeat(1, { type: "takeTurn", characters });
}

/** Plays commands as the GM, skipping any that is refused. `now` gives the encounter after the last one. */
function playAll(combat: Combat, from: Encounter, commands: (now: () => Encounter) => Iterable<Command>) {
  let state = stateWith(combat, from);
  const events: TacticsEvent[] = [];
  for (const command of commands(() => state.encounter)) {
    const played = play(state, command, currentSender());
    if (!played.ok) continue;
    state = command.type === "seat" ? stateWith(combat, played.state.encounter) : played.state;
    events.push(...played.events);
  }
  return { encounter: { ...state.encounter, escalates: from.escalates }, events };
}

/** The encounter, brought in line with the tracker, TACT's benches and the map. */
export const followWorld = (combat: Combat, encounter: Encounter, jumps: readonly Jump[]) =>
  playAll(combat, encounter, function* (now) {
    yield* followRoster(admit(rosterOf(combat), encounter).admitted, now);
    yield* followZones(combat, now);
    yield* followOrder(combat, now);
    for (const jump of jumps) if (encounter.round > 0 && jump.round > 0) yield* jumpTo(jump, now);
  });
