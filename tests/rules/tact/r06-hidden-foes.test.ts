import { describe, expect, test } from "vitest";
import { skirmish } from "./support/builder";

describe.each([
  ["token", { actorStates: { brute: { hidden: true } } }, (table) => table.set("brute", { hidden: false })],
  ["row", { rows: { brute: { concealed: true } } }, (table) => table.gm("conceal", "brute", { on: false })],
])("a foe whose %s is hidden", (_, setup, reveal) => {
  test("never steps in by itself, and fills a free slot once revealed", () => {
    const table = skirmish(setup).kill("beastman");
    expect(table.order()).toEqual(["farmer"]);
    expect(reveal(table).order()).toEqual(["farmer", "brute"]);
  });

  test.each([
    (id) => ({ type: "tapOut", character: id }),
    (id) => ({ type: "hit", character: id, amount: 1 }),
    (id) => ({ type: "attack", character: "farmer", targets: [id, "cooper"], missed: false }),
    (id) => ({ type: "attack", character: "farmer", targets: [id], missed: false }),
    (id) => ({ type: "switchOut", character: "farmer", replacement: id }),
    (id) => ({ type: "tapOut", character: "farmer", replacement: id }),
  ])("gets a player the same answer as a name that is nobody's (%#)", (about) => {
    const table = skirmish(setup);
    expect(table.by("p1").check(about("brute"))).toEqual(table.by("p1").check(about("nobody")));
  });

  test("can be brought in by the GM", () => {
    const table = skirmish(setup).nextTurn();
    expect(table.check({ type: "switchOut", character: "beastman", replacement: null }).ok).toBe(true);
    expect(table.switchOut("beastman", "brute").standing("brute")).toBe("active");
  });
});

test("an Active foe that hides keeps its slot, and the GM still plays it", () => {
  const table = skirmish().set("beastman", { hidden: true });
  expect(table.order()).toEqual(["farmer", "beastman"]);
  expect(table.aim("beastman", "farmer").news()).toEqual(["threatened farmer"]);
});

test("an invisible player character steps in as usual", () => {
  expect(
    skirmish({ actorStates: { cooper: { hidden: true } } })
      .tapOut("farmer")
      .standing("cooper"),
  ).toBe("active");
});

test("one hidden foe does not stop players from attacking the others", () => {
  const table = skirmish({ actorStates: { brute: { hidden: true } } });
  expect(table.aim("farmer", "beastman").news()).toEqual(["threatened beastman"]);
});
