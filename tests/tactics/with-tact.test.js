/* global token */
import { expect, test } from "vitest";
import { CAST as PEASANTS } from "../support/table.js";
import { BARE, sitDownToTactics, withTactics } from "./support.js";

const foes = (sample, ...names) => names.map((name) => ({ name, sample }));

const CAST = [
  { name: "A1", sample: "Warrior", player: "Player 1" },
  { name: "A2", sample: "Warrior", player: "Player 1" },
  ...foes("Raider", "R1", "R2"),
  ...foes("Scuttler", "S1", "S2", "S3", "S4", "S5", "S6"),
];

const sitDown = (options) => sitDownToTactics({ cast: CAST, withTact: true, ...options });
const sortedRows = async (user) => (await user.rows()).sort();

test("a slot holds one activation's worth, and is filled again only when all are gone", async () => {
  const { gm, a, go, strike } = await sitDown();
  expect(await sortedRows(a)).toEqual(["A1", "R1", "R2"]);
  await go(a, "A1");
  expect(await strike(a, "A1", "shield-bash", ["S1"])).toEqual({ ok: false, reason: "targetBenched" });
  await strike(a, "A1", "shield-bash", ["R1"], 4, 4, 4);
  expect([await sortedRows(a), await a.standing("R1")]).toEqual([["A1", "R2"], "dead"]);
  await strike(a, "A1", "shield-bash", ["R2"], 4, 4, 4);
  expect(await sortedRows(a)).toEqual(["A1", "S1", "S2", "S3", "S4", "S5"]);

  // One Undo takes back the blow and the replacement that it caused.
  expect(await gm.api("undo")).toEqual({ ok: true });
  expect([await sortedRows(a), await gm.health("R2")]).toEqual([["A1", "R2"], 4]);
  expect(await a.turn()).toBe("1:A1");
});

test("in a bare system, under standard initiative, a group shares its slot's", async () => {
  const { gm } = await sitDown({ rounds: { type: "standard" }, system: BARE, version: 13 });
  expect(await sortedRows(gm)).toEqual(["A1", "R1", "R2"]);
  const [first, second] = await gm.run(() => ["R1", "R2"].map((name) => token(name).combatant.initiative));
  expect(first).toBeTypeOf("number");
  expect(second).toBe(first);
});

test("a Switch-Out takes both actions, a Passive has no turn, and Undo goes to whichever rule set acted last", async () => {
  const { gm, a, go } = await sitDown();
  expect(await go(a, "A2")).toEqual({ ok: false, reason: "benched" });
  await go(a, "A1");
  await a.play({ type: "interact", character: "A1" });
  expect(await a.api("switchOut", "A1", "A2")).toEqual({ ok: false, reason: "alreadyActed" });
  await gm.api("undo");
  await a.play({ type: "harm", character: "A1", amount: 2 });
  expect(await a.api("switchOut", "A1", "A2")).toEqual({ ok: true });
  expect(await a.encounter()).toMatchObject({ round: 1, sideUp: "enemies" });
  expect(await go(a, "A2")).toEqual({ ok: false, reason: "alreadyActed" });

  await gm.api("undo");
  expect([await a.turn(), await a.health("A1"), (await a.look("A1")).acting]).toEqual(["1:A1", 13, true]);
  await gm.api("undo");
  expect(await a.health("A1")).toBe(15);
});

test("after a switch and a change of phase, two clients show the same order and turn", async () => {
  const { gm, a, b, go } = await sitDown({ cast: [], plain: PEASANTS });
  await go(b, "B1");
  await b.api("switchOut", "B1", "B2");
  // A1 stands above B1 in the tracker, and that is no step back.
  await go(a, "A1");
  await a.combat("nextTurn");
  await go(gm, "G2");
  for (const user of [a, b]) expect([await user.rows(), await user.turn()]).toEqual([["A1", "G1", "B2", "G2"], "1:G2"]);
});

test("a Tap-Out waits for a power that is already rolled", async () => {
  const { gm, a } = await sitDown();
  await gm.d6(3, 3, 3);
  await gm.play({ type: "usePower", character: "R1", power: "minion-attack", targets: ["A1"] });
  await a.api("tapOut", "A1");
  expect(await a.standing("A1")).toBe("active");
  await gm.play({ type: "applyRoll", roll: await gm.waitingRoll() });
  expect([await a.standing("A1"), await a.health("A1"), await a.standing("A2")]).toEqual(["tapped", 12, "active"]);
});

test("a Tactics character has no Door, and is only incapacitated at 0", async () => {
  const { gm, a } = await sitDown();
  await gm.play({ type: "harm", character: "A1", amount: 20 });
  expect([await a.standing("A1"), await a.standing("A2")]).toEqual(["incapacitated", "active"]);
  expect(await a.api("owedRolls", "A1")).toBe(0);
});

test("given a score, a Tactics character stands at 0 and rolls for each further hit", async () => {
  const { gm, a } = await sitDown({ cast: [{ ...CAST[0], sheet: { doorScore: 12 } }, ...foes("Raider", "R1")] });
  const hostHp = await gm.hp("A1");
  await gm.play({ type: "harm", character: "A1", amount: 20 });
  expect([await a.standing("A1"), await a.api("owedRolls", "A1"), (await a.look("A1")).defeated]).toEqual([
    "active",
    0,
    false,
  ]);
  await gm.play({ type: "harm", character: "A1", amount: 1 });
  await gm.fixDice(1);
  expect(await a.api("rollDeathsDoor", "A1")).toEqual({ ok: true });
  expect([await a.health("A1"), await gm.hp("A1")]).toEqual([1, hostHp]);
});

test.each([1, 2, 3])(
  "a GM who drops after write %i of a hit at 0 Health leaves exactly one roll owed",
  async (last) => {
    const { world, join, gm, a } = await sitDown({
      cast: [{ ...CAST[0], sheet: { doorScore: 12 } }, ...foes("Raider", "R1")],
    });
    await gm.play({ type: "harm", character: "A1", amount: 20 });
    await join("Assistant GM");
    let writes = 0;
    const stop = world.intercept(({ kind }) =>
      kind === "write" && ++writes === last ? "disconnect-after" : undefined,
    );
    await gm.play({ type: "harm", character: "A1", amount: 1 }).catch(() => undefined);
    stop();
    expect([await a.run(() => game.users.activeGM.name), await a.api("owedRolls", "A1")]).toEqual(["Assistant GM", 1]);
  },
);

test.each([1, 2, 3, 4, 5, 6])(
  "a GM who drops after write %i of a fatal Harm leaves one death, and one Undo",
  async (last) => {
    const { world, join, gm, a } = await sitDown({ cast: [CAST[0], ...foes("Enforcer", "E1", "E2")] });
    const assistant = withTactics(await join("Assistant GM"));
    let writes = 0;
    const stop = world.intercept(({ kind }) =>
      kind === "write" && ++writes === last ? "disconnect-after" : undefined,
    );
    await gm.play({ type: "harm", character: "E1", amount: 99 }).catch(() => undefined);
    stop();
    const seen = async () => [await sortedRows(a), await assistant.health("E1"), await assistant.standing("E1")];
    expect([await a.run(() => game.users.activeGM.name), await seen()]).toEqual([
      "Assistant GM",
      [["A1", "E2"], 0, "dead"],
    ]);
    await assistant.api("undo");
    expect(await seen()).toEqual([["A1", "E1"], 8, "active"]);
    gm.errors.length = 0;
  },
);

test("a foe of another type takes the place of a whole group, and brings its own", async () => {
  const { gm, a, go } = await sitDown();
  await go(a, "A1");
  await a.combat("nextTurn");
  await go(gm, "R1");
  expect(await gm.api("switchOut", "R2", "S2")).toEqual({ ok: true });
  expect([await sortedRows(a), await gm.standing("R1")]).toEqual([["A1", "S1", "S2", "S3", "S4", "S5"], "passive"]);
  expect(await a.encounter()).toMatchObject({ round: 2, sideUp: "pcs" });
  await gm.api("undo");
  expect(await sortedRows(a)).toEqual(["A1", "R1", "R2"]);
});

test("a surprised side sits out round 1, a companion shares its partner's turn, and a boss brings its group", async () => {
  const { gm, a, go } = await sitDown();
  await gm.api("setSurprise", "players");
  expect(await go(a, "A1")).toEqual({ ok: false, reason: "surprised" });
  expect(await a.encounter()).toMatchObject({ round: 1, sideUp: "enemies" });
  await gm.api("setPartner", "A2", "A1");
  await gm.api("setFoeRole", "S6", "boss");
  for (const name of ["S1", "S2", "S3"]) await gm.api("setFoeRole", name, "held");
  await gm.api("flee", "R1", "R2");
  expect(await sortedRows(a)).toEqual(["A1", "S4", "S5", "S6"]);

  await go(gm, "S6");
  await gm.combat("nextTurn");
  expect(await go(a, "A1")).toEqual({ ok: true });
  expect([await a.turn(), (await a.look("A2")).acting]).toEqual(["2:A1", true]);
  expect(await a.play({ type: "interact", character: "A2" })).toMatchObject({ ok: true });
});

test("Luck and morale follow Harm as they follow damage", async () => {
  const cast = [{ ...CAST[0], sheet: { doorScore: 12 } }, ...foes("Raider", "R1", "R2")];
  const { gm, a } = await sitDown({ cast, settings: { "tact.luck": true, "tact.morale": true } });
  await gm.play({ type: "harm", character: "R1", amount: 20 });
  expect(await gm.chat()).toContain("Morale: half of the foes have fallen.");

  const luck = () => a.read("A1", "system.abilities.lck.value");
  const before = await luck();
  for (const amount of [20, 1]) await gm.play({ type: "harm", character: "A1", amount });
  await gm.fixDice(15);
  await a.api("rollDeathsDoor", "A1");
  expect((await a.look("A1")).defeated).toBe(false);
  expect(await a.api("burnLuck", "A1")).toEqual({ ok: true });
  expect([await a.standing("A1"), await luck()]).toEqual(["active", before - 3]);
  await gm.api("undo");
  expect(await luck()).toBe(before);
  await a.api("acceptDeath", "A1");
  expect([await a.standing("A1"), (await a.look("A1")).defeated]).toEqual(["dead", true]);
});

test("a system with no Will save gets the morale card's buttons without the roll", async () => {
  const cast = [CAST[0], ...foes("Raider", "R1", "R2")];
  const { gm } = await sitDown({ cast, system: BARE, settings: { "tact.morale": true } });
  await gm.play({ type: "harm", character: "R1", amount: 20 });
  await gm.run(async () => {
    for (const card of game.messages) document.body.append(await card.renderHTML());
  });
  const buttons = () => [...document.querySelectorAll("[data-offer] [data-tact]")].map(({ dataset }) => dataset.tact);
  expect(await gm.run(buttons)).toEqual(["neverChecks", "activeFlee", "restFlee"]);
  await gm.run(() => void document.querySelector("[data-offer] [data-tact=restFlee]").click());
  expect(await gm.standing("R2")).toBe("tapped");
});

test("Harm to a linked copy of a character's token is Harm to them, so at 0 Health it calls for a roll", async () => {
  const { gm } = await sitDown({ cast: [{ ...CAST[0], sheet: { doorScore: 12 } }, ...foes("Raider", "R1")] });
  const copy = await gm.run(async () => {
    const [made] = await canvas.scene.createEmbeddedDocuments("Token", [{ ...token("A1").toObject(), name: "Copy" }]);
    return made.uuid;
  });
  const harm = (amount) => gm.play({ type: "harm", character: copy, amount });
  await harm(await gm.health("A1"));
  await gm.api("stand", "A1");
  await harm(1);
  expect([await gm.health("A1"), await gm.api("owedRolls", "A1")]).toEqual([0, 1]);
});

test("a power that is aimed at a linked copy, or at both tokens, hits the character once", async () => {
  const { gm, strike } = await sitDown({ cast: [CAST[0], ...foes("Raider", "R1")], rounds: { type: "standard" } });
  await gm.run(async () => {
    await canvas.scene.createEmbeddedDocuments("Token", [{ ...token("A1").toObject(), name: "Copy" }]);
  });
  const unhurt = await gm.health("A1");
  await strike(gm, "R1", "minion-attack", ["A1"], 4, 4, 4);
  const harm = unhurt - (await gm.health("A1"));
  expect(harm).toBeGreaterThan(0);
  for (const targets of [["Copy"], ["Copy", "A1"]]) {
    await gm.play({ type: "restore", character: "A1", restores: "health", amount: 99 });
    expect(await strike(gm, "R1", "minion-attack", targets, 4, 4, 4)).toEqual({ ok: true });
    expect(await gm.health("A1")).toBe(unhurt - harm);
  }
});
