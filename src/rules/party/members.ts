import { seatFor } from "../tact/claims";
import { GM_SEAT, UNASSIGNED } from "../tact/fight";
import { rosterOrder } from "../tact/remembering";
import { isPlayerSeat } from "../tact/standing";
import type { Availability, MemberRecord } from "./party";
import { blankRecord, type PartyView, type Sheet, type World } from "./world";

export interface Member {
  actor: string;
  name: string;
  record: MemberRecord;
  /** Missing if the actor has been deleted. */
  sheet: Sheet | undefined;
  /** Their own player, or null if they have none. */
  seat: string | null;
  state: Availability | "dead" | "gone";
}

/** A deleted actor does. An unlinked token does not, since those are deleted all the time. */
export const leavesAGap = ({ actor, known }: MemberRecord) => known !== undefined && actor.startsWith("Actor.");

function memberFrom(world: World, record: MemberRecord): Member | undefined {
  const { actor, known, seat: given } = record;
  const sheet = world.sheets.get(actor);
  const ifPlaying = (seat: string | null) => (seat !== null && world.players.has(seat) ? seat : null);
  if (!sheet) {
    const gap = known && {
      actor,
      record,
      sheet,
      name: known.name,
      seat: ifPlaying(known.seat),
      state: "gone" as const,
    };
    return leavesAGap(record) ? gap : undefined;
  }
  const seat = seatFor({ ...sheet.claims, given: given !== null && isPlayerSeat(given) ? ifPlaying(given) : given });
  if (given === GM_SEAT || (!isPlayerSeat(seat) && !known)) return undefined;
  const state = sheet.death ? "dead" : (record.availability ?? "ready");
  return { actor, record, sheet, name: sheet.name, seat: ifPlaying(seat), state };
}

export const findMember = ({ party, world }: PartyView, actor: string) =>
  memberFrom(world, party.actors.find((record) => record.actor === actor) ?? blankRecord(actor));

/** R32: everyone with a seat, and anyone whom the GM has put on the board without one. Each roster is in order. */
export function membersOf({ party, world }: PartyView): Member[] {
  const records = new Map(party.actors.map((record) => [record.actor, record]));
  const rankingOf = ({ record, sheet, seat, name }: Member) => ({
    remembered: record.rank,
    assigned: seat !== null && sheet?.claims.assignedTo.includes(seat) === true,
    name,
  });
  return [...new Set([...world.sheets.keys(), ...records.keys()])]
    .flatMap((actor) => memberFrom(world, records.get(actor) ?? blankRecord(actor)) ?? [])
    .sort((a, b) => rosterOrder(rankingOf(a), rankingOf(b)));
}

/** A member whose actor exists. */
export type Patient = Member & { sheet: Sheet };

export const isAlive = ({ state }: Member) => state !== "dead" && state !== "gone";

/** R34: the player who runs them now. Null if they have no seat, or are sitting out. */
export function playerOf({ seat, record: { cover } }: Member): string | null {
  if (cover?.from !== seat) return seat;
  return cover.to === UNASSIGNED ? null : cover.to;
}

/** R32: whether they enter a fight by themselves. */
export const marches = (member: Member) => member.state === "ready" && playerOf(member) !== null;

/** The first of each roster who is ready, on their feet, and nobody's mount or familiar. */
export function onPoint(members: readonly Member[]): Member[] {
  const first = new Map<string | null, Member>();
  for (const member of members) {
    const { seat, sheet } = member;
    if (marches(member) && (sheet?.hp ?? 1) > 0 && !sheet?.isCompanion && !first.has(seat)) first.set(seat, member);
  }
  return [...first.values()];
}

/** Who would replace a loss in this seat: its own reserve first, then those with no player. */
export function replacementFor(members: readonly Member[], seat: string): Member | undefined {
  const reserve = members.filter(({ state }) => state === "reserve");
  return reserve.find((member) => member.seat === seat) ?? reserve.find((member) => member.seat === null);
}
