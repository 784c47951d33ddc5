import { isOurs, ours, storedNumber } from "./documents";

type Edited = Actor.Implementation | User.Implementation;

interface Write<Document> {
  send: () => Promise<unknown>;
  /** Tells this write from TACT's other updates. */
  hasLanded: (updated: Document) => boolean;
  /** It goes through a function of the system's, which cannot mark it as ours. */
  isUnmarked?: boolean;
}

/**
 * Runs a write of the numbers at `paths`. Someone's edit that reaches the server just before it is overwritten, and
 * this gives the size of each such edit.
 */
export async function overwrittenEdits<Document extends Edited>(
  document: Document,
  paths: readonly string[],
  write: Write<Document>,
) {
  const before = paths.map((path) => ({ path, value: storedNumber(document, path) ?? 0 }));
  let edits: { path: string; by: number }[] = [];
  const own = { hasLanded: false };
  const isSame = (other: Edited): other is Document => other.uuid === document.uuid;
  const name = document.documentName === "Actor" ? "updateActor" : "updateUser";
  // It reads the document, since DCC's adapter takes a 0 out of the update's changes.
  const hook = Hooks.on(name, (updated: Edited, _changed: object, options: object, userId: string) => {
    if (own.hasLanded || !isSame(updated)) return;
    const mayBeOurs = isOurs(options) || (write.isUnmarked === true && userId === game.user.id);
    own.hasLanded = mayBeOurs && write.hasLanded(updated);
    if (own.hasLanded || isOurs(options)) return;
    edits = before.map(({ path, value }) => ({ path, by: (storedNumber(updated, path) ?? value) - value }));
  });
  await write.send().finally(() => Hooks.off(name, hook));
  return own.hasLanded ? edits.filter(({ by }) => by !== 0) : [];
}

/** Runs a write that sets these scores, and then adds again any edit of them that it overwrote. They stop at 0. */
export async function keepingEdits(
  document: Edited,
  [score, ...others]: readonly { path: string; to: number }[],
  write: () => Promise<unknown>,
): Promise<void> {
  if (!score) {
    await write();
    return;
  }
  const { path, to } = score;
  // Each score is watched on its own, since a system may write them in several updates.
  const send = () => keepingEdits(document, others, write);
  const hasLanded = (updated: Edited) => storedNumber(updated, path) === to;
  const [edit] = await overwrittenEdits(document, [path], { send, hasLanded, isUnmarked: true });
  if (!edit) return;
  const update: object = { [path]: Math.max(0, (storedNumber(document, path) ?? to) + edit.by) };
  await document.update(update, ours({ held: true }));
}
