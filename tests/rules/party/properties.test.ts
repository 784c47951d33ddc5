import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import type { PartyCommand } from "../../../src/rules/party/commands";
import { Party } from "../../../src/rules/party/party";
import { same } from "../../../src/rules/same";
import { id, Table } from "./table";

const NAMES = ["a1", "a2", "b1", "p1"];
const actor = fc.constantFrom(...NAMES.map(id));
const actors = fc.array(actor, { maxLength: 3 });
const seat = fc.constantFrom("ann", "bob", "cat");
const type = <Type extends string>(...types: Type[]) => fc.constantFrom(...types);

const commands = fc.array(
  fc.oneof(
    fc.record({ type: type("hit", "hit", "heal"), actor, amount: fc.nat(6) }),
    fc.record({ type: type("roll", "tend", "dismissRoll", "burnLuck", "acceptDeath"), actor }),
    fc.record({ type: type("seat"), actors, seat: fc.option(seat) }),
    fc.record({ type: type("deal"), actors, seats: fc.array(seat, { maxLength: 3 }), most: fc.nat(4) }),
    fc.record({ type: type("availability"), actors, state: type("ready", "reserve", "away") }),
    fc.record({ type: type("absent"), seat, lentTo: fc.option(seat) }),
    fc.record({ type: type("present", "replace"), seat }),
  ) as fc.Arbitrary<PartyCommand>,
  { maxLength: 30, size: "max" },
);

test("whatever the GM does, nobody is lost, HP stops at 0, the party can be stored, and every loan is returned", () => {
  const dice = fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 30, maxLength: 30 });
  const property = fc.property(commands, dice, fc.boolean(), (commands, dice, luck) => {
    const table = new Table();
    table.options.luck = luck;
    const ownership = () => NAMES.map((name) => table.sheet(name).ownership);
    const atFirst = ownership();
    for (const [index, command] of commands.entries()) {
      const [before, members] = [table.party, NAMES.filter(table.member)];
      const copy = structuredClone(before);
      table.play(command, { dice: [...dice.slice(index), ...dice] });
      table.settle();
      expect(same(before, copy)).toBe(true);
      expect(members.every(table.member)).toBe(true);
      expect(NAMES.every((name) => table.sheet(name).death ?? (table.sheet(name).hp ?? 0) >= 0)).toBe(true);
      expect(same(v.parse(Party, JSON.parse(JSON.stringify(table.party))), table.party)).toBe(true);
    }
    for (const seat of table.players.keys()) table.play({ type: "present", seat });
    expect(ownership()).toEqual(atFirst);
  });
  fc.assert(property, { numRuns: 40, seed: 1 });
});
