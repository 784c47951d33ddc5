import { expect, test } from "vitest";
import { fight, melee, skirmish } from "./support/builder";

test("a seat counts whether or not its player is online", () => {
  const table = melee().meanwhile((world) => (world.online = []));
  expect(table.kill("brute").order()).toEqual(["farmer", "elf", "beastman", "shaman"]);
});

test("the GM never has fewer than one slot", () => {
  expect(fight({ seats: [], foes: ["beastman", "brute"] }).order()).toEqual(["beastman"]);
  expect(melee({ extraFoeSlots: -5 }).order()).toEqual(["farmer", "elf", "beastman"]);
});

test("the GM may add a slot", () => {
  expect(melee().foeSlots(1).standing("shaman")).toBe("active");
});

test("when the count falls no foe is pulled out, and a slot over it closes once it empties", () => {
  const table = melee().kill("dwarf").kill("elf");
  expect(table.order()).toEqual(["farmer", "beastman", "brute"]);
  expect(table.kill("beastman").order()).toEqual(["farmer", "brute"]);
  expect(table.kill("brute").order()).toEqual(["farmer", "shaman"]);
});

test("a foe who came in just before a fatal roll emptied a seat stays", () => {
  const table = melee({
    seats: [["farmer"], ["elf"]],
    foes: ["beastman", "spy"],
    actorStates: { spy: { hidden: true } },
  });
  table.nextTurn().nextTurn().hit("elf", 4).hit("elf", 1).dice(20).switchOut("beastman", "spy");
  expect(table.news().slice(-3)).toEqual(["steppedIn beastman", "rolled elf", "died elf"]);
  expect(table.order()).toEqual(["farmer", "spy", "beastman"]);
});

test("two slots over the count pull nobody in", () => {
  const table = skirmish({ foes: ["a", "b", "c", "d", "e", "f"], extraFoeSlots: 2 }).foeSlots(0);
  expect(table.order()).toEqual(["farmer", "a", "b", "c"]);
});

test("spare slots give a lone boss no extra turns", () => {
  expect(melee({ foes: ["ogre"] }).order()).toEqual(["farmer", "elf", "ogre"]);
});

test("a foe steps into the slot that was just left, not one that closed earlier", () => {
  const table = melee({ rows: { brute: { initiative: 7 } } })
    .foeSlots(-1)
    .kill("beastman");
  expect(table.kill("brute").slot("shaman").initiative).toBe(7);
});
