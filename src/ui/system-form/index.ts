import { readSystemFields, registerSystemFields } from "../../storage/system-fields";
import { dataOf } from "../../storage/reading";
import { registerMenu } from "../../compat/settings";
import { notifyOnce } from "../../compat/i18n";
import { hasAdapter } from "../../systems/registry";

function warnIfUnset(): void {
  const fields = dataOf(readSystemFields());
  if (game.user.isGM && !(fields?.hp && fields.score)) notifyOnce("warn", "systems.unset");
}

/** Only for a system that has no adapter. Call it after `connectSystem`, when no more can be registered. */
export function registerSystemForm(onChange: (key: string) => void): void {
  if (hasAdapter()) return;
  registerSystemFields(() => onChange("systemFields"));
  const labels = { name: "TACT.systems.form.title", label: "TACT.systems.form.open", hint: "TACT.systems.form.hint" };
  registerMenu("systemForm", { ...labels, icon: "fa-solid fa-heart-pulse" }, async () =>
    (await import("./form")).openSystemForm(),
  );
  Hooks.on("tact.began", warnIfUnset);
}
