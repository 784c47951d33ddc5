/* global token */
import { expect, test } from "vitest";
import { sitDown } from "../support/table.js";
import { describeOnEachSystem } from "../support/systems.js";
import { folder } from "../systems/support.js";
import { installFaults } from "./faults.js";
import { runFromMenu, withVerdict } from "./support.js";

/** The stand-in has no measured templates, and a headless client has no interface. */
const CANNOT_RUN = ["template", "tracker", "sidebar", "declared", "hud", "bar"];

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
    expect({ failed, skipped }, report).toEqual({
      failed: [],
      skipped: [...(version < 14 ? ["expiry"] : []), ...CANNOT_RUN],
    });
    expect(report).toMatch(new RegExp(`Foundry ${version}\\.\\d+, with dcc .*\\nActive modules: tact \\d`));
    expect(await table.gm.run(() => canvas.scene.active)).toBe(true);
    expect([table.a.notices(), table.gm.notices()]).toEqual(notices);
  });
});

test.each(["dnd5e-shaped", "plain"])("it passes in the %s system, where there is no hold to check", async (name) => {
  const { report, failed, skipped } = await check(await betweenFights({ system: folder(name), cast: [] }));
  expect({ failed, skipped }, report).toEqual({ failed: [], skipped: [...CANNOT_RUN, "hold"] });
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

test("it fails the hold and the socket's checks on a Foundry that does them another way", async () => {
  const switches = { hookSharesDiff: false, socketNamesSender: false, socketAcknowledges: false };
  const { report, failed } = await check(await betweenFights({ switches, virtualClock: true }));
  expect(failed).toEqual(["socket", "acknowledgement", "hold"]);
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
  expect((await check(table)).failed).toEqual([
    "options",
    "flags",
    "effect",
    "switchOut",
    "retarget",
    "wall",
    "movement",
    "badge",
    "card",
  ]);
});

test("it fails just the one check, with the fact that is wrong, on a Foundry that breaks that assumption", async () => {
  const table = await betweenFights({ virtualClock: true, cast: [] });
  await table.gm.run(installFaults);
  for (const [fault, id, line] of [
    ["poisonRestartsWithNewRow", "switchOut", "back: [3,4,5] (expected [3,4,4])"],
    ["olderEffectsCountFromRoundOne", "switchOut", "benched: [3,4,4] (expected [3,3,3])"],
    ["refreshIgnoresTheRow", "expiry", "sparesOtherRow: false"],
    ["refreshDoesNothing", "expiry", "endsOnCurrentRow: false"],
    ["groupStays", "retarget", "group: false"],
    ["preUpdateGetsACopy", "begin", "turn: 1 (expected 0)"],
    ["writesWaitForEachOther", "begin", "savesFirst: false"],
    ["oneWriteEachToken", "movement", "writes: 2 (expected 1)"],
    ["teleportIsRecorded", "movement", "writes: 2 (expected 1)"],
    ["polygonsAreLocal", "zone", "x: [0,300] (expected [100,400])"],
    ["templatesHaveNoFlag", "template", "unflagged: 1 (expected 0)"],
    ["pagesGetNewIds", "journal", "keepsPageId: false"],
    ["aMacroIsInvalid", "packs", "macros: false"],
    ["deletionLocksTheEncounter", "secondEncounter", "savesBeforeDeletion: false"],
    ["noReplacements", "sceneChange", "namesReplacement: false"],
  ]) {
    await table.gm.run((name) => globalThis.breakOnly(name), fault);
    const { report, failed } = await check(table);
    expect([failed, report], fault).toEqual([[id], expect.stringContaining(line)]);
  }
  await table.gm.run(() => globalThis.breakOnly("templatesHaveTheFlag"));
  expect(withVerdict((await check(table)).report, "PASS")).toContain("template");
});

test("a check that throws is reported, the rest still run, and nothing is left", async () => {
  const table = await betweenFights();
  await table.gm.run(() => void (Scene.prototype.moveTokens = () => Promise.reject(new Error("No such level"))));
  const { report, failed } = await check(table);
  expect(failed).toEqual(["wall", "movement"]);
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
    ["options", "flags", "zone", "card", "journal", "packs", "socket", "acknowledgement", "hold", "cleanUp"],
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
