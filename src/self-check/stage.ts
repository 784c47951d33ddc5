import { valueAt } from "../compat/documents";
import { levelInView } from "../compat/versions";
import { call, until } from "./check";
import { required, marked, type Scratch } from "./scratch";

export const STAGE_ROUND = 3;

export const hasTracker = () => valueAt(ui, "combat.rendered") === true;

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
