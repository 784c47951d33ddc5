import { retargeting } from "../combat/reconcile/combatants";
import { ours, valueAt } from "../compat/documents";
import { levelInView } from "../compat/versions/movement";
import { call, until } from "./check";
import { type Character, required, marked, type Scratch } from "./scratch";

export const STAGE_ROUND = 3;

/** Not `rendered`, which is false while the tracker redraws. */
export const hasTracker = () => Boolean(valueAt(ui, "combat.element"));

/**
 * Shows the scratch scene on this client only, with an encounter in which it is `healthy`'s turn.
 * The encounter is created already started, since a change of round makes DCC expire effects on every actor.
 */
export async function showScratchEncounter({ scene, healthy: { token } }: Scratch): Promise<Combat.Stored> {
  await scene.view();
  const combatants = [{ tokenId: token.id, actorId: token.actorId, sceneId: scene.id, initiative: 10 }];
  const data = { ...marked(), scene: scene.id, active: false, round: STAGE_ROUND, turn: 0, combatants };
  const combat = required(await Combat.implementation.create(data, { keepId: true }));
  if (hasTracker()) {
    ui.combat.viewed = combat;
    await ui.combat.render();
  }
  await until(() => game.combat === combat);
  return combat;
}

/** Points the current row at another character, as a replacement does. */
export async function seat(combat: Combat.Stored, { token }: Character): Promise<void> {
  await combat.updateEmbeddedDocuments("Combatant", [retargeting(required(combat.combatant), token, false)], ours());
}

/** Gives a character a row after the current one while `act` runs. */
export async function withSecondRow<Result>(
  combat: Combat.Stored,
  { token }: Character,
  act: (row: Combatant.Implementation) => Promise<Result>,
): Promise<Result> {
  const data = { tokenId: token.id, actorId: token.actorId, sceneId: token.parent?.id ?? null, initiative: 5 };
  const row = required((await combat.createEmbeddedDocuments("Combatant", [data], ours()))[0]);
  try {
    return await act(row);
  } finally {
    await combat.combatants.get(row.id)?.delete(ours());
  }
}

/** Returns a function that restores the scene and encounter that the GM is viewing now. */
export function rememberView(): () => Promise<void> {
  const [scene, combat] = [canvas.scene, game.combat];
  const level = scene && levelInView(scene);
  return async () => {
    if (scene && canvas.scene !== scene) await call(scene, "view", level);
    if (!combat || game.combat === combat || !hasTracker()) return;
    ui.combat.viewed = combat;
    await ui.combat.render();
  };
}
