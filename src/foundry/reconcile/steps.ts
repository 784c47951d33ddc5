import { deadStatus, ours, statusesOf, tokenFrom } from "../../host/documents";
import { all } from "../../host/promises";
import { teleport } from "../../host/versions";
import { samePosition, type Step } from "../../rules/tact/steps";
import { system } from "../../systems";
import { hpBonus, shownHp } from "../../systems/hit-points";
import { secondRuleSet } from "../second-rule-set";
import { positionOf } from "../table";
import { applySeatingSteps } from "./seating";

/** `held` keeps the system's own dying off an actor whose fight is already over. `undo` tells the adapter why HP moves. */
export async function applyBodySteps(steps: readonly Step[], { held = false, undo = false } = {}): Promise<void> {
  const wounds = async () => {
    for (const step of steps) if (step.kind === "hp" || step.kind === "dead") await wound(step, { held, undo });
  };
  await all([wounds(), applySeatingSteps(steps), ...tradePlaces(steps)]);
}

async function wound(step: Step & { kind: "hp" | "dead" }, marks: object): Promise<void> {
  const taken = secondRuleSet.take?.(step);
  if (taken) {
    await taken;
    return;
  }
  const actor = tokenFrom(step.character)?.actor;
  const { hp } = system().fields;
  if (!actor) return;
  if (step.kind === "hp") {
    if (hp === null || shownHp(actor, hp) !== step.from) return;
    await actor.update({ [hp]: step.to - hpBonus(actor, hp) }, ours(marks));
  } else if (statusesOf(actor).has(deadStatus()) !== step.to) {
    await actor.toggleStatusEffect(deadStatus(), { active: step.to, overlay: true });
  }
}

/** R10. One write for each scene, so that nobody is seen to stand on anybody. */
function tradePlaces(steps: readonly Step[]): Promise<void>[] {
  const moves = steps.flatMap((step) => {
    if (step.kind !== "position") return [];
    const token = tokenFrom(step.character);
    return token && samePosition(positionOf(token), step.from) ? { token, to: step.to } : [];
  });
  const movesIn = (scene: Scene.Implementation) => moves.filter(({ token }) => token.parent === scene);
  const scenes = new Set(moves.flatMap(({ token }) => token.parent ?? []));
  return [...scenes].map((scene) => teleport(scene, movesIn(scene)));
}

export async function applyTrackerSteps(combat: Combat.Stored, steps: readonly Step[]): Promise<void> {
  const unrolled = steps.flatMap((step) =>
    step.kind === "initiative" && combat.combatants.get(step.slot)?.initiative === null ? step : [],
  );
  const given = unrolled.flatMap(({ slot, value }) =>
    typeof value === "number" ? { _id: slot, initiative: value } : [],
  );
  if (given.length > 0) await combat.updateEmbeddedDocuments("Combatant", given, ours());
  const toRoll = unrolled.flatMap(({ slot, value }) => (typeof value === "number" ? [] : slot));
  if (toRoll.length > 0) await combat.rollInitiative([...new Set(toRoll)]);

  for (const step of steps) {
    if (step.kind === "endTurn" && combat.round === step.round && combat.combatant?.id === step.slot) {
      await (secondRuleSet.take?.(step, combat) ?? combat.nextTurn());
    } else if (step.kind === "giveTurn" && combat.round === step.fromRound) {
      const turn = combat.turns.findIndex(({ id }) => id === step.slot);
      // The turn is being resumed, not begun, so nothing is to tick.
      const quietly = { ...ours(), turnEvents: false };
      if (turn >= 0) await combat.update({ round: step.round, turn }, quietly);
    }
  }
}
