import { notify } from "../compat/i18n";
import { bleedingOf } from "../rules/tact/actor-status";
import { endings } from "../storage/endings";
import { actorStatusOf } from "./actor-status";

/** Shows a warning that names everyone who is still bleeding out from any fight. */
export function warnOfBleeding(): void {
  const entries = endings().aftermaths.flatMap((aftermath) => aftermath.entries);
  const bleeding = entries.filter((entry) => bleedingOf(entry, actorStatusOf(entry)) === "bleeding");
  const names = [...new Map(bleeding.map(({ actor, name }) => [actor, name])).values()];
  if (names.length > 0) notify("warn", "aftermath.stillBleeding", { names: names.join(", ") });
}
