// In comments, T1 to T15 and R1 onwards are the game rules in docs/rules.md. "Ours" marks a ruling in docs/tactics.md.

import "../styles/tact.scss";
import "./compat/configuration";
import { api } from "./api";
import { overrideCombat } from "./combat/combat-class";
import { emitEndingHooks, emitHooks } from "./combat/hooks";
import { keepExtensions } from "./compat/extend-class";
import { forwardOverrides } from "./compat/late-overrides";
import { registerSettings } from "./compat/settings";
import { earlyHandlers, loadedRuntime, loadWhenNeeded } from "./loader";
import { partyApi, registerParty } from "./party/switch";
import { registerSelfCheck } from "./self-check";
import { listenForRequests } from "./socket/requests";
import { forgetFlags } from "./storage/flags";
import { connectSystem, systemsApi } from "./systems/registry";
import { registerTactics, tacticsApi } from "./tactics/switch";
import { registerInterface } from "./ui";
import { redraw } from "./ui/redraw";
import { registerSystemForm } from "./ui/system-form";
import { registerWindows, windowsApi } from "./ui/windows";

function onSettingChange(key: string): void {
  if (key === "endings") emitEndingHooks();
  loadedRuntime()?.onSettingChange(key);
  redraw();
}

Hooks.once("init", () => {
  // First, so that every later listener reads the flags as they now are.
  for (const hook of ["updateCombat", "updateActor", "updateScene"] as const) Hooks.on(hook, forgetFlags);
  registerSettings(onSettingChange);
  keepExtensions();
  overrideCombat();
  forwardOverrides();
  game.modules.get("tact").api = { ...api, ...systemsApi, ...windowsApi, ...partyApi, ...tacticsApi };
  // Other packages register their adapters here, so it comes before the system is connected.
  Hooks.callAll("tact.init", game.modules.get("tact").api);
  connectSystem(earlyHandlers);
  registerSystemForm(onSettingChange);
  registerInterface();
  registerWindows();
  registerParty();
  registerTactics();
  registerSelfCheck();
  loadWhenNeeded();
});

Hooks.once("ready", () => {
  listenForRequests();
  emitHooks();
});
