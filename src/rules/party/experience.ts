import { isPlayerSeat } from "../tact/standing";
import type { CommandOf, PartyRefusal } from "./commands";
import type { PastFight, Sheet, Working, World } from "./world";

/** R35: everyone who was on a roster and is alive, whether they fought, waited or tapped out. */
export function earnersIn({ sheets }: World, { entries, trimmed }: PastFight): string[] {
  const seated = trimmed ? [] : entries.flatMap(({ actor, seat }) => (isPlayerSeat(seat) ? actor : []));
  return [...new Set(seated)].filter((actor) => sheets.get(actor)?.experience && !sheets.get(actor)?.death);
}

export const reachesNextLevel = ({ experience }: Sheet, gain = 0) =>
  experience !== null && experience.value + gain >= (experience.next ?? Infinity);

function add({ world, writes }: Working, actors: readonly string[], amount: number): void {
  for (const actor of amount === 0 ? [] : actors) {
    const path = world.sheets.get(actor)?.experience?.path;
    if (path) writes.push({ kind: "add", actor, amounts: [{ path, by: amount }] });
  }
}

export function award(work: Working, { aftermath, amount }: CommandOf<"award">): PartyRefusal | undefined {
  const { party, world } = work;
  const fight = world.aftermaths.find(({ id }) => id === aftermath);
  if (!fight) return "noAftermath";
  if (party.awards.some((each) => each.aftermath === aftermath)) return "alreadyAwarded";
  const actors = earnersIn(world, fight);
  if (actors.length === 0) return "nobodyEarns";
  const kept = party.awards.filter((each) => world.aftermaths.some(({ id }) => id === each.aftermath));
  party.awards = [...kept, { aftermath, amount, actors }];
  add(work, actors, amount);
  const levelled = actors.filter((actor) => {
    const sheet = world.sheets.get(actor);
    return sheet && reachesNextLevel(sheet, amount) && !reachesNextLevel(sheet);
  });
  work.writes.push({ kind: "announceAward", aftermath, amount, actors, levelled });
  return undefined;
}

/** Takes it from those who were given it, even if they have died since. */
export function takeBackAward(work: Working, { aftermath }: CommandOf<"takeBackAward">): PartyRefusal | undefined {
  const given = work.party.awards.find((each) => each.aftermath === aftermath);
  if (!given) return "notAwarded";
  work.party.awards = work.party.awards.filter((each) => each !== given);
  add(work, given.actors, -given.amount);
  work.writes.push({ kind: "announceAward", aftermath, amount: 0, actors: [], levelled: [] });
  return undefined;
}
