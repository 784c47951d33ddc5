import { ours } from "../compat/documents";
import { system } from "../systems";
import { hpBonus } from "../systems/hit-points";

/** What the system's adapter is told of a write. */
export interface HpMarks {
  /** Keeps the system's own dying rules off an actor whose fight is already over. */
  held?: boolean;
  undo?: boolean;
}

/** Writes the stored HP that, with effects added, shows as `hp`. */
export async function writeHp(actor: Actor.Implementation, hp: number, marks: HpMarks = {}): Promise<void> {
  const path = system().fields.hp;
  if (path !== null) await actor.update({ [path]: hp - hpBonus(actor, path) }, ours(marks));
}
