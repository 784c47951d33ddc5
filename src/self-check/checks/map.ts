import { positionOf } from "../../combat/snapshot";
import { valueAt } from "../../compat/documents";
import { teleport } from "../../compat/versions/movement";
import { allOf, type Check, until } from "../check";
import { type Character, required } from "../scratch";
import { seat } from "../stage";

export const retarget: Check = async ({ healthy, copy }, combat) => {
  if (!combat) return { skipped: "fightRunning" };
  const id = combat.combatant?.id;
  const group = required((await combat.createEmbeddedDocuments("CombatantGroup", [{ initiative: 10 }]))[0]);
  await combat.combatant?.update({ name: combat.id, img: "icons/svg/skull.svg", group: group.id });
  await seat(combat, copy);
  await until(() => combat.combatant?.token === copy.token);
  const row = required(combat.combatant);
  const outcome = allOf({
    keepsTurn: row.id === id,
    keepsInitiative: row.initiative === 10,
    token: row.token === copy.token,
    actor: row.actor?.uuid === copy.actor.uuid,
    name: row.name === copy.token.name,
    img: row.img !== "icons/svg/skull.svg",
    group: !row._source.group,
  });
  await seat(combat, healthy);
  return outcome;
};

function marks({ token }: Character): boolean {
  const marked = valueAt(canvas, "tokens.turnMarkers");
  return marked instanceof Set && marked.has(token.object);
}

export const turnMarker: Check = async ({ healthy, fallen }, combat) => {
  if (!combat) return { skipped: "fightRunning" };
  if (!healthy.token.object) return { skipped: "noMap" };
  healthy.token.object.renderFlags.set({ refreshTurnMarker: true });
  if (!(await until(() => marks(healthy)))) return { skipped: "noMarker" };
  await seat(combat, fallen);
  await until(() => marks(fallen) && !marks(healthy));
  const outcome = allOf({ reachesNewcomer: marks(fallen), leavesLeaver: !marks(healthy) });
  await seat(combat, healthy);
  return outcome;
};

/** Foundry tests walls only on the scene in view. */
export const wall: Check = async ({ scene, healthy: { token: west }, fallen: { token: east } }, combat) => {
  if (!combat) return { skipped: "fightRunning" };
  if (!west.object) return { skipped: "noMap" };
  const [here, there] = [positionOf(west), positionOf(east)];
  // Test two steps that start across the wall from the token, as the search for a free space does.
  const step = { origin: { x: 550, y: 150 }, type: "move", mode: "any" } as const;
  const blocked = [450, 650].map((x) => Boolean(west.object?.checkCollision({ x, y: 150 }, step)));
  await teleport(scene, [
    { token: west, to: there },
    { token: east, to: here },
  ]);
  const recorded = west.movementHistory.length + east.movementHistory.length;
  return {
    seen: { x: [positionOf(west).x, positionOf(east).x], recorded, blocked },
    expected: { x: [there.x, here.x], recorded: 0, blocked: [true, false] },
  };
};

export const badge: Check = async ({ healthy: { token } }, combat) => {
  if (!combat) return { skipped: "fightRunning" };
  if (!token.object) return { skipped: "noMap" };
  const texture = await foundry.canvas.loadTexture("modules/tact/assets/markers/door.svg");
  if (!(texture instanceof PIXI.Texture)) return allOf({ loads: false });
  const sprite = token.object.addChild(new PIXI.Sprite(texture));
  let refreshed = false;
  const hook = Hooks.on("refreshToken", ({ id }) => void (refreshed ||= id === token.id));
  token.object.renderFlags.set({ refreshState: true });
  const hookIsCalled = await until(() => refreshed);
  Hooks.off("refreshToken", hook);
  const stays = !sprite.destroyed && token.object.children.includes(sprite);
  sprite.destroy();
  return allOf({ loads: true, hookIsCalled, stays });
};
