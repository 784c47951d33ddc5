import { expect, test } from "vitest";
import { engineer, fight, row, warrior } from "./table";

const DICE = [1, 4, 6];
const refill = (id) => ({ type: "refill", character: "pc", refill: id });
const kinds = (table) => [
  table.seen("acted").map(({ action }) => action),
  table.seen("rolled").map((each) => each.for),
];

test("a refill is a Recover for a pool, and a Recharge for anything else", () => {
  const table = fight({ pcs: { pc: engineer() }, begin: false }).hurt("pc", 7);
  table.do("stock", "pc", { resource: "charges", value: 0 }).send(refill("stim-health"));
  for (const id of ["stim-endurance", "charger"]) table.send({ ...refill(id), dice: DICE });
  expect(kinds(table)).toEqual([
    ["recover", "recover", "recharge"],
    ["recover", "recharge"],
  ]);
});

test("a refill must exist, and be paid for", () => {
  const table = fight({ pcs: { pc: engineer() } }).go("pc");
  expect([table.objection(refill("nap")), table.objection(refill("ammo-pack"))]).toEqual([
    "unknownRefill",
    "cannotPay",
  ]);
});

test("an Interact may be rolled, and reviving is one", () => {
  const table = fight({ pcs: { pc: warrior(), friend: warrior() } }).go("pc");
  table.do("interact", "pc", { roll: true, advantage: -1, dice: [...DICE, 6] });
  table.hurt("friend", 99).do("revive", "pc", { target: "friend", dice: DICE });
  expect(kinds(table)).toEqual(Array(2).fill(["interact", "interact"]));
  expect(table.seen("rolled")[0].roll).toMatchObject({ total: 11, dropped: [6] });
});

test("only an ally who holds a slot can be revived", () => {
  const table = fight({ pcs: { pc: warrior(), friend: warrior() } }).go("pc");
  table.hurt("friend", 99).hurt("ogre", 99).seat("friend", "pcs");
  const reviving = (target) => table.objection({ type: "revive", character: "pc", target });
  expect([reviving("ogre"), reviving("friend")]).toEqual(["wrongTarget", "targetBenched"]);
});

test("a failed roll to enter is told, even for someone with no sheet", () => {
  const zones = [...row("a"), { id: "ledge", name: "Ledge", neighbours: ["a"], entry: 12 }];
  const table = fight({ pcs: { pc: null }, zones, at: { pc: "a" } }).go("pc");
  table.do("hustle", "pc", { zone: "ledge", dice: DICE });
  expect(table.seen("entryFailed")).toEqual([{ type: "entryFailed", character: "pc", zone: "ledge" }]);
});
