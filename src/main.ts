// In comments, T1 to T15 and R1 onwards are the game rules in docs/rules.md. "Ours" marks a ruling in docs/tactics.md.

import "../styles/tact.scss";
import "./compat/configuration";
import { api } from "./api";
import { endAreaWithTurn } from "./combat/area-damage";
import { overrideCombat } from "./combat/combat-class";
import { guardWrites } from "./combat/guards";
import { fights } from "./combat/lookup";
import { emitEndingHooks, emitHooks } from "./combat/hooks";
import { listenForRequests } from "./socket/requests";
import { syncIfFighting, onEndingsChange, openTopics, watchWorld } from "./referee/watch";
import { handlers } from "./combat/damage";
import { forgetFlags } from "./storage/flags";
import { registerSettings } from "./compat/settings";
import { keepExtensions } from "./compat/extend-class";
import { notify } from "./compat/i18n";
import { partyApi, registerParty } from "./party/switch";
import { registerSelfCheck } from "./self-check";
import { connectSystem, systemsApi } from "./systems";
import { registerTactics, tacticsApi } from "./tactics/switch";
import { registerInterface } from "./ui";
import { redraw } from "./ui/redraw";
import { registerSystemForm } from "./ui/system-form";
import { registerWindows, windowsApi } from "./ui/windows";

Hooks.once("init", () => {
  // First, so that every later listener reads the fight as it now is.
  Hooks.on("updateCombat", forgetFlags);
  registerSettings((key) => {
    if (key === "endings") {
      emitEndingHooks();
      onEndingsChange();
      redraw();
    } else {
      if (key === "door" && game.user.isGM && fights().length > 0) notify("info", "notice.doorNextFight");
      syncIfFighting();
      redraw();
    }
  });
  keepExtensions();
  overrideCombat();
  guardWrites();
  endAreaWithTurn();
  game.modules.get("tact").api = { ...api, ...systemsApi, ...windowsApi, ...partyApi, ...tacticsApi };
  // Other packages register their adapters here, so it comes before the system is connected.
  Hooks.callAll("tact.init", game.modules.get("tact").api);
  connectSystem(handlers);
  registerSystemForm();
  openTopics();
  registerInterface();
  registerWindows();
  registerParty();
  registerTactics();
  registerSelfCheck();
});

Hooks.once("ready", () => {
  listenForRequests();
  emitHooks();
  watchWorld();
});
