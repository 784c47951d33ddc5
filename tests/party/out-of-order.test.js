/* global actor, tact, token */
import { expect, test } from "vitest";
import { CAST, castWith, sitDown } from "../support/table.js";
import { PLAIN } from "../systems/support.js";
import { windowOf } from "../ui/support.js";
import { dropAfter, noEncounter, openBoard, partyOf, startFight, userId } from "./support.js";

const DOOR = { "tact.doorBetweenFights": true };

const graves = (user) => user.run(() => game.settings.get("tact", "seating").graves.map(({ name }) => name));

test("a player who missed the start joins the fight with the click that marks their return, or by a loan", async () => {
  const { gm, a, board } = await openBoard({ cast: castWith({}, { name: "C1", player: "Player 3" }) });
  for (const player of [2, 3]) await board.press(`Player ${player} is absent`);
  await gm.run(async () => void (await token("B1").delete()));
  await startFight(gm, "G1", "G2");
  expect(await Promise.all(["B2", "C1", "G2"].map(gm.standing))).toEqual([null, null, "passive"]);

  await board.press("Player 2 is absent");
  await board.set("While Player 3 is absent", await userId(a));
  expect(await Promise.all(["B1", "B2", "G2"].map(gm.standing))).toEqual(["active", "passive", "active"]);
  expect((await board.rosters())["Player 1"]).toEqual(["A1", "A2", "A3", "C1"]);
  expect(await gm.run(() => Math.hypot(token("B1").x - token("B2").x, token("B1").y - token("B2").y))).toBe(100);
});

test("an absence in the middle of a fight gives up the slot, and the return takes it again", async () => {
  const { gm, board } = await openBoard();
  await startFight(gm, "G1", "G2");
  await gm.damage("B1", 9);
  await board.press("Player 2 is absent");
  expect((await gm.rows()).filter((name) => name.startsWith("B"))).toEqual([]);
  await board.press("Player 2 is absent");
  expect([(await gm.rows()).filter((name) => name.startsWith("B")).length, await gm.hp("B1")]).toEqual([1, 0]);
});

test("a fight does not start with only the party selected", async () => {
  const { gm } = await openBoard({ cast: castWith({}, { name: "Mob", type: "Party", items: [] }) });
  expect(await startFight(gm, "A1", "Mob")).toEqual({ ok: false, reason: "noFoes" });
  expect(await gm.run(() => game.combats.size)).toBe(0);
});

test("whichever write the GM drops after, Start a fight can be pressed again, and makes one fight", async () => {
  const { world, join, a, ...table } = await openBoard({ virtualClock: true });
  let { gm } = table;
  async function pressStart() {
    await gm.run(async () => {
      token("G1").object.control({ releaseOthers: true });
      await tact.openParty();
    });
    await windowOf(gm, "tact-seating").press("Start a fight");
  }
  for (let last = 1, dropped = true; dropped; last += 1) {
    await gm.run(async () => void (await token("A3").delete()));
    dropped = await dropAfter(world, last, pressStart);
    if (dropped) gm = await join("GM");
    await world.wait(5000);
    if (!(await gm.run(() => game.combat?.started))) await pressStart();
    const state = await a.run(() => [
      game.combats.map(({ round, active }) => [round, active]),
      canvas.scene.tokens.filter(({ name }) => name === "A3").length,
      ["A1", "A3", "G1"].map((name) => tact.standing(token(name))),
    ]);
    expect(state, `after write ${last}`).toEqual([[[1, true]], 1, ["active", "passive", "active"]]);
    await noEncounter(gm);
  }
}, 120_000);

test("experience is given once, whichever write the GM drops after, and can be taken back after a reload", async () => {
  const { world, join, a, ...table } = await sitDown({ virtualClock: true });
  let { gm } = table;
  await gm.combat("delete");
  const experience = () => Promise.all(["A1", "A3", "B2"].map((name) => a.read(name, "system.details.xp.value")));
  const cards = async () => (await a.chat()).match(/XP each/g)?.length ?? 0;
  const press = (label) => gm.api("openAftermath").then(() => windowOf(gm, "tact-aftermath").press(label));
  // The decision, one of the five sheets, and the card.
  for (const last of [1, 3, 7]) {
    expect(await dropAfter(world, last, () => press("Give 3 XP"))).toBe(true);
    gm = await join("GM");
    await world.wait(5000);
    expect([await experience(), await cards()]).toEqual([[3, 3, 3], 1]);
    await press("Take back");
    expect([await experience(), await cards()]).toEqual([[0, 0, 0], 0]);
  }
});

test("Undo takes back a grave, and a corpse from before the party was used has no date", async () => {
  const { gm, board } = await openBoard();
  await gm.status("A3", "dead");
  await startFight(gm, "G1");
  await gm.damage("A1", 9);
  await gm.api("stand", "A1");
  await gm.damage("A1", 1);
  await gm.fixDice(20);
  await gm.api("rollDeathsDoor", "A1");
  expect(await graves(gm)).toEqual(["A3", "A1"]);
  await gm.api("undo");
  expect([await graves(gm), (await partyOf(gm)).A1]).toEqual([["A3"], "Player 1 ready"]);
  // The roll is owed again, and is made as the fight ends.
  await gm.fixDice(2);
  await gm.combat("delete");
  await gm.status("A2", "dead");
  await board.press("Graveyard (2)");
  expect(await board.text()).toMatch(
    /A2 Player 1 Died between fights · [^·]+ · .*\d.* A3 Player 1 Died between fights · [^·]+$/,
  );
});

test("someone who is left bleeding is still to be tended after a second fight, and pays once", async () => {
  const { gm, a, board } = await openBoard({ settings: DOOR });
  await gm.damage("A1", 9);
  await gm.damage("A1", 1);
  // Initiative is rolled too.
  await gm.fixDice(...Array(12).fill(5));
  await startFight(gm, "G1");
  expect([await gm.standing("A2"), (await a.cards()).flatMap(({ rolls }) => rolls)]).toEqual(["active", [5]]);
  await gm.combat("delete");
  await board.press("Tend");
  expect([await a.hp("A1"), await a.stamina("A1"), await a.statuses("A1")]).toEqual([1, [9, 9], []]);
  expect(await board.text()).not.toContain("Bleeding");
});

test("a trap that hits the whole party is one decision, on a slow network too", async () => {
  const { gm, a, world } = await openBoard({
    settings: DOOR,
    latency: { min: 0, max: 300, seed: 1 },
    virtualClock: true,
  });
  const names = CAST.flatMap(({ name, player }) => (player ? name : []));
  const start = world.log.length;
  await gm.run((names) => Promise.all(names.map((name) => actor(name).applyDamage(9, 1))).then(Boolean), names);
  const saves = world.log.slice(start).filter(({ kind, type }) => kind === "write" && type === "Setting");
  expect(saves).toHaveLength(2);
  for (const name of names) expect([await a.hp(name), await a.statuses(name)]).toEqual([0, ["dying"]]);

  // A second hit on one character, and a death, each need the world to be read again.
  await gm.run(async () => void (await game.settings.set("tact", "autoRoll", true)));
  await gm.fixDice(20, 5, 20, 6);
  await gm.run(() => Promise.all(["A1", "A2", "A2", "A3"].map((name) => actor(name).applyDamage(1, 1))).then(Boolean));
  expect([await graves(gm), (await a.cards()).flatMap(({ rolls }) => rolls)]).toEqual([
    ["A1", "A2"],
    [20, 5, 20, 6],
  ]);
});

test("a system with no adapter has a board of names, with HP once its fields are chosen", async () => {
  const { gm, board } = await openBoard(PLAIN);
  expect(await board.rosters()).toEqual({ "Player 1": ["A1", "A2", "A3"], "Player 2": ["B1", "B2"] });
  const fields = { hp: "system.health.value", maxHp: "system.health.max", score: "system.grit.value" };
  await gm.run(async (fields) => void (await game.settings.set("tact", "systemFields", fields)), {
    format: 1,
    ...fields,
    level: "system.rank",
    scoreName: "Grit",
  });
  expect(await board.text()).toMatch(/A1 \d+\/\d+ HP Grit 12 A2/);
  expect([await startFight(gm, "G1"), await gm.standing("A1")]).toEqual([{ ok: true }, "active"]);
});

test("someone who is away is added to a running fight from the board, beside their own roster", async () => {
  const { gm, board } = await openBoard();
  await gm.run(async () => {
    await tact.setAvailability(actor("B1"), "away");
    await token("B1").delete();
  });
  await startFight(gm, "G1");
  await board.set("Select B1", true);
  await board.press("Add to the encounter");
  expect([await gm.standing("B1"), await gm.run(() => Math.hypot(token("B1").x - 400, token("B1").y - 100))]).toEqual([
    "passive",
    100,
  ]);
});

test.each([
  { path: "system.attributes.hp.value", from: 10, typed: 5, ends: 3, act: (gm) => gm.damage("A1", 2) },
  { path: "system.attributes.hp.value", from: 10, typed: 12, ends: 10, act: (gm) => gm.damage("A1", 2) },
  { path: "system.attributes.hp.value", from: 10, typed: 1, ends: 0, act: (gm) => gm.damage("A1", 2) },
  {
    path: "system.details.xp.value",
    from: 0,
    typed: 5,
    ends: 8,
    act: (gm) => gm.api("openAftermath").then(() => windowOf(gm, "tact-aftermath").press("Give 3 XP")),
  },
])("$typed typed over $from in $path, as the party's write is on its way, still counts", async (edit) => {
  const cast = castWith({ A1: { hp: 10, maxHp: 12 } });
  const { world, gm, a } = await sitDown({ cast, settings: DOOR, latency: 100, virtualClock: true });
  await gm.combat("delete");
  const stop = world.intercept(({ userId, type }) => {
    if (userId !== gm.userId || type !== "Actor") return undefined;
    stop();
    const update = async ([path, typed]) => void (await actor("A1").update({ [path]: typed }));
    return a.start(update, [edit.path, edit.typed]);
  });
  await edit.act(gm);
  expect(await gm.read("A1", edit.path)).toBe(edit.ends);
});
