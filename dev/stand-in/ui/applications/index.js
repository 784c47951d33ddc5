import { ApplicationV2, instances } from "./application.js";
import { ChatLog } from "./chat-log.js";
import { renderHTML } from "./chat-message.js";
import { CombatTracker } from "./combat-tracker.js";
import { ContextMenu } from "./context-menu.js";
import { DialogV2 } from "./dialog.js";
import { ActorDirectory, DocumentDirectory, JournalDirectory } from "./directories.js";
import { cleanHTML } from "./dom.js";
import { FormDataExtended } from "./form-data.js";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.js";
import { helpers } from "./helpers.js";
import { ActorSheet } from "./sheet-v1.js";
import { ActorSheetV2, DocumentSheetConfig, DocumentSheetV2, ItemSheetV2 } from "./sheets.js";
import { AbstractSidebarTab, Sidebar } from "./sidebar.js";
import { getTemplate, loadTemplates, readTemplatesWith, renderTemplate } from "./templates.js";
import { BasePlaceableHUD, TokenHUD } from "./token-hud.js";
import { DragDrop, FilePicker, TextEditor } from "./ux.js";

export async function fetchPageText(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`Could not load ${path}: ${response.status}`);
  return response.text();
}

/**
 * Defines `foundry.applications`. Needs `document`, `Handlebars` and the client's globals, but no layout.
 * `fetchText` reads a served path such as "/systems/dcc/templates/x.html"; without it, `fetch` does.
 */
export function installApplications({ fetchText = fetchPageText } = {}) {
  readTemplatesWith(fetchText);
  Handlebars.registerHelper(helpers);
  foundry.applications = {
    ...foundry.applications,
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig, FilePicker },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    hud: { BasePlaceableHUD, TokenHUD },
    instances,
    sheets: { ActorSheetV2, ItemSheetV2 },
    sidebar: {
      AbstractSidebarTab,
      DocumentDirectory,
      Sidebar,
      tabs: { ActorDirectory, ChatLog, CombatTracker, JournalDirectory },
    },
    types: {},
    ux: { ContextMenu, DragDrop, FormDataExtended, TextEditor },
  };
  foundry.appv1 = { sheets: { ActorSheet } };
  foundry.utils.cleanHTML ??= cleanHTML;
  CONFIG.ui = {
    ...CONFIG.ui,
    actors: ActorDirectory,
    chat: ChatLog,
    combat: CombatTracker,
    journal: JournalDirectory,
    sidebar: Sidebar,
  };
  CONFIG.Token.hudClass = TokenHUD;
  ChatMessage.prototype.renderHTML = renderHTML;
}
