/* global token */
import { expect, test } from "vitest";
import { sitDown } from "../support/table.js";
import { describeOnEachSystem } from "../support/systems.js";
import { folder } from "../systems/support.js";
import { runFromMenu, withVerdict } from "./support.js";

const NEED_A_PAGE = ["tracker", "hud", "bar"];

/** Runs the self-check, and holds it to leaving the stored world exactly as it was. */
async function check({ world, gm }) {
  const before = JSON.stringify(world.snapshot());
  const report = await gm.run(runFromMenu);
  expect(world.snapshot()).toEqual(JSON.parse(before));
  return { report, failed: withVerdict(report, "FAIL"), skipped: withVerdict(report, "SKIPPED") };
}

const betweenFights = (options) => sitDown({ begin: false, ...options });

describeOnEachSystem(({ version, system }) => {
  test("every check that needs no page passes, and the GM is back on their scene", async () => {
    const table = await betweenFights({ version, system, settings: { "dcc.enableDeathClock": true } });
    const notices = [table.a.notices(), table.gm.notices()];
    const { report, failed, skipped } = await check(table);
    expect({ failed, skipped }, report).toEqual({ failed: [], skipped: NEED_A_PAGE });
    expect(report).toMatch(new RegExp(`Foundry ${version}\\.\\d+, with dcc .*\\nActive modules: tact \\d`));
    expect(await table.gm.run(() => canvas.scene.active)).toBe(true);
    expect([table.a.notices(), table.gm.notices()]).toEqual(notices);
  });
});

test.each(["dnd5e-shaped", "plain"])("it passes in the %s system, where there is no hold to check", async (name) => {
  const { report, failed, skipped } = await check(await betweenFights({ system: folder(name), cast: [] }));
  expect({ failed, skipped }, report).toEqual({ failed: [], skipped: [...NEED_A_PAGE, "hold"] });
});

test("it passes with Tactics on, whose referee takes up every encounter", async () => {
  const table = await betweenFights({ settings: { "tact.tactics": true } });
  const { report, failed } = await check(table);
  expect([failed, table.gm.notices()], report).toEqual([[], []]);
});

test("it passes under the switches that TACT does not depend on", async () => {
  const switches = { resolvesBeforeHooks: true, batchSharesOptions: false, turnMarkerFollowsTokenId: true };
  const { report, failed } = await check(await betweenFights({ switches }));
  expect(failed, report).toEqual([]);
});

test("it fails the hold and the socket on a Foundry that does either another way", async () => {
  const switches = { hookSharesDiff: false, socketNamesSender: false };
  const { report, failed } = await check(await betweenFights({ switches }));
  expect(failed).toEqual(["socket", "hold"]);
  expect(report).toContain("namesSender: false (expected true)");
});

test("it fails each check whose assumption another package breaks", async () => {
  const table = await betweenFights();
  await table.gm.run(() => {
    Hooks.on("preUpdateActor", (_actor, changed, options) => {
      delete options.tact?.ours;
      delete changed.flags?.tact?.sample?.emptied;
    });
    Hooks.on("preUpdateActiveEffect", (_effect, changed) => !changed.disabled);
    Hooks.on("preUpdateCombatant", (_row, changed) => void (changed.name === "" && delete changed.name));
    Hooks.on("preMoveToken", () => false);
    Hooks.on("preUpdateChatMessage", () => false);
    foundry.canvas.loadTexture = async () => null;
  });
  expect((await check(table)).failed).toEqual(["options", "flags", "effect", "retarget", "wall", "badge", "card"]);
});

test("a check that throws is reported, the rest still run, and nothing is left", async () => {
  const table = await betweenFights();
  await table.gm.run(() => void (Scene.prototype.moveTokens = () => Promise.reject(new Error("No such level"))));
  const { report, failed } = await check(table);
  expect(failed).toEqual(["wall"]);
  expect(report).toContain("Error: No such level");
});

test("a scratch document that is declined stops the run, and what was made before it is removed", async () => {
  const table = await betweenFights();
  await table.gm.run(() => void Hooks.on("preCreateCombat", () => false));
  expect((await check(table)).failed).toEqual(["setUp"]);
});

test("during a fight it keeps to the checks that cannot disturb it", async () => {
  const table = await sitDown();
  await table.gm.run(() => {
    token("A1").object.control();
    Hooks.on("canvasTearDown", () => console.error("The GM was taken off the fight's scene"));
  });
  const { report, failed } = await check(table);
  expect([failed, withVerdict(report, "PASS")]).toEqual([
    [],
    ["options", "flags", "card", "socket", "hold", "cleanUp"],
  ]);
  expect(await table.a.api("tapOut", "A1")).toEqual({ ok: true });
});

test("what an interrupted run left is removed when a GM next joins, but not a copy that someone kept", async () => {
  const { world, gm, join } = await betweenFights();
  const count = () => [game.actors, game.scenes, game.combats, game.messages].map(({ size }) => size);
  const [actors, ...rest] = await gm.run(count);
  const stop = world.intercept(({ kind, ...write }) =>
    kind === "write" && JSON.stringify(write).includes('"rolls":["') ? "disconnect" : undefined,
  );
  await expect(gm.run(runFromMenu)).rejects.toThrow();
  stop();
  const player = await join("Player 3");
  expect(await player.run(count)).toEqual([actors + 2, ...rest.map((size) => size + 1)]);

  const data = await player.run(() => game.actors.getName("TACT self-check").toObject());
  const assistant = await join("Assistant GM");
  expect(await assistant.run(count)).toEqual([actors, ...rest]);
  await assistant.run(async (data) => void (await Actor.create(data)), data);
  await assistant.run(runFromMenu);
  expect(await assistant.run(count)).toEqual([actors + 1, ...rest]);
});

test("a player cannot open it", async () => {
  const { a } = await betweenFights();
  const menu = await a.run(async () => {
    const { type: Menu, restricted } = game.settings.menus.get("tact.selfCheck");
    await new Menu().render(true);
    return { restricted, opened: foundry.applications.instances.has("tact-self-check") };
  });
  expect(menu).toEqual({ restricted: true, opened: false });
});
