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
