import { isOurs, storedNumber } from "../compat/documents";
import type { Amount } from "../rules/party/writes";

/**
 * Runs a write of the numbers at `paths`. Someone's edit that reaches the server just before it is overwritten, and
 * this gives the size of each such edit. `hasLanded` tells the write from TACT's other updates.
 */
export async function overwrittenEdits(
  actor: Actor.Implementation,
  paths: readonly string[],
  write: () => Promise<void>,
  hasLanded: (updated: Actor.Implementation) => boolean,
): Promise<Amount[]> {
  const before = paths.map((path) => ({ path, value: storedNumber(actor, path) ?? 0 }));
  let edits: Amount[] = [];
  const own = { hasLanded: false };
  // It reads the actor, since DCC's adapter takes a 0 out of the update's changes.
  const hook = Hooks.on("updateActor", (updated, _changed, options) => {
    if (own.hasLanded || updated.uuid !== actor.uuid) return;
    if (isOurs(options)) own.hasLanded = hasLanded(updated);
    else edits = before.map(({ path, value }) => ({ path, by: (storedNumber(updated, path) ?? value) - value }));
  });
  await write().finally(() => Hooks.off("updateActor", hook));
  return own.hasLanded ? edits.filter(({ by }) => by !== 0) : [];
}
