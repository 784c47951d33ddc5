import { numberAt, storedNumber } from "../../compat/documents";
import { localize, type Slots } from "../../compat/i18n";
import { DOOR_DIE, survivalOdds } from "../../rules/tact/door";
import type { SystemFields } from "../../systems/fields";
import { adapterFor } from "../../systems/unknown";

export const ROLES = ["hp", "maxHp", "score", "level"] as const;

/** A score this low is probably a modifier chosen by mistake. */
const LIKELY_A_MODIFIER = 5;

const text = (key: string, slots?: Slots) => localize(`systems.preview.${key}`, slots);

export const shortPath = (path: string) => path.replace(/^system\./, "");

/** What the GM has yet to choose, and what does not work until then. */
export const missingFrom = (fields: SystemFields) =>
  ROLES.filter((role) => role !== "level" && fields[role] === null).map((role) => localize(`systems.missing.${role}`));

/** What TACT would read from this actor with these fields, and any warnings. */
export function previewOf(actor: Actor.Implementation, fields: SystemFields) {
  const adapter = adapterFor(() => fields);
  const [hp, maxHp, score] = [storedNumber(actor, fields.hp), numberAt(actor, fields.maxHp), adapter.score(actor)];
  const slots = { name: actor.name, scoreName: adapter.scoreName() };
  const [facts, warnings]: [string[], string[]] = [[], []];

  const chosen = ROLES.flatMap((role) => fields[role] ?? []);
  for (const role of ROLES) {
    const path = fields[role];
    const value = role === "hp" ? hp : numberAt(actor, path);
    if (path !== null && value === null) warnings.push(text("absent", { ...slots, path: shortPath(path) }));
  }
  if (new Set(chosen).size < chosen.length) warnings.push(text("twice"));

  if (hp !== null) facts.push(maxHp === null ? text("hp", { ...slots, hp }) : text("hpOf", { ...slots, hp, maxHp }));
  if (hp !== null && maxHp !== null && hp > maxHp) warnings.push(text("overMaximum"));
  if (hp !== null && hp <= 0) warnings.push(text("atZero", slots));
  if (fields.level !== null) facts.push(text("level", { rounds: Math.max(1, adapter.level(actor)) }));
  if (score === null) return { facts, warnings };

  const percent = survivalOdds(score);
  facts.push(text("odds", { ...slots, score, percent }));
  for (const { path, from, to } of adapter.scoreLoss(actor, hp ?? 0)) {
    facts.push(text("loss", { path: shortPath(path), from, to }));
  }
  if (score < 1 || score > DOOR_DIE) warnings.push(text("offScale", { score }));
  else if (score <= LIKELY_A_MODIFIER) warnings.push(text("lowScore", { score }));
  if (storedNumber(actor, fields.score) === null) warnings.push(text("derived"));
  return { facts, warnings };
}
