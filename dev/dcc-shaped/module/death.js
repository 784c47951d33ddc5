import { effectWithStatus } from "./effects.js";
import { automates, isActiveGM } from "./release.js";

export const isDead = (actor) => Boolean(effectWithStatus(actor, CONFIG.specialStatusEffects.DEFEATED));

/** Writes the status, and only then `defeated`, on whichever Combatants hold the actor by that time. */
export async function setDead(actor, dead) {
  if (isDead(actor) !== dead) {
    await actor.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active: dead, overlay: dead });
  }
  const combatants = game.combats.contents.flatMap((combat) =>
    combat.combatants.filter((each) => each.actor === actor),
  );
  for (const combatant of combatants) {
    if (combatant.defeated !== dead) await combatant.update({ defeated: dead });
  }
}

export async function killMonsterAtZero(actor, changes) {
  const hp = changes.system?.attributes?.hp?.value;
  if (hp <= 0 && actor.isNPC && isActiveGM() && automates("autoApplyDeadStatus")) await setDead(actor, true);
}
