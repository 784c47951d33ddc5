import { GM_SEAT, UNASSIGNED } from "../rules/tact/fight";
import type { Claims } from "../rules/tact/seating";
import { system } from "../systems";
import type { Memory } from "./storage/seating";

export const players = () => game.users.filter((user) => !user.isGM);

export const isSeat = (seat: string) =>
  seat === GM_SEAT || seat === UNASSIGNED || players().some(({ id }) => id === seat);

/** R1. Ownership that came with a loan is no claim. */
export function claimsOn(token: TokenDocument.Implementation, actor: Actor.Implementation, memory?: Memory): Claims {
  const given = memory?.seat ?? null;
  const owns = (id: string) => actor.ownership[id] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER && id !== memory?.loan?.to;
  return {
    given: given !== null && isSeat(given) ? given : null,
    assignedTo: players().flatMap((user) => (user.character?.id === token.actorId ? user.id : [])),
    owners: players().flatMap(({ id }) => (owns(id) ? id : [])),
    ally: system().kind(actor) === "pc" || token.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY,
  };
}
