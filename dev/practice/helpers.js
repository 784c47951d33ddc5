const POISON_ROUNDS = 3;

const isDnd5e = () => game.system.id === "dnd5e";

const standingOf = (token) => game.modules.get("tact")?.api?.standing(token.document) ?? null;

/** In a TACT fight, someone at 0 HP may be standing at Death's Door. */
function isDown(token) {
  const standing = standingOf(token);
  if (standing) return standing === "dead" || standing === "incapacitated";
  const { statuses, system } = token.actor ?? {};
  return statuses?.has(CONFIG.specialStatusEffects.DEFEATED) || system?.attributes?.hp?.value <= 0;
}

function nearestOpponent({ document: from }) {
  const distance = ({ document: to }) => Math.hypot(to.x - from.x, to.y - from.y);
  return canvas.tokens.placeables
    .filter(({ document: to, actor }) => actor && !to.hidden && to.disposition !== from.disposition)
    .filter((token) => !isDown(token) && (standingOf(token) ?? "active") === "active")
    .sort((a, b) => distance(a) - distance(b))[0];
}

async function attackTarget(token) {
  const weapon = token.actor.items.find((item) => item.type === "weapon");
  if (!weapon) return ui.notifications.warn(`${token.name} has no weapon.`);
  for (const corpse of [...game.user.targets].filter(isDown)) corpse.setTarget(false, { releaseOthers: false });
  // A target chosen for the newcomer is let go again, so that it does not draw the next token's attack too.
  const borrowed = game.user.targets.size === 0 ? nearestOpponent(token) : undefined;
  if (!borrowed && game.user.targets.size === 0) return ui.notifications.warn("No opponent is left to attack.");
  borrowed?.setTarget(true);
  if (isDnd5e()) await (await import("./dnd5e-attack.js")).attackInDnd5e(weapon);
  else await token.actor.rollWeaponAttack(weapon.id);
  borrowed?.setTarget(false, { releaseOthers: false });
}

function poison({ actor }) {
  const { id, img } = CONFIG.statusEffects.find((status) => /^poison(ed)?$/.test(status.id));
  const duration =
    game.release.generation >= 14 ? { value: POISON_ROUNDS, units: "rounds" } : { rounds: POISON_ROUNDS };
  return actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Poison", img, statuses: [id], duration }]);
}

/** What a GM or player would do from a sheet or a card, by the system's own calls. Each takes a selected token. */
export const HELPERS = [
  { label: "Attack target", hint: "With no living target marked, it attacks the nearest opponent", act: attackTarget },
  ...[1, 3, 8].map((amount) => ({
    label: `Deal ${amount} damage`,
    act: ({ actor }) => actor.applyDamage(amount, isDnd5e() ? {} : 1),
  })),
  { label: `Poison (${POISON_ROUNDS} rounds)`, act: poison },
];

export async function onSelectedTokens(act) {
  const tokens = canvas.tokens.controlled.filter((token) => token.actor);
  if (tokens.length === 0) ui.notifications.warn("Click one of your tokens on the map first.");
  for (const token of tokens) await act(token);
}
