import { luckCost } from "../chat/luck-lines";
import { localize } from "../compat/i18n";
import type { Character, FailedRoll } from "../rules/tact/fight";
import type { View } from "../rules/tact/game";
import { burn, mayPayPart, type Purse, reachOf } from "../rules/tact/luck";
import { charmsFor, purseOf, sharedPurseOf } from "../rules/tact/luck-payers";
import { chanceWithLuck } from "../rules/tact/odds";
import { type Button, button, priced, type Prompt } from "./buttons";
import { labelOf } from "./numbering";
import { canControl } from "./portraits";
import { percent, sentences } from "./prices";

// R41: the question after a failed Door roll.

const HIGHEST = (faces: number) => faces;

const payersFor = (view: View, ally: Character, { short }: FailedRoll) =>
  charmsFor(view, ally).filter((charm) => mayPayPart(short, sharedPurseOf(view, charm), purseOf(view, ally)));

function shareButton(view: View, charm: Character, ally: Character, { short }: FailedRoll): Button {
  const burned = burn(sharedPurseOf(view, charm), short, Infinity, HIGHEST);
  const slots = { ally: labelOf(ally.id), cost: luckCost(burned), left: short - burned.lowered };
  const share = button(
    view,
    "shareLuck",
    "fa-clover",
    { type: "shareLuck", character: charm.id, ally: ally.id },
    slots,
  );
  return priced(share, localize(burned.result === "saved" ? "luck.price.saves" : "luck.price.part", slots));
}

/** What their own Luck offers: the question, and the price of burning it. Undefined if it is not enough. */
export function ownOffer(purse: Purse, { short, score }: FailedRoll) {
  if (reachOf(purse) < short) return undefined;
  const burned = burn(purse, short, 0, HIGHEST);
  if (typeof purse.worth === "number" || burned.points === 0) {
    const slots = { cost: luckCost(burned), left: purse.points - burned.points };
    return { question: localize("luck.ask.cost", slots), price: localize("luck.price.own", slots) };
  }
  const slots = { faces: purse.worth.faces, odds: percent(chanceWithLuck(score, 0, purse, short)) };
  return { question: localize("luck.ask.dice"), price: localize("luck.price.dice", slots) };
}

/** It has the answers that this user may give, and is false if there are none. */
export function luckQuestion(view: View, character: Character): Prompt | false {
  const { id, seat, failedRoll } = character;
  if (!failedRoll) return false;
  const [own, payers] = [ownOffer(purseOf(view, character), failedRoll), payersFor(view, character, failedRoll)];
  const shares = payers.filter(canControl).map((charm) => shareButton(view, charm, character, failedRoll));
  const decides = canControl(character);
  if (!decides && shares.length === 0) return false;

  const burnLuck = own && priced(button(view, "burnLuck", "fa-clover", { type: "burnLuck", character: id }), own.price);
  const accept = button(view, "acceptDeath", "fa-skull", { type: "acceptDeath", character: id });
  const others = payers.filter((charm) => !canControl(charm)).map((charm) => labelOf(charm.id));
  const rolled = localize(seat === game.user.id ? "luck.youRolled" : "luck.rolled", {
    ...failedRoll,
    name: labelOf(id),
  });
  const isPlain = failedRoll.short === failedRoll.die - failedRoll.score;
  return {
    kind: "luck",
    icon: "fa-clover",
    text: sentences(rolled, !isPlain && localize("luck.short", failedRoll), decides && own?.question),
    priced: true,
    buttons: decides
      ? [...(burnLuck ? [burnLuck] : []), ...shares, { ...accept, price: localize("luck.price.accept") }]
      : shares,
    footnote: others.length > 0 ? localize("luck.allyMay", { names: others.join(", ") }) : "",
  };
}

/** For a halfling's player: the questions of other players' characters that this halfling could answer. */
export const questionsForCharm = (view: View, charm: Character): Prompt[] =>
  view.fight.characters
    .filter((ally) => ally.failedRoll && !canControl(ally) && charmsFor(view, ally).includes(charm))
    .flatMap((ally) => luckQuestion(view, ally) || []);
