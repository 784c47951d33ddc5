import { isOurs, numberAt, ours } from "./documents";

type Edited = Actor.Implementation | User.Implementation;

interface Write {
  send: () => Promise<unknown>;
  /** Tells this write from TACT's other updates. */
  hasLanded: () => boolean;
  /** It goes through a function of the system's, which cannot mark it as ours. */
  isUnmarked?: boolean;
}

const stored = (document: Edited, path: string) => numberAt(document._source, path);

/**
 * Runs a write of the numbers at `paths`. Someone's edit that reaches the server just before it is overwritten, and
 * this gives the size of each such edit.
 */
export async function overwrittenEdits(document: Edited, paths: readonly string[], write: Write) {
  const before = paths.map((path) => ({ path, value: stored(document, path) ?? 0 }));
  let edits: { path: string; by: number }[] = [];
  const own = { hasLanded: false };
  const name = document.documentName === "Actor" ? "updateActor" : "updateUser";
  // It reads the document, since DCC's adapter takes a 0 out of the update's changes.
  const hook = Hooks.on(name, (updated: Edited, _changed: object, options: object, userId: string) => {
    if (own.hasLanded || updated.uuid !== document.uuid) return;
    const mayBeOurs = isOurs(options) || (write.isUnmarked === true && userId === game.user.id);
    own.hasLanded = mayBeOurs && write.hasLanded();
    if (own.hasLanded || isOurs(options)) return;
    edits = before.map(({ path, value }) => ({ path, by: (stored(updated, path) ?? value) - value }));
  });
  await write.send().finally(() => Hooks.off(name, hook));
  return own.hasLanded ? edits.filter(({ by }) => by !== 0) : [];
}

/** Runs a write that sets these scores, and then adds again any edit of them that it overwrote. They stop at 0. */
export async function keepingEdits(
  document: Edited,
  [score, ...others]: readonly { path: string; to: number }[],
  write: Write["send"],
): Promise<void> {
  if (!score) {
    await write();
    return;
  }
  const { path, to } = score;
  // Each score is watched on its own, since a system may write them in several updates.
  const send = () => keepingEdits(document, others, write);
  const hasLanded = () => stored(document, path) === to;
  const [edit] = await overwrittenEdits(document, [path], { send, hasLanded, isUnmarked: true });
  if (!edit) return;
  const update: object = { [path]: Math.max(0, (stored(document, path) ?? to) + edit.by) };
  await document.update(update, ours({ held: true }));
}
