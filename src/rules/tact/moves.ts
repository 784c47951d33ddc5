import { remove } from "./bodies";
import type { Command, Sender } from "./commands";
import { dismissRoll, roll, rollAllOwed, stand } from "./door";
import { type Character, GM_SEAT } from "./fight";
import { bodyOf, findCharacter, type Game, type Move, refuse } from "./game";
import { hit } from "./hits";
import { repick, switchOut, tapOut, withdraw } from "./leaving";
import { moveToSeat, reorder } from "./seating";
import { answerSurrender, offerSurrender } from "./sides";
import { isHiddenFoe, rosterOf } from "./standing";
import { attack, clearThreat, threaten } from "./threats";
import { undo } from "./undo";

/** A command, or the question that a button asks before a replacement is picked. */
export type Proposal = Command | { type: "switchOut"; character: string; replacement: null };

type AboutCharacter = Extract<Proposal, { character: string }>;

const OPEN_TO_PLAYERS = new Set<Command["type"]>([
  ...(["switchOut", "tapOut", "withdraw", "repick", "stand", "roll", "offerSurrender"] as const),
  ...(["attack", "hit", "reorder", "note"] as const),
]);

const always = (make: () => void): Move => ({ objections: [], make });

/** Finds the move behind a command, once it is clear that the sender may speak for the character. */
export function moveFor(game: Game, command: Proposal, by: Sender): Move {
  const overrides = command.type === "hit" && (command.anyway === true || command.from !== undefined);
  if (!by.isGM && (overrides || !OPEN_TO_PLAYERS.has(command.type))) return refuse("gmOnly");
  if (!("character" in command)) return tableMove(game, command, by);

  const character = findCharacter(game.fight, command.character);
  // R6: to a player, a hidden foe is not there at all.
  if (!character || (!by.isGM && isHiddenFoe(game, character))) return refuse("notInFight");
  if (!by.isGM && character.seat !== by.userId) {
    // Whoever may edit the sheet may damage it and roll from it, whichever seat it is in.
    const fromSheet = command.type === "hit" || command.type === "attack";
    if (!fromSheet || !bodyOf(game, character).owners.includes(by.userId)) return refuse("notYours");
  }
  return characterMove(game, character, by.isGM ? command : withoutHiddenFoes(game, command));
}

/** R6: naming a hidden foe gets a player the same answer as naming nobody. */
function withoutHiddenFoes(game: Game, command: AboutCharacter): AboutCharacter {
  const hidden = (id: string) => game.fight.characters.some((each) => each.id === id && isHiddenFoe(game, each));
  if (command.type === "attack") return { ...command, targets: command.targets.filter((id) => !hidden(id)) };
  if ("replacement" in command && command.replacement && hidden(command.replacement)) {
    return { ...command, replacement: "" };
  }
  return command;
}

function tableMove(game: Game, command: Exclude<Proposal, AboutCharacter>, by: Sender): Move {
  switch (command.type) {
    case "reorder":
      return by.isGM || command.seat === by.userId ? reorder(game, command.seat, command.order) : refuse("notYours");
    case "seat":
      return moveToSeat(game, command.characters, command.seat);
    case "threaten":
      return threaten(game, command.targets);
    case "foeSlots":
      return always(() => (game.fight.extraFoeSlots = command.extra));
    case "absent":
      return always(() => rosterOf(game.fight, command.seat).forEach((each) => rollAllOwed(game, each)));
    case "undo":
      return undo(game);
    case "look":
      return always(() => undefined);
  }
}

function characterMove(game: Game, character: Character, command: AboutCharacter): Move {
  switch (command.type) {
    case "switchOut":
      return switchOut(game, character, command.replacement);
    case "tapOut":
      return tapOut(game, character, command.replacement ?? null);
    case "withdraw":
      return withdraw(game, character);
    case "repick":
      return repick(game, character, command.replacement);
    case "stand":
      return stand(game, character);
    case "roll":
      return roll(game, character);
    case "dismissRoll":
      return dismissRoll(game, character);
    case "offerSurrender":
      return offerSurrender(game, character);
    case "answerSurrender":
      return answerSurrender(game, character, command.accept);
    case "attack":
      return attack(game, character, command.targets, command.missed);
    case "clearThreat":
      return clearThreat(character);
    case "hit":
      return hit(game, character, command);
    case "note":
      return always(() => (character.notes = command.notes));
    case "kill":
      return {
        objections: [character.down === "dead" && "alreadyDead"],
        make: () => (bodyOf(game, character).dead = true),
      };
    case "knockOut":
      return always(() => (character.knockedOut = command.on));
    case "conceal":
      return { objections: [character.seat !== GM_SEAT && "notAFoe"], make: () => (character.concealed = command.on) };
    case "giveDoor":
      return always(() => (character.door = command.on));
    case "recall":
      return { objections: [!character.tapped && "notTapped"], make: () => (character.tapped = false) };
    case "remove":
      return always(() => remove(game, character));
  }
}
