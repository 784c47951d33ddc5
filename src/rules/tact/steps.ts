import * as v from "valibot";
import { Count, Finite, Id } from "./limits";
import type { Body } from "./table";

const Position = v.object({ scene: Id, x: Finite, y: Finite, elevation: Finite });

/** A one-off change to the world. Each names what it assumes, so that doing it late or twice is harmless. */
export const Step = v.variant("kind", [
  v.object({ kind: v.literal("hp"), character: Id, from: Finite, to: Finite }),
  v.object({ kind: v.literal("dead"), character: Id, to: v.boolean() }),
  v.object({ kind: v.literal("position"), character: Id, from: Position, to: Position }),
  v.object({ kind: v.literal("initiative"), slot: Id }),
  v.object({ kind: v.literal("endTurn"), slot: Id, round: Count }),
  v.object({ kind: v.literal("giveTurn"), slot: Id, round: Count, fromRound: Count }),
]);

export type Step = v.InferOutput<typeof Step>;
export type Position = v.InferOutput<typeof Position>;

export const NOWHERE: Position = { scene: "none", x: 0, y: 0, elevation: 0 };

export const samePosition = (a: Position, b: Position) =>
  a.scene === b.scene && a.x === b.x && a.y === b.y && a.elevation === b.elevation;

/** The steps that take the world's bodies to what the rules made of them. */
export function stepsBetween(before: ReadonlyMap<string, Body>, after: ReadonlyMap<string, Body>): Step[] {
  const steps: Step[] = [];
  for (const [character, now] of after) {
    const was = before.get(character) ?? now;
    // The status goes first: a system that sees HP given to the dead announces a resurrection.
    if (was.dead !== now.dead) steps.push({ kind: "dead", character, to: now.dead });
    if (was.hp !== null && now.hp !== null && was.hp !== now.hp) {
      steps.push({ kind: "hp", character, from: was.hp, to: now.hp });
    }
    if (!samePosition(was.position, now.position)) {
      steps.push({ kind: "position", character, from: was.position, to: now.position });
    }
  }
  return steps;
}
