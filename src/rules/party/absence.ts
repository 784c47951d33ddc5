import { groupBy } from "../group-by";
import { UNASSIGNED } from "../tact/fight";
import { OWNER } from "../tact/remembering";
import type { CommandOf, PartyRefusal } from "./commands";
import { membersOf } from "./members";
import { recordFor, type Working } from "./world";

/** Those who sat out the start of a fight join it, if it is still running. */
function catchUpWithFight(work: Working, seat: string): void {
  const absence = work.party.absent.find((each) => each.seat === seat);
  if (absence?.missed === undefined) return;
  const ready = membersOf(work).filter((member) => member.seat === seat && member.state === "ready");
  const actors = ready.flatMap(({ actor, sheet }) => (sheet?.fighting ? [] : actor));
  if (actors.length > 0) work.writes.push({ kind: "join", combat: absence.missed, actors, ifRunning: true });
  absence.missed = undefined;
}

export function markPresent(work: Working, { seat }: CommandOf<"present">): void {
  catchUpWithFight(work, seat);
  work.party.absent = work.party.absent.filter((each) => each.seat !== seat);
}

/** R34. Whatever was lent to this player sits out too. */
export function markAbsent(work: Working, { seat, lentTo }: CommandOf<"absent">): PartyRefusal | undefined {
  const { party, world } = work;
  if (!world.players.has(seat) || (lentTo !== null && !world.players.has(lentTo))) return "noSuchSeat";
  if (lentTo === seat || party.absent.some((each) => each.seat === lentTo)) return "borrowerAbsent";
  if (lentTo !== null) catchUpWithFight(work, seat);
  for (const each of party.absent) if (each.lentTo === seat) each.lentTo = null;
  const absence = party.absent.find((each) => each.seat === seat);
  if (absence) absence.lentTo = lentTo;
  else party.absent.push({ seat, lentTo });
  return undefined;
}

/** R34: lends and returns characters, with their ownership, until each is where the absences say. */
export function followAbsences(work: Working): void {
  const { party, world, writes } = work;
  party.absent = party.absent.filter(({ seat }) => world.players.has(seat));
  for (const each of party.absent) if (!world.players.has(each.lentTo ?? "")) each.lentTo = null;
  const seats = new Map(membersOf(work).map(({ actor, seat }) => [actor, seat]));
  const movers: { actor: string; seat: string }[] = [];

  for (const [actor, sheet] of world.sheets) {
    const [from, was] = [seats.get(actor) ?? null, work.records.get(actor)?.cover];
    const absence = party.absent.find(({ seat }) => seat === from);
    const to = absence && (absence.lentTo ?? UNASSIGNED);
    if (was?.to === to && (!was || was.from === from)) continue;

    const record = recordFor(work, actor);
    const isGranted = was?.level !== undefined;
    if (isGranted && was.to !== to) writes.push({ kind: "ownership", actor, user: was.to, level: was.level ?? null });
    record.cover = undefined;
    if (from !== null && to !== undefined) {
      // The seat is fixed first: with a second owner, ownership would no longer tell whose they are (R1).
      record.seat = from;
      record.cover = { from, to, level: was?.to === to ? was.level : undefined };
      if (to !== UNASSIGNED && sheet.ownership[to] !== OWNER) {
        record.cover.level = sheet.ownership[to] ?? null;
        writes.push({ kind: "ownership", actor, user: to, level: OWNER });
      }
    }
    const seat = to ?? from;
    if (sheet.fighting && seat !== null) movers.push({ actor, seat });
  }
  for (const [seat, moved] of groupBy(movers, (mover) => mover.seat)) {
    writes.push({ kind: "reseat", actors: moved.map(({ actor }) => actor), seat, loan: true });
  }
}
