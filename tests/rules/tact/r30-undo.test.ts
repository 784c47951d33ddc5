import { describe, expect, test } from "vitest";
import { LIMITS } from "../../../src/rules/tact/limits";
import { atDoor, lastStand, melee, skirmish } from "./support/builder";

/** All that a judge could see. */
const seen = (table) =>
  structuredClone({
    characters: table.fight.characters,
    order: table.order(),
    turn: table.turn(),
    actorStates: table.snapshot.actorStates,
  });
const leftAlone = (table) => table.events.find(({ type }) => type === "undone").leftAlone;
const owing = () => atDoor().hit("farmer", 1);

test.each([
  ["a switch", melee, (table) => table.switchOut("farmer", "smith")],
  ["a tap", melee, (table) => table.tapOut("elf")],
  ["a free pick", () => melee().tapOut("farmer"), (table) => table.repick("cooper", "smith")],
  ["a killing blow", melee, (table) => table.hit("brute", 9)],
  ["a fatal roll", owing, (table) => table.roll("farmer", 20)],
  ["a 1", owing, (table) => table.roll("farmer", 1)],
  ["a death by the token HUD", melee, (table) => table.set("farmer", { dead: true })],
  ["the death that emptied a slot on its turn", lastStand, (table) => table.kill("farmer")],
  ["a removal", melee, (table) => table.gm("remove", "farmer")],
  ["a change of seat", melee, (table) => table.seat("cooper", "p2")],
  ["an extra slot", melee, (table) => table.foeSlots(1)],
  ["a switch that ended the round", () => skirmish().nextTurn(), (table) => table.switchOut("beastman", "brute")],
])("undo takes back %s", (_, setUp, act) => {
  const table = setUp();
  const before = seen(table);
  expect(seen(act(table))).not.toEqual(before);
  expect(seen(table.undo())).toEqual(before);
  expect(leftAlone(table)).toEqual([]);
});

test("the latest action goes first, and is named", () => {
  const table = melee().tapOut("farmer").foeSlots(1).hit("elf", 1);
  const undone = () => table.undo().events[0];
  expect([undone(), undone(), undone()]).toMatchObject([
    { type: "undone", action: "hit", character: "elf" },
    { action: "foeSlots", character: null },
    { action: "tapOut", character: "farmer" },
  ]);
  expect(undone).toThrow("nothingToUndo");
});

test("only the last few are kept", () => {
  const table = skirmish({ actorStates: { farmer: { hp: 50 } } });
  for (let hits = 0; hits < 15; hits++) table.hit("farmer", 1);
  for (let undos = 0; undos < LIMITS.undoDepth; undos++) table.undo();
  expect(table.hp("farmer")).toBe(35 + LIMITS.undoDepth);
  expect(() => table.undo()).toThrow("nothingToUndo");
});

test("attacks, notes, reordering, passing turns and dropped hits are not actions", () => {
  const table = melee().aim("farmer", "brute").note("elf", "itchy").reorder("p1", ["smith"]).nextTurn().hit("smith", 1);
  expect(() => table.undo()).toThrow("nothingToUndo");
});

test.each([
  ["rolled", () => owing().dice(5).nextTurn()],
  ["rolled", () => owing().dice(5).send({ type: "absent", seat: "p1" })],
  ["tappedOut", () => skirmish().threaten("farmer").tapOut("farmer").nextTurn()],
  ["switchedOut", () => skirmish().threaten("farmer").switchOut("farmer", "smith").nextTurn()],
])("what happened with no click is undone as %s", (action, setUp) => {
  expect(setUp().undo().events[0]).toMatchObject({ action, character: "farmer" });
});

test("a switch that is undone can be made again", () => {
  expect(skirmish().switchOut("farmer", "smith").undo().switchOut("farmer", "cooper").order()).toContain("cooper");
});

test("a turn that comes back is as spent as it was", () => {
  const table = skirmish().miss("farmer", "beastman").tapOut("farmer").undo();
  expect(() => table.switchOut("farmer", "cooper")).toThrow("alreadyActed");
});

test("a roll that is undone is asked for again, and a hit that is undone withdraws its roll", () => {
  const table = owing().roll("farmer", 5);
  expect(table.undo().news()).toEqual(["undone farmer", "rollOwed farmer"]);
  expect(table.undo().news()).toEqual(["undone farmer", "rollDismissed farmer"]);
  expect(owing().hit("farmer", 1).undo().news()).toEqual(["undone farmer"]);
});

test("damage that was already on the sheet is given back too", () => {
  const table = skirmish();
  table.body("beastman").hp = -1;
  table.hit("beastman", 5, { from: 4 }).undo();
  expect([table.hp("beastman"), table.standing("beastman")]).toEqual([4, "active"]);
});

describe("what has changed since is left alone, and the GM is told", () => {
  test("HP", () => {
    const table = skirmish().hit("farmer", 3).set("farmer", { hp: 2 }).undo();
    expect([table.hp("farmer"), leftAlone(table)]).toEqual([2, [{ what: "hp", character: "farmer" }]]);
  });

  test("a token's position", () => {
    const position = { scene: "cave", x: 9, y: 9, elevation: 0 };
    const table = skirmish().tapOut("farmer").set("cooper", { position }).undo();
    expect(table.body("cooper").position).toEqual(position);
    expect(leftAlone(table)).toEqual([{ what: "position", character: "cooper" }]);
  });

  test("a turn order that has moved on", () => {
    const table = melee().switchOut("farmer", "smith").nextTurn().undo();
    expect([table.turn(), leftAlone(table)]).toEqual([[1, "beastman"], [{ what: "turn", character: null }]]);
  });

  test("a slot that someone else has taken", () => {
    const table = skirmish().tapOut("farmer").deleteToken("cooper").undo();
    expect([table.standing("farmer"), leftAlone(table)]).toEqual(["passive", [{ what: "slot", character: "smith" }]]);
  });
});

test("a deleted token is not brought back", () => {
  const table = skirmish().tapOut("farmer").deleteToken("farmer").undo();
  expect([table.standing("farmer"), table.order()]).toEqual([null, ["cooper", "beastman"]]);
});

test.each([
  ["undo", (table) => table.switchOut("farmer", "cooper").undo()],
  ["Previous Turn", (table) => table.nextTurn().previousTurn()],
])("a turn that %s took away is still to come", (_, goBack) => {
  expect(goBack(melee()).miss("farmer").deleteToken("farmer").turn()).toEqual([1, "elf"]);
});

test("an action keeps only the characters and slots that it changed", () => {
  const { before } = melee().tapOut("farmer").fight.history.at(-1);
  expect(before).toMatchObject({ characters: [{ id: "farmer" }], slots: [{ occupant: "farmer" }] });
});

test("reordering is no action, even as a latecomer arrives", () => {
  const table = skirmish().add("dog", "p1").reorder("p1", ["smith"]);
  expect(() => table.undo()).toThrow("nothingToUndo");
});

test("undoing an area effect takes one threat from each, however many they had", () => {
  const table = melee().threaten("elf").threaten("farmer", "elf").undo();
  expect(["farmer", "elf"].map((id) => table.character(id).threats)).toEqual([0, 1]);
});

test("undoing something done to the dead does not raise them", () => {
  expect(melee().kill("smith").seat("smith", "p2").undo().standing("smith")).toBe("dead");
});

test("someone else's waiting tap goes on waiting", () => {
  const table = melee().threaten("elf").tapOut("elf").hit("farmer", 1).undo();
  expect(table.hit("elf", 1).standing("elf")).toBe("tapped");
});

describe("after later changes", () => {
  test("a roster keeps its new order", () => {
    const order = ["smith", "cooper", "farmer"];
    expect(skirmish().tapOut("farmer").reorder("p1", order).undo().roster("p1")).toEqual(order);
  });

  test("a token that has gone to the same spot on another scene stays there", () => {
    const position = { scene: "village", x: 0, y: 0, elevation: 0 };
    expect(skirmish().tapOut("farmer").set("cooper", { position }).undo().body("cooper").position).toEqual(position);
  });

  test("someone who has died stays dead, and does not get their slot back", () => {
    const table = skirmish().tapOut("farmer");
    table.body("farmer").dead = true;
    expect([table.undo().standing("farmer"), table.order()]).toEqual(["dead", ["cooper", "beastman"]]);
  });

  test("someone who was removed and has joined again is in the fight once", () => {
    const table = skirmish().gm("remove", "smith").join("smith", "p1").undo();
    expect(table.roster("p1")).toEqual(["farmer", "cooper", "smith"]);
  });

  test("someone who was removed and has lost their token stays out, with no word of it", () => {
    expect(skirmish().gm("remove", "smith").deleteToken("smith").undo().news()).toEqual(["undone smith"]);
  });

  test("a slot that has changed hands is not reported if the action left its holder in place", () => {
    expect(leftAlone(skirmish().tapOut("farmer").hit("cooper", 1).deleteToken("cooper").undo())).toEqual([]);
  });

  test("someone who cannot have their slot back is no longer waiting to leave it", () => {
    const table = skirmish().threaten("farmer").tapOut("farmer").hit("farmer", 1).deleteToken("cooper").undo();
    expect(table.nextTurn().standing("farmer")).toBe("passive");
  });
});
