import { notify } from "../compat/i18n";
import { bleedingOf } from "../rules/tact/actor-status";
import { endings } from "../storage/endings";
import { actorStatusOf } from "./actor-status";

/** Names whoever any fight has left bleeding out, and is bleeding still. */
export function warnOfBleeding(): void {
  const entries = endings().aftermaths.flatMap((aftermath) => aftermath.entries);
  const bleeding = entries.filter((entry) => bleedingOf(entry, actorStatusOf(entry)) === "bleeding");
  const names = [...new Map(bleeding.map(({ actor, name }) => [actor, name])).values()];
  if (names.length > 0) notify("warn", "aftermath.stillBleeding", { names: names.join(", ") });
}
