import { NO_FIELDS, SystemFields, useFields } from "../systems/fields";
import { dataOf, FORMAT, read, versioned } from "./reading";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "tact.systemFields": foundry.data.fields.ObjectField;
  }
}

const Stored = versioned(SystemFields.entries);

export const readSystemFields = () => read(Stored, game.settings.get("tact", "systemFields"));

export async function saveSystemFields(fields: SystemFields): Promise<void> {
  await game.settings.set("tact", "systemFields", { format: FORMAT, ...fields });
}

/** Keeps the adapter in step with the GM's choice, on every client. */
export function registerSystemFields(onChange: () => void): void {
  const follow = () => useFields(dataOf(readSystemFields()) ?? NO_FIELDS);
  game.settings.register("tact", "systemFields", {
    scope: "world",
    config: false,
    type: new foundry.data.fields.ObjectField(),
    default: {},
    onChange() {
      follow();
      onChange();
    },
  });
  follow();
}
