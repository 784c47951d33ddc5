import { fileURLToPath } from "node:url";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { launchBrowser, openPage } from "../../browser/support/index.js";
import { createWorld } from "../../../dev/stand-in/index.js";
import { applicationSpecs } from "./applications.js";
import { mapSpecs } from "./map.js";
import { pageSpecs } from "./page.js";
import { sidebarSpecs } from "./sidebar.js";

const folder = (relative) => fileURLToPath(new URL(relative, import.meta.url));
let browser;

beforeAll(async () => (browser = await launchBrowser()));
afterAll(() => browser?.close());

async function seed() {
  const system = { attributes: { hp: { value: 6, max: 8 } } };
  const ownership = { [game.users.getName("Player 1").id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  const hero = await Actor.create({ name: "<b>Ada</b>", type: "Player", system, ownership });
  const rat = await Actor.create({ name: "Rat", type: "NPC", system });
  const token = (actor, x, more) => ({
    name: actor.name,
    actorId: actor.id,
    x,
    y: 300,
    bar1: { attribute: "attributes.hp" },
    ...more,
  });
  await canvas.scene.update({ width: 1400, height: 900, padding: 0 });
  const tokens = await canvas.scene.createEmbeddedDocuments("Token", [
    token(hero, 300, { actorLink: true }),
    token(rat, 700),
    token(rat, 900, { name: "Lurker", hidden: true }),
  ]);
  const combat = await Combat.create({ scene: canvas.scene.id, active: true });
  const combatants = tokens.map(({ id, actorId, hidden }, index) => ({
    tokenId: id,
    sceneId: canvas.scene.id,
    actorId,
    hidden,
    initiative: 9 - index,
  }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
  return { hero: tokens[0].id, rat: tokens[1].id, lurker: tokens[2].id };
}

/** One world with a GM's page and a player's, shared by the specs of a version. */
function useTable(version) {
  const table = { version, open: (userName) => openPage(browser, table.url, userName) };
  beforeAll(async () => {
    table.world = await createWorld({
      version,
      system: folder("../../../dev/dcc-shaped"),
      mounts: { "/fixtures": folder("fixtures") },
    });
    table.url = await table.world.listen(0);
    table.gm = await table.open("GM");
    table.ids = await table.gm.evaluate(seed);
    table.player = await table.open("Player 1");
  });
  afterEach(async () => {
    await table.world.settled();
    expect([...table.gm.errors.splice(0), ...table.player.errors.splice(0)]).toEqual([]);
  });
  afterAll(async () => {
    await Promise.all([table.gm?.close(), table.player?.close()]);
    await table.world?.close();
  });
  return table;
}

describe("the interface of version 14", () => {
  const table = useTable(14);
  for (const specs of [pageSpecs, applicationSpecs, sidebarSpecs, mapSpecs]) specs(table);
});

describe("the interface of version 13", () => {
  const table = useTable(13);

  // Source: DCC 0.66's module/chat.js, whose entries have name, condition and callback.
  test("a context menu takes only the old entry keys", async () => {
    await table.gm.evaluate(() => {
      const entries = [
        { name: "Old", condition: () => true, callback: (target) => (window.chosen = target.id) },
        { name: "Unmet", condition: () => false },
      ];
      new foundry.applications.ux.ContextMenu(document.body, "#seat", entries);
    });
    await table.gm.click("#seat", { button: "right" });
    expect(await table.gm.locator(".context-item").allTextContents()).toEqual(["Old"]);
    await table.gm.click(".context-item");
    expect(await table.gm.evaluate(() => window.chosen)).toBe("seat");
  });
});
