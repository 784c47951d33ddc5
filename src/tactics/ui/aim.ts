import { tokenFrom } from "../../compat/documents";
import { rangeBetween, standingOf } from "../../rules/tactics";
import { isSecret, nameOf } from "../characters";
import { localize } from "../i18n";
import type { ViewContext } from "./buttons";

/** Targets that have no token on the map to mark. */
const unmarked = new Set<string>();

const isTargeted = (id: string) =>
  unmarked.has(id) || [...game.user.targets].some(({ document }) => document.uuid === id);

export function setTarget(id: string, targeted: boolean): void {
  const token = tokenFrom(id)?.object;
  if (token) token.setTarget(targeted, { releaseOthers: false });
  else if (targeted) unmarked.add(id);
  if (!targeted) unmarked.delete(id);
}

/** Everyone whom this user could aim at, with the range to them. */
export function targetsFor({ combat, state }: ViewContext, from: string) {
  const { zones, participants } = state.encounter;
  const seen = participants.filter(({ id }) => combat && (game.user.isGM || !isSecret(combat, id)));
  return seen.flatMap(({ id, slot, zone, side }) => {
    const standing = standingOf(state, id);
    if ((side === "enemies" && standing?.defeated) || (slot === null && !isTargeted(id))) return [];
    const range = id === from ? null : rangeBetween(zones, standingOf(state, from)?.zone ?? null, zone);
    const label = range
      ? localize("Sheet.target", { name: nameOf(id), range: localize(`Range.${range}`) })
      : nameOf(id);
    return { id, label, checked: isTargeted(id) };
  });
}

export function advantageChoices(advantage: number) {
  return [3, 2, 1, 0, -1, -2, -3].map((value) => {
    const edge = localize(`Describe.Status.${value > 0 ? "advantage" : "disadvantage"}`, { amount: Math.abs(value) });
    return { value, label: value === 0 ? localize("Form.none") : edge, selected: value === advantage };
  });
}
