import { valueAt } from "../compat/documents";

export function textAt(object: object, path: string): string {
  const value = valueAt(object, path);
  return typeof value === "string" ? value : "";
}

/** The text at `key` of each object in the list at `path`. */
export function textsAt(object: object, path: string, key: string): string[] {
  const list = valueAt(object, path);
  return Array.isArray(list)
    ? list.flatMap((each: unknown) => (each instanceof Object && textAt(each, key)) || [])
    : [];
}

export const itemsOfType = ({ items }: Actor.Implementation, type: string) =>
  items.filter((item) => textAt(item, "type") === type);

/** The first weapon that is equipped, or else the first. */
export function weaponOf(actor: Actor.Implementation): string | undefined {
  const weapons = itemsOfType(actor, "weapon");
  return (weapons.find((item) => valueAt(item, "system.equipped") === true) ?? weapons[0])?.name;
}

export const COINS = ["pp", "ep", "gp", "sp", "cp"].map((coin) => `system.currency.${coin}`);
