import { isCurrent } from "./release.js";

const isOn = (key) => isCurrent() && game.settings.get("dcc", "multipleActionDice") && game.settings.get("dcc", key);

function actionDice({ system }) {
  const listed = system.config?.actionDice ?? "1d20";
  return (listed === "1d20" ? system.attributes.actionDice.value : listed).split(",").map((die) => die.trim());
}

/** As in DCC, this goes by actor id, so unlinked copies all spend the dice of the first in the tracker. */
function trackedCombatant(actor) {
  if (!isOn("multipleActionDice")) return undefined;
  return game.combat?.combatants.find((combatant) => combatant.actor?.id === actor.id);
}

function spentDice(combatant) {
  const state = combatant.getFlag("dcc", "actionDice");
  const spent = state?.round === combatant.parent.round ? state.spent : [];
  return actionDice(combatant.actor).map((_die, index) => spent[index] ?? false);
}

const save = (combatant, spent) => combatant.setFlag("dcc", "actionDice", { round: combatant.parent.round, spent });

export function nextActionDie(actor) {
  const combatant = trackedCombatant(actor);
  const index = combatant ? spentDice(combatant).indexOf(false) : 0;
  return index > 0 ? actionDice(actor)[index] : actor.system.attributes.actionDice.value;
}

export async function spendActionDie(actor) {
  const combatant = trackedCombatant(actor);
  const spent = combatant ? spentDice(combatant) : [];
  if (spent.includes(false)) await save(combatant, spent.with(spent.indexOf(false), true));
}

/** Hooked to `combatTurn` and `combatRound`, which fire before the turn moves: this is the one whose turn is ending. */
export async function resetActionDice({ combatant, round }) {
  if (!game.user.isGM || !isOn("trackActionDiceInCombat") || !isOn("autoResetActionDice") || !combatant?.actor) return;
  if (combatant.getFlag("dcc", "actionDice")?.round !== round) await save(combatant, spentDice(combatant));
}

export function actionDicePips(combatant) {
  if (!isOn("trackActionDiceInCombat") || actionDice(combatant.actor).length < 2) return "";
  return spentDice(combatant)
    .map((spent) => (spent ? "○" : "●"))
    .join(" ");
}
