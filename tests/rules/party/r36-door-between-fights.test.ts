import { expect, test } from "vitest";
import { id, Table } from "./table";

const actor = id("a1");

/** a1 has fallen to 0 HP, and has been hit that many times since. */
function fallen(hits: number) {
  const table = new Table();
  for (let hit = 0; hit <= hits; hit += 1) table.play({ type: "hit", actor, amount: 50 });
  return table;
}

test("the blow that reaches 0 HP starts the bleeding, and calls for no roll", () => {
  const table = fallen(0);
  expect(table.sheet("a1")).toMatchObject({ hp: 0, bleeding: true });
  expect(table.play({ type: "roll", actor })).toBe("noRollOwed");
  table.play({ type: "tend", actor });
  table.settle();
  expect(table.sheet("a1")).toMatchObject({ hp: 1, bleeding: false, score: 10 });
});

test.each([
  ["tended", { type: "tend", actor }, 1],
  ["healed", { type: "heal", actor, amount: 3 }, 3],
] as const)("two rolls cost one point, on top of the rescue, when they are %s", (_, command, hp) => {
  const table = fallen(2);
  for (const die of [11, 2]) table.play({ type: "roll", actor }, { by: "ann", dice: [die] });
  table.settle();
  expect(table.sheet("a1").score).toBe(11);
  table.play(command);
  table.settle();
  table.settle();
  expect(table.sheet("a1")).toMatchObject({ hp, bleeding: false, score: 9 });
});

test("a roll over the score kills, cancels the rest, and digs a grave", () => {
  const table = fallen(2);
  expect(table.play({ type: "roll", actor }, { by: "bob", dice: [12] })).toBe("notYours");
  table.play({ type: "roll", actor }, { dice: [12] });
  expect([table.state("a1"), table.party.graves]).toMatchObject([
    "dead",
    [{ name: "a1", player: "ann", how: "door", place: "Keep" }],
  ]);
  expect(table.play({ type: "roll", actor })).toBe("alreadyDead");
});

test("a 1 gives 1 HP and needs no rescue, unless another hit takes it back", () => {
  const [once, twice] = [fallen(1), fallen(2)];
  for (const table of [once, twice]) {
    table.play({ type: "roll", actor }, { dice: [1] });
    table.settle();
  }
  expect(once.sheet("a1")).toMatchObject({ hp: 1, bleeding: false, score: 10 });
  expect([twice.sheet("a1"), twice.play({ type: "roll", actor })]).toMatchObject([
    { hp: 0, bleeding: true },
    "noRollOwed",
  ]);
});

test("an owed roll is made at once for a player who is offline, and before tending or a fight", () => {
  const offline = fallen(0);
  offline.players.set("ann", { name: "ann", online: false });
  expect(offline.play({ type: "hit", actor, amount: 1 })).toBe("needsDie");

  const tended = fallen(1);
  tended.play({ type: "tend", actor }, { dice: [20] });
  expect(tended.sheet("a1")).toMatchObject({ hp: 0, death: expect.anything() });

  const fighting = fallen(1);
  fighting.sheet("a1").fighting = true;
  fighting.play({ type: "sync" }, { dice: [5] });
  expect(fighting.events).toMatchObject([{ type: "rolled", result: "stands" }]);
});

test("a dismissed roll costs nothing", () => {
  const table = fallen(1);
  table.play({ type: "dismissRoll", actor });
  table.play({ type: "tend", actor });
  table.settle();
  expect(table.sheet("a1").score).toBe(10);
});

test.each([{ doorBetweenFights: false }, { door: "levelled" }] as const)(
  "with %o, damage is only damage",
  (options) => {
    const table = new Table();
    Object.assign(table.options, options);
    table.play({ type: "hit", actor, amount: 6 });
    expect(table.sheet("a1")).toMatchObject({ hp: -2, bleeding: false });
  },
);

/** As `fallen`, in a world that asks about Luck. a1 has 5 points of it. */
function lucky(hits: number) {
  const table = fallen(hits);
  table.options.luck = true;
  return table;
}

test("a failed roll waits for its player to burn Luck, and nothing else is rolled or tended until then", () => {
  const table = lucky(2);
  table.fleetingLuck = { ann: 1 };
  table.play({ type: "roll", actor }, { dice: [14] });
  table.settle();
  expect((["roll", "tend"] as const).map((type) => table.play({ type, actor }))).toEqual(
    Array(2).fill("answerLuckFirst"),
  );
  expect(table.play({ type: "burnLuck", actor }, { by: "bob" })).toBe("notYours");
  table.play({ type: "burnLuck", actor }, { by: "ann" });
  expect([table.writes, table.events.at(-1)]).toMatchObject([
    [
      { kind: "luck", from: 5, to: 3 },
      { kind: "fleetingLuck", user: "ann", from: 1, to: 0 },
    ],
    { type: "rollOwed" },
  ]);
  expect([table.state("a1"), table.play({ type: "burnLuck", actor })]).toEqual(["ready", "noFailedRoll"]);
});

test.each([
  ["a roll within reach", 16, {}, "ready", 5],
  ["a roll out of reach", 17, {}, "dead", 5],
  ["a 20", 20, { score: 19 }, "dead", 5],
  ["an order to keep Luck", 12, { luckOrder: "keep" }, "dead", 5],
  ["an order to burn it", 13, { luckOrder: "burn" }, "ready", 3],
  [
    "a thief whose dice fall short",
    18,
    { luckOrder: "burn", luck: { points: 3, worth: { faces: 3 }, shares: false } },
    "dead",
    1,
  ],
] as const)("with Luck: %s", (_, die, sheet, state, points) => {
  const table = lucky(1);
  Object.assign(table.sheet("a1"), sheet);
  table.play({ type: "roll", actor }, { dice: [die, 1, 1, 1] });
  expect([table.state("a1"), table.sheet("a1").luck?.points]).toEqual([state, points]);
});

test("a question about Luck can be answered after a fight has begun", () => {
  const table = lucky(1);
  table.sheet("a1").fighting = true;
  table.play({ type: "sync" }, { dice: [12] });
  expect(table.state("a1")).toBe("ready");
  table.play({ type: "acceptDeath", actor }, { by: "ann" });
  expect(table.state("a1")).toBe("dead");
});
