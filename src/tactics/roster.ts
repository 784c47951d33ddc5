import { previewOf } from "../combat/preview";
import { viewOf } from "../combat/snapshot";
import { tokenFrom } from "../compat/documents";
import { GM_SEAT } from "../rules/tact/fight";
import { actingSlotOf, isOut, leaderOf } from "../rules/tact/standing";
import { type Encounter, type EnemyType, MAX_PARTICIPANTS, type Side } from "../rules/tactics";
import { system } from "../systems";
import { uses } from "./settings";
import { activeSheetOf, actorOf, idOfRow } from "./characters";
import { enemyTypeOf } from "../storage/tactics/sheet";

/** Someone in the encounter, as the tracker and TACT have them. */
export interface Member {
  id: string;
  /** Null on one of TACT's benches. */
  slot: string | null;
  side: Side;
  enemyType: EnemyType | null;
  out: boolean;
}

/** A foe with no sheet has its type from its world actor, so one choice serves every copy. */
export const baseActorOf = (id: string) => game.actors.get(actorOf(id)?.id ?? "");

export const typeOf = (id: string) =>
  uses("Enemies") ? (activeSheetOf(id)?.enemyType ?? enemyTypeOf(baseActorOf(id))) : null;

/** Whoever a player owns, or whose token is friendly, is a PC. With no token to ask, an enemy is one with a type. */
function sideOf({ actor, token }: Combatant.Implementation, id: string): Side {
  if (actor?.hasPlayerOwner) return "pcs";
  if (token) return token.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY ? "pcs" : "enemies";
  const sheet = activeSheetOf(id);
  return (sheet ? sheet.enemyType === null : actor && system().kind(actor) === "pc") ? "pcs" : "enemies";
}

/** With TACT, uses its slots, and a group shares one. Without it, each row is a slot. */
export function rosterOf(combat: Combat.Implementation): Member[] {
  const fight = (viewOf(combat) ?? previewOf(combat))?.fight;
  const seated = (fight?.characters ?? []).map((character): Member => {
    const slot = fight && actingSlotOf(fight, character);
    const { id, seat, down } = character;
    const tapped = fight !== undefined && isOut(fight, character);
    const side = seat === GM_SEAT ? "enemies" : "pcs";
    return { id, slot: slot ? leaderOf(slot) : null, side, enemyType: typeOf(id), out: down !== null || tapped };
  });
  const members = new Map(seated.map((member) => [member.id, member]));
  for (const row of combat.turns) {
    const id = idOfRow(row);
    const isLeftOver = fight?.slots.some((slot) => slot.id === row.id) ?? false;
    if (members.has(id) || isLeftOver || (row.actor && system().kind(row.actor) === "group")) continue;
    members.set(id, { id, slot: row.id, side: sideOf(row, id), enemyType: typeOf(id), out: row.isDefeated });
  }
  return [...members.values()].filter(({ id }) => !id.startsWith("Scene.") || tokenFrom(id));
}

/** Splits a roster at the limit. Those already in the encounter keep their places. */
export function admit(roster: Member[], { participants }: Encounter) {
  const known = new Set(participants.map(({ id }) => id));
  const byRight = roster.toSorted((a, b) => Number(known.has(b.id)) - Number(known.has(a.id)));
  const leftOut = byRight.slice(MAX_PARTICIPANTS);
  return { admitted: roster.filter((member) => !leftOut.includes(member)), leftOut };
}
