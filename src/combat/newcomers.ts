import { isPlaceholder, tokenUuidOf } from "../compat/documents";
import { isLeftAtZero } from "../rules/tact/entries";
import { type Fight, GM_SEAT } from "../rules/tact/fight";
import { rosterOrder } from "../rules/tact/remembering";
import { seatFor } from "../rules/tact/claims";
import type { Newcomer, OtherRow, CombatantRef } from "../rules/tact/snapshot";
import { system } from "../systems";
import { shownHp } from "../systems/hit-points";
import { copiesOf } from "./lookup";
import { claimsOn, coverOf } from "./claims";
import { endings } from "../storage/endings";
import type { Memories } from "../storage/seating";

/** The stored name and picture are the GM's own. Otherwise a row shows its token's. */
export function combatantRefOf({
  id,
  initiative,
  _source: { group, name, img },
}: Combatant.Implementation): CombatantRef {
  return { id: id ?? "", initiative, ...(group && { group }), ...(name && { name }), ...(img && { img }) };
}

const isCharacter = ({ token }: Combatant.Implementation) => !!token?.actor && system().kind(token.actor) !== "group";

/** R31: whether the last fight that they were in left them alive at 0 HP. */
function wasLeftAtZero({ uuid }: Actor.Implementation): boolean {
  const last = endings()
    .aftermaths.flatMap(({ entries }) => entries)
    .findLast(({ actor }) => actor === uuid);
  return last !== undefined && isLeftAtZero(last);
}

function woundsOf(actor: Actor.Implementation): Pick<Newcomer, "bleeding" | "leftAtZero"> {
  const adapter = system();
  const hp = shownHp(actor, adapter.fields.hp);
  if (hp === null || hp > 0) return {};
  const rounds = adapter.bleedingLeft?.(actor) ?? Math.max(1, adapter.level(actor));
  const bleeding = adapter.isBleeding?.(actor) ? Math.max(0, Math.ceil(rounds)) : undefined;
  return { bleeding, leftAtZero: hp === 0 && wasLeftAtZero(actor) };
}

/** Rows of the tracker that are characters, and not yet in the fight. */
export function newcomersTo(combat: Combat.Implementation, fight: Fight | undefined, memories: Memories): Newcomer[] {
  const known = new Set([
    ...(fight?.characters.flatMap((character) => [character.id, ...copiesOf(character)]) ?? []),
    ...(fight?.slots.map(({ id }) => id) ?? []),
  ]);
  const newcomers = combat.combatants.contents.flatMap((row) => {
    const uuid = tokenUuidOf(row);
    if (uuid === undefined || known.has(uuid) || known.has(row.id ?? "")) return [];
    const { token } = row;
    if (!token?.actor || !isCharacter(row)) return [];
    known.add(uuid);
    const memory = memories.get(token.actor.uuid);
    const claims = claimsOn(token, token.actor, memory);
    const seat = seatFor(claims);
    return {
      ...{
        id: uuid,
        seat,
        place: combatantRefOf(row),
        concealed: row.hidden && !token.hidden,
        door: memory?.door ?? null,
      },
      ...woundsOf(token.actor),
      defeated: row.defeated,
      // R32, R34: nobody who is borrowed, away or in reserve opens the fight ahead of the seat's own.
      isGuest: Boolean(coverOf(memory) ?? (memory?.known && memory.availability)),
      ranking: { remembered: memory?.rank ?? null, assigned: claims.assignedTo.includes(seat), name: token.name },
    };
  });
  return newcomers.sort((a, b) => Number(a.isGuest) - Number(b.isGuest) || rosterOrder(a.ranking, b.ranking));
}

/** R15: rows that TACT leaves alone, and that may still be fighting for a side. */
export function otherRowsOf(combat: Combat.Implementation, fight: Fight | undefined): OtherRow[] {
  return combat.combatants.contents.flatMap((row): OtherRow[] => {
    if (isPlaceholder(row) ? row.tokenId : isCharacter(row) || fight?.slots.some(({ id }) => id === row.id)) return [];
    const { actor, token } = row;
    // A row whose token has just been deleted is about to go too.
    if (row.hidden || row.isDefeated || (row.tokenId && !token)) return [];
    if (!actor) return [{ side: "foes", fights: false }];
    const isGroup = system().kind(actor) === "group";
    const isFoe = seatFor(claimsOn(token ?? actor.prototypeToken, actor)) === GM_SEAT && !isGroup;
    const isUp = (shownHp(actor, system().fields.hp) ?? 1) > 0;
    return [{ side: isFoe ? "foes" : "players", fights: !isGroup && isUp }];
  });
}
