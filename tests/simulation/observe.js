/* global observer */
// These functions run inside a client, so each stands alone.

/**
 * Gives the client an `observer`, which calls a character by their token's name, since that outlasts a move.
 * A "sheet" is whatever holds the HP: a linked token's actor, or the unlinked token itself.
 */
export function installObserver() {
  globalThis.tact = game.modules.get("tact").api;
  const tokens = () => game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const sheetOf = (token) => (token.actorLink ? token.actor?.name : token.name);
  const known = new Map();
  const remember = (token) => known.set(token.uuid, { name: token.name, sheet: sheetOf(token) });
  tokens().forEach(remember);
  for (const hook of ["createToken", "updateToken"]) Hooks.on(hook, remember);

  const named = (data) =>
    JSON.parse(JSON.stringify(data).replace(/Scene\.\w+\.Token\.\w+/g, (uuid) => known.get(uuid)?.name ?? "gone"));
  const savedOf = (combat) => combat.flags.tact?.fight;
  const stateOf = (combat) => savedOf(combat) && { ...savedOf(combat).state, history: undefined };

  function poisonOf(actor, combat) {
    const poison = actor.effects.getName("Poison");
    if (!poison) return {};
    poison.updateDuration();
    const paused = poison.flags.tact?.paused?.lengths[0].value;
    const { expired, remaining, rounds, startRound } = poison.duration;
    // 13 counts turns as well, in the encounter in view. DCC goes by whole rounds of the bearer's own, as 14 does.
    const left = game.release.generation < 14 ? rounds - Math.max(0, (combat?.round ?? 0) - startRound) : remaining;
    const running = !poison.disabled && !expired && left > 0;
    return { borne: true, off: poison.disabled, ...(paused ? { paused } : running && { running: left }) };
  }

  function readSheet(actor) {
    const isTheirs = ({ id }) => fromUuidSync(id)?.actor?.uuid === actor.uuid;
    const combat = game.combats.find((each) => savedOf(each)?.state.characters.some(isTheirs));
    const statuses = actor.effects.contents.flatMap((effect) => [...effect.statuses]);
    const { attributes, abilities } = actor.system;
    const sheet = actor.flags.tact?.tactics?.sheet;
    const stamina = abilities.sta.value;
    const vitals = sheet
      ? { hp: Math.max(0, sheet.health.max - sheet.health.lost), maxHp: sheet.health.max, score: sheet.doorScore }
      : { hp: attributes.hp.value, maxHp: attributes.hp.max, score: stamina };
    return {
      ...{ ...vitals, stamina, statuses, dead: statuses.includes("dead"), isPC: actor.type === "Player" },
      ...{ isTactics: Boolean(sheet), poison: poisonOf(actor, combat), ownership: actor.ownership },
      lateHits: Object.keys(actor.flags.tact?.lateHits ?? {}).length,
    };
  }

  /** The world as this client sees it. */
  function read() {
    const fought = new Set([
      ...game.combats.contents.flatMap((combat) => savedOf(combat)?.state.characters.map(({ id }) => id) ?? []),
      ...(game.settings.get("tact", "endings").aftermaths ?? []).flatMap(({ entries, names }) =>
        [...entries, ...names].map(({ character }) => character),
      ),
    ]);
    // A move that is cut off leaves two tokens with one name. The one that fights goes last, and so keeps the name.
    // If neither is known to, the copy is the one on the later scene.
    const placed = tokens()
      .reverse()
      .filter(({ actor }) => actor)
      .sort((a, b) => fought.has(a.uuid) - fought.has(b.uuid));
    const sheets = [
      ...game.actors.filter(({ type }) => type === "Player").map((actor) => [actor.name, readSheet(actor)]),
      ...placed.filter(({ actorLink }) => !actorLink).map(({ name, actor }) => [name, readSheet(actor)]),
    ];
    return {
      sheets: Object.fromEntries(sheets),
      tokens: Object.fromEntries(placed.map((token) => [token.name, sheetOf(token)])),
      encounters: game.combats.map((combat) => ({
        ...{ id: combat.id, round: combat.round, turn: combat.combatant?.id ?? null, fight: stateOf(combat) },
        rows: combat.turns.map((row) => `${row.id} ${row.token?.uuid}`).sort(),
      })),
      messages: game.messages.size,
    };
  }

  globalThis.observer = { read, named, known, tokens, savedOf, stateOf };
}

/** Logs what is saved and announced, in the server's order. Hooks keep some events from a player, so those are read as stored. */
export function startLogging() {
  const { named, known, savedOf, stateOf } = observer;
  const log = (observer.log = []);
  const sheetOf = (character) => known.get(character)?.sheet;
  const withSheet = (event) => named({ ...event, sheet: sheetOf(event.character) });
  const seen = new Set();
  const isNew = (key) => !seen.has(key) && seen.add(key);

  Hooks.on("updateCombat", (combat) => {
    const saved = savedOf(combat);
    if (!saved || !isNew(JSON.stringify([saved.id, saved.revision, saved.pending.events]))) return;
    const events = saved.pending.events.map(withSheet);
    log.push({ kind: "decision", combat: combat.id, fight: named(stateOf(combat)), events });
  });
  function onSetting({ key }) {
    for (const { id, pending } of key === "tact.endings" ? game.settings.get("tact", "endings").aftermaths : []) {
      if (pending && isNew(id)) log.push({ kind: "ending", events: pending.events.map(withSheet) });
    }
  }
  for (const hook of ["createSetting", "updateSetting"]) Hooks.on(hook, onSetting);

  for (const type of ["hit", "rolled", "died", "tappedOut"]) {
    Hooks.on(`tact.${type}`, (event) => log.push({ kind: "hook", event: withSheet(event) }));
  }
  for (const type of ["harmed", "restored", "undone", "turnStarted"]) {
    Hooks.on(`tact.tactics.${type}`, (event) => log.push({ kind: "tactics", events: [withSheet(event)] }));
  }
  for (const type of ["powerRolled", "powerApplied"]) {
    Hooks.on(`tact.tactics.${type}`, ({ outcome: { id, character, targets } }) => {
      const event = named({ type, roll: id, character, targets: targets.map(withSheet) });
      log.push({ kind: "tactics", events: [event] });
    });
  }
  Hooks.on("createChatMessage", ({ flags, content, speaker }) => {
    if (!flags.dcc?.isApplyDamage) return;
    const token = known.get(`Scene.${speaker.scene}.Token.${speaker.token}`);
    const actor = game.actors.get(speaker.actor);
    const sheet = actor?.type === "Player" ? actor.name : token?.sheet;
    log.push({ kind: "card", sheet, amount: Number(/\d+/.exec(content)[0]), heals: content.startsWith("Regains") });
  });
}

export const countCards = () => ({
  rolls: game.messages.filter(
    ({ flags, content }) => flags.tact?.card && /data-result="(rallies|stands|dies)"/.test(content),
  ).length,
  summaries: game.messages.filter(({ content }) => content.includes("tact-summary")).length,
});
