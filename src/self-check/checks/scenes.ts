import { positionOf } from "../../combat/snapshot";
import { tokenUuidOf, valueAt } from "../../compat/documents";
import { forgetMovement, teleport } from "../../compat/versions/movement";
import { allOf, call, type Check, until, watchingMethod } from "../check";
import { makeScene, required } from "../scratch";
import { withSecondRow } from "../stage";

async function addRegion(scene: Scene.Implementation) {
  const shapes = [{ type: "rectangle", x: 100, y: 100, width: 300, height: 200 } as const];
  const { id } = required((await scene.createEmbeddedDocuments("Region", [{ name: scene.name, shapes }]))[0]);
  return required(scene.regions.get(id));
}

/** Counts the writes that trading places takes, then walks a token and clears its path. */
export const movement: Check = async ({ scene, healthy: { token }, fallen: { token: other } }, combat) => {
  if (!combat) return { skipped: "fightRunning" };
  const moves = [
    { token, to: positionOf(other) },
    { token: other, to: positionOf(token) },
  ];
  let writes = 0;
  const count = (_parent: unknown, collection: unknown) => void (writes += Number(collection === "tokens"));
  await watchingMethod(scene, "_onUpdateDescendantDocuments", count, async () => {
    await teleport(scene, moves);
    await until(() => writes > 0);
  });

  await token.update({ y: positionOf(token).y + 100 }, { animate: false });
  const walked = token.movementHistory.length;
  await forgetMovement([token]);
  return { seen: { writes, walked, left: token.movementHistory.length }, expected: { writes: 1, left: 0 } };
};

/** Tactics reads a zone's border from its Region. */
export const zone: Check = async ({ scene }) => {
  const { polygons } = await addRegion(scene);
  const values = (axis: number) => polygons.flatMap(({ points }) => points.filter((_, index) => index % 2 === axis));
  const [x, y] = [0, 1].map((axis) => [Math.min(...values(axis)), Math.max(...values(axis))]);
  return { seen: { x, y }, expected: { x: [100, 400], y: [100, 300] } };
};

/** On 14 a measured template is a Region, and only a flag tells it from a zone. */
export const template: Check = async ({ scene }) => {
  if (game.release.generation < 14 || !valueAt(CONFIG, "MeasuredTemplate.documentClass")) return { skipped: "notHere" };
  const before = new Set(scene.regions);
  await scene.createEmbeddedDocuments("MeasuredTemplate", [{ t: "circle", x: 200, y: 800, distance: 5 }]);
  const made = scene.regions.filter((region) => !before.has(region));
  return {
    seen: {
      regions: made.length,
      unflagged: made.filter((each) => !valueAt(each, "flags.core.MeasuredTemplate")).length,
    },
    expected: { unflagged: 0 },
  };
};

/** Sends `copy` to another scene. */
export const sceneChange: Check = async ({ copy }, combat) => {
  if (!combat) return { skipped: "fightRunning" };
  const region = await addRegion(await makeScene());
  let named: unknown;
  const watch = Hooks.on("deleteToken", ({ id }, options) => {
    if (id === copy.token.id) named = valueAt(options, `replacements.${id ?? ""}`) ?? null;
  });
  // Foundry would take the encounter off its scene, and every player would then see it.
  const keepScene = Hooks.on("preUpdateCombat", (each, changed) => each !== combat || !("scene" in changed));
  try {
    return await withSecondRow(combat, copy, async ({ id }) => {
      await call(region, "teleportToken", copy.token);
      await until(() => named !== undefined);
      const arrived = required(region.parent?.tokens.contents[0]).uuid;
      const rowFollows = () => combat.combatants.some((row) => row.id === id && tokenUuidOf(row) === arrived);
      return allOf({ namesReplacement: named === arrived, rowFollows: await until(rowFollows) });
    });
  } finally {
    Hooks.off("deleteToken", watch);
    Hooks.off("preUpdateCombat", keepScene);
  }
};
