import { lookIfFighting } from "../../foundry/referee/watch";
import { readSystemFields, registerSystemFields } from "../../foundry/storage/system-fields";
import { dataOf } from "../../foundry/storage/reading";
import { openHooks } from "../../host/versions";
import { notifyOnce } from "../../host/words";
import { hasAdapter } from "../../systems";
import { redraw } from "../redraw";

function warnIfUnset(): void {
  const fields = dataOf(readSystemFields());
  if (game.user.isGM && !(fields?.hp && fields.score)) notifyOnce("warn", "systems.unset");
}

/** For a system that has no adapter. Call it after `connectSystem`, when that is settled. */
export function registerSystemForm(): void {
  if (hasAdapter()) return;
  registerSystemFields(() => {
    lookIfFighting();
    redraw();
  });
  game.settings.registerMenu("tact", "systemForm", {
    name: "TACT.systems.form.title",
    label: "TACT.systems.form.open",
    hint: "TACT.systems.form.hint",
    icon: "fa-solid fa-heart-pulse",
    restricted: true,
    // A menu must name its class at start-up, so this one stands in until the form is wanted.
    type: class extends foundry.applications.api.ApplicationV2 {
      override async render(): Promise<this> {
        const { openSystemForm } = await import("./form");
        await openSystemForm();
        return this;
      }
    },
  });
  openHooks.on("tact.began", warnIfUnset);
}
