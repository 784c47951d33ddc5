import { type Character, type Fight } from "./fight";
import { actorStateOf, findCharacter, type Game, type Move, refuse } from "./game";
import { endLoan, grantOwnership } from "./remembering";
import { vacate } from "./slots";
import { companionsOf, isActive, isPlayerSeat } from "./standing";

// R38: a companion is a mount, familiar or summoned creature that acts alongside its partner.

/** A companion has no companion of its own. */
export const mayPair = (fight: Fight, companion: Character, partner: Character) =>
  partner !== companion && partner.alongside === undefined && companionsOf(fight, companion).length === 0;

export function setPartner(game: Game, companion: Character, partnerId: string | null): Move {
  const partner = findCharacter(game.fight, partnerId);
  if (partnerId !== null && !partner) return refuse("notInFight");
  return {
    objections: [partner !== undefined && !mayPair(game.fight, companion, partner) && "badPartner"],
    make() {
      companion.alongside = partner?.id;
      companion.waiting = null;
      actorStateOf(game, companion).partner = partner && actorStateOf(game, partner).actor;
      if (!partner) return;
      joinSeat(game, companion, partner);
      // The player of a summoned creature must be able to roll its attacks. A loan needs a fight to end it.
      if (game.snapshot.round > 0 && isPlayerSeat(partner.seat)) grantOwnership(game, companion, { loan: true });
    },
  };
}

function joinSeat(game: Game, companion: Character, { seat }: Character): void {
  vacate(game, companion, { tradePlaces: false });
  if (companion.seat === seat) return;
  endLoan(game, companion);
  companion.home = (companion.home ?? companion.seat) === seat ? undefined : (companion.home ?? companion.seat);
  companion.seat = seat;
}

/** Pairs those who were paired in an earlier fight, when either has just joined this one. */
export function pairRemembered(game: Game, joined: ReadonlySet<Character>): void {
  const { fight } = game;
  for (const companion of joined.size > 0 ? fight.characters : []) {
    const actor = companion.alongside === undefined ? actorStateOf(game, companion).partner : undefined;
    const partner = actor !== undefined && fight.characters.find((each) => actorStateOf(game, each).actor === actor);
    if (!partner || !(joined.has(companion) || joined.has(partner))) continue;
    if (mayPair(fight, companion, partner)) companion.alongside = partner.id;
  }
}

/** Keeps each companion out of the slots, and in its partner's seat. */
export function followPartners(game: Game): void {
  const { fight } = game;
  for (const companion of fight.characters.filter(({ alongside }) => alongside !== undefined)) {
    const partner = findCharacter(fight, companion.alongside);
    // Someone who was removed, and whose partner has since become a companion, comes back alone.
    if (partner?.alongside !== undefined) companion.alongside = undefined;
    else if (partner) joinSeat(game, companion, partner);
    if (companion.down === "dead") companion.waiting = null;
    if (!isActive(fight, companion)) companion.surrendering = false;
  }
}
