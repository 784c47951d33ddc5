import { installGlobals } from "./globals.js";
import { Hooks } from "./hooks.js";
import { host, join, startListening } from "./host.js";
import { randomID } from "./utils.js";

/**
 * Joins the world and starts the game in this global scope.
 * `importScript` and `fetchText` take served paths, such as "/systems/dcc/lang/en.json".
 */
export async function boot({ userName, connection, importScript, fetchText, installInterface }) {
  await join(await connection, userName);
  host.tabId = randomID();
  installGlobals(host.version);
  game.registerSettings();
  const userInterface = await installInterface?.();
  // Only dnd5e needs this much of Foundry, so no other client loads it.
  if (host.system.id === "dnd5e") (await importScript("/stand-in/extended/index.js")).extendFoundry();

  const packages = [
    { ...host.system, url: `/systems/${host.system.id}` },
    ...host.modules.map((manifest) => ({ ...manifest, url: `/modules/${manifest.id}` })),
  ];
  for (const { url, esmodules = [] } of packages) {
    for (const script of esmodules) await importScript(`${url}/${script}`);
  }
  Hooks.callAll("init");
  game.keybindings.initialize();
  await game.i18n.initialize(game.settings.get("core", "language"), packages, fetchText);
  Hooks.callAll("i18nInit");

  game.initializeDocuments();
  Hooks.callAll("setup");
  await userInterface?.start();
  canvas.draw(game.scenes.active ?? null);
  game.listen();
  startListening();
  game.ready = true;
  Hooks.callAll("ready");
  return { pageScripts: host.pageScripts };
}
