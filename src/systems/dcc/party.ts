import type { Injury, PartyAdapter } from "../party-adapter";
import { COINS, textAt, textsAt, weaponOf } from "../sheet-reading";

const GEAR = ["weapon", "ammunition", "armor", "container", "equipment", "mount", "treasure"];

const forGood = (ability: Injury["ability"], id: string, by: number): Injury[] =>
  ["value", "max"].map((field) => ({ ability, path: `system.abilities.${id}.${field}`, by }));

export const dccParty: PartyAdapter = {
  numbers: { luck: "system.abilities.lck.value", ac: "system.attributes.ac.value" },
  coins: COINS,
  fates: {
    maimed: [...forGood("agility", "agl", -1), ...forGood("strength", "str", 0)],
    scarred: forGood("personality", "per", -1),
    battered: [{ ability: "strength", path: "system.abilities.str.value", by: -1 }],
  },
  experience: {
    path: "system.details.xp.value",
    next: "system.details.xp.max",
    earns: () => true,
    choices: [0, 1, 2, 3, 4],
  },
  occupation: (actor) => textAt(actor, "system.details.occupation.value"),
  weapon: weaponOf,
  isGear: ({ type }) => GEAR.includes(type),
  membersOf: (group) => textsAt(group, "flags.dcc.partyMembers", "id"),
};
