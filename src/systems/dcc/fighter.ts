import { numberAt, valueAt } from "../../compat/documents";
import type { Attack } from "../../rules/forecast/attack";
import { FORECAST_LIMITS } from "../../rules/forecast/plain";
import type { FighterSheet, Weapon } from "../../rules/forecast/sheet";
import { call, textAt, withData } from "../formulas";

type AnyActor = Actor.Implementation;

/** "2d20" is two actions, and so is "1d20+1d14". A die that DCC keeps for spells makes no attack. */
function actionDiceOf(actor: AnyActor): number[] {
  const listed = textAt(actor, "system.config.actionDice") || textAt(actor, "system.attributes.actionDice.value");
  const dice = [...listed.matchAll(/(\d*)d(\d+)/g)].flatMap(([, count, faces]) =>
    new Array<number>(Math.min(Number(count || 1), FORECAST_LIMITS.attacks)).fill(Number(faces)),
  );
  const isForAttacks = (_: number, index: number) =>
    ["", "any", "attack"].includes(textAt(actor, `system.attributes.actionDice.list.${index}.use`));
  return dice.length > 0 ? dice.filter(isForAttacks) : [20];
}

const facesIn = (formula: string) => Number(/d(\d+)/.exec(formula)?.[1]) || undefined;

/** Moves a die along DCC's dice chain, by as many steps as lead from `from` to `to`. */
function stepped(faces: number, from: number, to: number): number {
  const chain: unknown = valueAt(CONFIG, "DCC.DICE_CHAIN");
  if (faces === from || !Array.isArray(chain)) return faces === from ? to : faces;
  const die: unknown = chain[Math.max(0, chain.indexOf(faces) + chain.indexOf(to) - chain.indexOf(from))];
  return typeof die === "number" && [faces, from, to].every((each) => chain.includes(each)) ? die : faces;
}

/** DCC rolls the deed die once, and puts that result in the damage wherever the same die is added. */
function withDeed(attack: string, damage: string): Omit<Attack, "die"> {
  const [inAttack, faces] = /(?:^|\+)\s*1?d(\d+)\b/.exec(attack) ?? [];
  const inDamage = new RegExp(`\\+\\s*1?d${faces ?? "none"}\\b`);
  if (!inAttack || !inDamage.test(damage)) return { attack, damage };
  return {
    attack: attack.replace(inAttack, "").trim() || 0,
    damage: damage.replace(inDamage, ""),
    deed: `d${faces ?? ""}`,
  };
}

function attacksWith(actor: AnyActor, item: Item.Implementation): Attack[] {
  const data = { ...actor.getRollData(), ab: textAt(actor, "system.details.attackBonus") || "0" };
  const range = valueAt(item, "system.melee") === false ? "missile" : "melee";
  // A PC's adjustments are already in the weapon's formulas.
  const formula = (text: string, bonus: string) => {
    const adjustment =
      textAt(actor, "type") === "NPC" && parseInt(textAt(actor, `system.details.${bonus}.${range}.adjustment`));
    return withData(text && adjustment ? `${text}+${adjustment}` : text, data);
  };
  const rolls = withDeed(
    formula(textAt(item, "system.toHit") || "+0", "attackHitBonus"),
    formula(textAt(item, "system.damage") || textAt(item, "system.damageWeapon"), "attackDamageBonus"),
  );
  const dice = actionDiceOf(actor);
  const [usual = 20] = dice;
  // The weapon's own die has any penalty for two weapons, for lack of training, or from an effect.
  const own = facesIn(textAt(item, "system.actionDie")) ?? usual;
  return dice.map((faces) => ({ ...rolls, die: stepped(faces, usual, own) }));
}

function weaponsOf(actor: AnyActor): Weapon[] {
  const weapons = actor.items
    .filter((item) => textAt(item, "type") === "weapon")
    .map((item) => ({
      item,
      weapon: {
        name: item.name,
        equipped: valueAt(item, "system.equipped") !== false,
        attacks: attacksWith(actor, item),
      },
    }));
  const [main, off] = ["Primary", "Secondary"].map(
    (hand) => weapons.find(({ item, weapon }) => weapon.equipped && valueAt(item, `system.twoWeapon${hand}`))?.weapon,
  );
  const all = weapons.map(({ weapon }) => weapon);
  if (!main || !off || main === off) return all;
  const pair = { name: `${main.name} + ${off.name}`, equipped: true, attacks: [...main.attacks, ...off.attacks] };
  return [pair, ...all.filter((weapon) => weapon !== main && weapon !== off)];
}

export function fighterOf(actor: AnyActor): FighterSheet {
  const initiative = call(actor, "getInitiativeRoll");
  return {
    ac: numberAt(actor, "system.attributes.ac.value"),
    initiative: initiative instanceof Roll ? initiative.formula : null,
    weapons: weaponsOf(actor),
    casts: actor.items.some((item) => textAt(item, "type") === "spell"),
    special: textAt(actor, "system.attributes.special.value") !== "",
  };
}
