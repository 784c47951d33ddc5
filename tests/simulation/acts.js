/* global tact, observer */

/** Runs in a client. Gives it `act(action)`, which does what a user would, and resolves with what they were told. */
export function installActs() {
  const HP = "system.attributes.hp.value";
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const tactics = async (command) => (await tact.tactics.load()).play(command);
  const rowFor = ({ id, parent, actorId }) => ({ tokenId: id, sceneId: parent.id, actorId });

  /** Of the tokens with this name, the one that is in the fight. */
  function find(name) {
    const tokens = observer.tokens().filter((token) => token.name === name && token.actor);
    return tokens.find((token) => tact.standing(token)) ?? tokens[0];
  }

  async function pressInSeating(combat, ticks, button) {
    await tact.openSeating(combat.id);
    const window = foundry.applications.instances.get("tact-seating");
    const fire = (target, type) =>
      target?.dispatchEvent(Object.assign(new document.defaultView.Event(type, { bubbles: true }), { detail: 1 }));
    for (const selector of ticks) {
      fire(Object.assign(window.element.querySelector(selector) ?? document.body, { checked: true }), "change");
      await sleep(10);
    }
    fire(window.element.querySelector(button), "click");
    await sleep(10);
    await window.close();
  }

  const cellar = () => game.scenes.getName("Cellar");

  const ACTS = {
    applyDamage: ({ token, amount }) => token.actor.applyDamage(amount, 1),
    applyHealing: ({ token, amount }) => token.actor.applyDamage(amount, -1),
    barDamage: ({ token, amount }) => token.actor.modifyTokenAttribute("attributes.hp", -amount, true, true),
    barHealing: ({ token, amount }) => token.actor.modifyTokenAttribute("attributes.hp", amount, true, true),
    typeDamage: ({ token, amount }) => token.actor.update({ [HP]: token.actor.system.attributes.hp.value - amount }),
    typeHealing: ({ token, amount }) => token.actor.update({ [HP]: token.actor.system.attributes.hp.value + amount }),
    hit: ({ token, amount }) => tact.hit(token, amount),
    switchOut: ({ token, other }) => tact.switchOut(token, find(other)),
    undo: () => tact.undo(),
    orders: ({ token, orders }) =>
      orders
        ? token.actor.setFlag("tact", "orders", { format: 1, ...orders })
        : token.actor.unsetFlag("tact", "orders"),
    lend: ({ token, combat, to }) =>
      pressInSeating(
        combat,
        ["#tact-grant", "#tact-loan", `[data-character="${token.uuid}"] input`],
        `#tact-here-${to}`,
      ),
    giveBack: ({ token, combat }) =>
      pressInSeating(combat, [], `[data-character="${token.uuid}"] [data-press="giveBack"]`),

    poison({ token, rounds }) {
      const duration = game.release.generation >= 14 ? { value: rounds, units: "rounds" } : { rounds };
      return token.actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Poison", duration }]);
    },
    paralysis: ({ token }) => token.actor.toggleStatusEffect("paralysis"),
    deleteToken: ({ token }) => token.delete(),
    deleteActor: ({ token }) => token.actor.delete(),
    async deleteAndRestore({ token, gap }) {
      const data = (await token.delete()).toObject();
      await sleep(gap);
      await token.parent.createEmbeddedDocuments("Token", [data], { keepId: true });
    },
    async paste({ token, combat, as, add }) {
      const [copy] = await token.parent.createEmbeddedDocuments("Token", [{ ...token.toObject(), name: as, x: 2500 }]);
      if (add) await combat.createEmbeddedDocuments("Combatant", [rowFor(copy)]);
    },
    teleport: ({ token }) => cellar().regions.contents[0].teleportToken(token),
    async cutAndPaste({ token }) {
      const data = (await token.delete()).toObject();
      await (token.parent === cellar() ? canvas.scene : cellar()).createEmbeddedDocuments("Token", [data]);
    },
    polymorph: ({ token }) => token.update({ actorId: game.actors.getName("Bear").id }),

    async createEncounter({ names, rounds }) {
      const combat = await Combat.create({ scene: canvas.scene.id, active: true });
      await combat.createEmbeddedDocuments("Combatant", names.map(find).map(rowFor));
      if (rounds) await tactics({ type: "configure", rounds: { type: rounds } });
    },
    end: ({ combat }) => combat.delete(),

    harm: ({ token, amount }) => tactics({ type: "harm", character: token.uuid, amount }),
    restore: ({ token, amount }) => tactics({ type: "restore", character: token.uuid, restores: "health", amount }),
    usePower: ({ token, power, other }) =>
      tactics({ type: "usePower", character: token.uuid, power, targets: [find(other)?.uuid ?? "gone"] }),
    applyRoll: ({ roll }) => tactics({ type: "applyRoll", roll }),
    takeTurn: ({ token }) => tactics({ type: "takeTurn", characters: [token.uuid] }),
  };

  globalThis.act = async ({ kind, who, onlyInFight, ...more }) => {
    const [token, combat] = [who && find(who), game.combats.get(more.combat)];
    const standing = token && tact.standing(token);
    if ((who && !token) || (more.combat && !combat) || (onlyInFight && !standing)) return { skipped: true };
    const call = ACTS[kind] ?? (kind in tact ? () => tact[kind](token) : () => combat[kind]());
    const result = await call({ ...more, token, combat });
    return { standing, refused: result?.ok === false ? result.reason : undefined };
  };
}
