import { expect, onTestFinished } from "vitest";
import { settledDcc } from "../../dev/practice/dcc-settings.js";
import { createWorld } from "../../dev/stand-in/index.js";

async function populate({ level, sta }) {
  const hp = { value: 4, max: 6 };
  const hero = await Actor.create({
    name: "Hero",
    type: "Player",
    ownership: { [game.users.getName("Player 1").id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
    system: {
      abilities: { sta: { value: sta, max: sta }, str: { value: 13, max: 13 }, agl: { value: 16, max: 16 } },
      attributes: { hp },
      details: { level: { value: level } },
    },
    items: [
      { name: "Axe", type: "weapon", system: { melee: true, equipped: true, damageWeapon: "1d6" } },
      { name: "Spark", type: "spell", system: { results: { table: "Spark" } } },
    ],
  });
  const foe = await Actor.create({ name: "Foe", type: "NPC", system: { attributes: { hp, ac: { value: 12 } } } });
  const scene = game.scenes.active;
  const tokenData = await Promise.all([hero, foe].map((actor, at) => actor.getTokenDocument({ x: at * 100, y: 0 })));
  const tokens = await scene.createEmbeddedDocuments(
    "Token",
    tokenData.map((token) => token.toObject()),
  );
  const combat = await Combat.create({ scene: scene.id, active: true });
  const combatants = tokens.map(({ id, actorId }, at) => ({
    tokenId: id,
    sceneId: scene.id,
    actorId,
    initiative: 9 - at,
  }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
  await combat.startCombat();
}

/** Gives a client the few words that the scenarios are written in. */
function teach() {
  const token = (name) => game.scenes.active.tokens.getName(name);
  const dice = [];
  CONFIG.Dice.randomUniform = () => dice.shift() ?? 0.5;
  globalThis.arena = {
    hero: token("Hero").actor,
    foe: token("Foe").actor,
    axe: token("Hero").actor.items.getName("Axe"),
    token,
    /** The next die, which has this many faces, shows `face`. */
    load: (face, faces) => dice.push(1 - (face - 0.5) / faces),
  };
}

function look(name) {
  const { actor, combatant } = globalThis.arena.token(name);
  const { hp } = actor.system.attributes;
  const { sta } = actor.system.abilities;
  return {
    hp: hp.value,
    maxHp: hp.max,
    sta: [sta.value, sta.max],
    statuses: actor.effects.contents.flatMap((effect) => [...effect.statuses]),
    clock: actor.effects.contents[0]?.flags.dcc?.deathClock?.roundsRemaining,
    defeated: combatant.defeated,
  };
}

/**
 * Round 1 of a fight between Player 1's Hero and an unlinked Foe, both at 4 of 6 HP.
 * `gm(fn)` and `player(fn)` run `fn(arena, argument)` on that client, then wait for everything to settle.
 */
export async function openArena({ version, system }, { on = [], off = [], level = 0, sta = 10, modules = [] } = {}) {
  const chosen = Object.fromEntries([...on, ...off].map((key) => [`dcc.${key}`, on.includes(key)]));
  const settings = { ...settledDcc(version), ...chosen };
  const world = await createWorld({ version, system, settings, modules });
  const clients = [await world.join("GM"), await world.join("Player 1")];
  onTestFinished(async () => {
    await world.close();
    expect(clients.flatMap((client) => client.errors)).toEqual([]);
  });
  await world.settled();
  await clients[0].run(populate, { level, sta });
  await world.settled();
  for (const client of clients) await client.run(teach);

  const [gm, player] = clients.map((client) => async (action, argument) => {
    const result = await client.run(`(argument) => (${action})(arena, argument)`, argument);
    await world.settled();
    return result;
  });
  const cards = (flag) =>
    gm((_, flag) => game.messages.filter((card) => card.flags.dcc?.[flag]).map((card) => card.flags.dcc), flag);
  return { world, gm, player, cards, look: (name) => clients[0].run(look, name) };
}
