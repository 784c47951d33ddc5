// Parts of Foundry that these modules touch, and that have no bearing on a fight. Apart from jQuery, they do nothing.
import "/vendor/jquery/dist/jquery.js";

const nothing = () => {};
const { applications, canvas: drawing, helpers } = foundry;
const { Token } = drawing.placeables;

// Carousel colours its portraits, needs room at the top, and borrows the tracker's context menu.
document.getElementById("ui-top").style.height = "auto";
Hooks.once(
  "setup",
  () => "directory" in game.combats || Object.defineProperty(game.combats, "directory", { get: () => ui.combat }),
);
globalThis.Color ??= class {
  static from = () => new this();
  mix = () => this;
  toString = () => "#888888";
};
CONFIG.Canvas ??= {};
CONFIG.Canvas.dispositionColors ??= {};
Token.prototype._onHoverIn ??= nothing;

// Monk's Combat Details patches two forms, places its pop-out, plays sounds, and draws a shadow where a move began.
applications.apps.CombatTrackerConfig ??= class extends applications.api.ApplicationV2 {
  static DEFAULT_OPTIONS = { window: {} };
};
applications.sheets.CombatantConfig ??= class extends applications.api.DocumentSheetV2 {};
for (const id of ["ui-right", "players"]) document.body.append(Object.assign(document.createElement("div"), { id }));
foundry.audio ??= { AudioHelper: { play: async () => new EventTarget() } };
globalThis.PIXI.ColorMatrixFilter ??= class {
  sepia = nothing;
};
Object.defineProperty(TokenDocument.prototype, "_object", {
  get() {
    return this.object;
  },
});
canvas.regions ??= { shadows: new globalThis.PIXI.Container() };

// Monk's TokenBar patches the Escape key and dragging, and makes thumbnails.
helpers.interaction.ClientKeybindings ??= class {};
Token.prototype._canDrag ??= () => true;
helpers.media ??= {
  VideoHelper: { hasVideoExtension: () => false },
  ImageHelper: { createThumbnail: async (thumb) => ({ thumb }) },
};

Hooks.once("init", () => {
  for (const key of ["noCanvas", "globalAmbientVolume"]) {
    if (!game.settings.settings.has(`core.${key}`))
      game.settings.register("core", key, { scope: "client", default: 0 });
  }
});
