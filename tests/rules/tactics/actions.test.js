import { expect, test } from "vitest";
import { play, REFUSALS } from "../../../src/rules/tactics";
import { enemy, fight, GM, ogre, PLAYER, power, row, translate, using, warrior } from "./table";

const interact = (character) => ({ type: "interact", character });

test("a turn is two actions; a third stops a player and warns the GM", () => {
  const table = fight();
  expect(table.objection(interact("warrior"))).toBe("notYourTurn");
  table.go("warrior").do("hustle", "warrior").do("interact", "warrior");
  expect(table.check(interact("warrior"))).toEqual({ ok: false, reason: "noActionsLeft" });
  expect(table.check(interact("warrior"), GM)).toEqual({ ok: true, warnings: ["noActionsLeft"], dice: 0 });
});

test("an enemy attacks once a turn, unless it is allowed two", () => {
  const second = (sheet) => {
    const table = fight({ foes: { ogre: sheet } })
      .turn("warrior")
      .go("ogre");
    return table
      .use("ogre", "elite-attack", ["warrior"], [1, 1, 1])
      .objection(using("ogre", "elite-attack", "warrior"));
  };
  expect([second(ogre()), second(ogre({ attacks: 2 }))]).toEqual(["oneAttackOnly", null]);
});

test("a Prime has one action in each activation, and one attack between them", () => {
  const table = fight({ foes: { boss: enemy("prime") } })
    .turn("warrior")
    .go("boss");
  table.use("boss", "prime-attack", ["warrior"], [1, 1, 1]);
  expect(table.objection(interact("boss"))).toBe("oneActionPerActivation");
  expect(
    table
      .end()
      .go("boss")
      .objection(using("boss", "prime-attack", "warrior")),
  ).toBe("oneAttackOnly");
  expect(table.objection(interact("boss"))).toBeNull();
});

test("a power is held to its number and side of targets", () => {
  const table = fight({ foes: { ogre: ogre(), troll: ogre() } }).go("warrior");
  const bash = (...targets) => table.objection(using("warrior", "shield-bash", ...targets));
  expect([bash(), bash("ogre", "troll"), bash("warrior"), bash("ghost")]).toEqual([
    "noTarget",
    "tooManyTargets",
    "wrongTarget",
    "notInFight",
  ]);
});

test("a power can heal an ally and grant an action out of turn", () => {
  const effects = [
    { type: "restore", restores: "health", amount: "mid" },
    { type: "freeAction", action: "power" },
  ];
  const pcs = { captain: warrior({ powers: [power([{ effects }], { targets: "ally" })] }), warrior: warrior() };
  const table = fight({ pcs }).hurt("warrior", 15).go("captain").use("captain", "test", ["warrior"], [1, 4, 6]);
  table.use("warrior", "shield-bash", ["ogre"], [1, 1, 1]);
  expect([table.health("warrior"), table.objection(using("warrior", "shield-bash", "ogre"))]).toEqual([
    4,
    "notYourTurn",
  ]);
});

test("a power that moves its Slowed user costs two actions, and one can move the Immobilized", () => {
  const leap = power([{ effects: [{ type: "move" }] }], { id: "leap", targets: "self" });
  const shove = power([{ effects: [{ type: "move" }] }], { id: "shove" });
  const table = fight({
    pcs: { pc: warrior({ powers: [leap, shove] }) },
    zones: row("a", "b"),
    at: { pc: "a", ogre: "a" },
  });
  table.give("pc", { type: "slowed" }).give("ogre", { type: "immobilized" }).go("pc");
  expect(table.use("pc", "shove", ["ogre"], [], { zone: "b" }).of("ogre").zone).toBe("b");
  table.do("nextRound").go("pc").use("pc", "leap", [], [], { zone: "b" });
  expect(table.of("pc")).toMatchObject({ zone: "b", actionsLeft: 0 });
});

test("a roll lands once, and only its owner or the GM lands it", () => {
  const table = fight().go("warrior").roll("warrior", "shield-bash", ["ogre"], [1, 1, 1]);
  const apply = { type: "applyRoll", roll: table.state.encounter.rolls[0].id };
  expect([table.health("ogre"), table.objection(apply, { userId: "other", isGM: false })]).toEqual([40, "notYours"]);
  expect([table.send(apply, PLAYER).health("ogre"), table.objection(apply)]).toEqual([39, "rollGone"]);
});

test("a roll with the wrong dice is refused, even to the GM", () => {
  const { state } = fight().go("warrior");
  const reason = (dice) => play(state, { ...using("warrior", "shield-bash", "ogre"), dice }, GM).reason;
  expect([undefined, [1, 2, 3, 4], [1, 2, 7]].map(reason)).toEqual(["wrongDice", "wrongDice", "badCommand"]);
});

test("every refusal has a message of its own", () => {
  expect(new Set(REFUSALS.map((reason) => translate(`TACTICS.Refusal.${reason}`))).size).toBe(REFUSALS.length);
});
