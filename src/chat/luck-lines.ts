import { nameOf } from "../combat/lookup";
import { localize } from "../compat/i18n";
import type { EventOf } from "../rules/tact/events";

/** "3 Luck", "2 Fleeting Luck", or both. */
export function luckCost({ fleeting, points }: { fleeting: number; points: number }): string {
  const kind = fleeting === 0 ? "own" : points === 0 ? "fleeting" : "both";
  return localize(`luck.cost.${kind}`, { fleeting, points });
}

export function luckText(event: EventOf<"luckBurned">, name = nameOf(event.character) ?? ""): string {
  const { character, payer, dice, lowered, result } = event;
  const slots = { name, payer: nameOf(payer) ?? "", cost: luckCost(event), lowered };
  return [
    localize(payer === character ? "luck.burned" : "luck.burnedFor", slots),
    ...(dice.length > 0 ? [localize("luck.dice", { dice: dice.join(", ") })] : []),
    localize(`luck.result.${result}`, slots),
  ].join(" ");
}
