import { expect, test } from "vitest";
import { entry, id, Table } from "./table";

test("every survivor on a roster earns it once, benched or tapped out, and it can be taken back", () => {
  const table = new Table();
  const entries = [
    ...[entry("a1", { standing: "active" }), entry("a1"), entry("a2", { standing: "tapped" }), entry("a3")],
    ...[entry("b1", { standing: "dead" }), entry("b2", { seat: "unassigned" })],
  ];
  table.aftermaths = [{ id: "fight", entries }];
  table.die("b1");
  table.sheet("a2").experience = { path: "xp", value: 7, next: 10 };
  const experience = () => ["a1", "a2", "a3", "b1", "b2"].map((name) => table.sheet(name).experience?.value);
  const award = { type: "award", aftermath: "fight", amount: 3 } as const;

  table.play(award);
  expect([experience(), table.writes.at(-1)]).toMatchObject([[3, 10, 3, 0, 0], { levelled: [id("a2")] }]);
  expect(table.play(award)).toBe("alreadyAwarded");
  table.die("a3");
  table.play({ type: "takeBackAward", aftermath: "fight" });
  expect(experience()).toEqual([0, 7, 0, 0, 0]);
  expect(table.play({ type: "takeBackAward", aftermath: "fight" })).toBe("notAwarded");
});
