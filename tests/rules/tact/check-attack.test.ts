import { expect, test } from "vitest";
import { checkAttack } from "../../../src/rules/tact/check-attack";
import { check } from "../../../src/rules/tact/play";
import { melee } from "./support/builder";
import { GM, player } from "./support/world";

test("a system's hooks judge every blow as the referee will", () => {
  const table = melee({ actorStates: { dwarf: { hp: null } } });
  const verdicts = new Set();
  for (const character of ["farmer", "cooper", "dwarf", "nobody"]) {
    const blows = [
      { type: "threaten", targets: [character] },
      { type: "hit", character, amount: 1 },
      { type: "hit", character, amount: 1, anyway: true },
      ...["beastman", "shaman"].map((target) => ({ type: "attack", character, targets: [target], missed: false })),
    ];
    for (const [blow, by] of blows.flatMap((blow) => [GM, player("p1")].map((by) => [blow, by]))) {
      const verdict = checkAttack(table, blow, by);
      expect(verdict, JSON.stringify([blow, by])).toEqual(check(table, blow, by));
      verdicts.add(verdict.reason ?? "ok");
    }
  }
  expect([...verdicts].sort()).toEqual(
    ["attackerNotActive", "gmOnly", "noHp", "notInFight", "notYours", "ok", "targetNotActive"].sort(),
  );
});
