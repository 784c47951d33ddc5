import "../styles/tact.scss";
import "./host/configuration";
import { api } from "./foundry/api";
import { endAreaWithTurn } from "./foundry/area-damage";
import { extendCombat } from "./foundry/combat";
import { guardWrites } from "./foundry/guards";
import { fights } from "./foundry/lookup";
import { hearEndings, spreadNews } from "./foundry/news";
import { openPost } from "./foundry/referee/post";
import { lookIfFighting, onEndingsChange, openTopics, watchWorld } from "./foundry/referee/watch";
import { routes } from "./foundry/routes";
import { forgetReading } from "./foundry/storage/fight";
import { registerSettings } from "./host/settings";
import { openHooks } from "./host/versions";
import { notify } from "./host/words";
import { registerSelfCheck } from "./self-check";
import { connectSystem, systemsApi } from "./systems";
import { registerTactics, tacticsApi } from "./tactics/switch";
import { registerInterface } from "./ui";
import { redraw } from "./ui/redraw";
import { registerSystemForm } from "./ui/system-form";
import { registerWindows, windowsApi } from "./ui/windows";

Hooks.once("init", () => {
  // First, so that every later listener reads the fight as it now is.
  Hooks.on("updateCombat", forgetReading);
  registerSettings((key) => {
    if (key === "endings") {
      hearEndings();
      onEndingsChange();
    } else {
      if (key === "door" && game.user.isGM && fights().length > 0) notify("info", "notice.doorNextFight");
      lookIfFighting();
      redraw();
    }
  });
  extendCombat();
  guardWrites();
  endAreaWithTurn();
  game.modules.get("tact").api = { ...api, ...systemsApi, ...windowsApi, ...tacticsApi };
  // Other packages register their adapters here, so it comes before the system is connected.
  openHooks.callAll("tact.init", game.modules.get("tact").api);
  connectSystem(routes);
  registerSystemForm();
  openTopics();
  registerInterface();
  registerWindows();
  registerTactics();
  registerSelfCheck();
});

Hooks.once("ready", () => {
  openPost();
  spreadNews();
  watchWorld();
});
