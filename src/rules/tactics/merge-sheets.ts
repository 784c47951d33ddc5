import { MAX_LOST, type Sheet } from "./data/sheet";
import { hasResource, usersOf } from "./references";
import { same } from "./same";

/** Field by field: `theirs` where `own` has left `base` alone. */
export function mergeFields<Item extends object>(base: Item, own: Item, theirs: Item): Item {
  const result = { ...own };
  for (const key in own) if (same(own[key], base[key])) result[key] = theirs[key];
  return result;
}

function mergeById<Item extends { id: string }>(
  [base, own, theirs]: readonly [Item[], Item[], Item[]],
  mergeOne = (was: Item, mine: Item, other: Item) => (same(was, mine) ? other : mine),
): Item[] {
  if (same(base, own)) return theirs;
  const find = (items: Item[], { id }: Item) => items.find((item) => item.id === id);
  const kept = own.flatMap((item) => {
    const [was, other] = [find(base, item), find(theirs, item)];
    if (!was) return [item];
    if (other) return [mergeOne(was, item, other)];
    return same(was, item) ? [] : [item];
  });
  return [...kept, ...theirs.filter((item) => !find(base, item) && !find(own, item))];
}

/** A new maximum neither Defeats nor revives. Losses past the old one are scaled, since a Tier may multiply it. */
function lostUnder(max: number, was: Sheet["health"]): number {
  const lost = was.lost < was.max ? Math.min(was.lost, max - 1) : Math.floor((was.lost * max) / was.max);
  return Math.min(lost, MAX_LOST);
}

/**
 * Joins two sets of changes to `base`. Where both changed one thing, `own` stands.
 * Wounds are taken from `wounded`, since no edit changes them.
 */
export function mergeSheets(base: Sheet, own: Sheet, theirs: Sheet, wounded: Sheet): Sheet {
  const [was, mine, other] = [unhurt(base), unhurt(own), unhurt(theirs)];
  const sheet = mergeFields(was, mine, other);
  const health = mergeFields(was.health, mine.health, other.health);
  sheet.health = { ...health, lost: lostUnder(health.max, wounded.health) };
  sheet.endurance &&= { ...sheet.endurance, lost: wounded.endurance?.lost ?? 0 };
  sheet.powers = mergeById([base.powers, own.powers, theirs.powers]);
  sheet.traits = mergeById([base.traits, own.traits, theirs.traits]);
  sheet.refills = mergeById([base.refills, own.refills, theirs.refills]);
  // Spending a resource is no reason to keep it once it is deleted, but needing it is.
  const isDeleted = ({ id }: { id: string }) =>
    hasResource(base, id) && !(hasResource(own, id) && hasResource(theirs, id));
  const resources = mergeById([base.resources, own.resources, theirs.resources], mergeFields);
  const needed = base.resources.filter((each) => isDeleted(each) && usersOf(sheet, each.id).length > 0);
  const lastSeen = (resource: (typeof needed)[number]) =>
    [...own.resources, ...theirs.resources].find(({ id }) => id === resource.id) ?? resource;
  sheet.resources = [...resources.filter((each) => !isDeleted(each)), ...needed.map(lastSeen)].map((each) => ({
    ...each,
    value: Math.min(each.value, each.max),
  }));
  return sheet;
}

export const unhurt = (sheet: Sheet): Sheet => ({
  ...sheet,
  health: { ...sheet.health, lost: 0 },
  endurance: sheet.endurance && { ...sheet.endurance, lost: 0 },
});

/** A token's sheet without what play has done to it. Its actor's sheet says how much of each resource it starts with. */
export const asPlaced = (sheet: Sheet, base: Sheet | null): Sheet => ({
  ...unhurt(sheet),
  resources: sheet.resources.map((resource) => {
    const start = base?.resources.find(({ id, max }) => id === resource.id && max === resource.max);
    return { ...resource, value: start?.value ?? resource.value };
  }),
});
