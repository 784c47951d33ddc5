/* global actor, token, tact */
import { expect, test } from "vitest";
import { tendEveryone } from "../support.js";
import { adding, deal, describeOnDnd5e, marks, use, withHp } from "./support.js";

const changing = (key, value) => adding(`attributes.hp.${key}`, value);

const hpAndTemp = async (user, name) => [await user.hp(name), await user.read(name, "system.attributes.hp.temp")];

/** The DC of each concentration prompt in the chat. */
const prompts = (user) =>
  user.run(() =>
    game.messages
      .filter(({ content }) => content.includes('data-action="concentration"'))
      .map(({ content }) => Number(/data-dc="(\d+)"/.exec(content)[1])),
  );

async function deathSave(user, name, die) {
  await user.fixDice(die);
  return user.run(async (name) => Boolean(await actor(name).rollDeathSave()), name);
}

describeOnDnd5e(({ inFight }) => {
  test("no blow kills outright, each later one is a roll against Constitution, and that costs one point", async () => {
    const { gm, a } = await inFight({ A1: { abilities: { con: { value: 14 } } } });
    await deal(gm, "A1", [{ type: "fire", value: 90 }]);
    expect([await a.hp("A1"), await a.standing("A1"), await a.api("owedRolls", "A1")]).toEqual([0, "active", 0]);
    await a.api("stand", "A1");
    await deal(gm, "A1", [{ type: "fire", value: 90 }]);
    await a.typeOnBar("A1", -3);
    expect(await a.api("owedRolls", "A1")).toBe(2);
    await gm.fixDice(14, 14);
    await gm.combat("delete");
    expect(await marks(a, "A1")).toEqual([]);
    expect(await a.read("A1", "system.abilities.con")).toMatchObject({ value: 13, max: 20 });
  });

  test("death saves are kept off during the fight, and are how one bleeds out after it", async () => {
    const { gm, a, b } = await inFight({ A1: withHp({ value: 0 }), B1: withHp({ value: 1 }) });
    await deal(gm, "B1", 5);
    await b.api("tapOut", "B1");
    expect(await b.run(async () => actor("B1").rollDeathSave())).toBeNull();
    expect(b.notices()).toContain("B1 makes no death saves during this fight. Death's Door takes their place.");
    await deal(gm, "A2", 10);
    await a.api("tapOut", "A2");
    await gm.combat("delete");
    expect([await marks(a, "A1"), await marks(a, "A2"), await marks(b, "B1")]).toEqual([[], ["dying"], ["dying"]]);

    for (const die of [10, 3, 15]) expect(await deathSave(b, "B1", die)).toBe(true);
    expect(await marks(b, "B1")).toEqual(["dying"]);
    await deathSave(b, "B1", 12);
    await deal(a, "A2", [{ type: "healing", value: 2 }]);
    expect([await marks(a, "A2"), await marks(b, "B1")]).toEqual([[], []]);
  });

  test("healing and temporary HP leave what an effect adds to HP out of what is stored", async () => {
    const { gm, a } = await inFight({ A1: withHp({ value: 4, max: 10 }) });
    const stored = () => gm.read("A1", "_source.system.attributes.hp.value");
    await gm.addEffect("A1", changing("value", "3"));
    await deal(a, "A1", [{ type: "temphp", value: 5 }]);
    expect([await gm.hp("A1"), await stored()]).toEqual([7, 4]);
    await deal(a, "A1", [{ type: "healing", value: 2 }]);
    expect([await gm.hp("A1"), await stored()]).toEqual([9, 6]);
    await deal(a, "A1", [{ type: "healing", value: 20 }]);
    expect([await gm.hp("A1"), await stored()]).toEqual([10, 7]);
  });

  test.each([
    ["lowers HP", "-2", 5],
    ["would take HP over the maximum", "3", 7],
  ])("a blow counts from the HP shown, under an effect that %s", async (_, value, left) => {
    const { gm } = await inFight();
    await gm.addEffect("A1", changing("value", value));
    await deal(gm, "A1", [{ type: "fire", value: 3 }]);
    expect(await gm.hp("A1")).toBe(left);
  });

  test("resistance comes first, then temporary HP, and a blow that they stop calls for no roll", async () => {
    const traits = { dr: { value: ["fire"] } };
    const { gm, a } = await inFight({ A1: withHp({ temp: 3 }, { traits }) });
    await deal(gm, "A1", [{ type: "fire", value: 10 }]);
    expect(await hpAndTemp(a, "A1")).toEqual([8, 0]);
    await deal(gm, "A1", 8);
    await a.api("stand", "A1");
    await deal(a, "A1", [{ type: "temphp", value: 5 }]);
    await a.typeOnBar("A1", -4);
    expect([await hpAndTemp(a, "A1"), await a.api("owedRolls", "A1")]).toEqual([[0, 1], 0]);
    await deal(gm, "A1", 2);
    expect([await hpAndTemp(a, "A1"), await a.api("owedRolls", "A1")]).toEqual([[0, 0], 1]);
  });

  test("two blows that overlap are two blows, and spend temporary HP once", async () => {
    const { gm } = await inFight({ A1: withHp({ temp: 4 }) });
    await gm.run(async () => void (await Promise.all([3, 3].map((amount) => actor("A1").applyDamage(amount)))));
    expect(await hpAndTemp(gm, "A1")).toEqual([8, 0]);
  });

  test("damage counts from the HP that the sheet shows, and may move the maximum or grant temporary HP", async () => {
    const { gm } = await inFight({ A1: withHp({ tempmax: -4 }) });
    await deal(gm, "A1", 2);
    expect(await gm.hp("A1")).toBe(4);
    const parts = Object.entries({ necrotic: 1, maximum: 1, temphp: 2 }).map(([type, value]) => ({ type, value }));
    await deal(gm, "A1", parts);
    expect(await gm.read("A1", "system.attributes.hp")).toMatchObject({ value: 3, temp: 2, effectiveMax: 5 });

    // As the Aid spell does.
    await gm.run(
      async () => void (await actor("B1").applyDamage([{ type: "maximum", value: 5 }], { only: "healing" })),
    );
    expect(await gm.read("B1", "system.attributes.hp")).toMatchObject({ value: 15, effectiveMax: 15 });
  });

  test("the bench loses neither HP nor temporary HP, but the GM can type an exact value", async () => {
    const { gm } = await inFight({ A2: withHp({ temp: 3 }) });
    await deal(gm, "A2", 5);
    expect(await hpAndTemp(gm, "A2")).toEqual([10, 3]);
    await gm.run(async () => void (await actor("A3").modifyTokenAttribute("attributes.hp", 6, false, true)));
    expect(await gm.hp("A3")).toBe(6);
  });

  test("concentration is challenged once a blow, for all of it, unless the world has that off", async () => {
    const { gm, a } = await inFight({ A1: withHp({ value: 40, max: 40, temp: 10 }) });
    await a.status("A1", "concentrating");
    await deal(a, "A1", 30);
    await a.update("A1", { "system.attributes.hp.value": 19 });
    expect(await prompts(gm)).toEqual([15, 10]);
    await gm.run(async () => void (await game.settings.set("dnd5e", "disableConcentration", true)));
    await deal(a, "A1", 1);
    expect(await prompts(gm)).toHaveLength(2);
  });

  test("a Tap-Out waits for a hit or a saving throw's damage, even if none gets through, and not for a miss", async () => {
    const { gm, a } = await inFight({ A2: { traits: { di: { value: ["fire"] } } } });
    await gm.fixDice(12);
    await use(gm, "G1", "attack", ["A1"]);
    await a.api("tapOut", "A1");
    await deal(a, "A1", [{ type: "temphp", value: 1 }]);
    expect(await a.standing("A1")).toBe("active");
    await deal(gm, "A1", 3);
    expect([await a.standing("A1"), await a.hp("A1")]).toEqual(["tapped", 8]);

    await use(gm, "G1", "save", ["A2"]);
    await a.api("tapOut", "A2");
    expect(await a.standing("A2")).toBe("active");
    await deal(gm, "A2", [{ type: "fire", value: 9 }]);
    expect(await a.standing("A2")).toBe("tapped");

    await gm.fixDice(11);
    await use(gm, "G1", "attack", ["B1"]);
    await gm.api("tapOut", "B1");
    expect(await gm.run(() => tact.standing(token("B1")))).toBe("tapped");
  });

  test("a player's Passive can use nothing, and an action rules out a Switch-Out", async () => {
    const { a } = await inFight();
    expect(await use(a, "A2", "utility", [])).toBe(false);
    expect(await use(a, "A2", "attack", ["G1"], "rollAttack")).toBe(false);
    expect(await use(a, "A1", "utility", [])).toBe(true);
    expect((await a.api("switchOut", "A1", "A2")).ok).toBe(false);
  });

  test("sleep, paralysis and stone incapacitate, and a stun does not", async () => {
    const { gm } = await inFight();
    const conditions = { A2: "sleeping", A3: "paralyzed", B2: "petrified", G3: "stunned" };
    for (const [name, status] of Object.entries(conditions)) await gm.status(name, status);
    const standings = await Promise.all(Object.keys(conditions).map((name) => gm.standing(name)));
    expect(standings).toEqual(["incapacitated", "incapacitated", "incapacitated", "passive"]);
  });

  test("tending someone who bleeds out clears their death saves, and costs no Constitution", async () => {
    const { gm, a, join } = await inFight();
    await deal(gm, "A1", 10);
    await a.api("tapOut", "A1");
    await gm.combat("delete");
    expect((await a.cards()).at(-1).text).toContain("A1 Tapped out. Bleeding out. ");
    await deathSave(a, "A1", 4);
    expect(await a.read("A1", "system.attributes.death.failure")).toBe(1);
    await tendEveryone(join);
    expect(await marks(a, "A1")).toEqual([]);
    expect(await a.read("A1", "system")).toMatchObject({
      abilities: { con: { value: 10 } },
      attributes: { hp: { value: 1 }, death: { failure: 0 } },
    });
  });

  test("groups, encounters and vehicles are no characters, and take damage as usual", async () => {
    const others = ["group", "encounter", "vehicle"].map((type) => ({
      name: type,
      type,
      player: "Player 1",
      items: [],
    }));
    const { gm } = await inFight({}, { more: others });
    for (const { name } of others) expect(await gm.standing(name)).toBeNull();
    await deal(gm, "vehicle", 4);
    expect(await gm.hp("vehicle")).toBe(6);
  });
});

// The two versions store effects differently.
describeOnDnd5e(
  ({ inFight, version }) => {
    test("harmful effects pause on the bench, and boons and the system's own markers run on", async () => {
      const { gm } = await inFight();
      const change = (key, value, type = "add") => {
        const mode = { multiply: 1, add: 2, override: 5 }[type];
        return version === 13 ? { changes: [{ key, value, mode }] } : { system: { changes: [{ key, value, type }] } };
      };
      const effects = [
        ["Bless", change("system.bonuses.abilities.save", "+1d4"), false],
        ["Bane", change("system.bonuses.abilities.save", "-1d4"), true],
        ["Haste", change("system.attributes.movement.walk", "2", "multiply"), false],
        ["Slow", change("system.attributes.movement.walk", "0.5", "multiply"), true],
        ["Mage Armor", change("system.attributes.ac.calc", "mage", "override"), false],
        ["Vulnerable", change("system.traits.dv.value", "fire"), true],
        ["Hexed", change("flags.another-module.disadvantage", "1"), true],
        ["Faerie Fire", change("system.traits.ci.value", "invisible"), true],
        ["Poisoned", { statuses: ["poisoned"] }, true],
        ["Concentrating", { statuses: ["concentrating"] }, false],
        ["Bloodied", { statuses: ["bloodied"] }, false],
        ["Unknown", {}, true],
      ];
      for (const [name, data, pauses] of effects) {
        await gm.addEffect("A2", { name, ...data });
        expect((await gm.effect("A2", name)).disabled, name).toBe(pauses);
      }
    });

    test("the bench changes nobody's HP by pausing or resuming an effect on its maximum", async () => {
      const { gm, a } = await inFight({ A3: withHp({ value: 2 }) });
      for (const name of ["A2", "A3"]) await gm.addEffect(name, changing("tempmax", "-4"));
      await deal(gm, "A3", [{ type: "healing", value: 20 }]);
      expect([await gm.hp("A2"), await gm.hp("A3")]).toEqual([6, 6]);

      // A status that is not known to help would pause this one.
      await gm.addEffect("A1", adding("attributes.hp.tempmax", "5", { statuses: ["poisoned"] }));
      await deal(a, "A1", [{ type: "healing", value: 20 }]);
      expect(await gm.hp("A1")).toBe(15);
      await a.api("switchOut", "A1", "A3");
      expect([await gm.standing("A3"), await gm.hp("A1"), await gm.hp("A3")]).toEqual(["active", 15, 6]);

      // A2 still has 10 stored. A sheet that sends back the 6 that it shows deals no hit.
      await a.update("A2", { "system.attributes.hp.value": 6 });
      expect([a.notices(), await a.read("A2", "_source.system.attributes.hp.value")]).toEqual([[], 6]);

      await gm.combat("nextRound");
      await a.api("switchOut", "A3", "A2");
      await gm.addEffect("A2", changing("tempmax", "-2"));
      await gm.api("hit", "A2", 1);
      await gm.combat("delete");
      expect([await gm.hp("A1"), await gm.hp("A2"), await gm.hp("A3")]).toEqual([15, 3, 6]);
      expect(await gm.run(() => game.settings.get("tact", "endings").aftermaths.at(-1).entries)).toContainEqual(
        expect.objectContaining({ name: "A3", conditions: [expect.objectContaining({ name: "Spell" })] }),
      );
    });
  },
  () => true,
);
