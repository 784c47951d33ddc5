import { remove } from "./actor-states";
import { setPartner } from "./alongside";
import type { Sender } from "./commands";
import { dismissRoll, roll, rollAllOwed, stand } from "./door";
import { type Character, GM_SEAT } from "./fight";
import { actorStateOf, type Game, type Move, refuse } from "./game";
import { heal, hit } from "./hits";
import { repick, switchOut, tapOut, withdraw } from "./leaving";
import { acceptDeath, burnLuck, shareLuck } from "./luck-answers";
import { flee, rollMorale } from "./morale";
import { setRole } from "./roles";
import { dealToSeats, giveDoor, moveToSeat, reorder } from "./seating";
import { answerSurrender, offerSurrender } from "./sides";
import { rosterOf } from "./standing";
import { attack, clearThreat, threaten } from "./threats";
import { surprise } from "./turns";
import { undo } from "./undo";
import { type AboutCharacter, isGMOnly, type Proposal, authorizedMove } from "./verdict";

const always = (make: () => void): Move => ({ objections: [], make });

export function moveFor(game: Game, command: Proposal, by: Sender): Move {
  if (!by.isGM && isGMOnly(command)) return refuse("gmOnly");
  return "character" in command ? authorizedMove(game, command, by, characterMove) : generalMove(game, command, by);
}

function generalMove(game: Game, command: Exclude<Proposal, AboutCharacter>, by: Sender): Move {
  switch (command.type) {
    case "reorder":
      if (!by.isGM && command.seat !== by.userId) return refuse("notYours");
      return reorder(game, command.seat, command.order, command.forNow);
    case "seat":
      return moveToSeat(game, command.characters, command.seat, command);
    case "deal":
      return dealToSeats(game, command.characters, command.seats, command);
    case "threaten":
      return threaten(game, command.targets);
    case "foeSlots":
      return always(() => (game.fight.extraFoeSlots = command.extra));
    case "setRole":
      return setRole(game, command.characters, command.role);
    case "surprise":
      return surprise(game, command.side);
    case "rollMorale":
      return rollMorale(game, command.modifier);
    case "flee":
      return flee(game, command.characters);
    case "absent":
      return always(() => rosterOf(game.fight, command.seat).forEach((each) => rollAllOwed(game, each)));
    case "undo":
      return undo(game);
    case "sync":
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
    case "burnLuck":
      return burnLuck(game, character);
    case "shareLuck":
      return shareLuck(game, character, command.ally);
    case "acceptDeath":
      return acceptDeath(game, character);
    case "alongside":
      return setPartner(game, character, command.partner);
    case "dismissRoll":
      return dismissRoll(game, character);
    case "offerSurrender":
      return offerSurrender(game, character);
    case "answerSurrender":
      return answerSurrender(game, character, command.accept);
    case "attack":
      return attack(game, character, command);
    case "clearThreat":
      return clearThreat(character);
    case "hit":
      return hit(game, character, command);
    case "heal":
      return heal(game, character, command.amount);
    case "note":
      return always(() => (character.notes = command.notes));
    case "kill":
      return {
        // R31: a player's character who fell without the Door can still be given the dead status.
        objections: [
          character.down === "dead" &&
            (character.seat === GM_SEAT || actorStateOf(game, character).dead) &&
            "alreadyDead",
        ],
        make: () => (actorStateOf(game, character).dead = true),
      };
    case "knockOut":
      return always(() => (character.knockedOut = command.on));
    case "conceal":
      return { objections: [character.seat !== GM_SEAT && "notAFoe"], make: () => (character.concealed = command.on) };
    case "giveDoor":
      return always(() => giveDoor(game, character, command.on));
    case "recall":
      return { objections: [!character.tapped && "notTapped"], make: () => (character.tapped = false) };
    case "remove":
      return always(() => remove(game, character));
  }
}
