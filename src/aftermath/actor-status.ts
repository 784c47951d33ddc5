import { deadStatus, statusesOf, storedNumber, tokenFrom } from "../compat/documents";
import type { Entry } from "../rules/tact/entries";
import { type ActorStatus, withRescueRecorded } from "../rules/tact/actor-status";
import { system } from "../systems";
import { shownHp } from "../systems/hit-points";
import { actorOf } from "../combat/actors";
import { secondRuleSet } from "../combat/second-rule-set";
import { endings, isUnfinished } from "../storage/endings";
import { actorStateFrom, readSnapshot } from "../combat/snapshot";

/** The HP that the fight used: the sheet's, or Tactics' Health for a character with a Tactics sheet. */
function hitPointsOf({ character }: Entry, actor: Actor.Implementation): Pick<ActorStatus, "hp" | "maxHp" | "paths"> {
  const { fields } = system();
  const hp = shownHp(actor, fields.hp);
  const own = { ...actorStateFrom(actor, tokenFrom(character)), hp };
  const tactics = tokenFrom(character)?.actor === actor ? secondRuleSet() : undefined;
  const amended = tactics?.amend({ ...readSnapshot(null), actorStates: new Map([[character, own]]) }, null);
  const actorState = amended?.actorStates.get(character) ?? own;
  return {
    // 0 of 0 HP means that nobody filled in the sheet, so HP is unknown.
    hp: actorState.hp === 0 && actorState.maxHp === 0 ? null : actorState.hp,
    maxHp: actorState.maxHp,
    paths: { hp: actorState.hp === hp ? fields.hp : null, maxHp: fields.maxHp },
  };
}

export function actorStatusOf(entry: Entry): ActorStatus | undefined {
  const actor = actorOf(entry);
  if (!actor) return undefined;
  const adapter = system();
  const hitPoints = hitPointsOf(entry, actor);
  // Maximum HP has a floor, so the system may have taken less than its log says.
  const systemRescue = (adapter.systemRescue?.(actor) ?? [])
    .map((change) =>
      change.path === adapter.fields.maxHp
        ? { ...change, from: Math.min(change.from, entry.maxHp ?? Infinity) }
        : change,
    )
    .filter(({ from, to }) => from > to);
  return {
    ...hitPoints,
    dead: statusesOf(actor).has(deadStatus()),
    bleeding: adapter.isBleeding?.(actor) ?? (hitPoints.hp ?? 0) <= 0,
    rescueCost: adapter.rescueCostsScore ? adapter.scoreLoss(actor, 1) : null,
    systemRescue,
    stored: (field) => storedNumber(actor, field),
  };
}

export const actorStatusesOf = (entries: readonly Entry[]) =>
  new Map(
    entries.flatMap((entry) => {
      const actorStatus = actorStatusOf(entry);
      return actorStatus ? [[entry.character, actorStatus] as const] : [];
    }),
  );

/** Earlier Aftermaths with their rescues recorded. Save them with the new one, before it starts any new bleeding. */
export const withRescuesRecorded = () =>
  endings()
    .aftermaths.filter((aftermath) => !isUnfinished(aftermath))
    .map((aftermath) => ({
      ...aftermath,
      entries: aftermath.entries.map((entry) =>
        entry.bleeding ? withRescueRecorded(entry, actorStatusOf(entry)) : entry,
      ),
    }));
