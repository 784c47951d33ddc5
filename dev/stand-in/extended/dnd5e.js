import { h } from "../ui/applications/dom.js";
import { DocumentSheetConfig, DocumentSheetV2 } from "../ui/applications/sheets.js";

class NoSheet extends DocumentSheetV2 {
  async render({ force } = {}) {
    if (force) ui.notifications.info("The stand-in does not draw dnd5e's sheets.");
    return this;
  }
}

/** Turns off the parts of dnd5e that the stand-in cannot serve, through its configuration. */
export function configureDnd5e() {
  // A new world, so there is nothing to migrate.
  game.world.flags = { dnd5e: { version: game.system.version } };
  // Its packs are YAML or LevelDB, so here they are empty. This listener runs before dnd5e's own.
  Hooks.once("init", () => globalThis.dnd5e?.config && (globalThis.dnd5e.config.SPELL_LISTS = []));
  // Its dialogs are not modelled, so each roll and use goes ahead with their defaults.
  Hooks.on("dnd5e.preRollV2", (config, dialog) => void (dialog.configure = false));
  Hooks.on("dnd5e.preUseActivity", (activity, usage, dialog) => void (dialog.configure = false));
  if (game.system.styles?.length === 0) {
    document.head.append(h("style", {}, '@import url("/stand-in/extended/dnd5e.css") layer(system);'));
  }
  Hooks.once("setup", () => {
    for (const { id, cls } of Object.values(CONFIG.JournalEntry.sheetClasses.base ?? {})) {
      if (id.startsWith("dnd5e.")) DocumentSheetConfig.unregisterSheet(JournalEntry, "dnd5e", cls);
    }
    for (const type of [Actor, Item]) DocumentSheetConfig.registerSheet(type, "core", NoSheet, { makeDefault: true });
  });
}
