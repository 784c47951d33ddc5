import { fights, findToken, isSecret } from "../combat/lookup";
import { GM_SEAT, type Standing } from "../rules/tact/fight";
import { rosterOf, standingOf } from "../rules/tact/standing";

/** A TokenDocument or its UUID. A Token on the canvas does too. */
export type Named = string | { uuid: string } | { document: { uuid: string } };

/** Macros are untyped, so anything else is passed on for the referee to refuse by name. */
export function uuidOf(named: unknown): unknown {
  if (typeof named !== "object" || named === null) return named ?? undefined;
  if ("uuid" in named) return named.uuid;
  return "document" in named ? uuidOf(named.document) : false;
}

/** R6: to a player, a hidden foe is not in the fight. */
export function find(named: unknown) {
  const uuid = uuidOf(named);
  const found = typeof uuid === "string" ? findToken(uuid) : undefined;
  return found && (game.user.isGM || !isSecret(found.combat, found.character.id)) ? found : undefined;
}

/** The calls that answer at once. */
export const queries = {
  standing: (character: Named): Standing | null => find(character)?.standing ?? null,

  /** Everyone in this character's seat, in order. A player is shown no waiting foe. */
  roster(character: Named): { character: string; standing: Standing }[] {
    const found = find(character);
    if (!found) return [];
    const {
      fight,
      character: { seat },
    } = found;
    const visible = (id: string) =>
      find(id) && (game.user.isGM || seat !== GM_SEAT || find(id)?.standing !== "passive");
    return rosterOf(fight, seat)
      .filter(({ id }) => visible(id))
      .map((each) => ({ character: each.id, standing: standingOf(fight, each) }));
  },

  /** The UUID of a player's Active character. */
  activeCharacter(userId: string = game.user.id): string | null {
    const slots = fights().flatMap(({ fight }) => fight.slots.filter(({ seat }) => seat === userId));
    return slots.map(({ occupant }) => find(occupant)?.character.id).find(Boolean) ?? null;
  },

  owedRolls(character: Named): number {
    const { owedRolls = 0, failedRoll } = find(character)?.character ?? {};
    // R41: a roll that waits for an answer about Luck has been made.
    return owedRolls - (failedRoll ? 1 : 0);
  },
};
