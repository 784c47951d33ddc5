import { isOurs, ours, storedNumber } from "../compat/documents";
import { healedHp } from "../rules/tact/hits";
import { system } from "../systems";
import { hpBonus, shownHp } from "../systems/hit-points";
import { actorStateFrom } from "./snapshot";

/** What the system's adapter is told of a write. */
export interface HpMarks {
  /** Keeps the system's own dying rules off an actor whose fight is already over. */
  held?: boolean;
  undo?: boolean;
}

/** Writes the stored HP that, with effects added, shows as `hp`. `more` goes in the same update. */
export async function writeHp(
  actor: Actor.Implementation,
  hp: number,
  marks: HpMarks = {},
  more: object = {},
): Promise<void> {
  const path = system().fields.hp;
  if (path !== null) await actor.update({ [path]: hp - hpBonus(actor, path), ...more }, ours(marks));
}

/** Writes HP. An edit that reaches the server just before the write is overwritten, and this gives its size. */
async function overwriteHp(actor: Actor.Implementation, hp: number, marks: HpMarks): Promise<number> {
  const path = system().fields.hp;
  const before = storedNumber(actor, path) ?? 0;
  let [hasLanded, edit] = [false, 0];
  // It reads the actor, since DCC's adapter takes a 0 out of the update's changes.
  const hook = Hooks.on("updateActor", (updated, _changed, options) => {
    if (hasLanded || updated.uuid !== actor.uuid) return;
    if (isOurs(options)) hasLanded = shownHp(updated, path) === hp;
    else edit = (storedNumber(updated, path) ?? before) - before;
  });
  await writeHp(actor, hp, marks).finally(() => Hooks.off("updateActor", hook));
  return edit;
}

/** Changes HP by the difference between `from` and `to`. If someone edits the sheet meanwhile, both changes count. */
export async function changeHpBy(
  actor: Actor.Implementation,
  { from, to }: { from: number; to: number },
  marks: HpMarks,
): Promise<void> {
  const hp = shownHp(actor, system().fields.hp);
  if (hp === null) return;
  const healed = () => healedHp(actorStateFrom(actor, undefined), to - from) ?? hp;
  const result = hp === from ? to : to > from ? healed() : Math.max(hp + to - from, Math.min(hp, to, 0));
  const edit = await overwriteHp(actor, result, marks);
  if (edit !== 0) await changeHpBy(actor, { from: hp, to: hp + edit }, { ...marks, undo: false });
}
