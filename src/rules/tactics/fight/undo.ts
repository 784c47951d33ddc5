import * as v from "valibot";
import { counter, type Encounter, EncounterSchema, type Participant } from "../data/encounter";
import type { Sheet } from "../data/sheet";

/** The numbers on a sheet that play can change. */
export const TallySchema = v.object({
  health: counter,
  endurance: counter,
  resources: v.array(v.object({ id: v.string(), value: counter })),
  complications: counter,
});
export type Tally = v.InferOutput<typeof TallySchema>;

export const tallyOf = ({ health, endurance, resources, complications }: Sheet): Tally => ({
  health: health.lost,
  endurance: endurance?.lost ?? 0,
  resources: resources.map(({ id, value }) => ({ id, value })),
  complications: complications.length,
});

export const withTally = (sheet: Sheet, tally: Tally): Sheet => ({
  ...sheet,
  health: { ...sheet.health, lost: tally.health },
  endurance: sheet.endurance && { ...sheet.endurance, lost: tally.endurance },
  resources: sheet.resources.map((resource) => {
    const value = tally.resources.find(({ id }) => id === resource.id)?.value ?? resource.value;
    return { ...resource, value: Math.min(value, resource.max) };
  }),
  complications: Array.from({ length: tally.complications }, (_, index) => sheet.complications[index] ?? { note: "" }),
});

const Changed = v.pick(EncounterSchema, ["participants", "rolls", "offers"]);

/** What one action changed in the encounter, kept so that it can be undone. */
export const ChangeSchema = v.object({ step: counter, before: Changed, after: Changed });
type Change = v.InferOutput<typeof ChangeSchema>;

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

const notIn = <Item>(items: readonly Item[], others: readonly Item[]) =>
  items.filter((item) => !others.some((other) => same(item, other)));

const difference = (one: Encounter, other: Encounter) => ({
  participants: notIn(one.participants, other.participants),
  rolls: notIn(one.rolls, other.rolls),
  offers: notIn(one.offers, other.offers),
});

export const changeBetween = (before: Encounter, after: Encounter): Change => ({
  step: after.step,
  before: difference(before, after),
  after: difference(after, before),
});

/** Takes out what was added, and puts back what was taken out. */
const reverted = <Item>(now: Item[], before: Item[], after: Item[]) => [
  ...notIn(now, notIn(after, before)),
  ...notIn(notIn(before, after), now),
];

function revert(now: Participant, was: Participant, became: Participant, sameTurn: boolean): Participant {
  const back = <Key extends keyof Participant>(key: Key) => (same(now[key], became[key]) ? was[key] : now[key]);
  const turn = sameTurn && { actions: back("actions"), attacks: back("attacks"), freeActions: back("freeActions") };
  const riders = reverted(now.riders, was.riders, became.riders);
  const added = notIn(became.riders, was.riders).map(({ id }) => id);
  return {
    ...now,
    ...turn,
    zone: back("zone"),
    spentUses: back("spentUses"),
    riders: sameTurn ? riders : now.riders.filter(({ id }) => !added.includes(id)),
  };
}

/** A value that something else has changed since is left alone, and a turn that is over gets no action back. */
export function takeBack(encounter: Encounter, { step, before, after }: Change): Encounter {
  const sameTurn = step === encounter.step;
  return {
    ...encounter,
    participants: encounter.participants.map((now) => {
      const [was, became] = [before, after].map(({ participants }) => participants.find(({ id }) => id === now.id));
      return was && became ? revert(now, was, became, sameTurn) : now;
    }),
    rolls: reverted(encounter.rolls, before.rolls, after.rolls),
    offers: reverted(encounter.offers, sameTurn ? before.offers : [], after.offers),
  };
}
