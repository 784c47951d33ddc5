/* global actor */
import { expect, test } from "vitest";
import { describeOnEachSystem } from "../support/systems.js";
import { sitDownTo } from "../systems/dcc/support.js";
import { windowOf } from "../ui/support.js";
import { CAST, castWith, sitDown } from "../support/table.js";

const lastCard = async (user) => (await user.cards()).at(-1).text;

describeOnEachSystem((entry) => {
  const open = (options) => sitDownTo(entry, { on: entry.version === 14 ? ["enableDeathClock"] : [], ...options });

  test("a peasant who was killed by a trap stays dead, and unannounced", async () => {
    const { gm } = await open({ begin: false });
    await gm.damage("A1", 10);
    await gm.combat("startCombat");
    expect([await gm.hp("A1"), await gm.standing("A1"), await gm.standing("A2")]).toEqual([-6, "dead", "active"]);
    await gm.combat("delete");
    expect(await gm.hp("A1")).toBe(-6);
    expect(await gm.chat()).not.toContain("A1");
  });

  test("someone who was left bleeding is still bleeding after the next fight, and the stable are not queried", async () => {
    const { gm, a, b } = await open();
    await gm.damage("A1", 9);
    await a.api("tapOut", "A1");
    await gm.damage("B1", 9);
    await b.api("stand", "B1");
    await gm.combat("delete");
    const bleeding = await gm.statuses("A1");
    expect(bleeding).toHaveLength(1);

    await gm.nextFight();
    for (let round = 0; round < 3; round++) await gm.combat("nextRound");
    expect([await gm.standing("A1"), await gm.standing("B1")]).toEqual(["passive", "passive"]);
    expect(await gm.chat()).not.toContain("not marked dead");
    await gm.combat("delete");
    expect(await gm.statuses("A1")).toEqual(bleeding);
    expect(await lastCard(gm)).toMatch(/A1 Bleeding out/);
  });
});

test("the GM alone is told of someone whom TACT did not leave at 0 HP", async () => {
  const { gm, a } = await sitDown({ cast: castWith({ A1: { hp: 0 }, B1: { hp: -2, level: 1 } }) });
  expect(await gm.chat()).toMatch(/A1 came into this fight at 0 HP.*B1 came into this fight at -2 HP/);
  expect(await a.cards()).toEqual([]);
});

test("the GM is told of someone who was left at 0 HP, healed, and brought to 0 again by a trap", async () => {
  const { gm, a } = await sitDown();
  await gm.damage("A1", 9);
  await a.api("stand", "A1");
  await gm.combat("delete");
  await gm.damage("A1", -2);
  await gm.damage("A1", 2);
  await gm.nextFight();
  expect(await gm.chat()).toContain("A1 came into this fight at 0 HP");
});

test("the party board does not offer the corpses of the last fight", async () => {
  const { gm } = await sitDown();
  await gm.damage("G1", 9);
  await gm.status("A1", "dead");
  await gm.combat("delete");
  await gm.run(async () => void (await Combat.create({ scene: canvas.scene.id, active: true })));
  await gm.api("openSeating");
  const text = await windowOf(gm, "tact-seating").text();
  expect(text).toMatch(/Allies on the map\D*4/);
  expect(text).toMatch(/Visible foes on the map\D*2/);
});

const userId = (user, name) => user.run((name) => game.users.getName(name).id, name);

async function atTheTable(options) {
  const table = await sitDown(options);
  const assistant = await table.join("Assistant GM");
  const move = async (name, to, terms) => {
    const command = { type: "move", characters: [name], seat: await userId(assistant, to), grant: false, loan: false };
    expect(await assistant.send({ ...command, ...terms }, "seating")).toMatchObject({ ok: true });
  };
  await table.gm.api("openSeating");
  const again = async () => {
    await table.gm.combat("delete");
    await table.gm.nextFight();
  };
  return { ...table, move, again };
}

const rosterOf = (user, name) =>
  user.run((name) => {
    const { roster } = game.modules.get("tact").api;
    return roster(canvas.scene.tokens.getName(name)).map(({ character }) => fromUuidSync(character).name);
  }, name);

test("undoing a move brings back the seat that the GM had given", async () => {
  const { gm, move, again } = await atTheTable({ begin: false });
  await move("B2", "Player 3");
  await gm.combat("startCombat");
  await move("B2", "Player 1");
  await gm.api("undo");
  await again();
  expect([await rosterOf(gm, "B2"), await rosterOf(gm, "A1")]).toEqual([["B2"], ["A1", "A2", "A3"]]);
});

test("undoing a give-back brings back the loan's ownership, until the fight ends", async () => {
  const { gm, b, move } = await atTheTable();
  const owns = () => b.run(() => actor("A3").isOwner);
  await move("A3", "Player 2", { grant: true, loan: true });
  await move("A3", "Player 1", { loan: true });
  expect(await owns()).toBe(false);
  await gm.api("undo");
  expect(await owns()).toBe(true);
  await gm.combat("delete");
  expect(await owns()).toBe(false);
});

test("the borrower's order does not change who opens for the lender", async () => {
  const { gm, b, move, again } = await atTheTable();
  await move("A3", "Player 2", { loan: true });
  const reply = await b.send({ type: "reorder", seat: await userId(b, "Player 2"), order: ["A3", "B2", "B1"] });
  expect(reply).toMatchObject({ ok: true });
  await again();
  expect([await rosterOf(gm, "A1"), await rosterOf(gm, "B1")]).toEqual([
    ["A1", "A2", "A3"],
    ["B2", "B1"],
  ]);
});

test("moving someone to the front of the bench does not change who opens the next fight", async () => {
  const { gm, a, again } = await atTheTable();
  await a.send({ type: "reorder", seat: await userId(a, "Player 1"), order: ["A3"] });
  await a.api("tapOut", "A1");
  expect(await a.standing("A3")).toBe("active");
  await again();
  expect(await rosterOf(gm, "A1")).toEqual(CAST.slice(0, 3).map(({ name }) => name));
});
