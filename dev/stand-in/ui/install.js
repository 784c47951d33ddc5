import { h, icon } from "./applications/dom.js";
import { installApplications } from "./applications/index.js";
import { JournalEntrySheet } from "./applications/journal-sheet.js";
import { listenToKeys } from "./keyboard.js";
import { SceneMap } from "./map/scene-map.js";
import { Notifications } from "./notifications.js";
import { SettingsConfig } from "./settings-config.js";
import { toggleTheme } from "./theme.js";
import { TooltipManager } from "./tooltips.js";
import { Tour, Tours } from "./tours.js";

const byId = (id) => document.getElementById(id);

/** Adds the interface to a client's globals. `start` draws it, between the `setup` and `ready` hooks. */
export async function installInterface() {
  installApplications();
  foundry.applications.settings = { SettingsConfig };
  foundry.applications.apps.DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalEntrySheet);
  foundry.nue = { Tour };
  ui.notifications = new Notifications(byId("notifications"));
  game.tooltip = new TooltipManager();
  game.tours = new Tours();
  await Promise.all([
    loadStyles(game.system, "system"),
    ...game.modules.map((module) => loadStyles(module, "modules")),
  ]);
  return { start };
}

async function start() {
  document.documentElement.lang = game.i18n.lang;
  document.body.classList.add(`system-${game.system.id}`);
  game.settings.sheet = new SettingsConfig();
  canvas.tokens.hud = new CONFIG.Token.hudClass();
  canvas.hud = { token: canvas.tokens.hud };
  ui.map = new SceneMap();
  ui.sidebar = new CONFIG.ui.sidebar();
  drawTopBar();
  drawPause();
  Hooks.on("pauseGame", drawPause);
  listenToKeys();
  await ui.sidebar.render({ force: true });
}

function loadStyles({ id, styles = [] }, defaultLayer) {
  const folder = defaultLayer === "system" ? "systems" : "modules";
  const loads = [...styles].map((style) => {
    const { src = style, layer = defaultLayer } = style;
    const element = h("style", {}, `@import url("/${folder}/${id}/${src}")${layer ? ` layer(${layer})` : ""};`);
    document.head.append(element);
    return new Promise((resolve) => (element.onload = element.onerror = resolve));
  });
  return Promise.all(loads);
}

function drawTopBar() {
  document.title = `${game.user.name} · Practice table`;
  byId("seat").textContent = game.user.name;
  byId("seat").style.setProperty("--user-color", String(game.user.color));
  byId("toggle-theme").addEventListener("click", toggleTheme);
  byId("open-settings").addEventListener("click", () => game.settings.sheet.render({ force: true }));
  byId("open-help").addEventListener("click", async () => {
    const content = await foundry.applications.handlebars.renderTemplate("stand-in/ui/templates/help.hbs", game.user);
    foundry.applications.api.DialogV2.prompt({
      window: { title: "How to use the table" },
      content,
      ok: { label: "Close" },
    });
  });
}

function drawPause() {
  const hint = game.user.isGM ? h("small", {}, "Press Space to resume") : null;
  byId("pause").replaceChildren(icon("fa-solid fa-pause"), h("span", {}, "Game paused ", hint));
  byId("pause").hidden = !game.paused;
}
