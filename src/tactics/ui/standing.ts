import type { standingOf } from "../../rules/tactics";
import { localize } from "../i18n";
import type { ViewContext } from "./buttons";

export type Standing = NonNullable<ReturnType<typeof standingOf>>;

/** Short labels for a character's row and sheet, such as "Staggered". */
export function factsOf({ state }: ViewContext, standing: Standing, { numbers = true } = {}): string[] {
  const { enemyType, tierGap, defeated, vitals, acting, actionsLeft, freeActions } = standing;
  const facts = [
    enemyType && localize(`EnemyType.${enemyType}`),
    numbers && tierGap !== 0 && localize(tierGap > 0 ? "Row.tierUp" : "Row.tierDown", { gap: Math.abs(tierGap) }),
    vitals && (defeated ? localize("Row.defeated") : vitals.staggered && localize("Row.staggered")),
    acting && (vitals !== null || state.encounter.zones.length > 0) && localize("Row.actions", { count: actionsLeft }),
    ...freeActions.map((action) => localize("Row.free", { action: localize(`Action.${action}`) })),
  ];
  return facts.filter((fact) => typeof fact === "string");
}
