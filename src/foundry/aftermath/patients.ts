import { deadStatus, statusesOf, storedNumber } from "../../host/documents";
import type { Patient } from "../../rules/tact/aftermath";
import type { Entry } from "../../rules/tact/entries";
import { system } from "../../systems";
import { actorOf } from "./accounts";

export function patientOf(entry: Entry): Patient | undefined {
  const actor = actorOf(entry);
  if (!actor) return undefined;
  const adapter = system();
  const path = adapter.fields.hp;
  const value = storedNumber(actor, path);
  return {
    dead: statusesOf(actor).has(deadStatus()),
    hp: path === null || value === null ? null : { path, value },
    bleeding: adapter.isBleeding?.(actor) ?? (value ?? 0) <= 0,
    rescueCost: adapter.rescueCostsScore ? adapter.scoreLoss(actor, 1) : [],
    stored: (field) => storedNumber(actor, field),
  };
}

export const patientsOf = (entries: readonly Entry[]) =>
  new Map(
    entries.flatMap((entry) => {
      const patient = patientOf(entry);
      return patient ? [[entry.character, patient] as const] : [];
    }),
  );
