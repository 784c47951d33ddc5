import * as v from "valibot";
import { Id } from "../rules/tact/limits";
import { NO_MEMORY } from "../rules/tact/remembering";
import { Memory as ActorMemory } from "../rules/tact/steps";
import { dataOf, FORMAT, readOrThrow, read, versioned } from "./reading";
import { same } from "../rules/same";

// The part of the party that a fight reads. The rest is passed over and kept; `party.ts` has the whole schema.
const Memory = v.looseObject({
  actor: Id,
  ...ActorMemory.entries,
  cover: v.optional(v.looseObject({ from: Id, to: Id })),
});

const Seating = v.looseObject(versioned({ actors: v.array(Memory) }).entries);

export type Memory = v.InferOutput<typeof Memory>;

export type Memories = ReadonlyMap<string, Memory>;

const readSeating = () => read(Seating, game.settings.get("tact", "seating"));

/** What is remembered between fights (R1), by actor UUID, so that it follows a character from scene to scene. */
export const memories = () => new Map(dataOf(readSeating())?.actors.map((memory) => [memory.actor, memory]));

export async function rememberSeating(changes: readonly (Pick<Memory, "actor"> & Partial<Memory>)[]): Promise<void> {
  const party = readOrThrow(readSeating());
  const stored = party?.actors ?? [];
  const known = new Map(stored.map((memory) => [memory.actor, memory]));
  for (const change of changes) {
    known.set(change.actor, { ...NO_MEMORY, ...known.get(change.actor), ...change });
  }
  // A deleted member of the party stays, as a gap on the board.
  const actors = [...known.values()].filter((memory) => memory.known ?? fromUuidSync(memory.actor));
  if (same(actors, stored)) return;
  await game.settings.set("tact", "seating", { ...party, format: FORMAT, actors });
}
