import { isActor, numberAt, valueAt } from "../../compat/documents";
import { extendActor, extendItem, inherited } from "../../compat/late-overrides";
import type { DamageHandlers } from "../adapter";
import { myTargets } from "../targets";

/** DCC rolls a cleric's powers, and skills with a casting mode or a results table, as spell checks. */
function isSpellLike(actor: Actor.Implementation, skill: string): boolean {
  const item = actor.items.getName(skill);
  const castingMode = item && valueAt(item, "system.config.castingMode");
  return Boolean(
    valueAt(actor, `system.skills.${skill}.useDisapprovalRange`) ??
    valueAt(CONFIG, `DCC.skillTables.${skill}`) ??
    (castingMode && castingMode !== "generic"),
  );
}

interface Cast {
  caster: Actor.Implementation;
  skill: string | undefined;
}

/** This client's casts that have begun and not ended. One lasts for as long as its dialog is open. */
const castsUnderWay = new Set<Cast>();

/** A card with a results table names its caster only by actor id, which unlinked tokens share, or not at all. */
const castOf = ({ speaker }: ChatMessage.Implementation) =>
  [...castsUnderWay].findLast(({ caster }) => !speaker.actor || caster.id === speaker.actor);

async function during(cast: Cast, roll: () => unknown): Promise<unknown> {
  castsUnderWay.add(cast);
  try {
    return await roll();
  } finally {
    castsUnderWay.delete(cast);
  }
}

/** Wraps DCC's casting methods. It has no hook before a spell check, and the card comes after spellburn is spent. */
function guardCasting(handlers: DamageHandlers): void {
  // One casting method may call another. Check only the outer call, so that the GM is warned once.
  let isNestedCall = false;
  function cast(caster: Actor.Implementation | null, roll: () => unknown, skill?: string): unknown {
    if (!caster) return roll();
    // DCC reads `false` as "not cast", and so spends no wand charge.
    if (!isNestedCall && !handlers.mayAttack(caster, myTargets())) return false;
    isNestedCall = true;
    const result = during({ caster, skill }, roll);
    isNestedCall = false;
    return result;
  }

  extendActor(
    (Base) =>
      class<Type extends Actor.SubType = Actor.SubType> extends Base<Type> {
        async rollSpellCheck(...args: unknown[]): Promise<unknown> {
          return await cast(this, () => inherited(Base, this, "rollSpellCheck", args));
        }

        async rollSkillCheck(...args: unknown[]): Promise<unknown> {
          const skill = String(args[0]);
          const caster = isSpellLike(this, skill) ? this : null;
          return await cast(caster, () => inherited(Base, this, "rollSkillCheck", args), skill);
        }
      },
  );

  extendItem(
    (Base) =>
      class<Type extends Item.SubType = Item.SubType> extends Base<Type> {
        async rollSpellCheck(...args: unknown[]): Promise<unknown> {
          return await cast(this.actor, () => inherited(Base, this, "rollSpellCheck", args));
        }
      },
  );

  // XCC's sheets call `processSpellCheck` directly. Their buttons have already warned the GM.
  const dcc = valueAt(game, "dcc");
  const process = valueAt(game, "dcc.processSpellCheck");
  if (!(dcc instanceof Object) || typeof process !== "function") return;
  Reflect.set(dcc, "processSpellCheck", (actor: unknown, ...rest: unknown[]): unknown => {
    const roll = (): unknown => Reflect.apply(process, dcc, [actor, ...rest]);
    // A cast that was allowed to begin may end, whatever has happened since: its spellburn is already spent.
    if (!isActor(actor) || [...castsUnderWay].some(({ caster }) => caster === actor)) return roll();
    return game.user.isGM ? during({ caster: actor, skill: undefined }, roll) : cast(actor, roll);
  });
}

/** A check fails on a natural 1, in a cleric's disapproval range, or under 10 plus twice the spell's level. */
function fails(card: ChatMessage.Implementation, caster: Actor.Implementation): boolean {
  const [roll] = card.rolls;
  const [die] = roll?.dice ?? [];
  // A cast from a macro in DCC 0.70 does not mark the disapproval range on its die, but counts a failure there as 1.
  if (numberAt(card, "flags.dcc.libResult.total") === 1) return true;
  if (roll?.total === undefined || die?.total === undefined || die.total === die.faces) return false;
  const spell = caster.items.get(String(valueAt(card, "flags.dcc.ItemId")));
  const level = (spell && numberAt(spell, "system.level")) ?? 1;
  return die.total <= Math.max(1, numberAt(die.options, "dcc.lowerThreshold") ?? 1) || roll.total < 10 + 2 * level;
}

/** The kinds of card that a cast posts. The last two are XCC's. */
const CASTS = new Set<unknown>(["SpellCheck", "HolyActCheck", "TurnUnholyCheck"]);

export function watchSpells(handlers: DamageHandlers): void {
  guardCasting(handlers);
  // The chat card is the only sign of a cast in both DCC releases. It names no target, so use the user's targets.
  Hooks.on("preCreateChatMessage", (card) => {
    if (!CASTS.has(valueAt(card, "flags.dcc.RollType"))) return;
    const cast = castOf(card);
    const caster = cast?.caster ?? ChatMessage.getSpeakerActor(card.speaker);
    // Lay on Hands harms nobody, not even a foe who is still targeted from the last attack.
    if (caster) handlers.attacked(caster, myTargets(), cast?.skill === "layOnHands" || fails(card, caster), true);
  });
}
