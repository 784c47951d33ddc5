/** Runs on a GM's client, after `seed`: turns Tactics on, and adds its samples to the encounter as a GM would. */
export async function seedTactics({ withTact = false, regions = [], cast = [], types = {}, rounds, parts = {} }) {
  const scene = game.scenes.active;
  await game.settings.set("tact", "onByDefault", withTact);
  await game.settings.set("tact", "tactics", true);
  const tactics = await game.modules.get("tact").api.tactics.load();
  for (const [part, on] of Object.entries(parts)) await game.settings.set("tact", part, on);
  await scene.createEmbeddedDocuments("Region", regions);
  if (cast.length > 0) await tactics.addSamples();

  const tokenData = [];
  for (const { sample, player, tokens } of cast) {
    const actor = game.actors.getName(sample);
    const user = player && game.users.getName(player);
    if (user) await actor.update({ [`ownership.${user.id}`]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER });
    if (user) await user.update({ character: actor.id });
    const shown = { displayName: CONST.TOKEN_DISPLAY_MODES.ALWAYS, bar1: { attribute: null } };
    for (const token of tokens) tokenData.push((await actor.getTokenDocument({ ...shown, ...token })).toObject());
  }
  const placed = await scene.createEmbeddedDocuments("Token", tokenData);
  const rows = placed.map(({ id, actorId }, index) => ({
    _id: `tacticsRow${String(index).padStart(6, "0")}`,
    ...{ tokenId: id, sceneId: scene.id, actorId },
  }));
  await game.combat.createEmbeddedDocuments("Combatant", rows, { keepId: true });
  for (const [name, enemyType] of Object.entries(types)) {
    await game.actors.getName(name).setFlag("tact", "tactics", { format: 1, sheet: null, enemyType });
  }
  await tactics.play({ type: "configure", rounds });
}
