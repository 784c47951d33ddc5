import { numberAt, ours, storedNumber, valueAt } from "../../host/documents";
import { settingOf } from "../../host/versions";
import { say } from "../../host/words";
import { afterScoreLoss } from "../../rules/tact/score-loss";
import type { FieldChange } from "../adapter";
import { HP, LEVEL, MAX_HP, MAX_STAMINA, STAMINA } from "./fields";

const logIsOn = () => settingOf("dcc", "enableAbilityScoreLog") === true;

const modifierFor = (score: number) => numberAt(CONFIG, `DCC.abilityModifiers.${score}`) ?? 0;

/** 0 in DCC 0.70, and 1 in 0.66. */
const leastStamina = (actor: Actor.Implementation) =>
  numberAt(actor.system, "schema.fields.abilities.fields.sta.fields.value.min") ?? 0;

export function staminaLoss(actor: Actor.Implementation, hp: number): FieldChange[] {
  const stored = (path: string) => storedNumber(actor, path) ?? 0;
  const dice = Math.max(1, stored(LEVEL));
  const before = { score: stored(STAMINA), maxScore: stored(MAX_STAMINA), hp, maxHp: stored(MAX_HP) };
  // DCC moves HP with the modifier only in worlds that keep the ability log.
  const lowerBy = logIsOn() && before.score > 0 ? modifierFor(before.score - 1) - modifierFor(before.score) : 0;
  const floors = { score: leastStamina(actor), maxScore: 1, maxHp: dice };
  const after = afterScoreLoss(before, floors, Math.min(0, lowerBy) * dice);
  return [
    { path: STAMINA, from: before.score, to: after.score },
    { path: MAX_STAMINA, from: before.maxScore, to: after.maxScore },
    { path: HP, from: before.hp, to: after.hp },
    { path: MAX_HP, from: before.maxHp, to: after.maxHp },
  ].filter(({ from, to }) => from !== to);
}

/** The log's own call takes the score, so that it shows there. It could take HP to 0, so the rest is ours to write. */
export async function writeStaminaLoss(actor: Actor.Implementation, changes: readonly FieldChange[]): Promise<void> {
  const lowers = (path: string) => changes.some((change) => change.path === path);
  const log = valueAt(game, "dcc.logAbilityChange");
  if (logIsOn() && typeof log === "function" && lowers(STAMINA)) {
    const maxChange = lowers(MAX_STAMINA) ? -1 : 0;
    const entry = { ability: "sta", change: -1, maxChange, type: "otherPermanent", source: say("door.title") };
    await Reflect.apply(log, undefined, [actor, entry, { announce: false }]);
  }
  const rest = changes.filter(({ path, from }) => storedNumber(actor, path) === from);
  const options = { ...ours(), dcc: { abilityLogged: true } };
  if (rest.length > 0) await actor.update(Object.fromEntries(rest.map(({ path, to }) => [path, to])), options);
}
