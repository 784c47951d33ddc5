import { logAbilityChange } from "./ability-log.js";
import { modifierOf, statusEffect } from "./config.js";
import { isDead, setDead } from "./death.js";
import { effectWithStatus } from "./effects.js";
import { isActiveGM, isCurrent } from "./release.js";

const isOn = () => isCurrent() && game.settings.get("dcc", "enableDeathClock");
const dyingEffect = (actor) => effectWithStatus(actor, "dying");
const levelOf = (actor) => actor.system.details.level.value;

// While the rescue writes HP itself, the clock ignores every actor's updates.
let isRescuing = false;

/** The rounds left on a running clock, or undefined. 0 is the last chance. */
export function roundsToLive(actor) {
  const effect = isOn() ? dyingEffect(actor) : undefined;
  return effect && (effect.getFlag("dcc", "deathClock")?.roundsRemaining ?? levelOf(actor));
}

function announce(key, actor, button = "") {
  const content = game.i18n.format(`DCC.DeathClock.${key}`, { name: foundry.utils.escapeHTML(actor.name) }) + button;
  return ChatMessage.create({ content, speaker: ChatMessage.getSpeaker({ actor }) });
}

async function die(actor) {
  await setDead(actor, true);
  const label = game.i18n.localize("DCC.RollTheBody");
  const button = `<button type="button" data-action="rollTheBody" data-actor-uuid="${actor.uuid}">${label}</button>`;
  await announce("Died", actor, button);
}

async function fall(actor) {
  if (dyingEffect(actor) || isDead(actor)) return;
  if (levelOf(actor) === 0) return die(actor);
  const { name, img } = statusEffect("dying");
  const flags = { dcc: { deathClock: { roundsRemaining: levelOf(actor) } } };
  await actor.createEmbeddedDocuments("ActiveEffect", [
    { name: game.i18n.localize(name), img, statuses: ["dying"], flags },
  ]);
  await announce("Started", actor);
}

async function chargeStamina(actor) {
  const stamina = actor.system.abilities.sta.value;
  const hpChange = (modifierOf(stamina - 1) - modifierOf(stamina)) * Math.max(1, levelOf(actor));
  isRescuing = true;
  try {
    await logAbilityChange(
      actor,
      { ability: "sta", change: -1, maxChange: -1, type: "bleedOut", hpChange },
      { announce: false },
    );
    if (actor.system.attributes.hp.value <= 0) await actor.update({ "system.attributes.hp.value": 1 });
  } finally {
    isRescuing = false;
  }
}

async function recover(actor) {
  const effect = dyingEffect(actor);
  if (effect) {
    await effect.delete();
    await chargeStamina(actor);
    await announce("Saved", actor);
  }
  if (!isDead(actor)) return;
  await setDead(actor, false);
  await announce("Revived", actor);
}

export async function watchHitPoints(actor, changes) {
  const hp = changes.system?.attributes?.hp?.value;
  if (hp === undefined || isRescuing || !actor.isPC || !isOn() || !isActiveGM()) return;
  await (hp > 0 ? recover(actor) : fall(actor));
}

async function tick(actor) {
  const rounds = roundsToLive(actor);
  if (rounds === undefined) return;
  if (rounds === 0) {
    await dyingEffect(actor).delete();
    return die(actor);
  }
  await dyingEffect(actor).setFlag("dcc", "deathClock", { roundsRemaining: rounds - 1 });
  if (rounds === 1) await announce("LastChance", actor);
}

/** Ticks for Combatants only, and even when their effect is disabled. */
export async function tickClocks(combat, changed) {
  const before = combat.previous?.round ?? 0;
  if (!isOn() || !isActiveGM() || !(changed.round > before) || before === 0) return;
  for (const actor of new Set(combat.combatants.map((combatant) => combatant.actor))) {
    if (actor?.isPC) await tick(actor);
  }
}

/** A Luck check for a body that is found in time. Whoever passes it lives, groggy, at 1 HP. */
export async function rollTheBody(actor) {
  if (!isDead(actor)) return;
  const { total } = await new Roll("1d20").evaluate();
  if (total > actor.system.abilities.lck.value) return;
  await setDead(actor, false);
  await actor.update({ "system.attributes.hp.value": 1 });
  await actor.toggleStatusEffect("groggy", { active: true });
  await announce("Revived", actor);
}

// DCC wires this button up on any card, whoever posted it, and for a GM alone.
Hooks.on("renderChatMessageHTML", (_message, html) => {
  if (!isCurrent()) return;
  for (const button of html.querySelectorAll('button[data-action="rollTheBody"]')) {
    button.disabled = !game.user.isGM;
    button.addEventListener("click", async () => {
      button.disabled = true;
      await rollTheBody(await fromUuid(button.dataset.actorUuid));
    });
  }
});
