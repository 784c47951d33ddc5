import type { Claims } from "../rules/tact/claims";
import type { Memory } from "../storage/seating";
import { system } from "../systems";
import { assignedTo, isSeat, players } from "./seats";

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
