import { notify } from "../../host/words";
import { bleedingOf } from "../../rules/tact/patients";
import { endings } from "../storage/endings";
import { patientOf } from "./patients";

/** Names whoever any fight has left bleeding out, and is bleeding still. */
export function warnOfBleeding(): void {
  const entries = endings().aftermaths.flatMap((aftermath) => aftermath.entries);
  const bleeding = entries.filter((entry) => bleedingOf(entry, patientOf(entry)) === "bleeding");
  const names = [...new Map(bleeding.map(({ actor, name }) => [actor, name])).values()];
  if (names.length > 0) notify("warn", "aftermath.stillBleeding", { names: names.join(", ") });
}
