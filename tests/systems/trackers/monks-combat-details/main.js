// Auto-defeat, set to everyone at 0 HP: it marks the token's row, and a marked row gives its actor the dead status.
Hooks.once("init", () => {
  game.settings.register("monks-combat-details", "auto-defeated", { scope: "world", default: "all-zero" });
});

Hooks.on("preUpdateActor", (actor, changed) => {
  const hp = changed.system?.attributes?.hp?.value;
  const row = game.combat?.combatants.find((each) => each.actor === actor);
  if (game.user.isGM && hp !== undefined && row && row.defeated !== (hp === 0)) row.update({ defeated: hp === 0 });
});

Hooks.on("updateCombatant", ({ actor }, { defeated }) => {
  if (game.user.isGM && defeated !== undefined) actor.toggleStatusEffect("dead", { active: defeated });
});
