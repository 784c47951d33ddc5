import { within } from "../compat/promises";
import { readFight } from "../storage/fight";
import { dataOf } from "../storage/reading";

/** The revision at which an encounter's rows were all put back, because that user is about to delete it. */
const closing = new WeakMap<Combat.Implementation, { revision: number | undefined; userId: string }>();

const revisionOf = (combat: Combat.Implementation) => dataOf(readFight(combat))?.revision;

export function isClosing(combat: Combat.Implementation): boolean {
  const closer = closing.get(combat);
  if (!closer) return false;
  return closer.revision === revisionOf(combat) && game.users.get(closer.userId)?.active === true;
}

export const startClosing = (combat: Combat.Implementation, userId: string) =>
  void closing.set(combat, { revision: revisionOf(combat), userId });

export const stopClosing = (combat: Combat.Implementation) => void closing.delete(combat);

const DELETION_TIMEOUT_MS = 2000;

/** Waits while a deletion is on its way. The ending has its copy of the fight, so a later decision could be lost. */
export async function waitIfClosing(combat: Combat.Implementation | undefined): Promise<void> {
  if (!combat || !isClosing(combat)) return;
  let hook = 0;
  const deleted = new Promise<void>((resolve) => {
    hook = Hooks.on("deleteCombat", (each) => {
      if (each === combat) resolve();
    });
  });
  await within(DELETION_TIMEOUT_MS, deleted);
  Hooks.off("deleteCombat", hook);
}
