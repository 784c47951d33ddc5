/** Runs in a client. Defines `breakOnly(name)`, which breaks one of TACT's assumptions and mends the one before. */
export function installFaults() {
  const mends = [];
  const { Region, Token, Combat, ActiveEffect } = Object.fromEntries(
    ["Region", "Token", "Combat", "ActiveEffect"].map((name) => [name, CONFIG[name].documentClass]),
  );

  function define(object, key, descriptor) {
    const own = Object.getOwnPropertyDescriptor(object, key);
    mends.push(() => (own ? Object.defineProperty(object, key, own) : delete object[key]));
    Object.defineProperty(object, key, { configurable: true, ...descriptor });
  }

  /** `wrapper` gets the object, the original method bound to it, and the arguments. */
  function wrap(object, key, wrapper) {
    const method = object[key];
    define(object, key, {
      value(...args) {
        return wrapper(this, method.bind(this), ...args);
      },
    });
  }

  function on(name, listener) {
    const id = Hooks.on(name, listener);
    mends.push(() => Hooks.off(name, id));
  }

  function templates(flags) {
    define(CONFIG, "MeasuredTemplate", { value: { documentClass: class {} } });
    wrap(Scene.prototype, "createEmbeddedDocuments", (_scene, create, name, ...rest) =>
      name === "MeasuredTemplate" ? create("Region", [{ name, flags }]) : create(name, ...rest),
    );
  }

  /** While `method` runs on an encounter, any other update of it has to wait. */
  function locksDuring(method) {
    const busy = new WeakMap();
    wrap(Combat.prototype, method, (combat, original, ...args) => {
      const done = Promise.resolve().then(() => original(...args));
      busy.set(combat, done);
      return done.finally(() => busy.delete(combat));
    });
    wrap(Combat.prototype, "update", async (combat, update, ...args) => {
      await busy.get(combat);
      return game.combats.has(combat.id) ? update(...args) : undefined;
    });
  }

  const FAULTS = {
    poisonRestartsWithNewRow: () =>
      wrap(Combat.prototype, "updateEmbeddedDocuments", async (combat, update, ...args) => {
        await update(...args);
        const running = args[1][0]?.tokenId ? combat.combatant.actor.effects.filter(({ active }) => active) : [];
        for (const effect of running) await effect.update({ start: { round: combat.round } });
      }),
    olderEffectsCountFromRoundOne: () =>
      wrap(ActiveEffect.prototype, "updateDuration", (effect, update) => {
        const duration = update();
        const isOlder = effect.start && !effect.start.combat && Number.isFinite(duration.value);
        return isOlder ? Object.assign(duration, { remaining: duration.value - game.combat.round + 1 }) : duration;
      }),
    refreshIgnoresTheRow: () =>
      wrap(ActiveEffect.registry, "refresh", async (_registry, refresh, event, context) => {
        for (const turn of context.combat.turns.keys()) await refresh(event, { ...context, turn });
      }),
    refreshDoesNothing: () => wrap(ActiveEffect.registry, "refresh", () => {}),
    groupStays: () =>
      on("preUpdateCombatant", (_row, changed) => void (changed.group === null && delete changed.group)),
    preUpdateGetsACopy: () =>
      on("preUpdateCombat", (_combat, changed) => void (changed.flags && "turn" in changed && (changed.turn = 1))),
    writesWaitForEachOther: () => locksDuring("update"),
    deletionLocksTheEncounter: () => locksDuring("delete"),
    oneWriteEachToken: () =>
      wrap(Scene.prototype, "moveTokens", async (_scene, move, moves, options) => {
        for (const [id, each] of Object.entries(moves)) await move({ [id]: each }, { ...options });
      }),
    teleportIsRecorded: () =>
      define(Token.prototype, "_shouldRecordMovementHistory", {
        get() {
          return () => this.inCombat;
        },
        set() {},
      }),
    polygonsAreLocal: () =>
      define(Region.prototype, "polygons", { value: [{ points: [0, 0, 300, 0, 300, 200, 0, 200] }] }),
    templatesHaveNoFlag: () => templates({}),
    templatesHaveTheFlag: () => templates({ core: { MeasuredTemplate: true } }),
    pagesGetNewIds: () =>
      wrap(JournalEntry.implementation, "create", (_type, create, { pages, ...data }, options) =>
        create({ ...data, pages: pages.map((page) => ({ ...page, _id: foundry.utils.randomID() })) }, options),
      ),
    aMacroIsInvalid: () =>
      wrap(game.packs.get("tact.macros"), "getDocuments", async (_pack, load) => (await load()).slice(1)),
    noReplacements: () => wrap(Token.prototype, "delete", (_token, remove) => remove()),
  };

  globalThis.breakOnly = (name) => {
    for (const mend of mends.splice(0).reverse()) mend();
    FAULTS[name]();
  };
}
