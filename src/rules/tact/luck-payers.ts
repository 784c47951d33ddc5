import type { Character } from "./fight";
import { actorStateOf, drawDie, type Game, type View } from "./game";
import { burn, type Burn, EMPTY_PURSE, type Purse, reachOf } from "./luck";
import { isActive, isPlayerSeat } from "./standing";

/** R41: a character's own Luck, and their player's Fleeting Luck. */
export function purseOf(view: View, character: Character): Purse {
  const fleeting = view.snapshot.fleetingLuck?.[character.seat] ?? 0;
  return { ...EMPTY_PURSE, ...actorStateOf(view, character).luck, fleeting };
}

/** What a halfling can pay for an ally: their own Luck only. */
export const sharedPurseOf = (view: View, halfling: Character): Purse => ({ ...purseOf(view, halfling), fleeting: 0 });

/** The halflings who may pay for this character. They must be Active and awake, and a party has one lucky charm. */
export function charmsFor(view: View, ally: Character): Character[] {
  const { fight } = view;
  const chosen = fight.characters.find(({ luckyCharm }) => luckyCharm);
  const isNear = (each: Character) =>
    actorStateOf(view, each).position.scene === actorStateOf(view, ally).position.scene;
  return (chosen ? [chosen] : fight.characters).filter(
    (each) =>
      actorStateOf(view, each).luck?.shares === true &&
      each !== ally &&
      each.down === null &&
      [each.seat, ally.seat].every(isPlayerSeat) &&
      isActive(fight, each) &&
      isNear(each),
  );
}

/** The most that an ally could lower this character's roll by. */
export const helpFor = (view: View, character: Character) =>
  Math.max(0, ...charmsFor(view, character).map((charm) => reachOf(sharedPurseOf(view, charm))));

export function changeFleetingLuck({ snapshot, trackerSteps }: Game, user: string, by: number): void {
  const from = snapshot.fleetingLuck?.[user];
  if (from === undefined || by === 0) return;
  snapshot.fleetingLuck = { ...snapshot.fleetingLuck, [user]: from + by };
  // One step for each user, so that applying a decision again cannot find an earlier step's value.
  const earlier = trackerSteps.find((step) => step.kind === "fleetingLuck" && step.user === user);
  if (earlier?.kind === "fleetingLuck") earlier.to = from + by;
  else trackerSteps.push({ kind: "fleetingLuck", user, from, to: from + by });
}

/** Takes from `payer` the least that lowers the character's roll by `short`. */
export function pay(game: Game, character: Character, payer: Character, short: number): Burn {
  const [purse, help] =
    payer === character
      ? [purseOf(game, payer), helpFor(game, character)]
      : [sharedPurseOf(game, payer), reachOf(purseOf(game, character))];
  const burned = burn(purse, short, help, (faces) => drawDie(game, faces));
  const actorState = actorStateOf(game, payer);
  actorState.luck &&= { ...actorState.luck, points: actorState.luck.points - burned.points };
  changeFleetingLuck(game, payer.seat, -burned.fleeting);
  if (payer !== character) payer.luckyCharm = true;
  game.events.push({ type: "luckBurned", character: character.id, payer: payer.id, ...burned });
  return burned;
}
