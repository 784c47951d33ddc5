import { GM_SEAT, UNASSIGNED } from "../rules/tact/fight";
import type { Claims } from "../rules/tact/claims";
import { system } from "../systems";
import type { Memory } from "../storage/seating";

/** R1: a user with the role None cannot log in, and is often there only to own monsters or loot. */
export const players = () => game.users.filter((user) => !user.isGM && user.role !== CONST.USER_ROLES.NONE);

export const ownersOf = (actor: Actor.Implementation) =>
  players().flatMap((user) => (actor.testUserPermission(user, "OWNER") ? user.id : []));

export const assignedTo = (actor: Actor.Implementation) =>
  players().flatMap((user) => (user.character?.id === actor.id ? user.id : []));

export const isSeat = (seat: string) =>
  seat === GM_SEAT || seat === UNASSIGNED || players().some(({ id }) => id === seat);

/** R34: the seat that they have while their player is absent. */
export const coverOf = (memory: Memory | undefined) =>
  memory?.cover?.from === memory?.seat ? memory?.cover?.to : undefined;

/** R1. Ownership that comes from a loan does not count. */
export function claimsOn(token: { disposition: number | null }, actor: Actor.Implementation, memory?: Memory): Claims {
  const given = coverOf(memory) ?? memory?.seat ?? null;
  const owns = (id: string) => actor.ownership[id] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER && id !== memory?.loan?.to;
  return {
    given: given !== null && isSeat(given) ? given : null,
    assignedTo: assignedTo(actor),
    owners: players().flatMap(({ id }) => (owns(id) ? id : [])),
    ally: system().kind(actor) === "pc" || token.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY,
  };
}
