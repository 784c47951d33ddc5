import { dealEvenly, placedBefore } from "../tact/dealing";
import { UNASSIGNED } from "../tact/fight";
import { LIMITS } from "../tact/limits";
import { OWNER } from "../tact/remembering";
import type { CommandOf, PartyRefusal } from "./commands";
import { bringBack } from "./marks";
import { isAlive, marches, membersOf, replacementFor } from "./members";
import { recordFor, type Working } from "./world";

/** Each rule gives the reason if it refuses. The working copy is then thrown away. */
type Refused = PartyRefusal | undefined;

const rosterIn = (work: Working, seat: string | null) =>
  membersOf(work).flatMap((member) => (member.seat === seat ? member.actor : []));

function keepOrder(work: Working, order: readonly string[]): void {
  for (const [rank, actor] of order.entries()) recordFor(work, actor).rank = rank;
}

/** R2. Whoever is not named keeps their place. */
export function order(work: Working, { seat, order: named }: CommandOf<"order">): Refused {
  const roster = rosterIn(work, seat);
  const [queue, moved] = [[...named], new Set(named)];
  if (roster.filter((actor) => moved.has(actor)).length !== named.length) return "rosterChanged";
  keepOrder(
    work,
    roster.map((actor) => (moved.has(actor) ? (queue.shift() ?? actor) : actor)),
  );
  return undefined;
}

function whyNotAdmit(work: Working, actors: readonly string[]): Refused {
  if (!actors.every((actor) => work.world.sheets.has(actor))) return "notACandidate";
  const members = membersOf(work);
  const after = new Set([...members.flatMap((member) => (isAlive(member) ? member.actor : [])), ...actors]);
  const grows = new Set([...members.map(({ actor }) => actor), ...actors]).size > members.length;
  return grows && after.size > LIMITS.characters ? "partyFull" : undefined;
}

type Move = Omit<CommandOf<"seat">, "type">;

function move(work: Working, { actors, seat, before, grant, ready }: Move): void {
  const roster = rosterIn(work, seat);
  const arrivals = before === undefined ? actors.filter((actor) => !roster.includes(actor)) : actors;
  keepOrder(work, placedBefore(roster, arrivals, before ?? null));
  for (const actor of new Set(actors)) {
    const [record, sheet] = [recordFor(work, actor), work.world.sheets.get(actor)];
    record.seat = seat ?? UNASSIGNED;
    record.known = { name: sheet?.name ?? "", seat };
    if (ready && record.availability === "reserve") record.availability = undefined;
    if (!grant || seat === null) continue;
    // The ownership now stays when the absence ends.
    if (record.cover?.to === seat) record.cover.level = undefined;
    if (sheet?.ownership[seat] !== OWNER) work.writes.push({ kind: "ownership", actor, user: seat, level: OWNER });
  }
  const fighting = actors.filter((actor) => work.world.sheets.get(actor)?.fighting);
  if (fighting.length > 0)
    work.writes.push({ kind: "reseat", actors: fighting, seat: seat ?? UNASSIGNED, loan: false });
}

export function seat(work: Working, command: Move): Refused {
  if (command.seat !== null && !work.world.players.has(command.seat)) return "noSuchSeat";
  const refused = whyNotAdmit(work, command.actors);
  if (!refused) move(work, command);
  return refused;
}

/** Deals each character to the seat that has fewest who are ready. */
export function deal(work: Working, { actors, seats, most = Infinity, grant }: CommandOf<"deal">): Refused {
  if (seats.length === 0) return "nobodyToDealTo";
  if (!seats.every((each) => work.world.players.has(each))) return "noSuchSeat";
  const refused = whyNotAdmit(work, actors);
  if (refused) return refused;
  const dealt = new Set(actors);
  const staying = membersOf(work).filter(({ actor, state }) => state === "ready" && !dealt.has(actor));
  const held = (each: string) => staying.filter((member) => member.seat === each).length;
  for (const hand of dealEvenly(actors, seats, held)) {
    const taken = hand.characters.slice(0, Math.max(0, most - held(hand.seat)));
    move(work, { actors: taken, seat: hand.seat, grant, ready: true });
    for (const actor of taken) dealt.delete(actor);
  }
  if (dealt.size === 0) return undefined;
  move(work, { actors: [...dealt], seat: null });
  for (const actor of dealt) recordFor(work, actor).availability = "reserve";
  return undefined;
}

export function replace(work: Working, { seat: to, grant }: CommandOf<"replace">): Refused {
  const spare = replacementFor(membersOf(work), to);
  return spare ? seat(work, { actors: [spare.actor], seat: to, grant, ready: true }) : "emptyReserve";
}

/** R32. A character who is not yet in the party joins it with no seat, which is how a reserve is stocked. */
export function setAvailability(work: Working, { actors, state }: CommandOf<"availability">): Refused {
  const refused = whyNotAdmit(work, actors);
  if (refused) return refused;
  if (actors.some((actor) => work.world.sheets.get(actor)?.death)) return "memberDead";
  const members = new Set(membersOf(work).map(({ actor }) => actor));
  const outsiders = actors.filter((actor) => !members.has(actor));
  if (outsiders.length > 0) move(work, { actors: outsiders, seat: null });
  for (const actor of actors) {
    const record = recordFor(work, actor);
    if (state !== "away") bringBack(record);
    record.availability = state === "ready" ? undefined : state;
  }
  return undefined;
}

/** Takes characters, or the gaps that they left, off the board. Graves stay. */
export function remove(work: Working, { actors }: CommandOf<"remove">): Refused {
  const members = new Map(membersOf(work).map((member) => [member.actor, member]));
  for (const actor of actors) {
    if (!members.has(actor)) return "notAMember";
    const record = recordFor(work, actor);
    // Without a seat of its own, the record would give way to their owner's claim.
    Object.assign(record, { seat: UNASSIGNED, rank: null, known: undefined, availability: undefined });
  }
  return undefined;
}

/** R32: the ready party, less anyone who is in another fight. Each roster is in order. */
export function startFight(work: Working, { combat, scene, foes, also }: CommandOf<"startFight">): Refused {
  const members = membersOf(work);
  const listed = new Set(members.map(({ actor }) => actor));
  const strangers = also.filter((actor) => !listed.has(actor) && work.world.sheets.get(actor)?.death === null);
  const going = [...members.filter(marches).map(({ actor }) => actor), ...new Set(strangers)];
  const actors = going.filter((actor) => !work.world.sheets.get(actor)?.fighting);
  if (actors.length === 0) return "nobodyReady";
  if (actors.length + foes.length > LIMITS.characters) return "partyFull";
  work.writes.push({ kind: "startFight", combat, scene, actors, tokens: foes });
  for (const absence of work.party.absent) if (absence.lentTo === null) absence.missed = combat;
  return undefined;
}

/** R32: the GM can add any member to an encounter, ready or not. */
export function join(work: Working, { combat, actors }: CommandOf<"join">): Refused {
  const living = new Set(membersOf(work).flatMap((member) => (isAlive(member) ? member.actor : [])));
  if (!actors.every((actor) => living.has(actor))) return "notAMember";
  if (actors.some((actor) => work.world.sheets.get(actor)?.fighting)) return "memberFighting";
  work.writes.push({ kind: "join", combat, actors, ifRunning: false });
  return undefined;
}
