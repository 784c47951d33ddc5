/* global tact */
import { expect, test } from "vitest";
import { sheetsInWindow } from "../../forecast/support.js";
import { sitDown } from "../../support/table.js";
import { describeOnDnd5e } from "./support.js";

function weapon(name, denomination, system = {}, activity = {}) {
  const attack = { _id: "activity00000000", type: "attack", ...activity };
  const base = { number: 1, denomination, types: ["slashing"] };
  const usual = { type: { value: "martialM" }, equipped: true, proficient: 1, damage: { base } };
  return { name, type: "weapon", system: { ...usual, activities: { [attack._id]: attack }, ...system } };
}

const sheet = (hp, abilities, more) => ({
  attributes: { hp: { value: 10, max: 10, ...hp }, ac: { calc: "flat", flat: 14 } },
  abilities: Object.fromEntries(Object.entries(abilities).map(([id, value]) => [id, { value }])),
  ...more,
});

const CAST = [
  {
    ...{ name: "Fighter", player: "Player 1", type: "character" },
    system: sheet({ temp: 3 }, { str: 16, con: 13 }, { bonuses: { mwak: { attack: "1d4" } } }),
    items: [
      { name: "Fighter", type: "class", system: { levels: 1 } },
      weapon("Dagger", 4),
      weapon("Sword", 8, { magicalBonus: 1, properties: ["mgc"] }),
      weapon("Greataxe", 12, { equipped: false }),
      { name: "Light", type: "spell" },
    ],
  },
  {
    ...{ name: "Wyrmling", type: "npc", system: sheet({}, { str: 8, dex: 14 }, { details: { cr: 1 } }) },
    items: [
      weapon("Bite", 6, { equipped: false }, { damage: { parts: [{ number: 2, denomination: 4, types: ["fire"] }] } }),
    ],
  },
];

describeOnDnd5e(
  ({ version, system }) => {
    test("the forecast reads the best weapon attack, with its bonuses, and temporary HP", async () => {
      const { gm } = await sitDown({ version, system, cast: CAST, begin: false });
      expect(await gm.run(sheetsInWindow)).toEqual([
        "Fighter | 13 | 14 | 13 | Sword d20+3+2+1+1d4 → 1d8+3+1",
        "Wyrmling | 10 | 14 | 10 | Bite d20-1+2 → 1d6-1+2d4",
      ]);
      const { notes, leftOut } = await gm.run(() => tact.forecast(game.combat, { fights: 1 }));
      expect(notes.map(({ text }) => text)).toEqual(["The spells of: Fighter."]);
      expect(leftOut.join(" ")).toContain("Multiattack");
    });
  },
  ({ real }) => real,
);
