/* global actor, token, tact, plainRoutes */
import { describe, expect, test } from "vitest";
import { sitDown } from "../support/table.js";
import { castOf, folder, PLAIN, tendEveryone } from "./support.js";

const MINIMAL = { hp: "system.health.value", maxHp: "system.health.max", score: "system.grit.value" };
const STORED = { format: 1, ...MINIMAL, level: "system.rank", scoreName: "Grit" };

const wound = (user, name, amount) =>
  user.run(
    async ([name, amount]) => void (await actor(name).modifyTokenAttribute("health", -amount, true, true)),
    [name, amount],
  );

const hasForm = (user) => user.run(() => game.settings.menus.has("tact.systemForm"));
const unsetNotices = (user) => user.notices().filter((text) => text.includes("System fields"));

describe("In a system with no adapter", () => {
  test("slots and switching work before any field is chosen, and the GM alone is told once", async () => {
    const { gm, a } = await sitDown(PLAIN);
    expect(await a.api("switchOut", "A1", "A2")).toEqual({ ok: true });
    await gm.status("G1", "dead");
    expect(await gm.rows()).toEqual(["A2", "G3", "B1", "G2"]);
    await gm.combat("delete");
    await gm.run(async () => {
      const combat = await Combat.create({ scene: canvas.scene.id, active: true });
      await combat.createEmbeddedDocuments("Combatant", [{ tokenId: token("A1").id, sceneId: canvas.scene.id }]);
      await combat.startCombat();
    });
    expect(await gm.standing("A1")).toBe("active");
    expect([unsetNotices(gm).length, unsetNotices(a).length]).toEqual([1, 0]);
  });

  test.each([13, 14])("fields chosen mid-fight bring Death's Door with no reload, on Foundry %i", async (version) => {
    const { gm, a, b, join } = await sitDown({ ...PLAIN, version });
    await gm.run(async (fields) => void (await game.settings.set("tact", "systemFields", fields)), STORED);
    // The system may cap HP at its maximum, so an effect on that never pauses.
    await gm.addEffect("A2", { name: "Wither", changes: [{ key: MINIMAL.maxHp, mode: 2, value: "-1" }] });
    expect(await gm.effect("A2", "Wither")).toMatchObject({ disabled: false });
    await a.update("A1", { "system.health.value": -4 });
    expect(await a.read("A1", "system.health.value")).toBe(0);
    await a.api("stand", "A1");
    await wound(a, "A1", 2);
    await gm.fixDice(12);
    expect(await a.api("rollDeathsDoor", "A1")).toEqual({ ok: true });
    await wound(gm, "B1", 9);
    await b.api("tapOut", "B1");
    await gm.combat("delete");
    expect([await a.read("A1", "system.grit.value"), await a.read("A1", "system.grit.max")]).toEqual([11, 11]);
    expect([await a.statuses("A1"), await b.statuses("B1")]).toEqual([[], ["bleeding"]]);
    await tendEveryone(join);
    expect([await b.statuses("B1"), await b.read("B1", "system.grit.value")]).toEqual([[], 12]);
  });

  test.each([
    ["a newer format", { ...STORED, format: 2 }],
    ["a path that is none", { ...STORED, hp: "name" }],
  ])("saved fields with %s are not used", async (_, stored) => {
    const { gm } = await sitDown({ ...PLAIN, settings: { "tact.systemFields": stored } });
    expect(await gm.api("hit", "A1", 2)).toEqual({ ok: false, reason: "noHp" });
    expect([await hasForm(gm), unsetNotices(gm).length]).toEqual([true, 1]);
  });
});

describe("An adapter from another package", () => {
  const [ours, theirs] = [folder("../.."), folder("plain-adapter")];
  const cast = castOf(["hero", "monster"], {}, { name: "Wagon", type: "caravan" });

  test.each([
    ["before", [theirs, ours]],
    ["after", [ours, theirs]],
  ])("works when it loads %s TACT, and takes the place of the form", async (_, modules) => {
    const { gm, a } = await sitDown({ ...PLAIN, cast, modules });
    expect([await hasForm(gm), unsetNotices(gm), await gm.standing("Wagon")]).toEqual([false, [], null]);
    await gm.status("A2", "frozen");
    expect(await a.standing("A2")).toBe("incapacitated");
    expect(await a.run(() => plainRoutes.mayAttack(actor("A3"), []))).toBe(false);

    await gm.run(() => plainRoutes.attacked(actor("G1"), [token("A1")]));
    await a.api("tapOut", "A1");
    expect(await a.standing("A1")).toBe("active");
    await gm.run(() => plainRoutes.hit(actor("A1"), 9));
    await wound(gm, "B1", 2);
    const hp = (name) => gm.read(name, "system.health.value");
    expect([await a.standing("A1"), await hp("A1"), await hp("B1")]).toEqual(["tapped", 0, 4]);
  });

  test("sorts effects, and stops no fight if it throws", async () => {
    const { gm } = await sitDown({ ...PLAIN, modules: [ours, theirs] });
    await gm.run(() => void (console.error = (...logged) => void (globalThis.logged = logged.join(" "))));
    for (const name of ["Ward", "Glitch"]) await gm.addEffect("A2", { name });
    expect([(await gm.effect("A2", "Ward")).disabled, (await gm.effect("A2", "Glitch")).disabled]).toEqual([
      false,
      true,
    ]);
    expect(await gm.run(() => globalThis.logged)).toContain("The adapter tripped.");
  });

  test("is refused with an error that names the fault", async () => {
    const { gm } = await sitDown({ ...PLAIN, begin: false });
    const faults = [
      [[7, MINIMAL], "the first argument must be a system's id"],
      [["plain"], "the adapter must be an object"],
      [["plain", { hp: MINIMAL.hp }], '"maxHp" is missing; "score" is missing'],
      [["plain", { ...MINIMAL, hp: "health" }], '"hp" is wrong: it must be a path on the actor'],
      [["plain", { ...MINIMAL, kind: "pc" }], '"kind" is wrong'],
      [["plain", { ...MINIMAL, levle: "system.rank" }], '"levle" is not a member of an adapter'],
      [["dcc", MINIMAL], '"dcc" already has one'],
      [["plain", MINIMAL], 'it is too late. Call registerAdapter from the "tact.init" hook'],
    ];
    for (const [args, fault] of faults) {
      await expect(gm.run((args) => tact.registerAdapter(...args), args)).rejects.toThrow(fault);
    }
  });
});
