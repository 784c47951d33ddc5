import type { Sheet } from "./data/sheet";
import { MAIN_ROLES, ROLES } from "./data/words";

/** For each role: how many characters claim it, and how many of their traits and powers carry it. */
export function roleSpread(party: readonly Sheet[]) {
  const carried = party.flatMap((sheet) => [...sheet.traits, ...sheet.powers]).map(({ role }) => role);
  const count = (role: string) => carried.filter((each) => each === role).length;
  return MAIN_ROLES.map((role) => {
    const subRoles = ROLES[role].map((subRole) => ({ role: subRole, abilities: count(subRole) }));
    return {
      role,
      characters: party.filter((sheet) => sheet.roles.includes(role)).length,
      abilities: subRoles.reduce((sum, { abilities }) => sum + abilities, count(role)),
      subRoles,
    };
  });
}
