import { changeHpBy } from "../combat/write-hp";
import { ours, storedNumber, tokenFrom } from "../compat/documents";
import { same } from "../rules/same";
import { flagged } from "../storage/flags";
import { system } from "../systems";

/** The HP and Tactics sheet that an unlinked token holds for itself. */
export function woundsOf({ actor }: TokenDocument.Implementation) {
  if (!actor?.isToken) return undefined;
  return { hp: storedNumber(actor, system().fields.hp), tactics: actor.flags.tact?.tactics };
}

export type Wounds = NonNullable<ReturnType<typeof woundsOf>>;

/** A move copies a token and then deletes it, so a hit that lands in between is on the old token alone. */
export async function carryWounds(uuid: string, copied: Wounds, last: Wounds): Promise<void> {
  const actor = tokenFrom(uuid)?.actor;
  if (!actor) return;
  if (!same(copied.tactics, last.tactics) && same(copied.tactics, actor.flags.tact?.tactics)) {
    await actor.update(flagged("tactics", last.tactics), ours());
  }
  if (copied.hp !== null && last.hp !== null && copied.hp !== last.hp) {
    await changeHpBy(actor, { from: copied.hp, to: last.hp }, {});
  }
}
