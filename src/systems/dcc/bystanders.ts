// DCC and dcc-qol take every token of the shooter's disposition beside the target for an ally in melee, and no hook
// changes that list. So while they look, tokens that take no part show another disposition. Nothing is saved.
import { deadStatus, statusesOf, valueAt } from "../../compat/documents";
import type { DamageHandlers } from "../adapter";
import { inherited } from "../inherited";
import { myTargets } from "../targets";

type Token = TokenDocument.Implementation;

/** Generous, since it only saves looking up every token on the map. */
function isNear(a: Token, b: Token, square: number): boolean {
  const reach = (Math.max(a.width, a.height, b.width, b.height) + 2) * square;
  return Math.abs(a.x - b.x) <= reach && Math.abs(a.y - b.y) <= reach;
}

/** T1: the benched, the tapped-out and the dead who are near this shooter's target. */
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

/** dcc-qol lists on the attack's card the allies whom a miss may strike. */
function dropFromCard(card: object, bystanders: readonly Token[]): void {
  const [qol, allies] = [valueAt(card, "flags.dccqol"), valueAt(card, "flags.dccqol.friendliesInMelee")];
  if (!(qol instanceof Object) || !Array.isArray(allies)) return;
  const ids = new Set<unknown>(bystanders.map(({ id }) => id));
  const left = allies.filter((ally: unknown) => !(ally instanceof Object && ids.has(valueAt(ally, "id"))));
  Object.assign(qol, { friendliesInMelee: left, showFriendlyFireButton: left.length > 0 });
}

/** Keeps bystanders out of the penalty for firing into melee. Gives the way to keep them out of a card's friendly fire. */
export function ignoreBystanders(handlers: DamageHandlers) {
  let attacksUnderWay = 0;

  const Base: typeof Actor = CONFIG.Actor.documentClass;
  CONFIG.Actor.documentClass = class<Type extends Actor.SubType = Actor.SubType> extends Base<Type> {
    /** The penalty is added before this first awaits anything. */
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

    /** DCC looks for allies to strike as its last step, just after the card is made. */
    async rollWeaponAttack(...args: unknown[]): Promise<unknown> {
      attacksUnderWay += 1;
      try {
        return await inherited(Base, this, "rollWeaponAttack", args);
      } finally {
        attacksUnderWay -= 1;
        restoreDispositions();
      }
    }
  };

  return function spareBystanders(shooter: Actor.Implementation, card: object): void {
    const bystanders = bystandersOf(shooter, handlers);
    dropFromCard(card, bystanders);
    // Another package may call DCC's hook by itself, and then nothing would restore them.
    if (attacksUnderWay > 0) maskDispositions(bystanders, shooter);
  };
}
