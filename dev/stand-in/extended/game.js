import { hasLayout } from "../ui/applications/dom.js";
import { addMembers } from "./add-members.js";

/** One endless year of 24-hour days. */
const CALENDAR = {
  days: { hoursPerDay: 24, minutesPerHour: 60, secondsPerMinute: 60 },
  timeToComponents: (time) => ({
    year: 0,
    day: Math.floor(time / 86_400),
    hour: Math.floor(time / 3600) % 24,
    minute: Math.floor(time / 60) % 60,
    second: time % 60,
  }),
};

/** A headless client has no tracker, but dnd5e asks it to draw. */
const NO_TRACKER = {
  get viewed() {
    return game.combats.active ?? game.combats.combats[0];
  },
  set viewed(combat) {},
  render() {},
};

export function extendGame() {
  if (!hasLayout()) ui.combat = NO_TRACKER;
  addMembers(game.time, {
    calendar: CALENDAR,
    get components() {
      return CALENDAR.timeToComponents(this.worldTime);
    },
  });
  Object.assign(CONFIG, {
    Adventure: {},
    Canvas: { detectionModes: {}, layers: { tokens: {} } },
    MeasuredTemplate: { defaults: {} },
    Note: {},
    RegionBehavior: { dataModels: {}, typeIcons: {} },
    compatibility: { excludePatterns: [] },
    compendium: { uuidRedirects: {} },
    fontDefinitions: {},
    ux: { ...foundry.applications.ux },
  });
  CONFIG.Item.compendiumIndexFields = [];
  globalThis.RegionBehavior = { documentName: "RegionBehavior" };
  Object.assign(CONST, { REGION_EVENTS: {}, TEXT_ANCHOR_POINTS: {} });
  foundry.helpers.Localization = { localizeDataModel() {}, localizeSchema() {} };
  foundry.helpers.media = { VideoHelper: { hasVideoExtension: (src) => /\.(webm|mp4|ogv|m4v)$/i.test(src) } };
  foundry.helpers.interaction.KeyboardManager.MODIFIER_CODES = {
    Alt: ["AltLeft", "AltRight"],
    Control: ["ControlLeft", "ControlRight", "MetaLeft", "MetaRight"],
    Shift: ["ShiftLeft", "ShiftRight"],
  };
  game.keyboard = { downKeys: new Set(), isModifierActive: () => false };
  for (const key of ["collectionSortingModes", "compendiumConfiguration"]) {
    game.settings.register("core", key, { scope: "client", config: false, default: {} });
  }
  for (const pack of [game.system, ...game.modules].flatMap(({ packs = [] }) => packs)) pack.flags ??= {};
  game.compendiumArt = { enabled: false };
  canvas.interface = { createScrollingText() {} };
}
