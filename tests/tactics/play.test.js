/* global token, tact */
import { expect, test } from "vitest";
import { sitDown } from "../support/table.js";
import { BARE, CAST, sitDownToTactics, withTactics } from "./support.js";

const ZONES = ["Gate", "Yard", "Keep"];
const drag = (user, name, x) => user.run(async ([name, x]) => void (await token(name).update({ x })), [name, x]);
const xOf = (user, name) => user.run((name) => token(name).x, name);

test("while Tactics is off the samples' odds are exact, and nothing else of it is there", async () => {
  const { gm, a, writesDuring } = await sitDown();
  const mean = (power, options) =>
    a.run(async ([power, options]) => (await tact.tactics.odds(power, options)).meanHarm, [power, options]);
  expect(await mean("shield-bash", {})).toBeCloseTo(2.958, 3);
  expect(await mean("shield-bash", { target: { invulnerable: true } })).toBeCloseTo(0.259, 3);
  expect(await mean("deathblow", { target: { staggered: true } })).toBeCloseTo(6.468, 3);
  await expect(mean("fireball", {})).rejects.toThrow("no power with the id “fireball”");
  expect(await gm.run(async () => [await tact.tactics.load(), "tactics" in game.combat.flags.tact])).toEqual([
    null,
    false,
  ]);

  const turn = (on) =>
    gm.run(async (on) => void (await game.settings.set("tact", "tactics", on), await tact.tactics.load()), on);
  await turn(true);
  await withTactics(gm).play({ type: "configure", rounds: { type: "phased" } });
  expect(await a.run(() => game.combat.flags.tact.tactics.encounter.participants.length)).toBe(8);
  await turn(false);
  const writes = await writesDuring(() => gm.combat("nextRound"));
  expect([await a.turn(), JSON.stringify(writes).includes("tactics")]).toEqual(["2:A1", false]);
});

test("a power leaves the game system's data alone, and hurts only the copy that it hit", async () => {
  const { gm, a, go, strike } = await sitDownToTactics({ system: BARE });
  await go(a, "Ada");
  await strike(a, "Ada", "shield-bash", ["R1"], 1, 2, 3);
  expect([await gm.health("R1"), await gm.health("R2"), await gm.read("R1", "system.hp.value")]).toEqual([3, 4, 5]);
  expect(await a.cards()).toEqual([
    { text: expect.stringContaining("R1 takes 1 Harm."), rolls: [6], whispered: false },
  ]);
  await gm.api("undo");
  expect([await gm.health("R1"), (await a.cards())[0].text]).toEqual([4, expect.stringContaining("Not yet applied")]);
  await gm.api("undo");
  expect([(await a.look("Ada")).actionsLeft, (await a.cards())[0].text]).toEqual([
    2,
    expect.stringContaining("Undone"),
  ]);
  expect(await gm.api("undo")).toMatchObject({ ok: false });
});

test("a player cannot name the dice", async () => {
  const { gm, a, go } = await sitDownToTactics();
  await go(a, "Ada");
  await gm.d6(1, 1, 1);
  await a.play({ type: "usePower", character: "Ada", power: "deathblow", targets: ["Boss"], dice: [6, 6, 6] });
  expect((await a.cards())[0].rolls).toEqual([3]);
});

test("a hidden foe is not caught by a Cleave, cannot be named, and acts in whispers", async () => {
  const cast = [...CAST, { name: "Lurker", sample: "Raider", token: { hidden: true } }];
  const { gm, a, go, strike } = await sitDownToTactics({ cast, zones: ZONES });
  await a.run(() => void Hooks.on("tact.tactics.powerRolled", () => (globalThis.rolls = (globalThis.rolls ?? 0) + 1)));
  await go(a, "Ada");
  expect(await strike(a, "Ada", "shield-bash", ["Lurker"])).toEqual({ ok: false, reason: "notInFight" });
  await strike(a, "Ada", "cleave", [], 2, 2, 2);
  await strike(gm, "Lurker", "minion-attack", ["Ada"], 2, 2, 2);
  expect([await gm.health("R1"), await gm.health("Lurker"), await a.look("Lurker")]).toEqual([2, 4, null]);
  expect([(await a.cards()).length, (await gm.cards()).length, await a.run(() => globalThis.rolls)]).toEqual([1, 2, 1]);
});

test("dragging a token to a Near zone is a Hustle, and a Far one stops a player", async () => {
  const { gm, a, go } = await sitDownToTactics({ zones: ZONES });
  await go(a, "Ada");
  await drag(a, "Ada", 1200);
  expect([await xOf(a, "Ada"), a.notices()]).toEqual([0, ["A move goes to a Near zone."]]);
  await drag(a, "Ada", 300);
  await drag(a, "Ada", 700);
  expect([await xOf(a, "Ada"), (await a.look("Ada")).actionsLeft]).toEqual([700, 1]);
  await gm.api("undo");
  expect([await xOf(a, "Ada"), (await a.look("Ada")).actionsLeft]).toEqual([300, 2]);
  await gm.play({ type: "addStatus", character: "Ada", status: { type: "immobilized" }, until: "round" });
  await drag(a, "Ada", 700);
  await drag(gm, "R1", 1200);
  expect([await xOf(a, "Ada"), await xOf(a, "R1")]).toEqual([300, 1200]);
});

test("a spell's template is no zone, though Foundry 14 makes it a Region", async () => {
  const { gm } = await sitDownToTactics({ zones: ZONES });
  const { zone } = await gm.look("Ada");
  await gm.run(async () => {
    const [shapes, flags] = [[{ type: "circle", x: 50, y: 50, radius: 100 }], { core: { MeasuredTemplate: true } }];
    await canvas.scene.createEmbeddedDocuments("Region", [{ name: "Fireball", shapes, flags }]);
  });
  expect((await gm.look("Ada")).zone).toBe(zone);
});

test("with no map, characters without tokens move between named zones", async () => {
  const { gm } = await sitDownToTactics({ begin: false });
  const seen = await gm.run(async () => {
    const { play, standing } = await tact.tactics.load();
    const { id: actorId, uuid: character } = game.actors.getName("Warrior");
    await game.combat.createEmbeddedDocuments("Combatant", [{ actorId }]);
    await play({
      type: "setZones",
      zones: [
        { id: "a", name: "Deck", neighbours: ["b"] },
        { id: "b", name: "Hold" },
      ],
    });
    await play({ type: "place", character, zone: "a" });
    await game.combat.startCombat();
    await play({ type: "takeTurn", characters: [character] });
    await play({ type: "hustle", character, zone: "b" });
    return standing(character);
  });
  expect(seen).toMatchObject({ side: "pcs", zone: "b", actionsLeft: 1 });
});

test("the budget follows the foes live, and a Tier mismatch applies itself", async () => {
  const { gm, a } = await sitDownToTactics();
  expect((await gm.encounter()).budget).toMatchObject({
    elitesPerPc: 1.5,
    difficulty: "moderate",
    next: { add: { minion: 2 } },
  });
  await gm.play({ type: "harm", character: "Boss", amount: 16 });
  expect([(await gm.encounter()).budget.difficulty, (await a.encounter()).budget]).toEqual(["trivial", null]);
  await gm.update("R1", { "flags.tact.tactics.sheet.tier": 2 });
  expect(await gm.health("R1")).toBe(8);
});

test("a lasting Defeat leaves a complication, and the character Recovers after the fight", async () => {
  const { gm, b } = await sitDownToTactics();
  await gm.play({ type: "harm", character: "Bea", amount: 12 });
  await gm.combat("delete");
  expect(await b.read("Bea", "flags.tact.tactics.sheet.complications")).toEqual([{ note: "" }]);
  await b.play({ type: "restore", character: "Bea", restores: "health", amount: 1 });
  expect(await b.play({ type: "refill", character: "Bea", refill: "stim-health" })).toEqual({ ok: true });
  expect(await b.health("Bea")).toBe(2);
});

test("a GM who drops just after saving a decision leaves it for the next to finish, once", async () => {
  const { world, join, gm, a, go } = await sitDownToTactics();
  await go(a, "Ada");
  await gm.d6(2, 2, 2);
  await a.play({ type: "usePower", character: "Ada", power: "shield-bash", targets: ["Boss"] });
  const assistant = withTactics(await join("Assistant GM"));
  const stop = world.intercept(({ kind, userId }) =>
    kind === "write" && userId === gm.userId ? "disconnect-after" : undefined,
  );
  expect(await a.play({ type: "applyRoll", roll: await a.waitingRoll() })).toEqual({ ok: true });
  stop();
  expect([await assistant.health("Boss"), (await a.cards()).length]).toEqual([14, 1]);
  gm.errors.length = 0;
});

test("data from a newer TACT is reported and never written over", async () => {
  const { gm, a, go } = await sitDownToTactics();
  await gm.run(async () => void (await game.combat.update({ "flags.tact.tactics.format": 2 })));
  const stored = () => gm.run(() => game.combat.flags.tact.tactics);
  const before = await stored();
  expect(await go(a, "Ada")).toEqual({ ok: false, reason: "newerFormat" });
  expect(await stored()).toEqual(before);
});

test("a file is imported whole or not at all, and by a GM alone", async () => {
  const { gm, a } = await sitDownToTactics({ begin: false });
  const exported = await gm.run(async () => (await tact.tactics.load()).exportText());
  const importAs = (user, text) =>
    user.run(
      async (text) => ({ ...(await (await tact.tactics.load()).importText(text)), actors: game.actors.size }),
      text,
    );
  expect(await importAs(a, exported)).toMatchObject({ ok: false, reason: "gmOnly", actors: 8 });
  expect(await importAs(gm, exported.replace('"melee"', '"close"'))).toMatchObject({
    field: "characters.0.powers.0.range",
    actors: 8,
  });
  expect(await importAs(gm, exported.slice(0, -10))).toMatchObject({ reason: "notJson", actors: 8 });
  const retyped = `\uFEFF${exported
    .replaceAll("\n", "\r\n")
    .replaceAll('"melee"', '"Melee"')
    .replaceAll(/: (\d+)/g, ': "$1"')}`;
  expect(await importAs(gm, retyped)).toMatchObject({ ok: true, characters: 8, actors: 16 });
  const { characters } = JSON.parse(await gm.run(async () => (await tact.tactics.load()).exportText()));
  expect(characters.slice(8)).toEqual(characters.slice(0, 8));
});
