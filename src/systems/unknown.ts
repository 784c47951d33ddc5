import { numberAt, storedNumber } from "../compat/documents";
import { localize } from "../compat/i18n";
import { changesOf } from "../compat/versions";
import type { FieldChange, SystemAdapter } from "./adapter";
import { effectsWith, removeBleeding, showBleeding } from "./bleeding";
import type { SystemFields } from "./fields";
import { catchTokenBar } from "./token-bar";

/** Foundry's own ids for the conditions of R11. */
export const CORE_INCAPACITATING = ["unconscious", "sleep", "paralysis", "petrified"];

const CORE_BENEFICIAL = new Set(["bless", "regen", "fly", "hover", "invisible", "upgrade"]);

function kindOf({ type }: Actor.Implementation) {
  if (/^(group|party|vehicle)$/i.test(type)) return "group";
  return /^(character|pc|player|hero)$/i.test(type) ? "pc" : "npc";
}

const isMaximum = (key: string, { hp, maxHp }: SystemFields) =>
  key === maxHp || (hp !== null && key.startsWith(hp.replace(/[^.]+$/, "")) && /max/i.test(key));

/** R23: one point off each of these, where it is stored. None goes below 1. */
export function pointLost(actor: Actor.Implementation, paths: readonly string[]): FieldChange[] {
  return paths.flatMap((path) => {
    const from = storedNumber(actor, path);
    return from !== null && from > 1 ? { path, from, to: from - 1 } : [];
  });
}

/** If the score has a `max` beside its `value`, that loses a point too. */
function scoreLoss(actor: Actor.Implementation, score: string | null): FieldChange[] {
  if (score === null || storedNumber(actor, score) === null) return [];
  return pointLost(actor, [...new Set([score, score.replace(/\.value$/, ".max")])]);
}

/**
 * An adapter built only from field paths, which the GM can change at any time. With no HP path, slots, Switch-Out and
 * Tap-Out still work, and only the dead status kills.
 */
export const adapterFor = (fields: () => SystemFields): SystemAdapter => ({
  get fields() {
    return fields();
  },
  incapacitating: [...CORE_INCAPACITATING, "sleeping", "paralyzed"],
  scoreName: () => game.i18n.localize(fields().scoreName) || localize("score.constitution"),
  score: (actor) => numberAt(actor, fields().score),
  level: (actor) => Math.max(0, Math.floor(numberAt(actor, fields().level) ?? 1)),
  kind: kindOf,
  isBeneficial: ({ statuses }) => statuses.size > 0 && [...statuses].every((status) => CORE_BENEFICIAL.has(status)),
  // We cannot tell whether this system caps HP at its maximum, so assume that it does.
  movesHpCap: (effect) => changesOf(effect).some(({ key }) => isMaximum(key, fields())),
  scoreLoss: (actor) => scoreLoss(actor, fields().score),
  startBleeding: (actor) => showBleeding(actor, "bleeding"),
  isBleeding: (actor) => effectsWith(actor, "bleeding").length > 0,
  stopBleeding: (actor) => removeBleeding(actor, "bleeding"),
  listen: (handlers) => catchTokenBar(handlers, () => fields().hp),
});
