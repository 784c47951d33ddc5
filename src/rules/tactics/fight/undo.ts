import * as v from "valibot";
import { counter, type Encounter, EncounterSchema, type Participant, type Rider } from "../data/encounter";
import type { Sheet } from "../data/sheet";
import { same } from "../../same";
import { currentActivation } from "./order";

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
export const ChangeSchema = v.object({
  step: counter,
  /** The turn that it was made in, which Previous Turn can reopen. */
  turn: v.optional(v.string()),
  before: Changed,
  after: Changed,
});
type Change = v.InferOutput<typeof ChangeSchema>;

const notIn = <Item>(items: readonly Item[], others: readonly Item[]) =>
  items.filter((item) => !others.some((other) => same(item, other)));

const difference = (one: Encounter, other: Encounter) => ({
  participants: notIn(one.participants, other.participants),
  rolls: notIn(one.rolls, other.rolls),
  offers: notIn(one.offers, other.offers),
});

function turnOf(encounter: Encounter): string | undefined {
  const current = currentActivation(encounter);
  return current ? [current.round, ...current.slots].join() : undefined;
}

export const changeBetween = (before: Encounter, after: Encounter): Change => ({
  step: after.step,
  turn: turnOf(after),
  before: difference(before, after),
  after: difference(after, before),
});

/** Takes out what was added, and puts back what was taken out. */
const reverted = <Item extends { id: number }>(now: Item[], before: Item[], after: Item[]) =>
  [...notIn(now, notIn(after, before)), ...notIn(notIn(before, after), now)].sort((a, b) => a.id - b.id);

function revert(
  now: Participant,
  was: Participant,
  became: Participant,
  round: number,
  sameTurn: boolean,
): Participant {
  const back = <Key extends keyof Participant>(key: Key) => (same(now[key], became[key]) ? was[key] : now[key]);
  const turn = sameTurn && { actions: back("actions"), attacks: back("attacks"), freeActions: back("freeActions") };
  const riders = reverted(now.riders, was.riders, became.riders);
  const added = notIn(became.riders, was.riders).map(({ id }) => id);
  const stillLasts = ({ ends }: Rider) => (ends.with === "round" ? ends.round >= round : ends.with !== "thisTurn");
  const removed = notIn(was.riders, became.riders).filter(stillLasts);
  const kept = now.riders.filter(({ id }) => !added.includes(id));
  return {
    ...now,
    ...turn,
    zone: back("zone"),
    spentUses: back("spentUses"),
    riders: sameTurn ? riders : reverted(kept, removed, []),
  };
}

/** A value that something else has changed since is left alone, and a turn that is over gets no action back. */
export function takeBack(encounter: Encounter, { step, turn, before, after }: Change): Encounter {
  const sameTurn = step === encounter.step || (turn !== undefined && turn === turnOf(encounter));
  return {
    ...encounter,
    participants: encounter.participants.map((now) => {
      const [was, became] = [before, after].map(({ participants }) => participants.find(({ id }) => id === now.id));
      return was && became ? revert(now, was, became, encounter.round, sameTurn) : now;
    }),
    rolls: reverted(encounter.rolls, before.rolls, after.rolls),
    offers: reverted(encounter.offers, sameTurn ? before.offers : [], after.offers),
  };
}

/** An earlier state of play, under today's set-up. Counters only rise, so that no id or step is used twice. */
export const rewindTo = (now: Encounter, earlier: Encounter): Encounter => ({
  ...earlier,
  rounds: now.rounds,
  escalates: now.escalates,
  zones: now.zones,
  lastId: now.lastId,
  step: now.step + 1,
});
