/** Runs on a GM's client: makes the actors, their tokens and an encounter that holds them all, not yet begun. */
export async function seed({ scene: sceneData, walls, cast }) {
  const scene = game.scenes.active;
  await scene.update(sceneData);
  await scene.createEmbeddedDocuments("Wall", walls);

  const ownerOf = ({ player }) =>
    player ? { [game.users.getName(player).id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } : {};
  await Actor.createDocuments(
    cast.map((member) => ({ ...member.actor, ownership: { default: 0, ...ownerOf(member) } })),
  );

  const tokenData = [];
  for (const { actor: data, tokens, player, assigned } of cast) {
    const actor = game.actors.getName(data.name);
    if (assigned) await game.users.getName(player).update({ character: actor.id });
    const shown = { displayName: CONST.TOKEN_DISPLAY_MODES.ALWAYS, displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER };
    for (const token of tokens) tokenData.push((await actor.getTokenDocument({ ...shown, ...token })).toObject());
  }
  const placed = await scene.createEmbeddedDocuments("Token", tokenData);

  const combat = await Combat.create({ scene: scene.id, active: true });
  // Without initiative, and on a tie, the tracker goes by id. Numbered ids make its order the same every time.
  const combatants = placed.map(({ id, actorId }, index) => ({
    _id: `combatant${String(index).padStart(7, "0")}`,
    ...{ tokenId: id, sceneId: scene.id, actorId },
  }));
  await combat.createEmbeddedDocuments("Combatant", combatants, { keepId: true });
}
