import { stepDie } from "./config.js";
import { isCurrent } from "./release.js";

const TYPE_BY_MODE = ["add", "multiply", "add", "downgrade", "upgrade", "override"];

function add(current, amount) {
  if (!/d\d/.test(current)) return Number(current ?? 0) + amount;
  return isCurrent() ? stepDie(current, amount) : current;
}

const CHANGES = {
  add: (current, value) => add(current, parseInt(value)),
  diceChain: (current, value) => add(current, parseInt(value)),
  subtract: (current, value) => add(current, -parseInt(value)),
  multiply: (current, value) => current * value,
  upgrade: (current, value) => Math.max(current, value),
  downgrade: (current, value) => Math.min(current, value),
  override: (_current, value) => (Number.isNaN(Number(value)) ? value : Number(value)),
};

/** Applies effects in DCC's own way. Unlike Foundry's, it never fills `actor.statuses`. */
export function applyEffects(actor) {
  const equipped = actor.items.filter((item) => item.system.equipped ?? true);
  const transferred = equipped.flatMap((item) => item.effects.filter((effect) => effect.transfer));
  const effects = [...actor.effects, ...transferred].filter((effect) => !effect.disabled && !effect.isSuppressed);
  actor.overrides = {};
  for (const change of effects.flatMap((effect) => (isCurrent() ? effect.system.changes : effect.changes) ?? [])) {
    const type = (isCurrent() ? change.type : TYPE_BY_MODE[change.mode]) ?? "add";
    const value = CHANGES[type](foundry.utils.getProperty(actor, change.key), change.value);
    foundry.utils.setProperty(actor, change.key, value);
    actor.overrides[change.key] = value;
  }
}

export const effectWithStatus = (actor, id) => actor.effects.find((effect) => effect.statuses.has(id));

function hasRunOut({ duration, isExpired }, round) {
  if (duration.rounds && duration.startRound !== undefined) return round >= duration.startRound + duration.rounds;
  return Boolean(duration.seconds && isExpired);
}

/** Runs on every GM's client, over world actors only, and does not spare disabled effects. */
export async function sweepExpiredEffects(combat, changed) {
  if (!game.user.isGM || !("round" in changed)) return;
  for (const actor of game.actors) {
    const ids = actor.effects.filter((effect) => hasRunOut(effect, combat.round)).map((effect) => effect.id);
    if (ids.length === 0) continue;
    await actor.deleteEmbeddedDocuments("ActiveEffect", ids);
    ui.notifications.info(game.i18n.format("DCC.EffectsExpired", { actor: actor.name }));
  }
}
