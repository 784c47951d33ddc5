/* global token, actor */
import { expect, test } from "vitest";
import { CAST, castWith, sitDown } from "../support/table.js";

const OPENERS = ["A1", "G1", "B1", "G2"];

test("a user who cannot log in has no seat, and reveals no hidden foe", async () => {
  const cast = castWith({ A1: { player: ["Player 1", "Player 3"] }, G3: { token: { hidden: true } } });
  const { gm, a } = await sitDown({ cast, begin: false });
  await gm.run(async () => {
    const user = game.users.getName("Player 3");
    await user.update({ role: CONST.USER_ROLES.NONE });
    await game.actors.getName("Goblin").update({ [`ownership.${user.id}`]: 3 });
  });
  await gm.combat("startCombat");
  expect([await gm.rows(), await a.standing("G3"), (await a.api("roster", "A1")).length]).toEqual([OPENERS, null, 3]);
  await gm.damage("G1", 9);
  expect(await gm.standing("G3")).toBe("passive");
});

test.each([
  ["Next Round", async () => void (await game.combat.nextRound())],
  ["Next Turn", async () => void (await game.combat.nextTurn())],
  ["a macro that writes the round", async () => void (await game.combat.update({ round: 1, turn: 0 }))],
])("%s at round 0 begins the fight as Begin Combat does", async (_, press) => {
  const { gm, a } = await sitDown({ begin: false });
  await gm.run(press);
  expect([await a.rows(), await a.turn(), await a.standing("A2")]).toEqual([OPENERS, "1:A1", "passive"]);
});

async function addRow({ name, initiative }) {
  const { id, actorId } = token(name);
  await game.combat.createEmbeddedDocuments("Combatant", [
    { tokenId: id, sceneId: canvas.scene.id, actorId, initiative },
  ]);
}

test.each(["before", "after"])(
  "a boss keeps a second row made %s Begin, which comes and goes with it",
  async (when) => {
    const { gm } = await sitDown({ begin: when === "after" });
    await gm.run(addRow, { name: "G1", initiative: 1 });
    if (when === "before") await gm.combat("startCombat");
    expect(await gm.rows()).toEqual([...OPENERS, "G1"]);
    await gm.api("switchOut", "G1", "G3");
    expect(await gm.rows()).toEqual(["A1", "G3", "B1", "G2"]);
    await gm.api("switchOut", "G3", "G1");
    expect(await gm.rows()).toEqual([...OPENERS, "G1"]);
    await gm.damage("G1", 9);
    expect(await gm.rows()).toEqual(["A1", "G3", "B1", "G2"]);
  },
);

test.each([
  [15, ["A1", "B1", "G2", "G1"]],
  [1, OPENERS],
])("deleting a boss's row at initiative %i takes only that turn", async (initiative, rows) => {
  const { gm } = await sitDown();
  await gm.run(addRow, { name: "G1", initiative: 1 });
  await gm.run(
    async (at) => void (await game.combat.combatants.find((row) => row.initiative === at).delete()),
    initiative,
  );
  await gm.combat("nextTurn");
  expect([await gm.rows(), await gm.standing("G1")]).toEqual([rows, "active"]);
});

test("a row stays in its Combatant group when another of that group steps in", async () => {
  const { gm } = await sitDown({ begin: false });
  await gm.run(async () => {
    const [{ id: group }] = await game.combat.createEmbeddedDocuments("CombatantGroup", [{ name: "Goblins" }]);
    const rows = ["G1", "G3"].map((name) => ({ _id: token(name).combatant.id, group }));
    await game.combat.updateEmbeddedDocuments("Combatant", rows);
  });
  await gm.combat("startCombat");
  await gm.damage("G1", 9);
  expect(await gm.run(() => token("G3").combatant.group?.name)).toBe("Goblins");
});

test("a module that reads the rows as the encounter is deleted finds everyone, and the fallen defeated", async () => {
  const { gm, a } = await sitDown();
  await gm.damage("G1", 9);
  await a.api("tapOut", "A1");
  for (const user of [gm, a]) {
    await user.run(() => {
      globalThis.read = {};
      for (const hook of ["preDeleteCombat", "deleteCombat"]) {
        Hooks.on(hook, ({ combatants }) => {
          globalThis.read[hook] = combatants.map(({ name, defeated }) => (defeated ? `${name} defeated` : name)).sort();
        });
      }
    });
  }
  await gm.combat("delete");
  const everyone = CAST.map(({ name }) => (name === "G1" ? "G1 defeated" : name));
  expect(await gm.run(() => globalThis.read)).toEqual({ preDeleteCombat: everyone, deleteCombat: everyone });
  expect(await a.run(() => globalThis.read)).toEqual({ deleteCombat: everyone });
});

test("a deletion that another module stops leaves the benches out of the tracker", async () => {
  const { gm } = await sitDown();
  await gm.run(() => void Hooks.once("preDeleteCombat", () => false));
  await gm.combat("delete");
  expect([await gm.rows(), await gm.turn()]).toEqual([OPENERS, "1:A1"]);
});

test("a foe with 0 of 0 HP falls to a hit, and the GM is told why", async () => {
  const { gm, a } = await sitDown({ cast: castWith({ G1: { copyOf: "Import", hp: 0, maxHp: 0 } }) });
  expect(await gm.standing("G1")).toBe("active");
  await gm.damage("G1", 1);
  expect([await gm.standing("G1"), await gm.standing("G3")]).toEqual(["dead", "active"]);
  expect(await gm.chat()).toContain("The sheet of G1 says 0 of 0 HP");
  expect(await a.chat()).not.toContain("0 of 0");
});

test.each([13, 14])("on Foundry %i, the Door is reached only when the HP shown reaches 0", async (version) => {
  const { gm } = await sitDown({ version });
  const change = { key: "system.attributes.hp.value", value: "5" };
  await gm.addEffect("A1", {
    name: "Aid",
    changes: [{ ...change, ...(version === 13 ? { mode: 2 } : { type: "add" }) }],
  });
  expect(await gm.hp("A1")).toBe(9);
  await gm.damage("A1", 6);
  expect([await gm.hp("A1"), await gm.chat()]).toEqual([3, ""]);
  await gm.damage("A1", 6);
  expect([await gm.hp("A1"), await gm.standing("A1")]).toEqual([0, "active"]);
  expect(await gm.chat()).toContain("A1 is at Death's Door.");
});

test("initiative that was rolled by someone who does not open is the slot's", async () => {
  const { gm } = await sitDown({ cast: castWith({ A1: { initiative: null }, A3: { initiative: 17.5 } }) });
  expect([await gm.run(() => token("A1").combatant.initiative), await gm.turn()]).toEqual([17.5, "1:A1"]);
});

test.each([
  ["a Party token", [...CAST.slice(5), { name: "Band", type: "Party", system: {}, items: [], player: "Player 1" }], []],
  ["a tokenless row", CAST.slice(0, 5), [{ name: "The horde", initiative: 3 }]],
])("with only %s on a side, the GM is not asked whether the fight is over", async (_, cast, rows) => {
  const { gm } = await sitDown({ cast, begin: false });
  await gm.run(async (rows) => void (await game.combat.createEmbeddedDocuments("Combatant", rows)), rows);
  await gm.combat("startCombat");
  expect(await gm.cards()).toEqual([]);
});

test("the dead lie where they fell, and the replacement stands in a free square beside them", async () => {
  const { gm } = await sitDown({ cast: castWith({ G3: { token: { x: 500, y: 900 } } }) });
  const spots = () => gm.run(() => ["G1", "G3"].map((name) => [token(name).x, token(name).y]));
  await gm.damage("G1", 9);
  expect(await spots()).toEqual([
    [500, 100],
    [500, 200],
  ]);
  await gm.api("undo");
  expect(await spots()).toEqual([
    [500, 100],
    [500, 900],
  ]);
});

test.each(["applyDamage", "the API"])(
  "damage by %s to one target after another spares a replacement",
  async (route) => {
    const { gm } = await sitDown();
    await gm.run(async (route) => {
      const { api } = game.modules.get("tact");
      for (const name of ["G1", "G2", "G3"])
        await (route === "the API" ? api.hit(token(name), 9) : actor(name).applyDamage(9, 1));
    }, route);
    expect([await gm.standing("G2"), await gm.standing("G3"), await gm.hp("G3")]).toEqual(["dead", "active", 4]);
    await gm.damage("G3", 1);
    expect(await gm.hp("G3")).toBe(3);
  },
);

test("a change to who has the Door waits for the next fight", async () => {
  const { gm, a } = await sitDown();
  await gm.damage("A1", 9);
  await a.api("tapOut", "A1");
  await gm.damage("B1", 9);
  await gm.run(async () => void (await game.settings.set("tact", "door", "nobody")));
  expect([await gm.standing("A1"), await gm.standing("B1")]).toEqual(["tapped", "active"]);
  expect(gm.notices().join()).toContain("applies from the next fight");
  await gm.combat("delete");
  await gm.nextFight();
  await gm.damage("A2", 9);
  expect(await gm.standing("A2")).toBe("dead");
});

test("chat tells the player and the GM, and nobody else, that an order acted", async () => {
  const { gm, a, b } = await sitDown({ cast: castWith({ A1: { player: ["Player 1", "Player 2"] } }), begin: false });
  await gm.run(async () => void (await game.users.getName("Player 1").update({ character: actor("A1").id })));
  await gm.combat("startCombat");
  await gm.damage("A1", 9);
  await a.update("A1", { "flags.tact.orders": { format: 1, kind: "tapOut", hp: 0 } });
  expect(await a.standing("A1")).toBe("tapped");
  for (const user of [gm, a]) expect(await user.chat()).toContain("Standing orders for A1: tap out.");
  expect(await b.chat()).toContain("A1 taps out.");
  expect(await b.chat()).not.toContain("orders");
});

test("someone whose row is marked defeated is not revived by Begin", async () => {
  const { gm } = await sitDown({ cast: castWith({ G1: { row: { defeated: true } } }) });
  expect([await gm.standing("G1"), await gm.statuses("G1"), await gm.standing("G3")]).toEqual([
    "dead",
    ["dead"],
    "active",
  ]);
});

test("a character with two rows can spend either turn on a Switch-Out", async () => {
  const { gm, a } = await sitDown();
  await gm.run(addRow, { name: "A1", initiative: 12 });
  for (let turn = 0; turn < 2; turn++) await gm.combat("nextTurn");
  expect(await a.api("switchOut", "A1", "A2")).toEqual({ ok: true });
  expect([await a.rows(), await a.turn()]).toEqual([["A2", "G1", "B1", "G2"], "1:B1"]);
});

test("hits past the limit that waited for a GM are kept, and the GM is told of any left at the end", async () => {
  const { join, gm, b } = await sitDown();
  await b.api("tapOut", "B1");
  await gm.leave();
  await b.run(async () => {
    for (const amount of [9, ...Array(102).fill(1)]) await actor("B2").applyDamage(amount, 1);
  });
  const waiting = () => b.run(() => Object.keys(actor("B2").flags.tact.lateHits).length);
  const back = await join("GM");
  expect([await b.api("owedRolls", "B2"), await waiting()]).toEqual([100, 2]);
  expect(back.notices().join()).toContain("Too many hits are waiting on B2");
  await back.combat("delete");
  expect([await waiting(), back.notices().at(-1)]).toEqual([0, expect.stringContaining("Hits not applied: 2")]);
});
