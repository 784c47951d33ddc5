import { expect, test } from "vitest";
import { blowsAfter } from "../../../src/rules/party/blows";
import type { FightEvent } from "../../../src/rules/tact/events";
import type { Fight } from "../../../src/rules/tact/fight";
import { id, Table } from "./table";

test("a grave outlasts its actor, and goes if they live again", () => {
  const table = new Table();
  for (const name of ["a1", "a2"]) table.play({ type: "kill", actor: id(name) });
  table.play({ type: "epitaph", actor: id("a1"), by: "a pit" });
  table.sheets.delete(id("a1"));
  table.sheet("a2").death = null;
  table.play({ type: "sync" });
  expect(table.party.graves).toMatchObject([{ name: "a1", occupation: "Farmer", player: "ann", by: "a pit" }]);
  expect(table.roster("ann")).toEqual(["a2", "a3"]);
});

test("belongings pass once, from the dead to the living", () => {
  const table = new Table();
  const pass = (from: string, to: string) => table.play({ type: "inherit", actor: id(from), heir: id(to) });
  table.sheet("a1").items = ["club"];
  for (const name of ["a1", "a2"]) table.die(name);
  expect([pass("a3", "b1"), pass("a1", "a2"), pass("a1", "p1"), pass("a1", "b1"), pass("a1", "b2")]).toEqual([
    ...["noGrave", "heirUnfit", "heirUnfit"],
    ...[undefined, "nothingToInherit"],
  ]);
  expect(table.party.graves[0]?.heir).toBe("b1");
});

test("a blow is the attacker's, or else that of the foe whose turn it is", () => {
  const characters = [{ id: "ada", seat: "ann", held: [] }];
  const slots = [{ id: "row", seat: "gm", occupant: "ogre" }];
  const events: FightEvent[] = [{ type: "hit", character: "ada", amount: 1 }];
  const killer = (turn: string, attackers: string[]) => {
    const attacks = attackers.map((character) => ({ character, targets: ["ada"] }));
    return blowsAfter([], { fight: { characters, slots, turn } as Fight, attacks, events }, String)[0]?.by;
  };
  expect([killer("row", ["rat"]), killer("row", []), killer("another", [])]).toEqual(["rat", "ogre", ""]);
});
