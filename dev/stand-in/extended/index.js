import { fillBrowserGaps } from "./browser.js";
import { extendData } from "./data.js";
import { configureDnd5e } from "./dnd5e.js";
import { extendDocuments } from "./documents.js";
import { extendEffects } from "./effects.js";
import { extendGame } from "./game.js";
import { addInertClasses } from "./inert.js";
import { extendUtilities } from "./utilities.js";

/** Adds the parts of Foundry that dnd5e needs, before any package is loaded. See docs/stand-in.md. */
export function extendFoundry() {
  fillBrowserGaps();
  extendUtilities();
  extendData();
  extendDocuments();
  extendEffects();
  addInertClasses();
  extendGame();
  configureDnd5e();
}
