import { type Character, type Fight, GM_SEAT } from "./fight";
import type { Game, Move, View } from "./game";
import { tap } from "./leaving";
import { isActive, isHiddenFoe, isPlayerSeat } from "./standing";
import type { OtherRow } from "./snapshot";

/** R15: the side with nobody revealed and able to act. */
function beatenSide(view: View): Fight["beaten"] {
  const { fight, snapshot } = view;
  const isBeaten = (side: OtherRow["side"], hasSeat: (seat: string) => boolean) => {
    const characters = fight.characters.filter(({ seat }) => hasSeat(seat));
    // A companion fights on while its partner lies helpless in the slot (R38).
    const isUp = (each: Character) => each.alongside === undefined || isActive(fight, each);
    if (characters.some((each) => each.down === null && !each.tapped && !isHiddenFoe(view, each) && isUp(each)))
      return false;
    // A Party token or a row with no actor keeps a side alive only if that side has no characters.
    const tookPart = characters.some(({ deadOnArrival }) => !deadOnArrival);
    return !(snapshot.otherRows ?? []).some((row) => row.side === side && (row.fights || !tookPart));
  };
  if (isBeaten("players", isPlayerSeat)) return "players";
  return isBeaten("foes", (seat) => seat === GM_SEAT) ? "foes" : null;
}

/** Tells the GM, once, that a side is beaten. Only the GM ends a fight. */
export function watchSides(game: Game): void {
  const side = beatenSide(game);
  if (side !== null && side !== game.fight.beaten) game.events.push({ type: "sideBeaten", side });
  game.fight.beaten = side;
}

/** T11, R12: even a final character may offer. */
export function offerSurrender(game: Game, character: Character): Move {
  return {
    objections: [!isActive(game.fight, character) && "notActive", character.surrendering && "alreadyOffered"],
    make() {
      character.surrendering = true;
      game.events.push({ type: "surrenderOffered", character: character.id });
    },
  };
}

/** T9: an accepted surrender counts as a Tap-Out. */
export function answerSurrender(game: Game, character: Character, accept: boolean): Move {
  return {
    objections: [!character.surrendering && "noOffer", accept && character.owedRolls > 0 && "surrenderOwesRoll"],
    make() {
      character.surrendering = false;
      if (accept) tap(game, character, { surrendered: true });
      else game.events.push({ type: "surrenderDeclined", character: character.id });
    },
  };
}
