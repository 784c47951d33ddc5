import * as v from "valibot";
import { numberAt, ours, storedNumber, valueAt } from "../../compat/documents";
import { settingOf } from "../../compat/versions";
import { localize } from "../../compat/i18n";
import { afterScoreLoss } from "../../rules/tact/score-loss";
import type { FieldChange } from "../adapter";
import { hpBonus } from "../hit-points";
import { clockRunsFor } from "./death-clock";
import { HP, LEVEL, MAX_HP, MAX_STAMINA, STAMINA } from "./fields";

const LOG = "system.abilityLog";

const Log = v.array(
  v.looseObject({
    ability: v.string(),
    type: v.string(),
    source: v.string(),
    change: v.number(),
    healedAmount: v.optional(v.number()),
    newValue: v.number(),
    maxChange: v.number(),
    hpChange: v.number(),
  }),
);

function logOf(actor: Actor.Implementation) {
  const log = v.safeParse(Log, valueAt(actor._source, LOG));
  return log.success ? log.output : [];
}

const logIsOn = () => settingOf("dcc", "enableAbilityScoreLog") === true;

const modifierFor = (score: number) => numberAt(CONFIG, `DCC.abilityModifiers.${score}`) ?? 0;

/** 0 in DCC 0.70, and 1 in 0.66. */
const leastStamina = (actor: Actor.Implementation) =>
  numberAt(actor.system, "schema.fields.abilities.fields.sta.fields.value.min") ?? 0;

/** Stamina that spellburn has taken and rest will bring back. DCC moves no HP either way. */
const unhealedSpellburn = (actor: Actor.Implementation) =>
  logOf(actor)
    .filter(({ ability, type }) => ability === "sta" && type === "spellburn")
    .reduce((sum, { change, healedAmount = 0 }) => sum - change - healedAmount, 0);

export function staminaLoss(actor: Actor.Implementation, hp: number): FieldChange[] {
  const stored = (path: string) => storedNumber(actor, path) ?? 0;
  const dice = Math.max(1, stored(LEVEL));
  const before = { score: stored(STAMINA), maxScore: stored(MAX_STAMINA), hp, maxHp: stored(MAX_HP) };
  const rested = Math.max(before.score, Math.min(before.maxScore, before.score + unhealedSpellburn(actor)));
  // DCC moves HP with the modifier only in worlds that keep the ability log.
  const lowerBy = logIsOn() && rested > 0 ? modifierFor(rested - 1) - modifierFor(rested) : 0;
  const floors = { score: leastStamina(actor), maxScore: 1, maxHp: dice };
  const after = afterScoreLoss(before, floors, Math.min(0, lowerBy) * dice);
  const bonus = hpBonus(actor, HP);
  return [
    { path: STAMINA, from: before.score, to: after.score },
    { path: MAX_STAMINA, from: before.maxScore, to: after.maxScore },
    { path: HP, from: before.hp - bonus, to: after.hp - bonus },
    { path: MAX_HP, from: before.maxHp, to: after.maxHp },
  ].filter(({ from, to }) => from !== to);
}

const updateFor = (changes: readonly FieldChange[]) => Object.fromEntries(changes.map(({ path, to }) => [path, to]));

const unlogged = () => ({ ...ours({ held: true }), dcc: { abilityLogged: true } });

/** Lowers Stamina through DCC's ability log, so that it is logged. We write HP ourselves, as DCC could take it to 0. */
export async function writeStaminaLoss(actor: Actor.Implementation, changes: readonly FieldChange[]): Promise<void> {
  const lowers = (path: string) => changes.some((change) => change.path === path);
  const log = valueAt(game, "dcc.logAbilityChange");
  if (logIsOn() && typeof log === "function" && lowers(STAMINA)) {
    const maxChange = lowers(MAX_STAMINA) ? -1 : 0;
    const entry = { ability: "sta", change: -1, maxChange, type: "otherPermanent", source: localize("door.title") };
    await Reflect.apply(log, undefined, [actor, entry, { announce: false }]);
  }
  const rest = changes.filter(({ path, from }) => storedNumber(actor, path) === from);
  if (rest.length > 0) await actor.update(updateFor(rest), unlogged());
}

/** Makes an update that gives `points` back, and deletes our last line for that ability. With no line, DCC logs an edit. */
export async function updateWithoutLine(actor: Actor.Implementation, update: object, ability: string, points: number) {
  const log = logOf(actor);
  const line = log.findLastIndex((each) => each.ability === ability && each.source === localize("door.title"));
  if (line < 0 || log[line]?.change !== -points) {
    await actor.update(update, ours({ held: true }));
    return;
  }
  const later = log
    .slice(line + 1)
    .map((each) => (each.ability === ability ? { ...each, newValue: each.newValue + points } : each));
  const whole: object = { ...update, [LOG]: [...log.slice(0, line), ...later] };
  await actor.update(whole, unlogged());
}

export const writeStaminaRefund = (actor: Actor.Implementation, changes: readonly FieldChange[]) =>
  updateWithoutLine(actor, updateFor(changes), "sta", changes.some(({ path }) => path === STAMINA) ? 1 : 0);

/** With the log off, the Death Clock takes a point of Stamina and nothing else, and leaves no record. */
export function clockRescue(actor: Actor.Implementation): FieldChange[] {
  const taken = (path: string, change: number) => {
    const to = storedNumber(actor, path);
    return to === null || change === 0 ? [] : [{ path, from: to - change, to }];
  };
  if (!clockRunsFor(actor)) return [];
  if (!logIsOn()) return taken(STAMINA, -1);
  const last = logOf(actor).findLast(({ ability }) => ability === "sta");
  if (last?.type !== "bleedOut" || last.newValue !== storedNumber(actor, STAMINA)) return [];
  // DCC's rescue never takes HP below 1, so at 1 HP we cannot tell how much it took.
  const hp = (storedNumber(actor, HP) ?? 0) > 1 ? taken(HP, last.hpChange) : [];
  return [...taken(STAMINA, -1), ...taken(MAX_STAMINA, last.maxChange), ...hp, ...taken(MAX_HP, last.hpChange)];
}
