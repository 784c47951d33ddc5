import { type Character, GM_SEAT } from "./fight";
import { actorStateOf, findCharacter, type Game, type Move, refuse, type View } from "./game";
import { mustWait, requestLeave } from "./leave-request";
import { ignoreOrders } from "./orders";
import type { Refusal } from "./refusals";
import { takePlace, vacate } from "./slots";
import { companionsOf, isActive, isFinal, passivesOf, slotOf, sparesOf } from "./standing";
import { endTurn, hasTurn, isTurnOf, turnIsSpent } from "./turns";

function objectToReplacement({ fight, snapshot }: View, leaver: Character, id: string): Refusal | false {
  const replacement = findCharacter(fight, id);
  if (!replacement || !snapshot.actorStates.has(id)) return "replacementGone";
  if (replacement.seat !== leaver.seat) return "replacementNotYours";
  if ((replacement.alongside ?? leaver.alongside) !== undefined) return "actsAlongside";
  if (replacement.down !== null || isActive(fight, replacement)) return "replacementNotPassive";
  return replacement.tapped && "replacementTapped";
}

/** T5, R9. With a null replacement, it only checks whether any Switch-Out is possible. */
export function switchOut(game: Game, character: Character, replacement: string | null): Move {
  const slot = slotOf(game.fight, character);
  if (!slot) return refuse(character.alongside === undefined ? "notActive" : "actsAlongside");
  // Not `isFinal`: the GM may name a hidden foe, though it would never step in by itself (R6).
  const alone = passivesOf(game.fight, character.seat).length === 0;
  return {
    objections: [
      replacement === null ? alone && "noSpare" : objectToReplacement(game, character, replacement),
      character.waiting !== null && "alreadyWaiting",
      character.owedRolls > 0 && "owesRoll",
      !hasTurn(game, slot, character) && "notYourTurn",
      hasTurn(game, slot, character) &&
        (turnIsSpent(game) || actorStateOf(game, character).hasActed === true) &&
        "alreadyActed",
    ],
    make() {
      // R20: switching makes held hits land, and the switch then waits for their rolls.
      if (character.atDoor === "deciding") character.atDoor = "standing";
      requestLeave(game, character, { move: "switchOut", replacement, needsNoSpare: false });
    },
  };
}

/** T6, T8. The GM's last foe may flee (R14). */
export function tapOut(game: Game, character: Character, replacement: string | null): Move {
  if (!isActive(game.fight, character)) return refuse("notActive");
  const final = isFinal(game, character);
  return {
    objections: [
      character.waiting?.move === "tapOut" && "alreadyWaiting",
      character.owedRolls > 0 && "owesRoll",
      final && character.seat !== GM_SEAT && "finalCharacter",
      replacement !== null && objectToReplacement(game, character, replacement),
    ],
    make: () =>
      requestLeave(game, character, { move: "tapOut", replacement, needsNoSpare: final || character.seat === GM_SEAT }),
  };
}

export function withdraw(game: Game, character: Character): Move {
  return {
    objections: [character.waiting === null && "notWaiting"],
    make() {
      character.waiting = null;
      ignoreOrders(game, character);
      game.events.push({ type: "withdrawn", character: character.id });
    },
  };
}

/** Carries out one waiting Tap-Out or Switch-Out that is ready. Returns false if there is none. */
export function fireOneWaiting(game: Game): boolean {
  const character = game.fight.characters.find((each) => each.waiting !== null && !mustWait(each));
  if (!character?.waiting) return false;
  const { move, replacement, needsNoSpare, recalls } = character.waiting;
  character.waiting = null;

  const objection = replacement !== null && objectToReplacement(game, character, replacement);
  const mayEnter = !objection || (objection === "replacementTapped" && recalls);
  const named = mayEnter ? findCharacter(game.fight, replacement) : undefined;
  const [spare] = sparesOf(game, character.seat);
  if (!named && !needsNoSpare && isFinal(game, character)) {
    game.events.push({ type: "waitCancelled", character: character.id });
  } else if (move === "tapOut") tap(game, character, { replacement: named });
  else {
    character.threats = 0;
    game.events.push({ type: "switchedOut", character: character.id });
    const slot = game.fight.slots.find((each) => isTurnOf(game, each));
    const acting = slot?.occupant;
    exchange(game, character, named ?? spare);
    // With Tactics, the turn may belong to another member of the group that just left.
    if (slot && slot.occupant !== acting) endTurn(game, slot);
  }
  return true;
}

export function tap(
  game: Game,
  character: Character,
  how: { replacement?: Character | undefined; surrendered?: true },
): void {
  const { replacement, surrendered } = how;
  character.tapped = true;
  character.surrendered = surrendered;
  for (const each of [character, ...companionsOf(game.fight, character)]) each.held = [];
  character.threats = 0;
  game.events.push({ type: "tappedOut", character: character.id, ...(surrendered && { surrendered }) });
  exchange(game, character, replacement);
}

function exchange(game: Game, leaver: Character, replacement: Character | undefined): void {
  const slot = vacate(game, leaver);
  if (!slot || !replacement) return;
  takePlace(game, slot, leaver, replacement);
  // Someone brought in at 0 HP on purpose is asked, instead of being tapped out by their standing order.
  ignoreOrders(game, replacement);
}

/** R8: swaps a replacement who has done nothing yet, for free. */
export function repick(game: Game, character: Character, replacement: string): Move {
  const slot = slotOf(game.fight, character);
  if (!slot) return refuse("notActive");
  return {
    objections: [
      objectToReplacement(game, character, replacement),
      character.owedRolls > 0 && "owesRoll",
      !slot.freePick && "noFreePick",
    ],
    make() {
      exchange(game, character, findCharacter(game.fight, replacement));
      slot.freePick = true;
    },
  };
}
