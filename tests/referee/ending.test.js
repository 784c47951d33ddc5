/* global token */
import { expect, test } from "vitest";
import { castWith, sitDown } from "../support/table.js";

/** A1 has survived two rolls and tapped out at 0 HP, poisoned. A2 is at 0 HP and owes a roll. */
async function lateInAFight(options) {
  const table = await sitDown({ cast: castWith({ A3: { initiative: 3 } }), ...options });
  const { gm, a } = table;
  await gm.addEffect("A1", { name: "Poison" }, 3);
  await gm.fixDice(2, 3);
  for (const name of ["A1", "A2"]) {
    await gm.damage(name, 9);
    await a.api("stand", name);
    await gm.damage(name, 1);
    if (name === "A2") break;
    await a.api("rollDeathsDoor", name);
    await gm.damage(name, 1);
    await a.api("rollDeathsDoor", name);
    await a.api("tapOut", name);
  }
  await gm.run(() => void (CONFIG.Dice.randomUniform = () => 0.9));
  return table;
}

async function expectSettledOnce(user) {
  expect([await user.stamina("A1"), await user.stamina("A2"), await user.stamina("A3")]).toEqual([
    [10, 10],
    [10, 10],
    [11, 11],
  ]);
  expect([await user.statuses("A1"), await user.statuses("A2")]).toEqual([["dying"], []]);
  expect([(await user.effect("A1", "Poison")).disabled, await user.standing("A1")]).toEqual([false, null]);
  const cards = await user.cards();
  expect(cards.flatMap(({ rolls }) => rolls)).toHaveLength(3);
  expect(cards.filter(({ text }) => text.includes("The fight ended"))).toHaveLength(1);
}

test.each([13, 14])(
  "on Foundry %i, the end makes owed rolls, resumes conditions, charges once and starts bleeding",
  async (version) => {
    const { gm, a } = await lateInAFight({ version });
    await gm.combat("delete");
    await expectSettledOnce(a);
  },
);

test.each(["GM", "Assistant GM"])("by the time that the %s's delete resolves, the fight is settled", async (name) => {
  const { join, gm } = await lateInAFight();
  const user = name === "GM" ? gm : await join(name);
  const endAndRead = () => game.combat.delete().then(() => token("A1").actor.system.abilities.sta.value);
  expect(await user.run(endAndRead)).toBe(10);
});

test("an assistant's End Combat settles once", async () => {
  const { join, a } = await lateInAFight();
  await (await join("Assistant GM")).combat("delete");
  await expectSettledOnce(a);
});

test.each([1, 2])("a GM who drops after write %i, before the encounter is deleted, leaves it running", async (last) => {
  const { world, join, gm, a } = await lateInAFight();
  const [assistant, rows] = [await join("Assistant GM"), await a.rows()];
  await assistant.run(() => void (CONFIG.Dice.randomUniform = () => 0.9));
  let writes = 0;
  world.intercept(({ kind }) => (kind === "write" && ++writes === last ? "disconnect-after" : undefined));
  await gm.run(() => void game.combat.delete());
  expect([await a.rows(), await a.standing("A1")]).toEqual([rows, "tapped"]);
  await assistant.combat("delete");
  await expectSettledOnce(a);
});

test.each([3, 4, 5, 6, 7, 8, 9, 10])(
  "a GM who drops after write %i of the ending loses nothing and charges nobody twice",
  async (last) => {
    const { world, join, gm, a } = await lateInAFight();
    const assistant = await join("Assistant GM");
    await assistant.run(() => void (CONFIG.Dice.randomUniform = () => 0.9));
    let writes = 0;
    world.intercept(({ kind }) => (kind === "write" && ++writes === last ? "disconnect-after" : undefined));
    await gm.run(() => void game.combat.delete());
    expect(await a.run(() => game.users.activeGM.name)).toBe("Assistant GM");
    await expectSettledOnce(a);
  },
);

test.each([
  ["is deleted", async () => void (await token("A1").delete())],
  [
    "is cleared away with all the rest",
    async () =>
      void (await canvas.scene.deleteEmbeddedDocuments(
        "Token",
        canvas.scene.tokens.map(({ id }) => id),
      )),
  ],
])("someone whose token %s before the end still pays and bleeds", async (_how, clear) => {
  const { gm } = await lateInAFight();
  await gm.run(clear);
  await gm.combat("delete");
  const sheet = () => {
    const { system, effects } = game.actors.getName("A1");
    return [system.abilities.sta.value, effects.map(({ name, disabled }) => [name, disabled])];
  };
  expect(await gm.run(sheet)).toEqual([
    10,
    [
      ["Poison", false],
      ["Bleeding out", false],
    ],
  ]);
});

test("a deletion that another module declines settles nothing", async () => {
  const { gm, a } = await lateInAFight();
  await gm.run(() => void Hooks.once("preDeleteCombat", () => false));
  await gm.combat("delete");
  expect([await a.standing("A1"), await a.stamina("A1")]).toEqual(["tapped", [11, 11]]);
  await gm.combat("delete");
  await expectSettledOnce(a);
});

test("turning TACT off settles and gives ordinary rows back, and turning it on again charges nobody twice", async () => {
  const { join, gm, a } = await lateInAFight();
  const assistant = await join("Assistant GM");
  await assistant.send({ type: "enable", on: false }, "encounter");
  await expectSettledOnce(a);
  expect((await a.rows()).sort()).toEqual(["A2", "A3", "B1", "B2", "G1", "G2", "G3"]);
  expect(await a.run(() => token("A3").combatant.initiative)).toBe(3);

  await assistant.send({ type: "enable", on: true }, "encounter");
  await gm.api("tapOut", "A3");
  await gm.damage("A2", 1);
  await gm.combat("delete");
  expect((await a.cards()).flatMap(({ rolls }) => rolls)).toHaveLength(4);
  expect(await a.stamina("A2")).toEqual([10, 10]);
});

test("a fight deleted while the module was off has its paused conditions resumed on the next load", async () => {
  const { world } = await lateInAFight();
  const { gm } = await sitDown({ snapshot: { ...world.snapshot(), Combat: [] } });
  expect((await gm.effect("A1", "Poison")).disabled).toBe(false);
});

test("with the module off mid-fight, the Actives play on and nothing is hidden", async () => {
  const { world } = await lateInAFight();
  const { gm } = await sitDown({ snapshot: world.snapshot(), modules: [] });
  await gm.combat("nextTurn");
  expect([await gm.rows(), await gm.turn()]).toEqual([["A2", "G1", "B1", "G2"], "1:G1"]);
  expect(await gm.run(() => canvas.scene.tokens.some(({ hidden }) => hidden))).toBe(false);
});
