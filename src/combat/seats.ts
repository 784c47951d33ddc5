import { GM_SEAT, UNASSIGNED } from "../rules/tact/fight";

/** R1: a user with the role None cannot log in, and is often there only to own monsters or loot. */
export const players = () => game.users.filter((user) => !user.isGM && user.role !== CONST.USER_ROLES.NONE);

export const ownersOf = (actor: Actor.Implementation) =>
  players().flatMap((user) => (actor.testUserPermission(user, "OWNER") ? user.id : []));

export const assignedTo = (actor: Actor.Implementation) =>
  players().flatMap((user) => (user.character?.id === actor.id ? user.id : []));

export const isSeat = (seat: string) =>
  seat === GM_SEAT || seat === UNASSIGNED || players().some(({ id }) => id === seat);
