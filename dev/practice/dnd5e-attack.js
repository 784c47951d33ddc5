/**
 * Attacks as a user would from dnd5e's card: the attack roll, and on a hit the damage.
 * Only a target's owner can apply that, so a player's damage waits on its card for the GM.
 */
export async function attackInDnd5e(weapon) {
  const [activity] = weapon.system.activities.getByType("attack");
  const targets = [...game.user.targets].map(({ actor }) => actor);
  const [roll] = (await activity.rollAttack()) ?? [];
  const hits = ({ system }) => roll.isCritical || (!roll.isFumble && roll.total >= system.attributes.ac.value);
  const struck = roll ? targets.filter(hits) : [];
  if (struck.length === 0) return;
  const rolls = await activity.rollDamage({ isCritical: roll.isCritical });
  const damages = rolls.map(({ total, options }) => ({ value: Math.max(0, total), type: options.type }));
  for (const actor of struck) {
    if (actor.isOwner) await actor.applyDamage(damages);
    else ui.notifications.info("In dnd5e the GM applies the damage: view as GM, and press Apply on its card.");
  }
}
