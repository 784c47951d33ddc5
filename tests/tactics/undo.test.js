/* global token */
import { describe, expect, test } from "vitest";
import { sitDownToTactics } from "./support.js";

const CAST = [
  { name: "A1", sample: "Warrior", player: "Player 1", initiative: 20 },
  { name: "A2", sample: "Warrior", player: "Player 1" },
  { name: "E1", sample: "Enforcer", initiative: 10 },
  { name: "E2", sample: "Enforcer" },
];

const slowed = (character, until) => ({ type: "addStatus", character, status: { type: "slowed" }, until });

/** All that Undo is to give back. */
const everything = (user) =>
  user.run(() => {
    const { participants, rolls, offers, round, underWay } = game.combat.flags.tact.tactics.encounter;
    const tokens = canvas.scene.tokens.map(({ x, y, actor }) => [x, y, actor.flags.tact.tactics]);
    return { participants, rolls, offers, round, underWay, tokens, turn: game.combat.combatant?.name };
  });

describe.each(["standard", "phased", "popcorn"])("in %s rounds", (type) => {
  async function sitDown() {
    const table = await sitDownToTactics({ cast: CAST, withTact: true, rounds: { type } });
    if (type !== "standard") await table.go(table.a, "A1");
    return table;
  }

  test("a player can Switch-Out again after the GM undoes one", async () => {
    const { gm, a } = await sitDown();
    for (const time of [1, 2]) {
      expect([time, await a.api("switchOut", "A1", "A2")]).toEqual([time, { ok: true }]);
      await gm.api("undo");
    }
    expect(await a.look("A1")).toMatchObject({ acting: true, actionsLeft: 2 });
  });

  test("undoing a Switch-Out that ended the round gives back the round's statuses", async () => {
    const { gm, a, go } = await sitDown();
    await gm.play(slowed("E1", "nextTurn"));
    await gm.play(slowed("A1", "round"));
    await a.combat("nextTurn");
    if (type !== "standard") await go(gm, "E1");
    const before = await everything(gm);
    await gm.api("switchOut", "E1", "E2");
    expect([(await a.encounter()).round, (await a.look("A1")).riders]).toEqual([2, []]);
    await gm.api("undo");
    expect(await everything(gm)).toEqual(before);

    await gm.combat("nextTurn");
    expect([(await a.look("A1")).riders, (await gm.look("E1")).riders]).toEqual([[], []]);
  });

  test("undoing a Tap-Out gives back the Reaction that was on offer", async () => {
    const { gm, a } = await sitDown();
    await a.play({ type: "interact", character: "A1" });
    await gm.play({ type: "usePower", character: "E1", power: "elite-attack", targets: ["A1"] });
    await gm.api("clearThreat", "A1");
    const before = await everything(gm);
    expect(before.offers).toHaveLength(1);
    await a.api("tapOut", "A1");
    expect(await a.standing("A1")).toBe("tapped");
    await gm.api("undo");
    expect(await everything(gm)).toEqual(before);
  });

  test("after Previous Turn, Undo gives back the action too", async () => {
    const { gm, a } = await sitDown();
    await a.play({ type: "interact", character: "A1" });
    await a.combat("nextTurn");
    await gm.combat("previousTurn");
    await gm.api("undo");
    expect(await a.look("A1")).toMatchObject({ acting: true, actionsLeft: 2 });
  });
});

test("a status that the GM removed comes back by Undo after the turn has moved on", async () => {
  const { gm, a, go } = await sitDownToTactics();
  await gm.play(slowed("Ada", "fight"));
  const { riders } = await a.look("Ada");
  await gm.play({ type: "removeStatus", character: "Ada", rider: riders[0].id });
  await go(a, "Ada");
  await gm.api("undo");
  expect((await a.look("Ada")).riders).toEqual(riders);
});

const threatsOn = (user, name) =>
  user.run(
    (name) => game.combat.flags.tact.fight.state.characters.find(({ id }) => id === token(name).uuid).threats,
    name,
  );

test("Undo takes back the GM's threat, and only then the foe's power with the threat that it made", async () => {
  const { gm } = await sitDownToTactics({ cast: CAST, withTact: true });
  await gm.play({ type: "usePower", character: "E1", power: "elite-attack", targets: ["A1"] });
  const roll = await gm.waitingRoll();
  await gm.api("threaten", "A1");
  const seen = [[await threatsOn(gm, "A1"), await gm.waitingRoll()]];
  for (let depth = 0; depth < 2; depth += 1) {
    await gm.api("undo");
    seen.push([await threatsOn(gm, "A1"), (await gm.waitingRoll()) ?? null]);
  }
  expect(seen).toEqual([
    [2, roll],
    [1, roll],
    [0, null],
  ]);
  expect(await gm.api("undo")).toEqual({ ok: false, reason: "nothingToUndo" });
});

test("Undo keeps to the order of play across a time when Tactics was off", async () => {
  const { gm } = await sitDownToTactics({ cast: CAST, withTact: true, rounds: { type: "standard" } });
  const turn = (on) => gm.run(async (on) => void (await game.settings.set("tact", "tactics", on)), on);
  for (const amount of [1, 2]) await gm.play({ type: "harm", character: "E1", amount });
  const health = await gm.health("E1");
  await turn(false);
  await gm.api("threaten", "A1");
  await turn(true);
  await gm.api("undo");
  expect([await threatsOn(gm, "A1"), await gm.health("E1")]).toEqual([0, health]);
  await gm.api("undo");
  expect(await gm.health("E1")).toBe(health + 2);
});

test("a Tactics action and what it sets off in TACT are saved in one write, and so is their undoing", async () => {
  const { gm, a } = await sitDownToTactics({ cast: CAST, withTact: true });
  await a.run(() => {
    globalThis.seen = [];
    Hooks.on("updateCombat", (_combat, { flags }) => flags && globalThis.seen.push(Object.keys(flags.tact).sort()));
    for (const hook of ["tactics.defeated", "died"]) Hooks.on(`tact.${hook}`, () => globalThis.seen.push(hook));
  });
  const seen = () => a.run(() => globalThis.seen.splice(0));
  await gm.play({ type: "harm", character: "E1", amount: 99 });
  expect((await seen()).slice(0, 3)).toEqual(["tactics.defeated", "died", ["fight", "tactics"]]);
  expect(await gm.standing("E2")).toBe("active");
  await gm.api("undo");
  expect((await seen())[0]).toEqual(["fight", "tactics"]);
  expect([await gm.standing("E1"), await gm.standing("E2")]).toEqual(["active", "passive"]);
});
