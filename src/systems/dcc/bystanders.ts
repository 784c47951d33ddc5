// DCC and dcc-qol count every token beside the target with the shooter's disposition as an ally in melee, and have no
// hook to change that. So benched and dead tokens get another disposition during their check. Nothing is saved.
import { deadStatus, statusesOf, valueAt } from "../../compat/documents";
import { extendActor, inherited } from "../../compat/late-overrides";
import type { DamageHandlers } from "../adapter";
import { myTargets } from "../targets";

type Token = TokenDocument.Implementation;

/** A rough test, only to avoid looking up every token on the map. */
function isNear(a: Token, b: Token, square: number): boolean {
  const reach = (Math.max(a.width, a.height, b.width, b.height) + 2) * square;
  return Math.abs(a.x - b.x) <= reach && Math.abs(a.y - b.y) <= reach;
}

/** T1: the benched, tapped-out and dead tokens near this shooter's target. */
function bystandersOf(shooter: Actor.Implementation, handlers: DamageHandlers): Token[] {
  const [target] = myTargets();
  const scene = target?.parent;
  if (!scene) return [];
  const isOut = (actor: Actor.Implementation) =>
    handlers.isSpared(actor) ||
    (statusesOf(actor).has(deadStatus()) && (handlers.isInFight(actor) || handlers.isInFight(shooter)));
  return scene.tokens.filter((token) => {
    const { actor } = token;
    if (!actor || actor === shooter || token === target) return false;
    return isNear(token, target, scene.grid.size) && isOut(actor);
  });
}

const realDispositions = new Map<Token, Token["disposition"]>();

function maskDispositions(tokens: readonly Token[], shooter: Actor.Implementation): void {
  const { NEUTRAL, SECRET } = CONST.TOKEN_DISPOSITIONS;
  const isNeutral = shooter.getActiveTokens().some(({ document }) => document.disposition === NEUTRAL);
  for (const token of tokens) {
    if (realDispositions.has(token)) continue;
    realDispositions.set(token, token.disposition);
    token.disposition = isNeutral ? SECRET : NEUTRAL;
  }
}

function restoreDispositions(): void {
  for (const [token, disposition] of realDispositions) token.disposition = disposition;
  realDispositions.clear();
}

/** Removes bystanders from dcc-qol's list, on the attack's card, of the allies that a miss may hit. */
function dropFromCard(card: object, bystanders: readonly Token[]): void {
  const [qol, allies] = [valueAt(card, "flags.dccqol"), valueAt(card, "flags.dccqol.friendliesInMelee")];
  if (!(qol instanceof Object) || !Array.isArray(allies)) return;
  const ids = new Set<unknown>(bystanders.map(({ id }) => id));
  const left = allies.filter((ally: unknown) => !(ally instanceof Object && ids.has(valueAt(ally, "id"))));
  Object.assign(qol, { friendliesInMelee: left, showFriendlyFireButton: left.length > 0 });
}

/** Leaves bystanders out of the penalty for firing into melee. Returns a function that does so for friendly fire. */
export function ignoreBystanders(handlers: DamageHandlers) {
  let attacksUnderWay = 0;

  extendActor(
    (Base) =>
      class<Type extends Actor.SubType = Actor.SubType> extends Base<Type> {
        /** DCC adds the penalty before its first `await`, so the dispositions can be restored synchronously. */
        rollToHit(...args: unknown[]): unknown {
          const [weapon] = args;
          const isMissile = weapon instanceof Object && !valueAt(weapon, "system.melee");
          if (isMissile) maskDispositions(bystandersOf(this, handlers), this);
          try {
            return inherited(Base, this, "rollToHit", args);
          } finally {
            restoreDispositions();
          }
        }

        /** DCC picks a friendly fire victim as its last step, so restore the dispositions only after that. */
        async rollWeaponAttack(...args: unknown[]): Promise<unknown> {
          attacksUnderWay += 1;
          try {
            return await inherited(Base, this, "rollWeaponAttack", args);
          } finally {
            attacksUnderWay -= 1;
            restoreDispositions();
          }
        }
      },
  );

  return function spareBystanders(shooter: Actor.Implementation, card: object): void {
    const bystanders = bystandersOf(shooter, handlers);
    dropFromCard(card, bystanders);
    // Mask only inside `rollWeaponAttack`. If another package calls DCC's hook, nothing would restore them.
    if (attacksUnderWay > 0) maskDispositions(bystanders, shooter);
  };
}
