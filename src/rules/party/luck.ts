import { DOOR_DIE } from "../tact/door";
import type { FailedRoll } from "../tact/fight";
import { burn, EMPTY_PURSE, type Purse, reachOf, shortfallOf } from "../tact/luck";
import { type Member, type Patient, playerOf } from "./members";
import { drawDie, type Working, type World } from "./world";

// R41 between fights. Nobody is Active, so no halfling pays for an ally.

/** Their own Luck, and their player's Fleeting Luck. */
export const purseOf = ({ fleetingLuck }: World, member: Member): Purse => ({
  ...EMPTY_PURSE,
  ...member.sheet?.luck,
  fleeting: fleetingLuck?.[playerOf(member) ?? ""] ?? 0,
});

/** The question that a failed roll raises, if Luck could turn it. */
export function questionAfter(world: World, patient: Patient, die: number, score: number): FailedRoll | undefined {
  if (!world.options.luck || die === DOOR_DIE || patient.sheet.luckOrder === "keep") return undefined;
  const short = shortfallOf(die, score);
  return reachOf(purseOf(world, patient)) >= short ? { die, score, short } : undefined;
}

/** Burns the least that saves, and gives whether it did. A thief's dice may fall short. */
export function payForRoll(work: Working, patient: Patient, { short }: FailedRoll): boolean {
  const [character, user, purse] = [patient.actor, playerOf(patient), purseOf(work.world, patient)];
  const burned = burn(purse, short, 0, (faces) => drawDie(work, faces));
  const { points, fleeting } = burned;
  if (points > 0) work.writes.push({ kind: "luck", character, from: purse.points, to: purse.points - points });
  if (fleeting > 0 && user !== null) {
    work.writes.push({ kind: "fleetingLuck", user, from: purse.fleeting, to: purse.fleeting - fleeting });
  }
  work.events.push({ type: "luckBurned", character, payer: character, ...burned });
  return burned.result === "saved";
}
