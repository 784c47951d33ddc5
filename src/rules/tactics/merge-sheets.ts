import { MAX_LOST, type Sheet } from "./data/sheet";
import { hasResource, usersOf } from "./references";
import { same } from "../same";

/** A three-way merge: each field comes from `own` if that differs from `base`, and otherwise from `theirs`. */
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

/**
 * The Health lost under a new maximum, which never Defeats or revives.
 * A loss over the old maximum (from Tier) is scaled.
 */
function lostUnder(max: number, was: Sheet["health"]): number {
  const lost = was.lost < was.max ? Math.min(was.lost, max - 1) : Math.floor((was.lost * max) / was.max);
  return Math.min(lost, MAX_LOST);
}

/**
 * A three-way merge of sheets.
 * If both changed the same thing, `own` wins. Wounds come from `wounded`, since edits never change them.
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
  // A deleted resource is kept only if something still needs it, and not because some was spent.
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

/** A token's sheet without its wounds. Its resources are reset to the amounts on the actor's sheet, `base`. */
export const asPlaced = (sheet: Sheet, base: Sheet | null): Sheet => ({
  ...unhurt(sheet),
  resources: sheet.resources.map((resource) => {
    const start = base?.resources.find(({ id, max }) => id === resource.id && max === resource.max);
    return { ...resource, value: start?.value ?? resource.value };
  }),
});
