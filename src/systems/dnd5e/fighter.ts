import * as v from "valibot";
import { numberAt, valueAt } from "../../compat/documents";
import type { FighterSheet, Weapon } from "../../rules/forecast/sheet";
import { call, textAt, withData } from "../formulas";

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

/** How dnd5e describes a roll before it makes it. */
const RollConfig = v.object({ parts: v.array(v.union([v.string(), v.number()])), data: v.custom<object>(isObject) });

const DamageConfig = v.object({ rolls: v.array(RollConfig) });

const formulaOf = ({ parts, data }: v.InferOutput<typeof RollConfig>) => withData(parts.join(" + "), data);

function weaponsIn(item: Item.Implementation, isNpc: boolean): Weapon[] {
  const activities = valueAt(item, "system.activities");
  const attacks = isObject(activities) ? call(activities, "getByType", "attack") : undefined;
  return (Array.isArray(attacks) ? attacks : []).filter(isObject).flatMap((activity) => {
    const [toHit, damage] = [call(activity, "getAttackData"), call(activity, "getDamageConfig")];
    if (!v.is(RollConfig, toHit) || !v.is(DamageConfig, damage)) return [];
    return {
      name: item.name,
      // A monster's attacks are often not marked as equipped.
      equipped: isNpc || valueAt(item, "system.equipped") === true,
      attacks: [{ attack: formulaOf(toHit) || 0, damage: damage.rolls.map(formulaOf).join(" + ") }],
    };
  });
}

function initiativeOf(actor: Actor.Implementation): string | null {
  const config = call(actor, "getInitiativeRollConfig");
  if (!isObject(config) || !v.is(RollConfig, config)) return null;
  const fixed = numberAt(config, "options.fixed");
  if (fixed !== null) return String(fixed);
  const edge =
    Number(valueAt(config, "options.advantage") === true) - Number(valueAt(config, "options.disadvantage") === true);
  return formulaOf({ ...config, parts: [["2d20kl", "1d20", "2d20kh"][edge + 1] ?? "1d20", ...config.parts] });
}

export function fighterOf(actor: Actor.Implementation): FighterSheet {
  const itemsOf = (type: string) => actor.items.filter((item) => textAt(item, "type") === type);
  const isNpc = textAt(actor, "type") === "npc";
  return {
    ac: numberAt(actor, "system.attributes.ac.value"),
    initiative: initiativeOf(actor),
    weapons: itemsOf("weapon").flatMap((item) => weaponsIn(item, isNpc)),
    extraHp: numberAt(actor, "system.attributes.hp.temp") ?? 0,
    casts: itemsOf("spell").length > 0,
    special: itemsOf("feat").length > 0,
  };
}
