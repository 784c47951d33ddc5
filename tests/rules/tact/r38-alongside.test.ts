import { expect, test } from "vitest";
import { fight } from "./support/builder";

const at = (x) => ({ position: { scene: "cave", x, y: 0, elevation: 0 } });

/** The knight rides the horse, which is listed first. The squire waits behind. */
const riding = ({ actorStates = {}, ...setup } = {}) =>
  fight({
    seats: [["horse", "knight", "squire"]],
    foes: ["troll", "wolf"],
    actorStates: {
      knight: { actor: "Actor.knight", ...at(1) },
      horse: { partner: "Actor.knight", ...at(1) },
      squire: at(9),
      ...actorStates,
    },
    ...setup,
  });
const standings = (table) => ["knight", "horse", "squire"].map(table.standing);

test("a companion is Active with no slot, and earns the GM none", () => {
  const table = riding();
  expect([standings(table), table.order()]).toEqual([
    ["active", "active", "passive"],
    ["knight", "troll"],
  ]);
});

test("it can be targeted and hurt, and its attack uses its partner's turn", () => {
  const table = riding().aim("horse", "troll").hit("horse", 1);
  expect(table.hp("horse")).toBe(3);
  expect(table.check({ type: "attack", character: "troll", targets: ["horse"], missed: false }).warnings).toEqual([]);
  expect(() => table.switchOut("knight", "squire")).toThrow("alreadyActed");
});

test("it is benched and returns with its partner, and stays under them on the map", () => {
  const table = riding().switchOut("knight", "squire");
  expect([standings(table), table.body("horse").position.x]).toEqual([["passive", "passive", "active"], 9]);
  expect(table.hit("horse", 1).news()).toEqual(["hitDropped horse"]);
  table.kill("squire");
  expect(standings(table)).toEqual(["active", "active", "dead"]);
});

test("it is nobody's spare", () => {
  const table = riding({ seats: [["horse", "knight"]] });
  expect(() => table.tapOut("knight")).toThrow("finalCharacter");
  expect(table.kill("knight").fight.beaten).toBe("players");
});

test.each(["tapOut", "kill"])("after a %s of its partner it is out of the fight, until that is undone", (type) => {
  const table = riding().gm(type, "knight");
  expect(standings(table).slice(1)).toEqual(["tapped", "active"]);
  expect(standings(table.undo())).toEqual(["active", "active", "passive"]);
});

test("when it falls or is dismissed, its partner fights on and nobody steps in", () => {
  expect(riding().kill("horse").news()).toEqual(["died horse"]);
  const table = riding({ seats: [["horse", "knight"]] })
    .threaten("horse")
    .tapOut("horse");
  expect(table.standing("horse")).toBe("active");
  expect(table.hit("horse", 1).news()).toEqual(["hit horse", "tappedOut horse"]);
});

test("at 0 HP it is asked like anyone, and leaving with its partner drops held hits and starts it bleeding", () => {
  const table = riding().hit("horse", 4).hit("horse", 1);
  expect(table.asked("horse")).toBe(true);
  expect(table.tapOut("knight").end().horse).toMatchObject({ standing: "tapped", bleeds: 1, losesScore: false });
});

test("it fights on beside a helpless partner who has no spare", () => {
  const table = riding({ seats: [["horse", "knight"]] }).set("knight", { helpless: true });
  expect([table.standing("horse"), table.fight.beaten]).toEqual(["active", null]);
});

test("a summoned creature leaves the GM's seat for its partner's, on loan, and Undo takes that back", () => {
  const table = riding({ actorStates: { wolf: { ownership: {} } } }).pair("wolf", "knight");
  expect(table.character("wolf")).toMatchObject({ seat: "p1", home: "gm" });
  expect(table.body("wolf")).toMatchObject({ partner: "Actor.knight", ownership: { p1: 3 } });
  expect([table.undo().character("wolf").seat, table.body("wolf").ownership]).toEqual(["gm", {}]);
});

test("it follows its partner to another seat, and is an ordinary Passive once the GM parts them", () => {
  expect(riding().seat("knight", "gm").character("horse").seat).toBe("gm");
  expect(riding().seat("horse", "gm").character("horse").alongside).toBeUndefined();
  const table = riding().kill("knight").pair("horse", null);
  expect([table.standing("horse"), table.body("horse").partner]).toEqual(["passive", undefined]);
});

test("it fights alone if its partner is not in the fight, and joins them if they come late", () => {
  const table = riding({ seats: [["horse"]] });
  expect(table.order()).toEqual(["horse", "troll"]);
  expect(table.join("knight", "p1", { actor: "Actor.knight" }).order()).toEqual(["knight", "troll"]);
});

test("a foe can have one too, and no companion has one of its own", () => {
  const table = riding().pair("wolf", "troll");
  expect([table.standing("wolf"), table.kill("troll").fight.beaten]).toEqual(["active", "foes"]);
  expect(() => table.pair("squire", "horse")).toThrow("badPartner");
  expect(() => table.pair("knight", "squire")).toThrow("badPartner");
});
