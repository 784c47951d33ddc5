import { oweRoll } from "./door";
import { type Character, GM_SEAT } from "./fight";
import { actorStateOf, type Game, type Move, type View } from "./game";
import { LIMITS } from "./limits";
import { obeyOrders, resumeOrders } from "./orders";
import { actingSlotOf, isActive, isAtDoor, leastHp } from "./standing";
import type { ActorState } from "./snapshot";
import { resolveThreat } from "./threats";

/** Whether damage dealt to this character now would land, be held (R20) or be dropped (R16). */
export function fateOfHit({ fight }: View, character: Character): "lands" | "held" | "dropped" {
  // A threatened character is hit even after leaving their slot, so a paralysing blow still does its damage.
  if (character.threats > 0 || character.down === "dead") return "lands";
  if (!isActive(fight, character) || character.outsideArea) return "dropped";
  return character.atDoor === "deciding" ? "held" : "lands";
}

interface Hit {
  amount: number;
  from?: number | undefined;
  anyway?: boolean | undefined;
  spared?: boolean | undefined;
}

export function hit(game: Game, character: Character, { amount, from, anyway, spared }: Hit): Move {
  const actorState = actorStateOf(game, character);
  return {
    objections: [
      actorState.hp === null && (actorState.blank ? character.seat !== GM_SEAT && "blankHp" : "noHp"),
      character.held.length + character.owedRolls >= LIMITS.pendingHits && "tooManyHits",
    ],
    make() {
      const event = { character: character.id, amount };
      const outcome = anyway || from !== undefined ? "lands" : spared ? "dropped" : fateOfHit(game, character);
      if (outcome !== "dropped") {
        resolveThreat(character);
        const slot = actingSlotOf(game.fight, character);
        if (slot) slot.freePick = false;
      } else if (character.outsideArea) character.outsideArea = undefined;
      if (amount === 0) return;
      if (outcome === "dropped") game.events.push({ type: "hitDropped", ...event });
      else if (outcome === "held") {
        character.held.push(amount);
        resumeOrders(character);
        game.events.push({ type: "hitHeld", ...event });
      } else if (from === undefined) land(game, character, amount);
      else afterHit(game, character, amount);
    },
  };
}

/** T11, T13, R19: a hit stops at 0 HP, and each hit at 0 HP owes one roll. */
function land(game: Game, character: Character, amount: number): void {
  const actorState = actorStateOf(game, character);
  const owesRoll = isAtDoor(game, character);
  if (actorState.hp !== null) actorState.hp = Math.max(actorState.hp - amount, leastHp(game, character));
  else if (actorState.blank && !actorState.dead) {
    // A foe whose sheet says 0 of 0 HP dies to any hit, as it would without TACT.
    actorState.dead = true;
    game.events.push({ type: "hadNoHp", character: character.id });
  }
  afterHit(game, character, amount);
  if (owesRoll) oweRoll(game, character);
}

function afterHit(game: Game, character: Character, amount: number): void {
  game.events.push({ type: "hit", character: character.id, amount });
  resumeOrders(character);
  obeyOrders(game, character);
}

/** R20: held hits land once the character is no longer deciding. A Tap-Out has already dropped them. */
export function releaseHeldHits(game: Game, character: Character): void {
  if (character.atDoor === "deciding") return;
  for (const amount of character.held.splice(0)) land(game, character, amount);
}

/** R16: only the GM changes the HP of someone who is not Active. */
export const playersMayHeal = ({ fight }: View, character: Character) => isActive(fight, character);

/** R22: healing stops at maximum HP, and never lowers HP that is already over it. */
export const healedHp = ({ hp, maxHp }: Pick<ActorState, "hp" | "maxHp">, amount: number) =>
  hp === null ? null : Math.max(hp, Math.min(hp + amount, maxHp ?? Infinity));

export function heal(game: Game, character: Character, amount: number): Move {
  const actorState = actorStateOf(game, character);
  return {
    objections: [actorState.hp === null && "noHp", !playersMayHeal(game, character) && "healNotActive"],
    make() {
      const [was, now] = [actorState.hp ?? 0, healedHp(actorState, amount) ?? 0];
      actorState.hp = now;
      if (now > was) game.events.push({ type: "healed", character: character.id, amount: Math.ceil(now - was) });
    },
  };
}
