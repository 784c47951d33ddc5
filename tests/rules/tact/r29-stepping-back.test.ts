import { expect, test } from "vitest";
import { keepsAPlace } from "../../../src/rules/tact/ending";
import { atDoor, melee, skirmish } from "./support/builder";

test("stepping back ends no turn", () => {
  const table = melee().nextTurn().hit("farmer", 4).stand("farmer").hit("farmer", 1).previousTurn();
  expect([table.turn(), table.owed("farmer")]).toEqual([[1, "farmer"], 1]);
});

test("nor does stepping back over the start of a round", () => {
  expect(atDoor().nextRound().hit("farmer", 1).previousTurn().owed("farmer")).toBe(1);
});

test("stepping back and forward again repeats nothing", () => {
  const table = atDoor().hit("farmer", 1).dice(5).nextTurn();
  expect(table.previousTurn().news()).toEqual([]);
  expect(table.nextTurn().news()).toEqual([]);
  expect(table.turn()).toEqual([1, "beastman"]);
});

test("the GM can step back past a slot that sits this round out", () => {
  const table = skirmish().foeSlots(1).nextTurn().nextTurn();
  expect(table.turn()).toEqual([2, "farmer"]);
  expect(table.previousTurn().previousTurn().turn()).toEqual([1, "beastman"]);
});

test("with TACT turned off, all but the dead and the tapped-out get a place", () => {
  const results = melee().tapOut("farmer").kill("elf").set("shaman", { helpless: true }).end();
  const placed = Object.values(results)
    .filter(keepsAPlace)
    .map(({ character }) => character);
  expect(placed).toEqual(["cooper", "smith", "dwarf", "beastman", "brute", "shaman"]);
});

test("each character's own initiative is kept for that", () => {
  expect(skirmish({ rows: { smith: { initiative: 7 } } }).character("smith").initiative).toBe(7);
});

test("turned on in mid-round, the openers keep the turns that they have coming", () => {
  const table = melee({ round: 3, turn: "elf" });
  expect(table.turn()).toEqual([3, "elf"]);
  expect(table.nextTurn().turn()).toEqual([3, "beastman"]);
});

test("turning it back on charges nobody twice", () => {
  expect(atDoor().hit("farmer", 1).roll("farmer", 5).end(["farmer"]).farmer.losesScore).toBe(false);
});

test("turned on in mid-turn, that turn is unspent and ends as any other does", () => {
  const midTurn = () => melee({ round: 3, turn: "elf" });
  expect(midTurn().switchOut("elf", "dwarf").standing("dwarf")).toBe("active");
  expect(midTurn().hit("elf", 4).nextTurn().asked("elf")).toBe(false);
});

test("stepping back several turns and forward again skips nobody", () => {
  expect(melee().nextTurn().nextTurn().previousTurn().previousTurn().nextTurn().turn()).toEqual([1, "elf"]);
});

test("nor does it skip a replacement", () => {
  expect(skirmish().nextTurn().kill("beastman").previousTurn().nextTurn().turn()).toEqual([1, "brute"]);
});

test("nor anyone who went before a token that was deleted", () => {
  const table = melee().nextTurn().nextTurn().miss("beastman", "elf").deleteToken("beastman");
  expect(table.previousTurn().previousTurn().previousTurn().nextTurn().turn()).toEqual([1, "elf"]);
});

test("a slot that was stepped back from still has its turn when it is reopened", () => {
  const table = melee().kill("dwarf").nextTurn().previousTurn().kill("elf").join("dog", "p2");
  expect(table.nextTurn().turn()).toEqual([1, "dog"]);
});

test("the GM can step back to before the first round, and begin it again", () => {
  expect(skirmish().previousTurn().nextTurn().turn()).toEqual([1, "farmer"]);
});

test("the GM can step back a round while it is nobody's turn", () => {
  const table = skirmish()
    .nextRound()
    .meanwhile((world) => (world.turn = null));
  expect(table.previousTurn().turn()).toEqual([1, "beastman"]);
});
