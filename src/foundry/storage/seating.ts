import * as v from "valibot";
import { Id } from "../../rules/tact/limits";
import { dataOf, FORMAT, mustRead, read, versioned } from "./reading";

const Memory = v.object({
  actor: Id,
  seat: v.nullable(Id),
  /** Their place on their roster. */
  rank: v.nullable(v.number()),
  door: v.nullable(v.boolean()),
  /** Who was made an owner for the length of a loan, and the ownership that they had before. */
  loan: v.optional(v.nullable(v.object({ to: Id, level: v.number() }))),
});

const Seating = versioned({ actors: v.array(Memory) });

export type Memory = v.InferOutput<typeof Memory>;

const readSeating = () => read(Seating, game.settings.get("tact", "seating"));

/** What is remembered between fights (R1), by actor UUID, so that it follows a character from scene to scene. */
export const memories = () => new Map(dataOf(readSeating())?.actors.map((memory) => [memory.actor, memory]));

export async function rememberSeating(changes: readonly (Pick<Memory, "actor"> & Partial<Memory>)[]): Promise<void> {
  const stored = mustRead(readSeating())?.actors ?? [];
  const known = new Map(stored.map((memory) => [memory.actor, memory]));
  for (const change of changes) {
    known.set(change.actor, { seat: null, rank: null, door: null, ...known.get(change.actor), ...change });
  }
  const actors = [...known.values()].filter(({ actor }) => fromUuidSync(actor));
  if (JSON.stringify(actors) === JSON.stringify(stored)) return;
  await game.settings.set("tact", "seating", { format: FORMAT, actors });
}
