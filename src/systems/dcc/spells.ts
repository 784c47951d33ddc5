import { numberAt, valueAt } from "../../compat/documents";
import type { DamageHandlers } from "../adapter";
import { inherited } from "../inherited";
import { myTargets } from "../targets";
import { isActor } from "./attacks";

/** A cleric's powers, and skills with a casting mode or a table of results, are spell checks by another name. */
function isSpellLike(actor: Actor.Implementation, skill: string): boolean {
  const item = actor.items.getName(skill);
  const castingMode = item && valueAt(item, "system.config.castingMode");
  return Boolean(
    valueAt(actor, `system.skills.${skill}.useDisapprovalRange`) ??
    valueAt(CONFIG, `DCC.skillTables.${skill}`) ??
    (castingMode && castingMode !== "generic"),
  );
}

/** A card with a table of results names its caster by actor id alone, which unlinked copies share. */
let lastCaster: Actor.Implementation | null = null;

const casterOf = ({ speaker }: ChatMessage.Implementation) =>
  lastCaster && lastCaster.id === speaker.actor ? lastCaster : ChatMessage.getSpeakerActor(speaker);

/** DCC has no hook before a spell check, and by the time of its card the spellburn is spent. */
function guardCasting(handlers: DamageHandlers): void {
  // One way of casting may hand over to another, and the GM is to be warned once.
  let handingOver = false;
  function cast(caster: Actor.Implementation | null, roll: () => unknown): unknown {
    // `false` is DCC's word for "not cast", which spares a wand its charge.
    if (caster && !handingOver && !handlers.mayAttack(caster, myTargets())) return false;
    lastCaster = caster ?? lastCaster;
    handingOver = true;
    try {
      return roll();
    } finally {
      handingOver = false;
    }
  }

  const BaseActor: typeof Actor = CONFIG.Actor.documentClass;
  CONFIG.Actor.documentClass = class<Type extends Actor.SubType = Actor.SubType> extends BaseActor<Type> {
    async rollSpellCheck(...args: unknown[]): Promise<unknown> {
      return await cast(this, () => inherited(BaseActor, this, "rollSpellCheck", args));
    }

    async rollSkillCheck(...args: unknown[]): Promise<unknown> {
      const caster = isSpellLike(this, String(args[0])) ? this : null;
      return await cast(caster, () => inherited(BaseActor, this, "rollSkillCheck", args));
    }
  };

  const BaseItem: typeof Item = CONFIG.Item.documentClass;
  CONFIG.Item.documentClass = class<Type extends Item.SubType = Item.SubType> extends BaseItem<Type> {
    async rollSpellCheck(...args: unknown[]): Promise<unknown> {
      return await cast(this.actor, () => inherited(BaseItem, this, "rollSpellCheck", args));
    }
  };

  // XCC's sheets make their own roll and come straight here. A GM has been warned on the other ways in.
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

export function watchSpells(handlers: DamageHandlers): void {
  guardCasting(handlers);
  // The card is the one sign of a cast that both releases give. It names no target, so the caster's marks count.
  Hooks.on("preCreateChatMessage", (card) => {
    const caster = valueAt(card, "flags.dcc.RollType") === "SpellCheck" && casterOf(card);
    if (caster) handlers.attacked(caster, myTargets(), fails(card, caster));
  });
}
