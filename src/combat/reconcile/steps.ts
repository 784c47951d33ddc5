import { deadStatus, ours, statusesOf, tokenFrom, withoutTurnEvents } from "../../compat/documents";
import { all } from "../../compat/promises";
import { teleport } from "../../compat/versions/movement";
import { movedActorOf } from "../../referee/token-moves";
import { same } from "../../rules/same";
import { samePosition, type Step } from "../../rules/tact/steps";
import { partnerOf, savePartner } from "../../storage/actor";
import { roleOf, saveRoles } from "../../storage/foes";
import { system } from "../../systems";
import { shownHp } from "../../systems/hit-points";
import { actorFrom, actorOf } from "../actors";
import { findToken } from "../lookup";
import { secondRuleSet } from "../second-rule-set";
import { positionOf } from "../snapshot";
import { whileMoving } from "../turn-moves";
import { changeHpBy, type HpMarks } from "../write-hp";
import { changeFleetingLuck, changeLuck } from "./luck";
import { applySeatingSteps } from "./seating";

interface How extends HpMarks {
  /** This client has just decided these steps, so none of them has been taken. */
  fresh?: boolean;
}

type Wound = Step & { kind: "hp" | "dead" | "luck" };

/** The actor that the decision was about. Its token may since have been deleted, moved or given another actor. */
const actorFor = ({ character }: Wound) =>
  actorOf({ character, actor: findToken(character)?.character.actor }) ??
  actorFrom(character) ??
  movedActorOf(character);

export async function applyActorSteps(steps: readonly Step[], how: How = {}): Promise<void> {
  const wounds = steps.filter((step) => step.kind === "hp" || step.kind === "dead" || step.kind === "luck");
  const uuidOf = (step: Wound) => actorFor(step)?.uuid;
  // Each actor's steps go in order, and all actors at once.
  const perActor = [...new Set(wounds.map(uuidOf))].map(async (actor) => {
    for (const step of wounds) if (uuidOf(step) === actor) await wound(step, how);
  });
  await all([
    ...perActor,
    applySeatingSteps(steps),
    ...tradePlaces(steps),
    changeRoles(steps),
    ...changePartners(steps),
    changeFleetingLuck(steps, how.fresh ?? false),
  ]);
}

async function wound(step: Wound, { fresh = false, ...marks }: How): Promise<void> {
  const taken = secondRuleSet()?.applyStep(step);
  if (taken) {
    await taken;
    return;
  }
  const actor = actorFor(step);
  if (!actor) return;
  if (step.kind === "luck") await changeLuck(actor, step, fresh);
  else if (step.kind === "hp") {
    if (fresh || shownHp(actor, system().fields.hp) === step.from) await changeHpBy(actor, step, marks);
  } else if (statusesOf(actor).has(deadStatus()) !== step.to) {
    await actor.toggleStatusEffect(deadStatus(), { active: step.to, overlay: true });
  }
}

function changeRoles(steps: readonly Step[]): Promise<void> {
  const changes = steps.flatMap((step) => {
    const token = step.kind === "role" && tokenFrom(step.character);
    return token && same(roleOf(token) ?? null, step.from) ? { token, role: step.to } : [];
  });
  return saveRoles(changes);
}

function changePartners(steps: readonly Step[]): Promise<void>[] {
  return steps.flatMap((step) => {
    const actor = step.kind === "partner" && tokenFrom(step.character)?.actor;
    return actor && (partnerOf(actor) ?? null) === step.from ? savePartner(actor, step.to) : [];
  });
}

/** R10. One write for each scene, so that two tokens that swap places never overlap. */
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
      await (secondRuleSet()?.applyStep(step, combat) ?? whileMoving(combat, () => combat.nextTurn()));
    } else if (step.kind === "giveTurn" && combat.round === step.fromRound) {
      const turn = combat.turns.findIndex(({ id }) => id === step.slot);
      // The turn is resumed, not begun, so no turn event may fire.
      if (turn >= 0) await combat.update({ round: step.round, turn }, withoutTurnEvents());
    }
  }
}
