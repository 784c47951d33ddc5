import { valueAt } from "../compat/documents";
import { levelInView } from "../compat/versions";
import { call, until } from "./check";
import { made, marked, type Scratch } from "./scratch";

export const STAGE_ROUND = 3;

export const hasTracker = () => valueAt(ui, "combat.rendered") === true;

/**
 * Shows the scratch scene on this client alone, with an encounter in which it is `hale`'s turn.
 * It is made in mid-fight, since a change of round would have DCC sweep every actor's effects.
 */
export async function setStage({ scene, hale: { token } }: Scratch): Promise<Combat.Stored> {
  await scene.view();
  const combatants = [{ tokenId: token.id, actorId: token.actorId, sceneId: scene.id, initiative: 10 }];
  const data = { ...marked(), scene: scene.id, active: false, round: STAGE_ROUND, turn: 0, combatants };
  const combat = made(await Combat.implementation.create(data, { keepId: true }));
  if (hasTracker()) {
    ui.combat.viewed = combat;
    await ui.combat.render();
  }
  await until(() => game.combat === combat);
  return combat;
}

/** Gives the way back to what the GM is looking at now. */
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
