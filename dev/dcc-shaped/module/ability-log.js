import { isCurrent } from "./release.js";

const isOn = () => isCurrent() && game.settings.get("dcc", "enableAbilityScoreLog");

const logEntry = ({ ability, change, newValue, maxChange = 0, hpChange = 0, type = "manual", source = "" }) => ({
  id: foundry.utils.randomID(),
  ...{ ability, change, newValue, maxChange, hpChange, type, source },
});

/** With the log off, only the value moves: `maxChange` and `hpChange` are ignored. */
export async function logAbilityChange(actor, data, { announce = true } = {}) {
  const { abilities, abilityLog, attributes, details } = actor.system;
  const score = abilities[data.ability];
  const change = parseInt(data.change);
  if (!score || !change) return null;
  const newValue = Math.max(0, score.value + change);
  const update = { [`system.abilities.${data.ability}.value`]: newValue };
  if (!isOn()) {
    await actor.update(update);
    return null;
  }

  const entry = logEntry({ ...data, change, newValue });
  update["system.abilityLog"] = [...abilityLog, entry];
  if (entry.maxChange) update[`system.abilities.${data.ability}.max`] = score.max + entry.maxChange;
  if (entry.hpChange) {
    update["system.attributes.hp.value"] = Math.max(0, attributes.hp.value + entry.hpChange);
    update["system.attributes.hp.max"] = Math.max(1, details.level.value, attributes.hp.max + entry.hpChange);
  }
  await actor.update(update, { dcc: { abilityLogged: true } });
  if (announce) {
    const content = game.i18n.format("DCC.AbilityChanged", { ability: game.i18n.localize(score.label), newValue });
    await ChatMessage.create({ content, speaker: ChatMessage.getSpeaker({ actor }) });
  }
  return entry;
}

/** Spellburn lowers scores and never HP. Gives the points burned. */
export async function burnScores(actor, burns, source) {
  const entries = Object.entries(burns).map(([ability, points]) => {
    const newValue = actor.system.abilities[ability].value - points;
    return logEntry({ ability, change: -points, newValue, type: "spellburn", source });
  });
  if (entries.length === 0) return 0;
  const update = Object.fromEntries(
    entries.map(({ ability, newValue }) => [`system.abilities.${ability}.value`, newValue]),
  );
  if (isOn()) update["system.abilityLog"] = [...actor.system.abilityLog, ...entries];
  await actor.update(update, { dcc: { abilityLogged: true } });
  return entries.reduce((sum, { change }) => sum - change, 0);
}

/** Any other edit of a character's score is logged as a manual one. */
export function logPlainEdits(actor, changes, options) {
  const edited = foundry.utils.expandObject(changes).system?.abilities;
  if (!edited || !actor.isPC || options.dcc?.abilityLogged || !isOn()) return;
  const entries = Object.entries(edited)
    .map(([ability, { value }]) => ({
      ability,
      newValue: parseInt(value),
      change: parseInt(value) - actor.system.abilities[ability].value,
    }))
    .filter(({ change }) => change)
    .map(logEntry);
  if (entries.length > 0)
    foundry.utils.setProperty(changes, "system.abilityLog", [...actor.system.abilityLog, ...entries]);
}
