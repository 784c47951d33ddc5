import { logAbilityChange, logPlainEdits } from "./ability-log.js";
import { resetActionDice } from "./action-dice.js";
import { linkNewCharacters, ShapedActor, ShapedCombatant, ShapedItem } from "./actor.js";
import { addChatMenu } from "./chat.js";
import { addStatuses, DCC } from "./config.js";
import { ACTOR_MODELS, ITEM_MODELS } from "./data.js";
import { tickClocks, watchHitPoints } from "./death-clock.js";
import { killMonsterAtZero } from "./death.js";
import { sweepExpiredEffects } from "./effects.js";
import { isCurrent } from "./release.js";
import { registerEarlySettings, registerLateSettings } from "./settings.js";
import { ShapedActorSheet } from "./sheet.js";
import { listenToSocket } from "./socket.js";
import { decorateTracker } from "./tracker.js";

Hooks.once("init", () => {
  CONFIG.DCC = DCC;
  CONFIG.Actor.documentClass = ShapedActor;
  CONFIG.Item.documentClass = ShapedItem;
  CONFIG.Combatant.documentClass = ShapedCombatant;
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  game.dcc = { DCCActor: ShapedActor, ...(isCurrent() && { logAbilityChange }) };
  foundry.documents.collections.Actors.registerSheet("dcc", ShapedActorSheet, { makeDefault: true });
  registerEarlySettings();
});

Hooks.once("ready", async () => {
  // The wait puts the rest after every module's `ready` handler, as in DCC.
  await registerLateSettings();
  if (isCurrent()) listenToSocket();
  addStatuses();
  Hooks.callAll("dcc.ready", ...(isCurrent() ? [{ migrationComplete: true }] : []));
});

// These two bear DCC's names and keep its awaits, since a module can observe both.
async function onUpdateActorComposed(actor, changes) {
  await killMonsterAtZero(actor, changes);
  await watchHitPoints(actor, changes);
}

async function onUpdateCombatComposed(combat, changed) {
  await tickClocks(combat, changed);
  await sweepExpiredEffects(combat, changed);
}

Hooks.on("preCreateActor", linkNewCharacters);
Hooks.on("preUpdateActor", logPlainEdits);
Hooks.on("updateActor", onUpdateActorComposed);
Hooks.on("updateCombat", onUpdateCombatComposed);
Hooks.on("combatTurn", resetActionDice);
Hooks.on("combatRound", resetActionDice);
Hooks.on("renderCombatTracker", decorateTracker);
Hooks.on("getChatMessageContextOptions", addChatMenu);
