import { ours } from "../compat/documents";
import { overwrittenEdits } from "../compat/overwritten-edits";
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

/** Changes HP by the difference between `from` and `to`. If someone edits the sheet meanwhile, both changes count. */
export async function changeHpBy(
  actor: Actor.Implementation,
  { from, to }: { from: number; to: number },
  marks: HpMarks,
): Promise<void> {
  const path = system().fields.hp;
  const hp = shownHp(actor, path);
  if (path === null || hp === null) return;
  const healed = () => healedHp(actorStateFrom(actor, undefined), to - from) ?? hp;
  const result = hp === from ? to : to > from ? healed() : Math.max(hp + to - from, Math.min(hp, to, 0));
  const send = () => writeHp(actor, result, marks);
  const [edit] = await overwrittenEdits(actor, [path], {
    send,
    hasLanded: (updated) => shownHp(updated, path) === result,
  });
  if (edit) await changeHpBy(actor, { from: hp, to: hp + edit.by }, { ...marks, undo: false });
}

/** Outside a fight, adds again an edit of HP that TACT's write has overwritten. It stops at 0. */
export async function redoHpEdit(actor: Actor.Implementation, by: number): Promise<void> {
  const hp = shownHp(actor, system().fields.hp);
  if (hp !== null) await changeHpBy(actor, { from: hp, to: Math.max(hp + by, Math.min(hp, 0)) }, { held: true });
}
