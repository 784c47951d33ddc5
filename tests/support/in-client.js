// These functions run inside a client, so each stands alone.

/** Gives tests short names for what they reach for most. */
export function installShorthand() {
  globalThis.token = (name) => canvas.scene.tokens.getName(name);
  globalThis.actor = (name) => globalThis.token(name).actor;
  globalThis.tact = game.modules.get("tact")?.api;
}

/** Makes the cast, their tokens, and an encounter that holds all but those marked `late`. */
export async function seatCast(cast) {
  const scene = game.scenes.active;
  const rows = [];
  for (const [index, member] of cast.entries()) {
    const { name, player, hp = 4, stamina = 11, level = 0, copyOf, initiative = null, late } = member;
    const { type = player ? "Player" : "NPC", token: tokenData, row } = member;
    const owners = [player ?? []].flat().map((user) => [game.users.getName(user).id, 3]);
    const system = member.system ?? {
      attributes: { hp: { value: hp, max: member.maxHp ?? Math.max(hp, 4) } },
      abilities: { sta: { value: stamina, max: Math.max(1, stamina) } },
      details: { level: { value: level } },
    };
    const items = member.items ?? [{ name: "Club", type: "weapon", system: { melee: true, damageWeapon: "1d4" } }];
    const base =
      (copyOf && game.actors.getName(copyOf)) ||
      (await Actor.create({ name: copyOf ?? name, type, system, items, ownership: Object.fromEntries(owners) }));
    const place = { x: 100 * (index % 30), y: 100 * (1 + Math.floor(index / 30)) };
    const [token] = await scene.createEmbeddedDocuments("Token", [
      { name, actorId: base.id, actorLink: !copyOf, disposition: player ? 1 : -1, ...place, ...tokenData },
    ]);
    if (!late) rows.push({ tokenId: token.id, sceneId: scene.id, actorId: base.id, initiative, ...row });
  }
  const combat = await Combat.create({ scene: scene.id, active: true });
  await combat.createEmbeddedDocuments("Combatant", rows);
}

/** Makes another encounter of these tokens, each with that initiative. */
export async function newEncounter(initiatives) {
  const combat = await Combat.create({ scene: canvas.scene.id, active: true });
  const rows = Object.entries(initiatives).map(([name, initiative]) => {
    const { id, actorId } = globalThis.token(name);
    return { tokenId: id, sceneId: canvas.scene.id, actorId, initiative };
  });
  await combat.createEmbeddedDocuments("Combatant", rows);
}

export function fixD20s(results) {
  const draws = results.map((result) => 1 - (result - 0.5) / 20);
  const chance = CONFIG.Dice.randomUniform;
  CONFIG.Dice.randomUniform = () => draws.shift() ?? chance();
}

/** An effect that lasts some rounds, in this version's format. */
export async function addEffect({ name, rounds, ...effect }) {
  const duration = game.release.generation >= 14 ? { value: rounds, units: "rounds" } : { rounds };
  await globalThis
    .actor(name)
    .createEmbeddedDocuments("ActiveEffect", [{ ...effect.data, ...(rounds && { duration }) }]);
}

/** Whether it applies, and the rounds that it has left. Null once it is gone or has expired. */
export function readEffect({ name, effectName }) {
  const effect = globalThis.actor(name).effects.getName(effectName);
  if (!effect || effect.duration.expired) return null;
  effect.updateDuration();
  const { remaining } = effect.duration;
  return { disabled: effect.disabled, rounds: Number.isFinite(remaining) ? Math.ceil(remaining) : null };
}

export function readCards() {
  const text = (html) => Object.assign(document.createElement("div"), { innerHTML: html }).textContent;
  return game.messages.contents
    .filter((message) => message.flags.tact && message.visible)
    .map((message) => ({
      text: text(message.content).replace(/\s+/g, " ").trim(),
      rolls: message.rolls.map(({ total }) => total),
      whispered: message.whisper.length > 0,
    }));
}

/** Takes over the timers that `settled` does not wait for. `timers.fire()` lets that much time pass. */
export function holdLongTimers() {
  const held = new Map();
  const [set, clear] = [setTimeout, clearTimeout];
  globalThis.setTimeout = (callback, delay, ...rest) => {
    if (!(delay > 500)) return set(callback, delay, ...rest);
    const timer = {};
    held.set(timer, callback);
    return timer;
  };
  globalThis.clearTimeout = (timer) => held.delete(timer) || clear(timer);
  globalThis.timers = {
    fire() {
      const due = [...held.values()];
      held.clear();
      for (const callback of due) callback();
      return due.length;
    },
  };
}

/** Makes a second scene, with a region to teleport to. */
export async function digCellar() {
  const shapes = [{ type: "rectangle", x: 300, y: 200, width: 100, height: 100 }];
  await Scene.create({ name: "Cellar", regions: [{ name: "Stairs", shapes }] });
}

export async function teleport(name) {
  await game.scenes.getName("Cellar").regions.contents[0].teleportToken(globalThis.token(name));
}
