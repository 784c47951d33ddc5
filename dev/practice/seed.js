/** Runs on a GM's client: makes the actors, their tokens and an encounter that holds them all, not yet begun. */
export async function seed({ scene: sceneData, walls, cast, settings = {}, hasEncounter = true }) {
  const scene = game.scenes.active;
  await scene.update(sceneData);
  await scene.createEmbeddedDocuments("Wall", walls);

  const ownerOf = ({ player }) =>
    player ? { [game.users.getName(player).id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } : {};
  const folders = {};
  for (const name of new Set(cast.flatMap(({ folder }) => folder ?? []))) {
    folders[name] = (await CONFIG.Folder.documentClass.create({ name, type: "Actor" })).id;
  }
  await Actor.createDocuments(
    cast.map((member) => ({
      ...member.actor,
      folder: folders[member.folder],
      ownership: { default: 0, ...ownerOf(member) },
    })),
    { keepId: true },
  );

  const tokenData = [];
  for (const { actor: data, tokens, player, assigned } of cast) {
    const actor = game.actors.getName(data.name);
    if (assigned) await game.users.getName(player).update({ character: actor.id });
    const shown = { displayName: CONST.TOKEN_DISPLAY_MODES.ALWAYS, displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER };
    for (const token of tokens) tokenData.push((await actor.getTokenDocument({ ...shown, ...token })).toObject());
  }
  const placed = await scene.createEmbeddedDocuments("Token", tokenData);
  for (const [key, value] of Object.entries(settings)) {
    await CONFIG.Setting.documentClass.create({ key, value: JSON.stringify(value) });
  }
  if (!hasEncounter) return;

  const combat = await Combat.create({ scene: scene.id, active: true });
  // Without initiative, and on a tie, the tracker goes by id. Numbered ids make its order the same every time.
  const combatants = placed.map(({ id, actorId }, index) => ({
    _id: `combatant${String(index).padStart(7, "0")}`,
    ...{ tokenId: id, sceneId: scene.id, actorId },
  }));
  await combat.createEmbeddedDocuments("Combatant", combatants, { keepId: true });
}
