import { numberAt, valueAt } from "../../compat/documents";
import { extendActor, extendItem } from "../../compat/extend-class";
import type { DamageHandlers } from "../adapter";
import { inherited } from "../inherited";
import { myTargets } from "../targets";
import { isActor } from "./attacks";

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

/** A card with a results table names its caster only by actor id, which unlinked tokens share. So remember who cast. */
let lastCaster: Actor.Implementation | null = null;

const casterOf = ({ speaker }: ChatMessage.Implementation) =>
  lastCaster && lastCaster.id === speaker.actor ? lastCaster : ChatMessage.getSpeakerActor(speaker);

/** Wraps DCC's casting methods. It has no hook before a spell check, and the card comes after spellburn is spent. */
function guardCasting(handlers: DamageHandlers): void {
  // One casting method may call another. Check only the outer call, so that the GM is warned once.
  let isNestedCall = false;
  function cast(caster: Actor.Implementation | null, roll: () => unknown): unknown {
    // DCC reads `false` as "not cast", and so spends no wand charge.
    if (caster && !isNestedCall && !handlers.mayAttack(caster, myTargets())) return false;
    lastCaster = caster ?? lastCaster;
    isNestedCall = true;
    try {
      return roll();
    } finally {
      isNestedCall = false;
    }
  }

  extendActor(
    (Base) =>
      class<Type extends Actor.SubType = Actor.SubType> extends Base<Type> {
        async rollSpellCheck(...args: unknown[]): Promise<unknown> {
          return await cast(this, () => inherited(Base, this, "rollSpellCheck", args));
        }

        async rollSkillCheck(...args: unknown[]): Promise<unknown> {
          const caster = isSpellLike(this, String(args[0])) ? this : null;
          return await cast(caster, () => inherited(Base, this, "rollSkillCheck", args));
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

  // XCC's sheets call `processSpellCheck` directly. Check only players here, as the methods above warn the GM.
  const dcc = valueAt(game, "dcc");
  const process = valueAt(game, "dcc.processSpellCheck");
  if (!(dcc instanceof Object) || typeof process !== "function") return;
  Reflect.set(dcc, "processSpellCheck", (actor: unknown, ...rest: unknown[]): unknown => {
    lastCaster = isActor(actor) ? actor : null;
    const caster = game.user.isGM ? null : lastCaster;
    return cast(caster, () => Reflect.apply(process, dcc, [actor, ...rest]));
  });
}

/** A check fails on a natural 1, in a cleric's disapproval range, or under 10 plus twice the spell's level. */
function fails(card: ChatMessage.Implementation, caster: Actor.Implementation): boolean {
  const [roll] = card.rolls;
  const [die] = roll?.dice ?? [];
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
    const caster = CASTS.has(valueAt(card, "flags.dcc.RollType")) && casterOf(card);
    if (caster) handlers.attacked(caster, myTargets(), fails(card, caster));
  });
}
