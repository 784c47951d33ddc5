import { oddsText } from "../chat/compose";
import { plural, localize } from "../compat/i18n";
import { survivalOdds } from "../rules/tact/door";
import type { Character } from "../rules/tact/fight";
import { actorStateOf, type View } from "../rules/tact/game";
import { reachOf } from "../rules/tact/luck";
import { purseOf } from "../rules/tact/luck-payers";
import {
  chanceWithLuck,
  chanceOfOwedRolls,
  chanceToTapOut,
  chanceWithAllHits,
  chanceWithHeldHits,
} from "../rules/tact/odds";
import { isAtDoor } from "../rules/tact/standing";
import { system } from "../systems";

// The text that explains what each choice at Death's Door costs. It is empty if the choice costs nothing.

export const percent = (chance: number) => (chance < 0.005 ? "<1" : Math.round(100 * chance));

export const sentences = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" ");

/** R41: the odds over this many hits, for someone who burns their own Luck. Empty if it would change nothing. */
function luckPrice(view: View, character: Character, hits: number): string {
  const [purse, { score, luckOrder }] = [purseOf(view, character), actorStateOf(view, character)];
  if (!view.snapshot.options.luck || luckOrder === "keep" || reachOf(purse) === 0) return "";
  const odds = (luck: typeof purse) => percent(chanceWithLuck(score ?? 0, hits, luck));
  const [lucky, plain] = [odds(purse), odds({ ...purse, points: 0, fleeting: 0 })];
  return lucky === plain ? "" : localize("luck.odds", { odds: lucky });
}

/** T7: a character who asks to leave now still takes the blows that are aimed at them. */
function threatsPrice(view: View, character: Character): string {
  const count = character.threats;
  if (count === 0 || !isAtDoor(view, character)) return "";
  const odds = percent(chanceToTapOut(view, character));
  return localize(`price.aimed.${plural(count)}`, { count, odds });
}

/** T12, R20, R24: leaving at 0 HP drops held hits, but starts bleeding out after the fight. */
function bleedingPrice(view: View, character: Character): string {
  if (!isAtDoor(view, character)) return "";
  const count = character.held.length;
  return sentences(
    count > 0 && localize(`price.drops.${plural(count)}`, { count }),
    localize("price.bleeds"),
    system().rescueCostsScore === true && localize("price.rescue", { scoreName: system().scoreName() }),
  );
}

export const tapOutPrice = (view: View, character: Character) => {
  const aimed = threatsPrice(view, character);
  const luck = aimed && luckPrice(view, character, character.owedRolls + character.threats);
  return sentences(aimed, luck, bleedingPrice(view, character));
};

/** R20: for any choice that makes the held hits land. */
function heldHitsPrice(view: View, character: Character): string {
  const [count, odds] = [character.held.length, percent(chanceWithHeldHits(view, character))];
  return count > 0 ? localize(`price.lands.${plural(count)}`, { count, odds }) : "";
}

/** For Stand and Switch-Out, which take both the held hits and any attack already aimed. */
export function pendingHitsPrice(view: View, character: Character): string {
  const [lands, aimed] = [heldHitsPrice(view, character), threatsPrice(view, character)];
  if (!lands && !aimed) return "";
  const luck = luckPrice(view, character, character.owedRolls + character.held.length + character.threats);
  if (!lands || !aimed) return sentences(lands, aimed, luck);
  const odds = percent(chanceWithAllHits(view, character));
  return sentences(lands, localize("price.withAimed", { odds }), luck);
}

/** T13, T15: the odds of surviving, and the point that rolling costs. */
export function standPrice(view: View, character: Character): string {
  const odds = survivalOdds(actorStateOf(view, character).score ?? 0);
  return sentences(
    pendingHitsPrice(view, character) || sentences(localize("price.nextHit", { odds }), luckPrice(view, character, 1)),
    localize(character.rolled ? "price.rollPaid" : "price.roll", { scoreName: system().scoreName() }),
  );
}

/** An accepted surrender costs the same as a Tap-Out. */
export const surrenderPrice = (view: View, character: Character) =>
  sentences(localize("price.surrender"), bleedingPrice(view, character));

/** The odds of one roll, plus the odds of surviving all pending hits if those differ. */
export function rollOdds(view: View, character: Character): string[] {
  const score = actorStateOf(view, character).score ?? 0;
  const odds = percent(chanceOfOwedRolls(view, character));
  const allRolls = odds === survivalOdds(score) ? "" : localize("price.allRolls", { odds });
  return [oddsText(score), allRolls, luckPrice(view, character, character.owedRolls)].filter(Boolean);
}
