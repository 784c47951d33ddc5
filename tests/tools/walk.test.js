import { expect, test } from "vitest";
import { Command } from "../../src/rules/tact/commands";
import { bundle } from "../../tools/walk/bundle.js";

const DUEL = { seats: [["A1"]], foes: ["G1"] };
const OVERRIDES = ["undo", "recall", "remove", "seat", "deal", "giveDoor", "foeSlots"];
const NEED_A_SPARE = ["switchOut", "repick"];
const LEVELLED_PLAY = [
  "setRole",
  "shareLuck",
  "alongside",
  "rollMorale",
  "flee",
  "surprise",
  "burnLuck",
  "acceptDeath",
];

test("no invariant breaks in any state of one character against one foe, with one hit pending at most", async () => {
  const { played } = (await bundle()).walk(DUEL, { mostPending: 1 });
  const unplayed = Command.options.map(({ entries }) => entries.type.literal).filter((type) => !played.includes(type));
  expect(unplayed.toSorted()).toEqual([...OVERRIDES, ...NEED_A_SPARE, ...LEVELLED_PLAY].toSorted());
});

test.each([
  ["a 20 that spares", 'if (die === 1) return "rallies";', 'if (die === 20) return "stands"; $&', /A1 should be dead/],
  ["a hit at 0 HP with no roll", "if (owesRoll) oweRoll", "if (false) oweRoll", /A1 owes 0 rolls, not 1/],
  ["the dead being charged", 'rolled && down !== "dead"', "rolled", /A1 lost 1 Stamina/],
  ["the tapped-out stepping in", /!character\.tapped &&(?=\s+character\.alongside)/, "", /came back after tapping out/],
  [
    "a second turn in a round",
    "character.notes = command.notes",
    "giveTurn(game, game.fight.slots[0].id, game.snapshot.round)",
    /had a second turn/,
  ],
])("the walk catches %s, and gives the moves that lead to it", async (_, sound, faulty, breach) => {
  const { walk } = await bundle((code) => code.replace(sound, faulty));
  expect(() => walk(DUEL, { mostPending: 1 })).toThrow(new RegExp(`${breach.source}.*, after:\\n\\{"type"`));
});
