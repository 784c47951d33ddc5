import { same } from "../same";
import type { ActorState } from "./snapshot";
import { sameMemory, samePosition, type Step } from "./steps";

function seatingSteps(character: string, was: ActorState, now: ActorState): Step[] {
  const steps: Step[] = [];
  if (was.memory && now.memory && !sameMemory(was.memory, now.memory)) {
    steps.push({ kind: "memory", character, from: was.memory, to: now.memory });
  }
  if (was.ownership === now.ownership) return steps;
  for (const user of Object.keys({ ...was.ownership, ...now.ownership })) {
    const [from, to] = [was.ownership?.[user] ?? null, now.ownership?.[user] ?? null];
    if (from !== to) steps.push({ kind: "ownership", character, user, from, to });
  }
  return steps;
}

/** The steps that turn the `before` actors into the `after` actors. */
export function stepsBetween(before: ReadonlyMap<string, ActorState>, after: ReadonlyMap<string, ActorState>): Step[] {
  const steps: Step[] = [];
  for (const [character, now] of after) {
    const was = before.get(character) ?? now;
    // Change the dead status before HP. If the system saw a dead actor gain HP, it would announce a resurrection.
    if (was.dead !== now.dead) steps.push({ kind: "dead", character, to: now.dead });
    if (was.hp !== null && now.hp !== null && was.hp !== now.hp) {
      steps.push({ kind: "hp", character, from: was.hp, to: now.hp });
    }
    if (!samePosition(was.position, now.position)) {
      steps.push({ kind: "position", character, from: was.position, to: now.position });
    }
    if (!same(was.role, now.role))
      steps.push({ kind: "role", character, from: was.role ?? null, to: now.role ?? null });
    if (was.partner !== now.partner) {
      steps.push({ kind: "partner", character, from: was.partner ?? null, to: now.partner ?? null });
    }
    if (was.luck && now.luck && was.luck.points !== now.luck.points) {
      steps.push({ kind: "luck", character, from: was.luck.points, to: now.luck.points });
    }
    steps.push(...seatingSteps(character, was, now));
  }
  return steps;
}
