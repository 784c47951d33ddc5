// What a table does with DCC, as functions for a client to run. Headless clients and pages share them.

export async function setScene() {
  const seat = { [game.users.getName("Player 1").id]: 3 };
  const hp = { value: 9, max: 9 };
  const items = [{ name: "Axe", type: "weapon", system: { damageWeapon: "1d6", melee: true, equipped: true } }];
  const details = { level: { value: 2 } };
  const ann = await Actor.create({
    name: "Ann",
    type: "Player",
    ownership: seat,
    items,
    system: { details, attributes: { hp } },
  });
  const rat = await Actor.create({ name: "Rat", type: "NPC", system: { attributes: { hp } } });
  await Actor.create({ name: "Band", type: "Party" });
  const placed = [ann, rat].map((actor, i) => ({
    name: actor.name,
    actorId: actor.id,
    actorLink: actor === ann,
    x: 100 * i,
  }));
  await TokenDocument.createCombatants(await canvas.scene.createEmbeddedDocuments("Token", placed));
  await game.combat.rollAll();
  await game.combat.startCombat();
  return game.combat.turns.map(({ initiative }) => Number.isFinite(initiative));
}

/** Rolls 15 on a d20, and 5 on a d6. */
export async function attack() {
  CONFIG.Dice.randomUniform = () => 0.27;
  const ann = game.actors.getName("Ann");
  canvas.scene.tokens.getName("Rat").object.setTarget();
  await ann.rollWeaponAttack(ann.items.getName("Axe").id, { showModifierDialog: false });
}

export const hitPoints = (name) => canvas.scene.tokens.getName(name).actor.system.attributes.hp.value;
export const statuses = (name) =>
  canvas.scene.tokens.getName(name).actor.effects.contents.flatMap((effect) => [...effect.statuses]);
export const damage = ([name, amount]) =>
  canvas.scene.tokens
    .getName(name)
    .actor.applyDamage(amount, 1)
    .then(() => {});
