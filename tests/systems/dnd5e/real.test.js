/* global actor, token, dnd5e */
import { expect, test } from "vitest";
import { runFromMenu, withVerdict } from "../../self-check/support.js";
import { adding, deal, describeOnDnd5e, feature, marks, use, withHp } from "./support.js";

// What only dnd5e's own code can show.

const SWORD = feature("Sword", "attack", {
  attack: { flat: true, bonus: "2" },
  damage: { parts: [{ number: 1, denomination: 20, types: ["slashing"] }] },
});
const TAIL = feature("Tail", "attack", { activation: { type: "legendary", value: 2 } });
const BLESS = feature("Bless", "utility", {
  duration: { concentration: true, units: "minute", value: 1, override: true },
});

const everyone = (member) => Object.fromEntries(["A1", "A2", "A3", "B1", "B2", "G1"].map((name) => [name, member]));

/** Uses the sword, rolls its damage, and has the GM apply the card's rolls as dnd5e's damage tray does. */
async function strike({ gm }, user, name, target, damage) {
  await user.fixDice(15, damage);
  await use(user, name, "Sword", [target]);
  await use(user, name, "Sword", [target], "rollDamage");
  await gm.run(async (target) => {
    const { rolls } = game.messages.contents.findLast(({ flags }) => flags.dnd5e?.roll?.type === "damage");
    const parts = dnd5e.dice
      .aggregateDamageRolls(rolls)
      .map(({ total, options }) => ({ value: total, type: options.type }));
    await actor(target).applyDamage(parts, { isDelta: true });
  }, target);
}

/** A polymorph renames the token, so its name is put back for the tests to find it by. */
const polymorph = (gm, name) =>
  gm.run(async (name) => {
    const system = { attributes: { hp: { value: 7, max: 7 } }, abilities: { con: { value: 16 } } };
    const wolf = game.actors.getName("Wolf") ?? (await Actor.create({ name: "Wolf", type: "npc", system }));
    const changing = token(name);
    await changing.actor.transformInto(wolf, new dnd5e.dataModels.settings.TransformationSetting());
    await changing.update({ name });
  }, name);

const revert = (gm, name) => gm.run(async (name) => void (await actor(name).revertOriginalForm()), name);

describeOnDnd5e(
  ({ inFight }) => {
    test("a whole fight runs on dnd5e's own rolls, and so does the next", async () => {
      const table = await inFight({ B1: withHp({ temp: 3 }) }, { members: everyone({ items: [SWORD] }) });
      const { gm, a, b } = table;
      await strike(table, a, "A1", "G1", 10);
      expect([await gm.standing("G1"), await a.rows()]).toEqual(["dead", ["A1", "G3", "B1", "G2"]]);
      await a.combat("nextTurn");
      await strike(table, gm, "G3", "B1", 18);
      await b.api("tapOut", "B1");
      await gm.combat("nextTurn");
      await strike(table, b, "B2", "G3", 12);
      await b.combat("nextTurn");
      await strike(table, gm, "G2", "A1", 10);
      await a.api("stand", "A1");
      await gm.combat("nextTurn");
      expect(await a.turn()).toBe("2:A1");
      await strike(table, gm, "G2", "A1", 1);
      await gm.fixDice(19);
      await a.api("rollDeathsDoor", "A1");
      expect([await a.standing("A1"), await a.turn()]).toEqual(["dead", "2:A2"]);
      await strike(table, a, "A2", "G2", 20);
      await gm.combat("delete");
      const after = await Promise.all(["A1", "A2", "B1", "G2"].map((name) => marks(gm, name)));
      expect(after).toEqual([["dead"], [], ["dying"], ["dead"]]);

      await deal(b, "B1", [{ type: "healing", value: 4 }]);
      await gm.nextFight();
      expect([await gm.rows(), await b.hp("B1"), await marks(b, "B1")]).toEqual([["A2", "B1"], 4, []]);
    });

    test("legendary actions are spent on others' turns, and come back at the end of the slot's", async () => {
      const members = { G1: { items: [TAIL] } };
      const { gm, a } = await inFight({ G1: { resources: { legact: { max: 3 } } } }, { members });
      const left = (name) => gm.read(name, "system.resources.legact.value");
      await gm.fixDice(15);
      expect(await use(gm, "G1", "Tail", ["A1"])).toBe(true);
      await a.api("tapOut", "A1");
      expect([await left("G1"), await left("G2"), await a.standing("A1")]).toEqual([1, 3, "active"]);
      await deal(gm, "A1", 2);
      await gm.combat("nextTurn");
      expect([await gm.turn(), await left("G1"), await a.standing("A1")]).toEqual(["1:G1", 1, "tapped"]);
      await gm.combat("nextTurn");
      expect(await left("G1")).toBe(3);
    });

    test("a spell's concentration runs on while its caster is on the bench, where no hit challenges it", async () => {
      const { gm, a } = await inFight({}, { members: { A1: { items: [BLESS] } } });
      await use(a, "A1", "Bless", []);
      await gm.combat("nextRound");
      await a.api("switchOut", "A1", "A2");
      await deal(gm, "A1", 5);
      expect([await a.standing("A1"), await a.hp("A1")]).toEqual(["passive", 10]);
      expect(await a.run(() => actor("A1").statuses.has("concentrating"))).toBe(true);
      expect(
        await a.run(() => game.messages.some(({ content }) => content.includes('data-action="concentration"'))),
      ).toBe(false);
    });

    test("an effect on Constitution runs on the bench if maximum HP is worked out from it", async () => {
      const advancement = { hitPoints0000000: { _id: "hitPoints0000000", type: "HitPoints", value: { 1: "max" } } };
      const fighter = {
        name: "Fighter",
        type: "class",
        system: { levels: 1, hd: { denomination: "d10" }, advancement },
      };
      const { gm } = await inFight({ A2: withHp({ max: null }) }, { members: { A2: { items: [fighter] } } });
      for (const name of ["A2", "A3"]) await gm.addEffect(name, adding("abilities.con.value", "-4"));
      expect([await gm.hp("A2"), (await gm.effect("A3", "Spell")).disabled]).toEqual([8, true]);
      await gm.combat("delete");
      expect(await gm.hp("A2")).toBe(8);
    });

    test("a polymorphed character keeps their slot, is hit in the new form, and comes back unhurt", async () => {
      const { gm, a } = await inFight();
      await polymorph(gm, "A1");
      await deal(gm, "A1", 3);
      expect([await a.standing("A1"), await a.turn(), await a.hp("A1")]).toEqual(["active", "1:A1", 4]);
      await a.api("switchOut", "A1", "A2");
      await deal(gm, "A1", 3);
      expect(await a.hp("A1")).toBe(4);
      await revert(gm, "A1");
      expect([await a.standing("A1"), await a.hp("A1")]).toEqual(["passive", 10]);

      // A beast at 0 HP is at Death's Door, until the GM restores the character.
      await polymorph(gm, "A2");
      await deal(gm, "A2", 9);
      await revert(gm, "A2");
      await deal(gm, "A2", 2);
      expect([await a.standing("A2"), await a.hp("A2"), await a.api("owedRolls", "A2")]).toEqual(["active", 8, 0]);
      await gm.combat("delete");
      expect([await marks(a, "A1"), await marks(a, "A2")]).toEqual([[], []]);
    });

    test("whoever rolls at the Door pays the point, in whatever form they end the fight", async () => {
      const { gm, a, b } = await inFight();
      await deal(gm, "A1", 10);
      await a.api("stand", "A1");
      await polymorph(gm, "B1");
      await deal(gm, "B1", 7);
      await b.api("stand", "B1");
      for (const name of ["A1", "B1"]) {
        await deal(gm, name, 1);
        await gm.fixDice(5);
        await gm.api("rollDeathsDoor", name);
      }
      await polymorph(gm, "A1");
      await revert(gm, "B1");
      await gm.combat("delete");
      await revert(gm, "A1");
      const scores = await Promise.all(["A1", "B1"].map((name) => gm.read(name, "system.abilities.con.value")));
      expect(scores).toEqual([9, 9]);
    });

    test("a condition that was paused before a polymorph runs again afterwards", async () => {
      const { gm } = await inFight();
      for (const name of ["A2", "A3"]) await gm.addEffect(name, { name: "Venom", statuses: ["poisoned"] }, 3);
      for (const name of ["A2", "A3"]) await polymorph(gm, name);
      await revert(gm, "A3");
      await gm.combat("delete");
      await revert(gm, "A2");
      for (const name of ["A2", "A3"]) expect(await gm.effect(name, "Venom")).toMatchObject({ disabled: false });
    });

    test("the self-check passes", async () => {
      const { gm } = await inFight({}, { begin: false });
      const report = await gm.run(runFromMenu);
      expect(withVerdict(report, "FAIL"), report).toEqual([]);
      expect(withVerdict(report, "PASS"), report).not.toEqual([]);
    });

    test("an unlinked foe keeps its place through a polymorph and back, Active or on the bench", async () => {
      const { gm } = await inFight();
      const standings = () => Promise.all(["G1", "G2", "G3"].map((name) => gm.standing(name)));
      for (const name of ["G1", "G3"]) await polymorph(gm, name);
      await deal(gm, "G1", 3);
      expect([await gm.hp("G1"), await standings()]).toEqual([4, ["active", "active", "passive"]]);
      // dnd5e makes a new token, and deletes the old one.
      for (const name of ["G1", "G3"]) await revert(gm, name);
      expect([await gm.hp("G1"), await standings()]).toEqual([10, ["active", "active", "passive"]]);
      expect(await gm.rows()).toEqual(["A1", "G1", "B1", "G2"]);
    });
  },
  ({ real }) => real,
);
