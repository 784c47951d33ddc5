// These functions run in Foundry's page, so each stands alone.
// Whatever the run makes has its own id in `flags.world.tactTest`, so that a copy of it is not taken for ours.

/** What a run may change, to restore and compare afterwards. Tactics registers a setting late, so only those read `before` count. */
export function readWorld(before) {
  const collections = ["users", "actors", "scenes", "combats", "journal", "messages"];
  const stored = [...game.settings.settings.values()].filter(
    ({ namespace, key, scope }) => namespace === "tact" && scope === "world" && (!before || key in before.settings),
  );
  return {
    uuids: collections.flatMap((name) => game[name].map(({ uuid }) => uuid)),
    settings: Object.fromEntries(stored.map(({ key }) => [key, game.settings.get("tact", key)])),
    time: game.time.worldTime,
    activeCombats: game.combats.filter(({ active }) => active).map(({ id }) => id),
  };
}

export async function makePlayer(password) {
  const _id = foundry.utils.randomID();
  const data = { _id, name: `TACT test ${_id.slice(0, 4)}`, role: CONST.USER_ROLES.PLAYER, password };
  await User.implementation.create({ ...data, flags: { world: { tactTest: _id } } }, { keepId: true });
  return { id: _id, name: data.name };
}

/** Makes a scene with three of the player's characters and a foe, and their encounter. */
export async function makeFight(playerId) {
  const make = (type, data) => {
    const _id = foundry.utils.randomID();
    const flags = { ...data.flags, world: { tactTest: _id } };
    return CONFIG[type].documentClass.create({ ...data, _id, flags }, { keepId: true });
  };
  const types = game.documentTypes.Actor.filter((type) => type !== "base");
  const typeLike = (pattern) => types.find((type) => pattern.test(type)) ?? types[0];
  const { OBSERVER, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const map = { width: 1000, height: 700, padding: 0, grid: { size: 100 }, tokenVision: false };
  const scene = await make("Scene", { ...map, name: "TACT test", active: false, ownership: { default: OBSERVER } });

  const [tokens, combatants] = [{}, []];
  for (const [index, name] of ["Ada", "Bram", "Cora", "Goblin"].entries()) {
    const isFoe = name === "Goblin";
    const actor = await make("Actor", {
      name,
      type: typeLike(isFoe ? /^(npc|monster)$/i : /^(character|pc|player|hero)$/i),
      system: { attributes: { hp: { value: 4, max: 4 } } },
      ownership: isFoe ? {} : { [playerId]: OWNER },
    });
    const look = { name, texture: { src: actor.img }, bar1: { attribute: "attributes.hp" } };
    const place = { x: 200 * index + 100, y: 300, disposition: isFoe ? -1 : 1 };
    const [token] = await scene.createEmbeddedDocuments("Token", [
      { ...look, ...place, actorId: actor.id, actorLink: !isFoe },
    ]);
    tokens[name] = token.uuid;
    combatants.push({ tokenId: token.id, sceneId: scene.id, actorId: actor.id, initiative: 20 - index });
  }
  const encounter = { format: 1, enabled: true, extraFoeSlots: 0, charged: [] };
  const combat = await make("Combat", { scene: scene.id, active: true, flags: { tact: { encounter } } });
  await combat.createEmbeddedDocuments("Combatant", combatants);
  const isDoorOn = game.settings.get("tact", "door") === "everyone" && !game.settings.get("tact", "autoRoll");
  return { scene: scene.id, combat: combat.id, tokens, hasDoor: isDoorOn && ["dcc", "dnd5e"].includes(game.system.id) };
}

/** Shows the fight on this client only. */
export async function viewFight({ scene, combat }) {
  await game.scenes.get(scene).view();
  ui.combat.viewed = game.combats.get(combat);
  await ui.combat.render();
}

/** Marks each chat message that this page posts from now on, whichever package asks for it. */
export function markMessages() {
  Hooks.on("preCreateChatMessage", (message) => void message.updateSource({ "flags.world.tactTest": true }));
}

/** Deletes what this run or an earlier one made. Encounters go first, since a fight's end posts a card. */
export async function removeWhatWasMade() {
  const isMarked = ({ id, flags }) => [id, true].includes(flags.world?.tactTest);
  // Whatever our player posted goes too, such as a system's greeting.
  const isOurs = (document) => isMarked(document) || (document.author && isMarked(document.author));
  for (const name of ["combats", "messages", "actors", "scenes", "users"]) {
    for (const document of game[name].filter(isOurs)) await document.delete();
  }
}

/** Forgets the fight's seats and Aftermath, turns the clock back, and reactivates the GM's own encounters. */
export async function restore({ settings, time, activeCombats }) {
  for (const [key, value] of Object.entries(settings)) {
    if (JSON.stringify(game.settings.get("tact", key)) !== JSON.stringify(value)) {
      await game.settings.set("tact", key, value);
    }
  }
  for (const combat of game.combats.filter(({ id, active }) => !active && activeCombats.includes(id))) {
    await combat.update({ active: true });
  }
  if (game.time.worldTime !== time) await game.time.advance(time - game.time.worldTime);
}
