import { numberAt } from "../../compat/documents";
import { openHooks } from "../../compat/versions";
import { notify } from "../../compat/i18n";
import type { DamageHandlers } from "../adapter";
import { removeBleeding } from "../bleeding";
import { DYING, HP } from "./fields";
import { actorAt, at } from "./hooks";

/** Death's Door replaces death saves during the fight. Afterwards, bleeding out uses death saves (T12). */
export function watchDeathSaves(handlers: DamageHandlers): void {
  openHooks.on("dnd5e.preRollDeathSaveV2", (config) => {
    const actor = actorAt(config, "subject");
    if (!actor || !handlers.holds(actor)) return true;
    notify("warn", game.user.isGM ? "systems.deathSaveOverride" : "systems.noDeathSave", { name: actor.name });
    return game.user.isGM;
  });

  // The third success resets both counts, so it can be detected only by its chat string.
  openHooks.on("dnd5e.rollDeathSaveV2", (_rolls, details) => {
    const actor = actorAt(details, "subject");
    if (actor && at(details, "chatString") === "DND5E.DeathSaveSuccess") void removeBleeding(actor, DYING);
  });

  Hooks.on("updateActor", (actor, changed, _options, userId) => {
    if (userId === game.user.id && (numberAt(changed, HP) ?? 0) > 0) void removeBleeding(actor, DYING);
  });
}
