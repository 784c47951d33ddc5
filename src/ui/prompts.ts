import { plural, localize } from "../compat/i18n";
import type { Character } from "../rules/tact/fight";
import type { View } from "../rules/tact/game";
import { isFinal, isPlayerSeat } from "../rules/tact/standing";
import { type Button, type Prompt, button, priced } from "./buttons";
import { lastSpareWarning, pickAnotherButton, surrenderButtons, tapOutButton } from "./leaving";
import { luckQuestion, questionsForCharm } from "./luck";
import { labelOf } from "./numbering";
import { canControl } from "./portraits";
import { rollOdds, sentences, standPrice, tapOutPrice } from "./prices";

const forGM = (...buttons: Button[]) => (game.user.isGM ? buttons : []);

/** The Surrender button, for when a Tap-Out's price is already shown. It refers to that instead of repeating it. */
function surrenderBesideTapOut(view: View, character: Character): Button[] {
  // The prices differ while an attack is aimed: a Tap-Out waits for it, and an accepted surrender does not.
  const isAlike = character.threats === 0;
  return surrenderButtons(view, character).map((each) =>
    isAlike ? { ...each, price: localize("price.likeTapOut") } : each,
  );
}

export function question(view: View, character: Character): Prompt | false {
  if (character.atDoor !== "deciding" || character.owedRolls > 0 || character.waiting) return false;
  const { id, held } = character;
  const price = sentences(tapOutPrice(view, character), lastSpareWarning(view, character));
  return {
    kind: "question",
    icon: "fa-door-open",
    text: localize("prompt.question"),
    priced: true,
    buttons: [
      { ...tapOutButton(view, character), name: "answerTapOut", price },
      priced(button(view, "stand", "fa-person", { type: "stand", character: id }), standPrice(view, character)),
      ...surrenderBesideTapOut(view, character),
    ],
    footnote: held.length > 0 ? localize(`price.alsoLands.${plural(held.length)}`) : "",
  };
}

/** The prompt after choosing Stand. The usual Tap-Out button is just above, so this shows only its price. */
function standing(view: View, character: Character): Prompt | false {
  const { atDoor, owedRolls, seat, waiting } = character;
  if (atDoor !== "standing" || owedRolls > 0 || waiting || !isPlayerSeat(seat)) return false;
  const [shared, odds] = [{ icon: "fa-door-open", priced: true }, standPrice(view, character)];
  if (isFinal(view, character)) {
    const buttons = surrenderButtons(view, character);
    return { ...shared, kind: "last-stand", text: localize("prompt.lastStand"), details: [odds], buttons };
  }
  const details = [odds, localize("price.ofTapOut", { price: tapOutPrice(view, character) })];
  const buttons = surrenderBesideTapOut(view, character);
  return { ...shared, kind: "standing", text: localize("prompt.standing"), details, buttons };
}

export function owedRoll(view: View, character: Character): Prompt | false {
  const { id, owedRolls, failedRoll } = character;
  if (failedRoll) return luckQuestion(view, character);
  return (
    owedRolls > 0 && {
      kind: "roll",
      icon: "fa-dice-d20",
      text: localize(owedRolls === 1 ? "prompt.owesRoll" : "prompt.owesRolls", { count: owedRolls, name: labelOf(id) }),
      details: rollOdds(view, character),
      buttons: [
        button(view, "roll", "fa-dice-d20", { type: "roll", character: id }),
        ...forGM(button(view, "dismissRoll", "fa-xmark", { type: "dismissRoll", character: id })),
      ],
    }
  );
}

function waitOrThreat(view: View, { id, waiting, threats }: Character): Prompt | false {
  const clear =
    threats > 0 ? forGM(button(view, "clearThreat", "fa-xmark", { type: "clearThreat", character: id })) : [];
  if (!waiting)
    return threats > 0 && { kind: "threat", icon: "fa-bolt", text: localize("prompt.threat"), buttons: clear };
  const withdraw = button(view, "withdraw", "fa-rotate-left", { type: "withdraw", character: id });
  const text = localize(`prompt.waiting.${waiting.move}`);
  return { kind: "waiting", icon: "fa-hourglass-half", text, buttons: [withdraw, ...clear] };
}

export function surrender(view: View, { id, surrendering }: Character): Prompt | false {
  const answer = (name: string, icon: string, accept: boolean) =>
    button(view, name, icon, { type: "answerSurrender", character: id, accept });
  return (
    surrendering && {
      kind: "surrender",
      icon: "fa-handshake",
      text: localize("prompt.surrender"),
      buttons: forGM(answer("accept", "fa-check", true), answer("decline", "fa-xmark", false)),
    }
  );
}

/** R8: for players only. The GM's Pick another button is among the row's tools. */
function freePick(view: View, character: Character): Prompt | false {
  const pick = character.seat === game.user.id && pickAnotherButton(view, character);
  return (
    !!pick && { kind: "free-pick", icon: "fa-right-to-bracket", text: localize("prompt.freePick"), buttons: [pick] }
  );
}

/** For the character's player and the GM. */
export function promptsFor(view: View, character: Character): Prompt[] {
  if (!canControl(character)) return [];
  const prompts = [owedRoll, question, standing, waitOrThreat, surrender, freePick];
  const own = prompts.map((prompt) => prompt(view, character)).filter((prompt) => prompt !== false);
  return [...own, ...questionsForCharm(view, character)];
}

/** Shrinks the prompts to one line for the GM, while the player is online to answer them. */
export function compactForGM(view: View, { seat }: Character, prompts: Prompt[]): Prompt[] {
  const attended = game.user.isGM && view.snapshot.online.includes(seat);
  return prompts.flatMap((prompt) => {
    if (attended && ["standing", "last-stand"].includes(prompt.kind)) return [];
    return { ...prompt, compact: attended && prompt.kind !== "surrender" && prompt.kind !== "threat" };
  });
}
