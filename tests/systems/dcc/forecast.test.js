/* global systemFile, tact */
import { expect, test } from "vitest";
import { describeOnEachSystem } from "../../support/systems.js";
import { sheetsInWindow } from "../../forecast/support.js";
import { sitDownTo } from "./support.js";

const weapon = (name, damageWeapon, more) => ({ name, type: "weapon", system: { melee: true, damageWeapon, ...more } });

const pc = (name, items, { abilities, ...system } = {}) => ({
  ...{ name, items, player: "Player 1" },
  system: {
    attributes: { hp: { value: 6, max: 6 } },
    abilities: { sta: { value: 12, max: 12 }, ...abilities },
    ...system,
  },
});

const STAT_BLOCKS = [
  "Ape: Init +1; Atk bite +4 melee (1d4+4) or slam +6 melee (1d6+4); AC 13; HD 2d8; hp 9; MV 20'; Act 2d20; SV Fort +6, Ref +3, Will +2; AL C.",
  "Hag: Init -2; Atk curse +0 melee (special) or claw +1 melee (1d3 plus rot); AC 9; HD 1d8; hp 5; MV 20'; Act 1d24+1d16; SP curse; SV Fort +0, Ref +0, Will +4; AL C.",
];

async function importFoes(lines) {
  const { default: importer } = await systemFile("parser.js");
  for (const line of lines) {
    const [actor] = await importer.createActors("NPC", null, line);
    const data = (await actor.getTokenDocument({ disposition: -1 })).toObject();
    const [token] = await canvas.scene.createEmbeddedDocuments("Token", [data]);
    await game.combat.createEmbeddedDocuments("Combatant", [{ tokenId: token.id, sceneId: canvas.scene.id }]);
  }
}

describeOnEachSystem(
  (system) => {
    test("the forecast reads weapons, deed dice, action dice, two weapons and imported stat blocks", async () => {
      const cast = [
        pc("Peasant", [weapon("Staff", "1d4"), weapon("Pike", "1d10", { equipped: false })], {
          abilities: { str: { value: 5 } },
        }),
        pc("Warrior", [weapon("Sword", "1d8")], {
          abilities: { str: { value: 16 } },
          details: { attackBonus: "+d7" },
          config: { actionDice: "1d20+1d14" },
        }),
        pc(
          "Thief",
          [weapon("Blade", "1d6", { twoWeaponPrimary: true }), weapon("Knife", "1d4", { twoWeaponSecondary: true })],
          {
            abilities: { agl: { value: 13 } },
          },
        ),
      ];
      const { gm } = await sitDownTo(system, { cast, begin: false });
      await gm.run(importFoes, STAT_BLOCKS);
      expect(await gm.run(sheetsInWindow)).toEqual([
        "Peasant | 6 | 10 | 12 | Staff d20-2 → 1d4-2",
        "Thief | 6 | 11 | 12 | Blade + Knife d16+0 → 1d6; d14+0 → 1d4",
        "Warrior | 6 | 10 | 12 | Sword d20+d7+2 → 1d8+2+d7; d14+d7+2 → 1d8+2+d7",
        "Ape | 9 | 13 | 10 | slam d20+6 → 1d6+4; d20+6 → 1d6+4",
        // The older importer leaves the die that DCC rolls at a d20.
        `Hag | 5 | 9 | 10 | claw ${system.version === 14 ? "d24+1 → 1d3; d16" : "d20+1 → 1d3; d14"}+1 → 1d3`,
      ]);
      const { notes } = await gm.run(() => tact.forecast(game.combat, { fights: 1 }));
      expect(notes.map(({ text }) => text)).toEqual([
        "“curse” has no damage, and is not used: Hag.",
        "The special abilities of: Hag.",
      ]);
    });
  },
  ({ real }) => real,
);
