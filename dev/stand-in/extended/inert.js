import { TypeDataModel } from "../client/data/model.js";
import { hasProperty, setProperty } from "../client/utils.js";
import { ApplicationV2 } from "../ui/applications/application.js";
import { DocumentSheetV2 } from "../ui/applications/sheets.js";

// Classes that a system extends as it loads. None of them does anything.

class Inert {}

class InertSheet extends DocumentSheetV2 {
  static PARTS = {};
  static EDIT_PARTS = {};
  static VIEW_PARTS = {};
}

class InertModel extends TypeDataModel {
  static defineSchema() {
    return {};
  }
}

const PATHS = new Map([
  [
    InertSheet,
    [
      "applications.sheets.PrototypeTokenConfig",
      "applications.sheets.RegionBehaviorConfig",
      "applications.sheets.RollTableSheet",
      "applications.sheets.TokenConfig",
      "applications.sheets.journal.JournalEntryPageHandlebarsSheet",
      "applications.sheets.journal.JournalEntryPageProseMirrorSheet",
      "applications.sheets.journal.JournalEntrySheet",
      "applications.sidebar.apps.Compendium",
      "applications.sidebar.tabs.ItemDirectory",
    ],
  ],
  [InertModel, ["data.CalendarData", "data.TerrainData", "data.regionBehaviors.RegionBehaviorType"]],
  [
    Inert,
    [
      "applications.ux.Tabs",
      "appv1.sheets.ItemSheet",
      "appv1.sheets.JournalSheet",
      "canvas.containers.ControlIcon",
      "canvas.geometry.Ray",
      "canvas.perception.DetectionMode",
      "canvas.placeables.MeasuredTemplate",
      "canvas.placeables.Note",
      "canvas.placeables.tokens.TokenRuler",
      "dice.terms.PoolTerm",
      "documents.Adventure",
      "helpers.interaction.TooltipManager.implementation",
    ],
  ],
]);

export function addInertClasses() {
  for (const [Base, paths] of PATHS) {
    for (const path of paths) if (!hasProperty(foundry, path)) setProperty(foundry, path, class extends Base {});
  }
  foundry.canvas.perception.DetectionMode.DETECTION_TYPES = {};
  for (const name of ["Application", "Dialog"]) globalThis[name] ??= class extends Inert {};
  globalThis.FormApplication = class extends ApplicationV2 {
    static _customElements = [];
  };
  foundry.applications.elements = {
    AbstractFormInputElement: class extends HTMLElement {},
    ...(game.release.generation >= 14 && { AdoptableHTMLElement: class extends HTMLElement {} }),
  };
}
