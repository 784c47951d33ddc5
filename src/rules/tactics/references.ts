import { type Effect, effectsOf, type Power } from "./data/power";
import type { Sheet } from "./data/sheet";
import type { Status } from "./data/status";
import { RANGES } from "./data/words";
import { idFor } from "./ids";

const ALWAYS_THERE = ["health", "uses"];

const restoresOwn = (power: Power, effect: Effect): effect is Effect & { type: "restore" } =>
  effect.type === "restore" && (effect.on === "self" || power.targets === "self");

/** What a power needs on its user's sheet: its cost, and what it restores to its user. */
export const needsOf = (power: Power): string[] =>
  [
    ...(power.cost ? [power.cost.resource] : []),
    ...effectsOf(power).flatMap((effect) => (restoresOwn(power, effect) ? effect.restores : [])),
  ].filter((id) => !ALWAYS_THERE.includes(id));

/** The names of the refills and powers that need a resource, or "endurance". */
export const usersOf = ({ refills, powers }: Pick<Sheet, "refills" | "powers">, id: string) => [
  ...refills.flatMap(({ name, spends, restores }) => (spends === id || restores === id ? name : [])),
  ...powers.flatMap((power) => (needsOf(power).includes(id) ? power.name : [])),
];

export const hasResource = ({ resources, endurance }: Sheet, id: string) =>
  id === "endurance" ? endurance !== null : resources.some((resource) => resource.id === id);

export const missingFor = (sheet: Sheet, power: Power) =>
  [...new Set(needsOf(power))].filter((id) => !hasResource(sheet, id));

function withResourceIds(power: Power, idOf: (id: string) => string): Power {
  const lines = power.lines.map((line) => ({
    ...line,
    effects: line.effects.map((effect) =>
      restoresOwn(power, effect) ? { ...effect, restores: idOf(effect.restores) } : effect,
    ),
  }));
  return { ...power, cost: power.cost && { ...power.cost, resource: idOf(power.cost.resource) }, lines };
}

/** Refers to the power's resources by their current names, since a renamed resource keeps its old id. */
export const forLibrary = (power: Power, { resources }: Sheet) =>
  withResourceIds(power, (id) => {
    const named = idFor(resources.find((resource) => resource.id === id)?.name ?? id);
    return [...ALWAYS_THERE, "endurance"].includes(named) ? id : named;
  });

/** Points a library power at a sheet's resources of those names. */
export const forSheet = (power: Power, { resources }: Sheet) =>
  withResourceIds(power, (id) => {
    if ([...ALWAYS_THERE, "endurance"].includes(id)) return id;
    return resources.find(({ name }) => idFor(name) === id)?.id ?? id;
  });

function harmTypesInStatus(status: Status): string[] {
  const named = "only" in status ? status.only : "to" in status && status.type !== "immune" ? status.to : null;
  return named === null || RANGES.some((range) => range === named) ? [] : [named];
}

export const harmTypesInStatuses = (statuses: readonly Status[]) => statuses.flatMap(harmTypesInStatus);

export const harmTypesInPower = (power: Power): string[] => [
  ...(power.harmType === null ? [] : [power.harmType]),
  ...effectsOf(power).flatMap((effect) => (effect.type === "status" ? harmTypesInStatus(effect.status) : [])),
];

export const harmTypesInSheet = ({ powers, traits, whileStaggered }: Sheet): string[] => [
  ...powers.flatMap(harmTypesInPower),
  ...harmTypesInStatuses(
    traits.flatMap(({ statuses, onHarm }) => [...statuses, ...onHarm.map(({ status }) => status)]),
  ),
  ...harmTypesInStatuses(whileStaggered),
];
