import { FeatureData } from "./activity.js";
import { ShapedActor } from "./actor.js";
import { drawGroups, ShapedCombat, ShapedCombatant } from "./combat.js";
import { CreatureData, GroupData } from "./data.js";

const STATUSES = ["sleeping", "paralyzed", "petrified", "stunned", "poisoned", "concentrating", "unconscious"];

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = ShapedActor;
  CONFIG.Combat.documentClass = ShapedCombat;
  CONFIG.Combatant.documentClass = ShapedCombatant;
  CONFIG.Item.dataModels.feat = FeatureData;
  const [character, npc, vehicle] = [CreatureData, CreatureData, CreatureData];
  Object.assign(CONFIG.Actor.dataModels, { character, npc, vehicle, group: GroupData, encounter: GroupData });
  CONFIG.time.roundTime = 6;
  CONFIG.statusEffects = ["dead", ...STATUSES].map((id) => ({ id, name: id, img: "icons/svg/aura.svg" }));
  game.settings.register("dnd5e", "disableConcentration", { scope: "world", type: Boolean, default: false });
  game.settings.register("dnd5e", "autoApplyDowned", { scope: "world", type: String, default: "none" });
});

Hooks.on("renderCombatTracker", drawGroups);
