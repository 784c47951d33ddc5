import { numberAt } from "../../compat/documents";
import type { PartyAdapter } from "../party-adapter";
import { COINS, itemsOfType, textAt, textsAt, weaponOf } from "../sheet-reading";

const GEAR = ["weapon", "equipment", "consumable", "tool", "loot", "container"];

const EXPERIENCE = "system.details.xp.value";

const isCharacter = (actor: Actor.Implementation) => textAt(actor, "type") === "character";

export const dnd5eParty: PartyAdapter = {
  numbers: { ac: "system.attributes.ac.value" },
  coins: COINS,
  fates: {
    maimed: [
      { ability: "dexterity", path: "system.abilities.dex.value", by: -1 },
      { ability: "strength", path: "system.abilities.str.value", by: 0 },
    ],
    scarred: [{ ability: "charisma", path: "system.abilities.cha.value", by: -1 }],
  },
  // On an NPC, the same field is what it is worth.
  experience: {
    path: EXPERIENCE,
    next: "system.details.xp.max",
    earns: isCharacter,
    worth: (foe) => (isCharacter(foe) ? 0 : (numberAt(foe, EXPERIENCE) ?? 0)),
  },
  occupation: (actor) =>
    itemsOfType(actor, "class")
      .map(({ name }) => name)
      .join(" / "),
  weapon: weaponOf,
  isGear: (item) => GEAR.includes(item.type) && textAt(item, "system.type.value") !== "natural",
  membersOf: (group) => textsAt(group._source, "system.members", "actor"),
};
