import { oddsText } from "../foundry/cards/compose";
import { nameOf } from "../foundry/lookup";
import { say } from "../host/words";
import { survivalOdds } from "../rules/tact/door";
import type { Character } from "../rules/tact/fight";
import { bodyOf, type View } from "../rules/tact/game";
import { isFinal, isPlayerSeat } from "../rules/tact/standing";
import { system } from "../systems";
import { type Button, button } from "./buttons";
import { lastSpareWarning, pickAnotherButton, tapOutButton } from "./leaving";
import { commands } from "./portraits";

/** Something that waits on a character. None blocks anyone, and none has a timer. */
export interface Prompt {
  kind: string;
  icon: string;
  text: string;
  details?: string[];
  /** On one line, with icons for buttons. */
  compact?: boolean;
  buttons: Button[];
}

const forGM = (...buttons: Button[]) => (game.user.isGM ? buttons : []);

const surrenderButton = (view: View, { id, surrendering }: Character) =>
  surrendering ? [] : [button(view, "offerSurrender", "fa-handshake", { type: "offerSurrender", character: id })];

function stakes(view: View, character: Character): string {
  const slots = { odds: survivalOdds(bodyOf(view, character).score ?? 0), scoreName: system().scoreName() };
  return say(character.rolled ? "prompt.stakesPaid" : "prompt.stakes", slots);
}

export function question(view: View, character: Character): Prompt | false {
  if (character.atDoor !== "deciding" || character.owedRolls > 0 || character.waiting) return false;
  const { id, held } = character;
  const heldHits = held.length > 0 ? say("prompt.held", { count: held.length }) : undefined;
  return {
    kind: "question",
    icon: "fa-door-open",
    text: say("prompt.question"),
    details: [stakes(view, character), heldHits, lastSpareWarning(view, character)].filter(
      (text) => text !== undefined,
    ),
    buttons: [
      { ...tapOutButton(view, character), name: "answerTapOut" },
      button(view, "stand", "fa-person", { type: "stand", character: id }),
      ...surrenderButton(view, character),
    ],
  };
}

function lastStand(view: View, character: Character): Prompt | false {
  const { atDoor, owedRolls, seat } = character;
  if (atDoor !== "standing" || owedRolls > 0 || !isPlayerSeat(seat) || !isFinal(view, character)) return false;
  const [text, details] = [say("prompt.lastStand"), [stakes(view, character)]];
  return { kind: "last-stand", icon: "fa-door-open", text, details, buttons: surrenderButton(view, character) };
}

export function owedRoll(view: View, character: Character): Prompt | false {
  const { id, owedRolls } = character;
  return (
    owedRolls > 0 && {
      kind: "roll",
      icon: "fa-dice-d20",
      text: say(owedRolls === 1 ? "prompt.owesRoll" : "prompt.owesRolls", { count: owedRolls, name: nameOf(id) ?? "" }),
      details: [oddsText(bodyOf(view, character).score ?? 0)],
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
  if (!waiting) return threats > 0 && { kind: "threat", icon: "fa-bolt", text: say("prompt.threat"), buttons: clear };
  const withdraw = button(view, "withdraw", "fa-rotate-left", { type: "withdraw", character: id });
  const text = say(`prompt.waiting.${waiting.move}`);
  return { kind: "waiting", icon: "fa-hourglass-half", text, buttons: [withdraw, ...clear] };
}

export function surrender(view: View, { id, surrendering }: Character): Prompt | false {
  const answer = (name: string, icon: string, accept: boolean) =>
    button(view, name, icon, { type: "answerSurrender", character: id, accept });
  return (
    surrendering && {
      kind: "surrender",
      icon: "fa-handshake",
      text: say("prompt.surrender"),
      buttons: forGM(answer("accept", "fa-check", true), answer("decline", "fa-xmark", false)),
    }
  );
}

/** R8. The GM's own free picks are among a row's tools. */
function freePick(view: View, character: Character): Prompt | false {
  const pick = character.seat === game.user.id && pickAnotherButton(view, character);
  return !!pick && { kind: "free-pick", icon: "fa-right-to-bracket", text: say("prompt.freePick"), buttons: [pick] };
}

/** For the character's player and the GM. */
export function promptsFor(view: View, character: Character): Prompt[] {
  if (!commands(character)) return [];
  const prompts = [owedRoll, question, lastStand, waitOrThreat, surrender, freePick];
  return prompts.map((prompt) => prompt(view, character)).filter((prompt) => prompt !== false);
}

/** While a player is there to answer, the GM needs only a line of what they are being asked. */
export function atAGlance(view: View, { seat }: Character, prompts: Prompt[]): Prompt[] {
  const attended = game.user.isGM && view.table.online.includes(seat);
  return prompts.flatMap((prompt) => {
    if (attended && prompt.kind === "last-stand") return [];
    return { ...prompt, compact: attended && prompt.kind !== "surrender" && prompt.kind !== "threat" };
  });
}
