// These functions run inside a client, so each stands alone.

/** Keeps every event that the module's hooks announce, and every request that a saved fight says it has handled. */
export function startWatching() {
  const log = (globalThis.log = { events: [], requests: [] });
  const types = ["hit", "hitHeld", "hitDropped", "rolled", "rollDismissed", "tappedOut", "died", "ended"];
  for (const type of types) Hooks.on(`tact.${type}`, (event) => log.events.push(event));
  Hooks.on("updateCombat", (_combat, changed) => {
    const handled = changed.flags?.tact?.fight?.handled;
    if (handled?.length) log.requests.push(handled.at(-1));
  });
}

/** The world as this client sees it. */
export function look() {
  const actorStateOf = ({ actor, x, uuid }) => {
    const poison = actor.effects.getName("Poison");
    poison?.updateDuration();
    const statuses = actor.effects.contents.flatMap((effect) => [...effect.statuses]);
    const { hp } = actor.system.attributes;
    const paused = poison?.flags.tact?.paused?.lengths[0].value;
    const running = poison && !poison.disabled && !poison.duration.expired && poison.duration.remaining > 0;
    // 13 counts turns as well, in the encounter in view. DCC goes by whole rounds of the bearer's own, as 14 does.
    const own = game.combats.find(({ flags }) => flags.tact?.fight?.state.characters.some(({ id }) => id === uuid));
    const left = ({ duration: { startRound, rounds, remaining } }) =>
      game.release.generation < 14 ? rounds - Math.max(0, (own?.round ?? 0) - startRound) : remaining;
    return {
      ...{ hp: hp.value, maxHp: hp.max, score: actor.system.abilities.sta.value, level: 0, hidden: false, x, statuses },
      ...{ dead: statuses.includes("dead"), bearsPoison: poison !== undefined, off: poison?.disabled },
      poison: paused ? { paused } : running ? { running: left(poison) } : {},
    };
  };
  return {
    actorStates: canvas.scene.tokens.filter(({ actor }) => actor).map((token) => [token.uuid, actorStateOf(token)]),
    encounters: game.combats.map(({ id, round, combatant, turns, flags }) => ({
      ...{ id, round, turn: combatant?.id, rows: turns.map((row) => `${row.id} ${row.token?.uuid}`).sort() },
      fight: flags.tact?.fight && { ...flags.tact.fight.state, history: undefined },
    })),
    messages: game.messages.size,
  };
}

export const countCards = () => ({
  rolls: game.messages.filter(({ flags, rolls }) => flags.tact && rolls.length > 0).length,
  summaries: game.messages.filter(({ content }) => content.includes("tact-summary")).length,
});
