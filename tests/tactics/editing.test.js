/* global token */
import { describe, expect, test } from "vitest";
import { sitDownToTactics, windowOf } from "./support.js";

const CAST = [
  { name: "Ada", sample: "Warrior", player: "Player 1" },
  { name: "Bea", sample: "Engineer", player: "Player 2" },
  { name: "E1", sample: "Enforcer" },
  { name: "E2", sample: "Enforcer" },
];

const sitDown = (options) => sitDownToTactics({ cast: CAST, ...options });
const power = (name, more) => ({ id: name, name, kind: "standard", lines: [], ...more });
const names = ({ powers }) => powers.map(({ name }) => name);
const answer = (user, action) => windowOf(user, "dialog").click(`[data-action=${action}]`);

async function editSheet(user, name) {
  await (await user.openSheet(name)).press("Edit");
  return windowOf(user, "character");
}

async function editPower(user, sheet, name, field, value) {
  await sheet.press(`Edit ${name}`);
  await windowOf(user, "power").set(field, value);
  await windowOf(user, "power").save();
}

describe("copying powers", () => {
  test("a renamed power joins its original in the library, and a second copy adds nothing", async () => {
    const { gm } = await sitDown();
    const sheet = await gm.openSheet("Ada");
    await sheet.press("Copy Cleave to the library");
    await editPower(gm, sheet, "Cleave", "-name", "Whirl");
    await sheet.press("Copy Whirl to the library");
    await sheet.press("Copy Whirl to the library");
    expect((await gm.library()).powers.map(({ id, name }) => [id, name])).toEqual([
      ["cleave", "Cleave"],
      ["whirl", "Whirl"],
    ]);
  });

  test.each([
    ["cancel", [["Cleave", "melee"]]],
    ["replace", [["Cleave", "far"]]],
    [
      "keepBoth",
      [
        ["Cleave", "melee"],
        ["Cleave (2)", "far"],
      ],
    ],
  ])("Give to asks about a power of the same name: %s", async (action, wanted) => {
    const { gm } = await sitDown();
    await gm.importText({ powers: [power("Cleave", { range: "far" })] });
    await (await gm.openLibrary()).set("give-0", "Ada");
    await answer(gm, action);
    const cleaves = (await gm.sheet("Ada")).powers.filter(({ name }) => name.startsWith("Cleave"));
    expect(cleaves.map(({ name, range }) => [name, range])).toEqual(wanted);
  });

  test("a given power is pointed at a resource by its name, and the GM hears of one that is missing", async () => {
    const { gm } = await sitDown();
    await gm.update("Ada", {
      "flags.tact.tactics.sheet.resources": [{ id: "stamina", name: "Grit", value: 3, max: 3 }],
    });
    await gm.importText({ powers: [power("Rage", { cost: { resource: "Grit", amount: 1 } })] });
    const library = await gm.openLibrary();
    for (const name of ["Ada", "Bea"]) await library.set("give-0", name);
    expect((await gm.sheet("Ada")).powers.at(-1).cost.resource).toBe("stamina");
    expect(gm.notices()).toEqual([
      "Ada now has Rage.",
      "Bea now has Rage.",
      expect.stringContaining("Bea has no “grit”"),
    ]);
  });
});

describe("the sheet's form", () => {
  test("a refill follows its resource through a rename, saved or not", async () => {
    const { gm } = await sitDown();
    const form = await editSheet(gm, "Ada");
    await form.press("Add a resource");
    await form.set("resources-1-name", "Herbs");
    await form.press("Add a way");
    await form.set("refills-2-name", "Chew");
    await form.set("refills-2-spends", "Herbs");
    await form.set("resources-0-name", "Grit");
    await form.set("resources-1-name", "Stamina");
    await form.save();
    const { resources, refills } = await gm.sheet("Ada");
    const spent = refills.map(({ spends }) => resources.find(({ id }) => id === spends).name);
    expect(spent).toEqual(["Grit", "Grit", "Stamina"]);
  });

  test("a resource that is in use cannot be removed, and the form says by what", async () => {
    const { gm } = await sitDown();
    const before = await gm.sheet("Bea");
    const form = await editSheet(gm, "Bea");
    await form.click("[data-press$='resources-3']");
    expect(await form.text()).toContain(
      "“Charges” cannot be removed while these use it: Charger, Disrupting Jolt, Supercharge.",
    );
    await form.click("[data-press$='refills-3']");
    await form.click("[data-press$='resources-4']");
    await form.save();
    expect(await gm.sheet("Bea")).toEqual({
      ...before,
      resources: before.resources.slice(0, 4),
      refills: before.refills.slice(0, 3),
    });
  });

  test("it saves only what was changed in it", async () => {
    const { gm, a } = await sitDown();
    const form = await editSheet(gm, "Ada");
    await a.update("Ada", { "flags.tact.tactics.sheet.wants": "Gold" });
    await a.play({ type: "harm", character: "Ada", amount: 2 });
    await a.play({ type: "stock", character: "Ada", resource: "stamina", value: 1 });
    await form.set("health-max", "16");
    await form.set("resources-0-max", "4");
    await form.save();
    expect(await gm.sheet("Ada")).toMatchObject({
      wants: "Gold",
      health: { max: 16, lost: 2 },
      resources: [{ value: 1, max: 4 }],
    });
  });

  test("an enemy type brings its Health in one pool, and taking the choice back restores the sheet's", async () => {
    const { gm } = await sitDown();
    const form = await editSheet(gm, "Bea");
    await form.set("enemyType", "Prime");
    expect(await form.value("health-max")).toBe("16");
    await form.set("enemyType", "None");
    expect([await form.value("health-max"), await form.value("endurance-max")]).toEqual(["6", "6"]);
    await form.set("enemyType", "Minion");
    await form.save();
    expect(await gm.sheet("Bea")).toMatchObject({ enemyType: "minion", health: { max: 4 }, endurance: null });
    expect(gm.notices()).toEqual([expect.stringContaining("nothing to restore: Stim for Endurance.")]);
  });

  test.each([
    ["level", "", "“Level” is empty."],
    ["level", "1.5", "“Level” must be a whole number."],
    ["resources-0-value", "9", "“Resources 1 › Now” is more than its maximum."],
  ])("%s as “%s” is refused in the form's own words", async (field, value, message) => {
    const form = await editSheet((await sitDown()).gm, "Ada");
    await form.set(field, value);
    await form.save();
    expect(await form.text()).toContain(message);
  });
});

describe("any form", () => {
  const close = (form) => form.click("[data-action=close]");

  test("asks before it drops unsaved changes, and only then", async () => {
    const { gm } = await sitDown();
    await close(await editSheet(gm, "Ada"));
    expect(await windowOf(gm, "character").text()).toBeNull();

    const form = await editSheet(gm, "Ada");
    await form.set("level", "3");
    await close(form);
    await answer(gm, "no");
    expect(await form.value("level")).toBe("3");
    await close(form);
    await answer(gm, "yes");
    expect([await form.text(), (await gm.sheet("Ada")).level]).toEqual([null, 1]);
  });

  test("saves a new power once for a double click", async () => {
    const { gm } = await sitDown();
    await (await gm.openLibrary()).press("New power");
    await windowOf(gm, "power").set("-name", "Snipe");
    await gm.run(async () => {
      const form = document.querySelector("form[id^=tactics-power]");
      const submit = () => form.dispatchEvent(new document.defaultView.Event("submit", { cancelable: true }));
      Hooks.once("createSetting", submit);
      Hooks.once("updateSetting", submit);
      submit();
    });
    await expect.poll(() => windowOf(gm, "power").text()).toBeNull();
    expect(names(await gm.library())).toEqual(["Snipe"]);
  });

  test("gives back every sample power as it was, also after a choice that is taken back", async () => {
    const { gm } = await sitDown();
    for (const name of ["Ada", "Bea"]) {
      const [before, sheet, form] = [await gm.sheet(name), await gm.openSheet(name), windowOf(gm, "power")];
      for (const { name, kind } of before.powers) {
        await sheet.press(`Edit ${name}`);
        for (const choice of ["Standard", kind[0].toUpperCase() + kind.slice(1)]) await form.set("-kind", choice);
        await form.save();
        expect(await form.text()).toBeNull();
      }
      expect(await gm.sheet(name)).toEqual(before);
      await close(sheet);
    }
  });

  test("keeps what two types of status have in common", async () => {
    const { gm } = await sitDown();
    const status = { type: "advantage", amount: 2, on: "against" };
    await gm.importText({ powers: [power("Hex", { lines: [{ effects: [{ type: "status", status }] }] })] });
    await editPower(gm, await gm.openLibrary(), "Hex", "status-type", "Disadvantage");
    expect((await gm.library()).powers[0].lines[0].effects[0].status).toMatchObject({
      ...status,
      type: "disadvantage",
    });
  });

  test("keeps what someone else changed in a power while it was open", async () => {
    const { gm, a } = await sitDown();
    await (await gm.openSheet("Ada")).press("Edit Cleave");
    await editPower(a, await a.openSheet("Ada"), "Cleave", "-name", "Whirl");
    await windowOf(gm, "power").set("-range", "Near");
    await windowOf(gm, "power").save();
    expect((await gm.sheet("Ada")).powers.find(({ id }) => id === "cleave")).toMatchObject({
      name: "Whirl",
      range: "near",
    });
  });
});

describe("a library sheet and its tokens", () => {
  test.each([
    ["12", [0, 6]],
    ["4", [0, 1]],
  ])("a maximum Health of %s neither revives a token nor Defeats one", async (max, wanted) => {
    const { gm } = await sitDown();
    await gm.play({ type: "harm", character: "E1", amount: 8 });
    await gm.play({ type: "harm", character: "E2", amount: 6 });
    const form = await editSheet(gm, "Enforcer");
    await form.set("health-max", max);
    await form.save();
    expect([await gm.health("E1"), await gm.health("E2")]).toEqual(wanted);
  });

  test("wounds that an enemy's library sheet already has can be taken off it", async () => {
    const { gm } = await sitDown();
    await gm.run(
      async () => void (await game.actors.getName("Enforcer").update({ "flags.tact.tactics.sheet.health.lost": 3 })),
    );
    await (await gm.openSheet("Enforcer")).press("Restore Vigor");
    expect((await gm.sheet("Enforcer")).health.lost).toBe(0);
  });

  test("a foe's type moves onto the sheet that it is given, and can be cleared there", async () => {
    const { gm } = await sitDown();
    await gm.run(async () => {
      await game.actors.getName("Enforcer").update({ "flags.tact.tactics": { sheet: null, enemyType: "minion" } });
    });
    await (await gm.openLibrary()).set("actor", "Enforcer");
    expect([(await gm.sheet("E1")).enemyType, await gm.health("E1")]).toEqual(["minion", 4]);
    const form = await editSheet(gm, "Enforcer");
    await form.set("enemyType", "None");
    await form.save();
    expect((await gm.look("E1")).enemyType).toBeNull();
  });

  test("a given power reaches a token that was edited, which keeps its edit and its wounds", async () => {
    const { gm } = await sitDown();
    await editPower(gm, await gm.openSheet("E1"), "Heavy Blow", "-name", "Smash");
    await gm.play({ type: "harm", character: "E1", amount: 3 });
    await gm.importText({ powers: [power("Volley")] });
    const library = await gm.openLibrary();
    await library.set("give-0", "Enforcer");
    expect([names(await gm.sheet("E1")), names(await gm.sheet("E2")), await gm.health("E1")]).toEqual([
      ["Smash", "Volley"],
      ["Heavy Blow", "Volley"],
      5,
    ]);
    expect([gm.notices(), await library.text()]).toEqual([
      ["Enforcer now has Volley."],
      expect.stringContaining("E1 (token)"),
    ]);
  });

  test("a token with its own power of that name keeps it, and the GM is told", async () => {
    const { gm } = await sitDown();
    await gm.update("E1", { "flags.tact.tactics.sheet.powers": [power("Volley", { range: "far" })] });
    await gm.importText({ powers: [power("Volley")] });
    await (await gm.openLibrary()).set("give-0", "Enforcer");
    expect(gm.notices().at(-1)).toBe("These tokens keep their own powers, and did not get Volley: E1.");
  });

  test("an enemy's library sheet takes no Harm, and offers none", async () => {
    const { gm } = await sitDown();
    const character = await gm.run(() => game.actors.getName("Enforcer").uuid);
    expect(await gm.play({ type: "harm", character, amount: 3 })).toEqual({ ok: false, reason: "template" });
    expect(await gm.health("E1")).toBe(8);
    expect(await (await gm.openSheet("Enforcer")).text()).not.toContain("Take Harm");
  });

  test("Harm to any other world actor leaves its unlinked tokens alone", async () => {
    const { gm } = await sitDown({ cast: [...CAST, { name: "Twin", sample: "Warrior", token: { actorLink: false } }] });
    const character = await gm.run(() => game.actors.getName("Warrior").uuid);
    await gm.play({ type: "harm", character, amount: 3 });
    await gm.play({ type: "stock", character, resource: "stamina", value: 0 });
    expect([(await gm.sheet("Warrior")).health.lost, await gm.health("Twin")]).toEqual([3, 15]);
    expect((await gm.sheet("Twin")).resources[0].value).toBe(3);
  });

  test("a token that has spent a resource stays readable when its actor gains another", async () => {
    const { gm } = await sitDown({ cast: [...CAST, { name: "Twin", sample: "Warrior", token: { actorLink: false } }] });
    await gm.play({ type: "stock", character: "Twin", resource: "stamina", value: 1 });
    const form = await editSheet(gm, "Warrior");
    await form.press("Add a resource");
    await form.set("resources-1-name", "Herbs");
    await form.set("refills-0-spends", "Stamina");
    await form.press("Add a way");
    await form.set("refills-2-name", "Chew");
    await form.set("refills-2-spends", "Herbs");
    await form.save();
    expect((await gm.sheet("Twin")).resources.map(({ name, value }) => [name, value])).toEqual([
      ["Stamina", 1],
      ["Herbs", 3],
    ]);
    expect(await gm.health("Twin")).toBe(15);
  });

  test("removing an actor's sheet leaves an edited token's whole, and a new one reaches the others", async () => {
    const { gm } = await sitDown();
    await gm.update("E1", { "flags.tact.tactics.sheet.health.max": 20 });
    await gm.play({ type: "harm", character: "E2", amount: 1 });
    const library = await gm.openLibrary();
    await library.press("Remove the Tactics sheet of Enforcer");
    await answer(gm, "yes");
    expect([await gm.health("E1"), await gm.sheet("E2")]).toEqual([20, null]);
    await library.set("actor", "Enforcer");
    expect([await gm.health("E1"), await gm.health("E2")]).toEqual([20, 12]);
  });
});

describe("files", () => {
  const SAGA = {
    id: "saga",
    name: "Saga",
    healthName: "Blood",
    harmTypes: ["Fire", "Ice"].map((name) => ({ id: name, name })),
    rounds: { type: "phased" },
  };
  const scout = (more) => ({ name: "Scout", preset: "valiant-horizon", health: { name: "Vigor", max: 10 }, ...more });

  test("Export everything has a foe that was edited from its row, unhurt, and none that was only hurt", async () => {
    const { gm, a } = await sitDown();
    await gm.update("E1", { "flags.tact.tactics.sheet.health.max": 20 });
    for (const character of ["E1", "E2"]) await gm.play({ type: "harm", character, amount: 3 });
    const foes = async (user) =>
      JSON.parse(await user.exportText()).characters.filter(({ enemyType }) => enemyType === "elite");
    expect(await foes(gm)).toMatchObject([
      { name: "Enforcer", health: { max: 8, lost: 0 } },
      { name: "E1", health: { max: 20, lost: 0 } },
    ]);
    expect(await foes(a)).toEqual([]);
  });

  test("an export names what it could not read", async () => {
    const { gm } = await sitDown();
    await gm.update("Ada", { "flags.tact.tactics.format": 2 });
    await gm.exportText();
    expect(gm.notices()).toEqual(["These cannot be read, and are not in the file: Ada."]);
  });

  test("a sheet's export has its preset and no wounds", async () => {
    const { gm } = await sitDown();
    await gm.importText({ presets: [SAGA, { ...SAGA, id: "other" }] });
    await gm.update("E1", { "flags.tact.tactics.sheet.preset": "saga" });
    await gm.play({ type: "harm", character: "E1", amount: 3 });
    await gm.run(() => {
      globalThis.Blob = class {
        constructor([text]) {
          globalThis.saved = text;
        }
      };
      globalThis.URL = class extends URL {
        static createObjectURL = () => "#";
        static revokeObjectURL = () => undefined;
      };
    });
    await (await gm.openSheet("E1")).press("Export");
    expect(await gm.run(() => JSON.parse(globalThis.saved))).toMatchObject({
      characters: [{ name: "E1", health: { lost: 0 } }],
      presets: [{ id: "saga" }],
    });
  });

  test("an import tells of a Harm type, a preset or a resource that is nowhere to be found", async () => {
    const { gm } = await sitDown({ cast: [], begin: false });
    const characters = [scout({ preset: "sagga", powers: [power("Zap", { cost: { resource: "mana", amount: 1 } })] })];
    const powers = [power("Snipe", { harmType: "wepon" }), power("Burn", { harmType: "fire" })];
    const { warnings } = await gm.importText({ characters, powers, presets: [SAGA] });
    expect(warnings).toEqual(
      ["Scout uses the preset “sagga”", "Scout has no “mana”", "Snipe names the Harm type “wepon”"].map((text) =>
        expect.stringContaining(text),
      ),
    );
    expect(gm.notices()).toEqual(warnings);
  });

  test("a macro's import says what it replaced", async () => {
    const { gm } = await sitDown({ cast: [], begin: false });
    for (const time of [1, 2])
      expect([time, (await gm.importText({ powers: [power("Snipe")] })).warnings]).toEqual([time, undefined]);
    const { warnings } = await gm.importText({ powers: [power("Snipe", { range: "far" })] });
    expect(warnings).toEqual(["Snipe was replaced by the file's entry with the same id."]);
  });

  test("the library's import asks first, and Keep both gives the file's characters their own preset", async () => {
    const { gm } = await sitDown({ cast: [], begin: false });
    await gm.importText({ powers: [power("Snipe")], presets: [SAGA] });
    await gm.openLibrary();
    const file = {
      characters: [scout({ preset: "saga" })],
      powers: [power("Snipe", { range: "far" })],
      presets: [{ ...SAGA, healthName: "Grit" }],
    };
    await gm.run(
      (text) => {
        const input = document.querySelector("input[type=file]");
        const bytes = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
        Object.defineProperty(input, "files", {
          value: [{ size: bytes.length, arrayBuffer: async () => bytes.buffer }],
        });
        input.dispatchEvent(new document.defaultView.Event("change", { bubbles: true }));
      },
      JSON.stringify({ format: "tact-tactics", version: 1, ...file }),
    );
    await answer(gm, "keepBoth");
    const { powers, presets } = await gm.library();
    expect([...powers, ...presets].map(({ name }) => name)).toEqual(["Snipe", "Snipe (2)", "Saga", "Saga (2)"]);
    expect((await gm.sheet("Scout")).preset).toBe(presets[1].id);
  });

  test("a Harm type that a power has cannot be removed from its preset", async () => {
    const { gm } = await sitDown({ cast: [], begin: false });
    await gm.importText({ powers: [power("Burn", { harmType: "fire" })], presets: [SAGA] });
    await (await gm.openLibrary()).press("Edit Saga");
    await windowOf(gm, "preset").click("[data-press$='harmTypes-0']");
    expect(await windowOf(gm, "preset").text()).toContain("“Fire” cannot be removed while these use it: Burn.");
  });
});

test("a Region that is unticked and ticked again has its borders and its Total", async () => {
  const { gm } = await sitDown({ zones: ["Gate", "Yard"] });
  await gm.openTracker();
  const form = windowOf(gm, "encounter");
  const zones = () => gm.run(() => game.combat.flags.tact.tactics.encounter.zones);
  async function setUp(field, value) {
    await windowOf(gm, "tracker").press("Set up the encounter");
    await form.set(field, value);
    await form.save();
  }
  await setUp("zones-1-entry", "9");
  const before = await zones();
  await setUp("zones-1-isZone", false);
  expect(await zones()).toMatchObject([{ name: "Gate", neighbours: [] }]);
  await setUp("zones-1-isZone", true);
  expect([await zones(), before[1].entry, before[1].neighbours.length]).toEqual([before, 9, 1]);
});

test("a GM's list of zones comes back when the Region that took its place is deleted", async () => {
  const { gm } = await sitDown();
  const zones = () => gm.run(() => game.combat.flags.tact.tactics.encounter.zones.map(({ name }) => name));
  await gm.play({ type: "setZones", zones: [{ id: "deck", name: "Deck" }] });
  const shapes = [{ type: "rectangle", x: 0, y: 0, width: 100, height: 100 }];
  await gm.run(
    async (shapes) => void (await token("Ada").parent.createEmbeddedDocuments("Region", [{ name: "Pit", shapes }])),
    shapes,
  );
  expect(await zones()).toEqual(["Pit"]);
  await gm.run(async () => void (await canvas.scene.regions.getName("Pit").delete()));
  expect(await zones()).toEqual(["Deck"]);
});
