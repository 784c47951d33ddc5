import { type Character, GM_SEAT } from "./fight";
import { findCharacter, type Game, type Move } from "./game";
import { actingSlotOf, isActive } from "./standing";
import { hasTurn } from "./turns";

const charactersAmong = ({ fight }: Game, ids: readonly string[]) =>
  [...new Set(ids)].flatMap((id) => findCharacter(fight, id) ?? []);

/**
 * R13: adds a threat to each Active target.
 * Benched targets are marked, so that they are spared if they step in (R16).
 */
function aimAt(game: Game, targets: readonly Character[], { missed = false } = {}): void {
  for (const target of targets) {
    const slot = actingSlotOf(game.fight, target);
    if (!slot && !missed && target.down !== "dead") target.outsideArea = true;
    if (!slot) continue;
    slot.freePick = false;
    if (missed) continue;
    target.threats += 1;
    game.events.push({ type: "threatened", character: target.id });
  }
}

/** Threats resolve in the order that they were made. */
export function resolveThreat(character: Character): void {
  character.threats = Math.max(0, character.threats - 1);
  if (character.waiting) character.waiting.behind = Math.max(0, character.waiting.behind - 1);
}

/** T3, R16: only the Active can be targeted, and the dead, who may be the subject of a spell. */
export const mayBeTargeted = ({ fight }: Pick<Game, "fight">, character: Character) =>
  character.down === "dead" || isActive(fight, character);

interface Attack {
  targets: readonly string[];
  missed: boolean;
  /** Set where the game system does not say whether a spell helps or harms. */
  spell?: boolean | undefined;
}

const isFoe = ({ seat }: Character) => seat === GM_SEAT;

/** An attack or a spell, rolled by someone in the fight. */
export function attack(game: Game, attacker: Character, { targets: targetIds, missed, spell = false }: Attack): Move {
  const slot = actingSlotOf(game.fight, attacker);
  const targets = charactersAmong(game, targetIds);
  // R13: a spell that is cast only on the caster's own side is taken to help.
  const helps = spell && targets.every((target) => isFoe(target) === isFoe(attacker));
  return {
    objections: [
      !slot && "attackerNotActive",
      attacker.owedRolls > 0 && "owesRoll",
      targets.some((target) => !mayBeTargeted(game, target)) && "targetNotActive",
      isFoe(attacker) && !helps && targets.some(({ atDoor }) => atDoor === "deciding") && "targetDeciding",
    ],
    make() {
      aimAt(game, targets, { missed: missed || helps });
      if (!slot) return;
      slot.freePick = false;
      if (attacker.atDoor === "deciding") attacker.atDoor = "standing";
      const owner = findCharacter(game.fight, slot.occupant) ?? attacker;
      if (!hasTurn(game, slot, owner)) {
        if (spell && !game.snapshot.freeOrder) owner.castOutOfTurn = game.snapshot.round;
        return;
      }
      game.fight.acted = true;
      // R9: attacking spends the turn, so it cancels a waiting Switch-Out.
      if (owner.waiting?.move !== "switchOut") return;
      owner.waiting = null;
      game.events.push({ type: "withdrawn", character: owner.id });
    },
  };
}

/** A threat that the GM declares by hand, such as a breath or a trap. */
export function threaten(game: Game, targetIds: readonly string[]): Move {
  const targets = charactersAmong(game, targetIds);
  return {
    objections: [
      targets.length === 0 && "notInFight",
      targets.some((target) => !mayBeTargeted(game, target)) && "targetNotActive",
    ],
    make: () => aimAt(game, targets),
  };
}

export function clearThreat(character: Character): Move {
  return { objections: [character.threats === 0 && "noThreat"], make: () => resolveThreat(character) };
}
