import { numberAt, ours, storedNumber, valueAt } from "../../compat/documents";
import { localize } from "../../compat/i18n";
import { keepingEdits } from "../../compat/overwritten-edits";
import { FLEETING_LUCK, LUCK } from "./fields";
import { updateWithoutLine } from "./stamina";

/** Burns Luck through DCC's ability log, where thieves and halflings win it back. A refund deletes that line. */
async function writeLuck(actor: Actor.Implementation, to: number, by: number): Promise<void> {
  const log = valueAt(game, "dcc.logAbilityChange");
  const update: object = { [LUCK]: to };
  // The log works from the score as effects leave it, and would store their change for good.
  const isPlain = numberAt(actor, LUCK) === storedNumber(actor, LUCK);
  if (by > 0) await updateWithoutLine(actor, update, "lck", by);
  else if (typeof log !== "function" || !isPlain) await actor.update(update, ours());
  else {
    const entry = { ability: "lck", change: by, type: "luckSpend", source: localize("door.title") };
    await Reflect.apply(log, undefined, [actor, entry, { announce: false }]);
  }
}

export function changeLuck(actor: Actor.Implementation, by: number): Promise<void> {
  const to = (storedNumber(actor, LUCK) ?? 0) + by;
  return keepingEdits(actor, [{ path: LUCK, to }], () => writeLuck(actor, to, by));
}

/** DCC's own `spend` and `give` each post a card, and ours already says it. Its window redraws on the update. */
export async function setFleetingLuck(user: User.Implementation, points: number): Promise<void> {
  const update: object = { [FLEETING_LUCK]: points };
  await keepingEdits(user, [{ path: FLEETING_LUCK, to: points }], () => user.update(update));
}
