import { describe, expect, test } from "vitest";
import { scratch } from "../scripts/scratch.js";
import { describeOnEachSystem } from "../support/systems.js";
import { openArena } from "./arena.js";

async function attack({ hero, axe, token, load }, natural) {
  token("Foe").object.setTarget(true);
  load(natural, 20);
  load(2, 6);
  await hero.rollWeaponAttack(axe.id);
}

describeOnEachSystem((system) => {
  const current = system.version === 14;

  describe("data", () => {
    test("a new Player is linked, and its modifiers, AC and initiative follow its scores", async () => {
      const { gm } = await openArena(system);
      const seen = await gm(({ hero, foe }) => {
        const { abilities, attributes } = hero.system;
        return [
          hero.isToken,
          foe.isToken,
          abilities.agl.mod,
          attributes.ac.value,
          attributes.init.value,
          foe.system.attributes.init.value,
        ];
      });
      expect(seen).toEqual([false, true, 2, 12, 2, "+0"]);
    });

    test("a score is cast from text and stops at 0 (1 on the older release), and a Party has HP too", async () => {
      const { gm } = await openArena(system);
      const seen = await gm(async ({ hero }) => {
        await hero.update({ "system.abilities.sta.value": "7", "system.abilities.lck.value": -2 });
        const party = await Actor.create({ name: "Band", type: "Party" });
        return [hero.system.abilities.sta.value, hero.system.abilities.lck.value, party.system.attributes.hp.max];
      });
      expect(seen).toEqual([7, current ? 0 : 1, 10]);
    });

    test("the newer release alone has the Death Clock, the ability log and their statuses", async () => {
      const { gm } = await openArena(system);
      const seen = await gm(() => ({
        defaults: [
          "automateDamageFumblesCrits",
          "enableDeathClock",
          "enableAbilityScoreLog",
          "autoApplyDamage",
          "autoApplyDeadStatus",
          "multipleActionDice",
        ].map((key) => game.settings.settings.get(`dcc.${key}`)?.default),
        scope: game.settings.settings.get("dcc.automateDamageFumblesCrits").scope,
        statuses: ["turtled", "dying", "groggy"].filter((id) =>
          CONFIG.statusEffects.some((status) => status.id === id),
        ),
        log: typeof game.dcc.logAbilityChange,
        bar: game.system.primaryTokenAttribute,
      }));
      expect(seen).toEqual({
        defaults: [true, ...Array(5).fill(current ? false : null)],
        scope: current ? "world" : "client",
        statuses: current ? ["turtled", "dying", "groggy"] : ["turtled"],
        log: current ? "function" : "undefined",
        bar: "attributes.hp",
      });
    });
  });

  test("a module's ready handler runs before DCC's statuses exist, and dcc.ready follows", async () => {
    const probe = scratch({
      "module.json": { id: "probe", title: "Probe", version: "1", esmodules: ["probe.js"] },
      "probe.js": `globalThis.moments = [];
        for (const hook of ["setup", "ready", "dcc.ready"]) Hooks.once(hook, () => moments.push([
          hook,
          game.settings.settings.has("dcc.automateDamageFumblesCrits"),
          CONFIG.statusEffects.some(({ id }) => id === "turtled"),
        ]));`,
    });
    const { gm } = await openArena(system, { modules: [probe] });
    expect(await gm(() => globalThis.moments)).toEqual([
      ["setup", false, false],
      ["ready", true, false],
      ["dcc.ready", true, true],
    ]);
  });

  test("initiative from the sheet adds a Combatant, and is refused for one who has a place", async () => {
    const { gm } = await openArena(system);
    const rollInit = ({ hero }) => hero.rollInit(null, {}).then(() => {});
    const places = () =>
      game.combat.combatants.filter(({ name }) => name === "Hero").map(({ initiative }) => initiative);
    await gm(rollInit);
    expect(await gm(places)).toEqual([9]);
    await gm(({ token, load }) =>
      token("Hero")
        .combatant.delete()
        .then(() => load(15, 20)),
    );
    await gm(rollInit);
    expect(await gm(places)).toEqual([17]);
  });

  describe("applyDamage", () => {
    test.each([
      ["damage goes below 0", [7, 1], -3, 1],
      ["an amount may be text", ["3", 1], 1, 1],
      ["healing stops at the maximum", [5, -1], 6, 1],
      ["nothing posts no card", [0, 1], 4, 0],
    ])("%s", async (_title, call, hp, cardCount) => {
      const { player, look, cards } = await openArena(system);
      await player(({ hero }, call) => hero.applyDamage(...call).then(() => {}), call);
      expect(await look("Hero")).toMatchObject({ hp, statuses: [] });
      expect(await cards("isApplyDamage")).toHaveLength(cardCount);
    });

    test("of two overlapping calls, one is lost", async () => {
      const { gm, look } = await openArena(system);
      await gm(({ hero }) => Promise.all([hero.applyDamage(1, 1), hero.applyDamage(2, 1)]).then(() => {}));
      expect((await look("Hero")).hp).toBe(2);
    });

    test("the chat menu damages the selected token, not the targeted one", async () => {
      const { gm, look } = await openArena(system);
      await gm(async ({ token }) => {
        token("Hero").object.control();
        token("Foe").object.setTarget(true);
        const entries = [];
        Hooks.callAll("getChatMessageContextOptions", ui.chat, entries);
        const entry = entries.find(({ label, name }) => (label ?? name) === "DCC.ChatContextDamage");
        const card = document.createElement("li");
        card.innerHTML = '<h4 class="dice-total">3</h4>';
        await (entry.onClick ? entry.onClick(null, card) : entry.callback(card));
      });
      expect([(await look("Hero")).hp, (await look("Foe")).hp]).toEqual([1, 4]);
    });
  });

  describe("attacks", () => {
    test("both hooks fire in order and show the targets, and by default no damage lands", async () => {
      const { player, look } = await openArena(system);
      await player((arena) => {
        const names = (targets) => [...targets].map((target) => target.name);
        arena.seen = [];
        Hooks.on("dcc.modifyAttackRollTerms", (terms, actor, weapon, options) => {
          arena.seen.push([terms.map(({ formula }) => formula), actor.name, weapon.name, names(options.targets)]);
        });
        Hooks.on("dcc.rollWeaponAttack", (rolls, { flags, system }) => {
          arena.seen.push([
            rolls.map((roll) => [roll.total, roll.options.dcc]),
            flags["dcc.isToHit"],
            system.hitsAc,
            names(system.targets),
          ]);
        });
      });
      await player(attack, 15);
      expect(await player(({ seen }) => seen)).toEqual([
        [["1d20", "+1"], "Hero", "Axe", ["Foe"]],
        [
          [
            [16, { isAttackRoll: true }],
            [3, { isDamageRoll: true }],
          ],
          true,
          16,
          ["Foe"],
        ],
      ]);
      expect((await look("Foe")).hp).toBe(4);
    });

    test.each([
      [1, { isFumble: true, isCrit: false }, false],
      [10, { isFumble: false, isCrit: false }, false],
      [11, { isFumble: false, isCrit: false }, true],
      [20, { isFumble: false, isCrit: true }, true],
    ])(
      "the card of a natural %i says how it went, and names the target only on the newer release",
      async (natural, flags, hits) => {
        const { player, cards } = await openArena(system);
        await player(attack, natural);
        const [card] = await cards("isToHit");
        expect({ isFumble: card.isFumble, isCrit: card.isCrit ?? false }).toEqual(flags);
        expect([card.hitsTarget, card.targetName, card.automated]).toEqual(
          current ? [hits, "Foe", true] : Array(3).fill(undefined),
        );
      },
    );

    test("returning false from the first hook stops the attack", async () => {
      const { player, cards } = await openArena(system);
      await player(() => void Hooks.on("dcc.modifyAttackRollTerms", () => false));
      await player(attack, 15);
      expect(await cards("isToHit")).toEqual([]);
    });

    test("a two-handed weapon rolls initiative on a d16", async () => {
      const { gm } = await openArena(system);
      const faces = await gm(async ({ axe, token }) => {
        const die = async () => (await token("Hero").combatant.getInitiativeRoll().evaluate()).dice[0].faces;
        const before = await die();
        await axe.update({ "system.twoHanded": true });
        return [before, await die()];
      });
      expect(faces).toEqual([20, 16]);
    });
  });

  describe("spells", () => {
    test.each(["actor", "item"])(
      "a cast through the %s posts a card, and the newer release then fires its hook",
      async (route) => {
        const { player, cards } = await openArena(system);
        await player(async (arena, route) => {
          arena.seen = [];
          Hooks.on("dcc.afterSpellCheckResult", (actor, { item, total, success, crit, fumble }) => {
            arena.seen.push([actor.name, item.name, total, success, crit, fumble]);
          });
          arena.load(15, 20);
          await (route === "actor"
            ? arena.hero.rollSpellCheck({ spell: "Spark" })
            : arena.hero.items.getName("Spark").rollSpellCheck());
        }, route);
        expect(await cards("isSpellCheck")).toMatchObject([{ RollType: "SpellCheck" }]);
        expect(await player(({ seen }) => seen)).toEqual(current ? [["Hero", "Spark", 15, true, false, false]] : []);
      },
    );

    test("a cleric's power is a skill whose card passes for a spell check", async () => {
      const { player, cards } = await openArena(system);
      await player(({ hero }) => hero.rollSkillCheck("layOnHands").then(() => {}));
      expect(await cards("isSpellCheck")).toMatchObject([{ RollType: "SpellCheck" }]);
    });
  });

  describe("effects", () => {
    test("an effect applies its changes, but its status never reaches actor.statuses", async () => {
      const { gm } = await openArena(system);
      const seen = await gm(async ({ hero }, current) => {
        const changes = [
          ["system.attributes.ac.otherMod", "-2"],
          ["system.attributes.actionDice.value", "-1"],
        ].map(([key, value]) => ({ key, value, ...(current ? { type: "add" } : { mode: 2 }) }));
        await hero.createEmbeddedDocuments("ActiveEffect", [
          { name: "Venom", statuses: ["poison"], ...(current ? { system: { changes } } : { changes }) },
        ]);
        return [hero.system.attributes.ac.value, hero.system.attributes.actionDice.value, hero.statuses.has("poison")];
      }, current);
      expect(seen).toEqual([10, current ? "1d16" : "1d20", false]);
    });

    test("the round sweep deletes a world actor's expired effect, even a disabled one, and spares an unlinked token's", async () => {
      const { gm, look } = await openArena(system);
      await gm(async ({ hero, foe }) => {
        const effect = { name: "Venom", statuses: ["poison"], disabled: true, duration: { rounds: 2, startRound: 1 } };
        for (const actor of [hero, foe]) await actor.createEmbeddedDocuments("ActiveEffect", [effect]);
        await game.combat.nextRound();
      });
      expect((await look("Hero")).statuses).toEqual(["poison"]);
      await gm(() => game.combat.nextRound().then(() => {}));
      expect([(await look("Hero")).statuses, (await look("Foe")).statuses]).toEqual([[], ["poison"]]);
    });
  });

  if (!current) return;

  describe("automation", () => {
    test.each([
      ["a hit", 15, [], 1],
      ["a miss", 5, [], 4],
      ["a hit with damage left unrolled", 15, ["automateDamageFumblesCrits"], 4],
    ])("with auto-apply, %s by a player leaves the foe at the right HP", async (_title, natural, off, hp) => {
      const { player, look } = await openArena(system, { on: ["autoApplyDamage"], off });
      await player(attack, natural);
      expect((await look("Foe")).hp).toBe(hp);
    });

    test("auto-dead gives a monster the status, and only afterwards marks it defeated", async () => {
      const { gm } = await openArena(system, { on: ["autoApplyDeadStatus"] });
      await gm(async (arena) => {
        arena.seen = [];
        Hooks.on("createActiveEffect", (effect) => arena.seen.push([effect.parent.name, ...effect.statuses]));
        Hooks.on("updateCombatant", (combatant, { defeated }) => arena.seen.push([combatant.name, defeated]));
        for (const actor of [arena.hero, arena.foe]) await actor.applyDamage(4, 1);
      });
      expect(await gm(({ seen }) => seen)).toEqual([
        ["Foe", "dead"],
        ["Foe", true],
      ]);
    });

    test("an attack spends an action die, which is kept on the Combatant", async () => {
      const { gm, player } = await openArena(system, { on: ["multipleActionDice"] });
      await gm(({ hero }) => hero.update({ "system.config.actionDice": "1d20,1d14" }).then(() => {}));
      await player(attack, 15);
      expect(await gm(({ token }) => token("Hero").combatant.flags.dcc.actionDice)).toEqual({
        round: 1,
        spent: [true, false],
      });
    });

    test.each([
      ["off, only the value drops", [], { sta: [9, 10], hp: 4, maxHp: 6 }, 0],
      ["on, the maximum and HP follow", ["enableAbilityScoreLog"], { sta: [9, 9], hp: 3, maxHp: 5 }, 1],
    ])("with the ability log %s", async (_title, on, expected, entries) => {
      const { gm, look } = await openArena(system, { on });
      const loss = { ability: "sta", change: -1, maxChange: -1, hpChange: -1, type: "otherPermanent" };
      await gm(({ hero }, loss) => game.dcc.logAbilityChange(hero, loss, { announce: false }), loss);
      expect(await look("Hero")).toMatchObject(expected);
      expect(await gm(({ hero }) => hero.system.abilityLog.length)).toBe(entries);
    });
  });

  describe("the Death Clock", () => {
    const setHp = ({ hero }, hp) => hero.update({ "system.attributes.hp.value": hp }).then(() => {});
    const nextRound = () => game.combat.nextRound().then(() => {});

    test("a level-0 character dies at 0 HP, and any healing revives them", async () => {
      const { player, look } = await openArena(system, { on: ["enableDeathClock"] });
      await player(setHp, 0);
      expect(await look("Hero")).toMatchObject({ statuses: ["dead"], defeated: true });
      await player(setHp, 1);
      expect(await look("Hero")).toMatchObject({ statuses: [], defeated: false, sta: [10, 10] });
    });

    test("it ticks even while disabled, and kills on the round after 0", async () => {
      const { gm, look } = await openArena(system, { on: ["enableDeathClock"], level: 1 });
      await gm(setHp, -2);
      expect(await look("Hero")).toMatchObject({ statuses: ["dying"], clock: 1 });
      await gm(({ hero }) => hero.effects.contents[0].update({ disabled: true }).then(() => {}));
      await gm(nextRound);
      expect(await look("Hero")).toMatchObject({ statuses: ["dying"], clock: 0 });
      await gm(nextRound);
      expect(await look("Hero")).toMatchObject({ statuses: ["dead"], defeated: true });
    });

    test.each([
      [[], { sta: [12, 13], hp: 1, maxHp: 6 }],
      [["enableAbilityScoreLog"], { sta: [12, 12], hp: 1, maxHp: 4 }],
    ])("healing the dying costs 1 Stamina (also on: %j)", async (on, expected) => {
      const { gm, look } = await openArena(system, { on: ["enableDeathClock", ...on], level: 2, sta: 13 });
      await gm(setHp, 0);
      await gm(setHp, 1);
      expect(await look("Hero")).toMatchObject({ statuses: [], ...expected });
    });
  });
});
