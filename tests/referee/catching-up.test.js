/* global actor, token, tact */
import { expect, test } from "vitest";
import { sitDown } from "../support/table.js";
import { sitDownToTactics } from "../tactics/support.js";

const SLOW = { latency: 100, virtualClock: true };

/** Sends `command` while the referee is busy with a hit on B1, so that it is queued ahead of the sync for `change`. */
async function queuedAhead({ world, gm }, command, change) {
  const sent = [gm.start(() => tact.hit(token("B1"), 1)), gm.start(change)];
  await world.wait(50);
  await Promise.all([...sent, gm.start(command)]);
  await world.wait(5000);
}

/** A1 stands at 0 HP and owes a roll. It will rally them, and a second roll would kill them. */
async function owingARoll(gm) {
  await gm.damage("A1", 9);
  await gm.api("stand", "A1");
  await gm.damage("A1", 1);
  await gm.fixDice(1, 20);
}

const hitG1 = () => tact.hit(token("G1"), 1);

test.each([
  ["Next Turn", async () => void (await game.combat.nextTurn())],
  ["a tracker module that writes the turn", async () => void (await game.combat.update({ turn: 1 }))],
])("Undo of a hit leaves the Door roll that was made just before it, by %s", async (_, endTurn) => {
  const table = await sitDown(SLOW);
  const { gm } = table;
  await owingARoll(gm);
  await queuedAhead(table, hitG1, endTurn);
  expect([await gm.hp("A1"), await gm.hp("G1")]).toEqual([1, 3]);
  await gm.api("undo");
  expect([await gm.hp("A1"), await gm.hp("G1")]).toEqual([1, 4]);
  await gm.api("undo");
  expect(await gm.api("owedRolls", "A1")).toBe(1);
});

const markG2Dead = async () => void (await actor("G2").toggleStatusEffect("dead", { active: true }));

test("Undo of a hit leaves dead someone who was marked dead just before it", async () => {
  const table = await sitDown(SLOW);
  const { gm } = table;
  await queuedAhead(table, hitG1, markG2Dead);
  await gm.api("undo");
  expect([await gm.hp("G1"), await gm.standing("G2")]).toEqual([4, "dead"]);
  await gm.api("undo");
  expect([await gm.hp("B1"), await gm.standing("G2")]).toEqual([3, "active"]);
});

test("an Undo that is pressed just after a death by status takes back that death", async () => {
  const table = await sitDown(SLOW);
  await queuedAhead(table, () => tact.undo(), markG2Dead);
  expect([await table.gm.hp("B1"), await table.gm.standing("G2")]).toEqual([3, "active"]);
});

test("Undo of Harm leaves dead someone who was marked dead just before it", async () => {
  const cast = [
    { name: "B1", sample: "Warrior", player: "Player 2" },
    { name: "G1", sample: "Raider" },
    { name: "G2", sample: "Raider" },
  ];
  const table = await sitDownToTactics({ ...SLOW, cast, withTact: true });
  const { gm } = table;
  const harm = async () => (await tact.tactics.load()).play({ type: "harm", character: token("G1").uuid, amount: 1 });
  await queuedAhead(table, harm, markG2Dead);
  expect(await gm.health("G1")).toBe(3);
  await gm.api("undo");
  expect([await gm.health("G1"), await gm.standing("G2")]).toEqual([4, "dead"]);
});

test("killing blows that are typed on two sheets at once are each undone with their death", async () => {
  const { gm } = await sitDown(SLOW);
  await gm.run(async () => {
    await Promise.all(["G1", "G2"].map((name) => actor(name).update({ "system.attributes.hp.value": 0 })));
  });
  await gm.api("undo");
  await gm.api("undo");
  expect([await gm.hp("G1"), await gm.hp("G2"), await gm.rows()]).toEqual([4, 4, ["A1", "G1", "B1", "G2"]]);
});

test("a macro that awaits Next Turn sees the Door roll that the turn's end made", async () => {
  const { gm } = await sitDown(SLOW);
  await owingARoll(gm);
  expect(await gm.run(() => game.combat.nextTurn().then(() => tact.owedRolls(token("A1"))))).toBe(0);
});
