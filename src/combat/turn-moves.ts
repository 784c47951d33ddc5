// Foundry stores the turn as an index into the rows, and the referee adds and deletes rows. An index that another
// client worked out a moment ago may name the wrong row, so in a fight the referee moves the turn.

export const TURN_MOVES = ["nextTurn", "previousTurn", "nextRound", "previousRound"] as const;

export type TurnMove = (typeof TURN_MOVES)[number];

type Combat = Combat.Implementation;

/** Encounters whose turn the referee is moving now. Sending it a request for these would deadlock its queue. */
const moving = new WeakSet<Combat>();

let Base: typeof Combat | undefined;

/** The Combat class that ours extends. */
export const useBaseClass = (base: typeof Combat) => void (Base = base);

export const isMoving = (combat: Combat) => moving.has(combat);

export const mayEndTurn = (combat: Combat, user: User.Implementation) =>
  combat.combatant?.testUserPermission(user, "OWNER") === true;

/** Lets the referee call Foundry's own turn methods from inside its queue, without sending itself a request. */
export async function whileMoving(combat: Combat, move: () => Promise<unknown> | undefined): Promise<void> {
  moving.add(combat);
  try {
    await move();
  } finally {
    moving.delete(combat);
  }
}

/** Skips any class that extends ours, which has already run on the sender's client. */
export const moveInFoundry = (combat: Combat, move: TurnMove) =>
  whileMoving(combat, () => Base?.prototype[move].call(combat));
