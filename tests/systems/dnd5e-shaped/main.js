import { Activity } from "./activity.js";
import { ShapedActor } from "./actor.js";
import { CreatureData, GroupData } from "./data.js";

const STATUSES = ["sleeping", "paralyzed", "petrified", "stunned", "poisoned", "concentrating", "dodging"];

Hooks.once("init", () => {
  globalThis.dnd5e = { Activity };
  CONFIG.Actor.documentClass = ShapedActor;
  const [character, npc, vehicle] = [CreatureData, CreatureData, CreatureData];
  Object.assign(CONFIG.Actor.dataModels, { character, npc, vehicle, group: GroupData, encounter: GroupData });
  CONFIG.time.roundTime = 6;
  for (const id of STATUSES) CONFIG.statusEffects.push({ id, name: id, img: "icons/svg/aura.svg" });
  game.settings.register("dnd5e", "disableConcentration", { scope: "world", type: Boolean, default: false });
});
