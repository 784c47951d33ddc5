import { describe, expect, test } from "vitest";
import { CAST as PEASANTS } from "../support/table.js";
import { describeOnEachSystem } from "../support/systems.js";
import { BARE, sitDownToTactics, withTactics } from "./support.js";

const POPCORN = { type: "popcorn" };

/** Notes the turn events that the game system is told of. */
function recordTurnEvents() {
  globalThis.heard = [];
  for (const event of ["StartTurn", "EndTurn"]) {
    game.combat[`_on${event}`] = async ({ name }) => void globalThis.heard.push(`${event} ${name}`);
  }
}

describe.each([13, 14])("in a bare system on Foundry %i", (version) => {
  test("three Phased rounds with a boss that acts twice raise the round by one each, and each turn's events fire once", async () => {
    const { gm, a, b, go } = await sitDownToTactics({ version, system: BARE, begin: false });
    await gm.run(recordTurnEvents);
    await gm.combat("startCombat");
    for (const round of [1, 2, 3]) {
      expect(await b.encounter()).toMatchObject({ round, escalation: round - 1, sideUp: "pcs" });
      expect(await a.turn()).toBe(`${round}:undefined`);
      await go(b, "Bea");
      await b.combat("nextTurn");
      await go(a, "Ada");
      await a.combat("nextTurn");
      for (const group of [["Boss"], ["R1", "R2"], ["Boss"]]) await go(gm, ...group);
      expect(await a.turn()).toBe(`${round}:Boss`);
      await gm.combat("nextTurn");
    }
    const oneRound = ["StartTurn Bea", "EndTurn Bea", "StartTurn Ada", "EndTurn Ada", "StartTurn Boss"];
    oneRound.push("StartTurn R1", "StartTurn R2", "EndTurn R1", "EndTurn R2", "EndTurn Boss");
    expect(await gm.run(() => globalThis.heard)).toEqual([...oneRound, ...oneRound, ...oneRound]);
    expect(gm.notices()).toEqual([]);
  });
});

test("with three clients open, claiming a Popcorn turn is one request with no echo", async () => {
  const { world, gm, a, b, go } = await sitDownToTactics({ rounds: POPCORN });
  const start = world.log.length;
  await go(a, "Ada");
  const sent = world.log.slice(start).filter(({ kind }) => kind !== "write");
  expect(sent.map(({ userId }) => userId)).toEqual([a.userId, gm.userId]);
  expect(await go(b, "Bea")).toEqual({ ok: false, reason: "turnUnderWay" });
  await a.combat("nextTurn");
  expect(await go(b, "Bea")).toEqual({ ok: false, reason: "notYourSide" });
  expect(await go(b, "R1")).toEqual({ ok: false, reason: "notYours" });
  expect(b.notices()).toContain("The other side is up.");
});

test("Next Round, Previous Round, Next Round leaves Escalation as after one advance, and no turn event fires", async () => {
  const { gm, a } = await sitDownToTactics();
  await gm.run(recordTurnEvents);
  for (const move of ["nextRound", "previousRound", "nextRound"]) await gm.combat(move);
  expect(await a.encounter()).toMatchObject({ round: 2, escalation: 1 });
  expect(await a.turn()).toBe("2:undefined");
  expect(await gm.run(() => globalThis.heard)).toEqual([]);
});

test("a turn that another tracker writes is taken as an activation", async () => {
  const { gm, a } = await sitDownToTactics();
  await gm.run(async () => void (await game.combat.update({ turn: 1 })));
  expect(await a.look("Bea")).toMatchObject({ acting: true });
});

test("under standard initiative the tracker keeps the order, and actions follow it", async () => {
  const { gm, a, b } = await sitDownToTactics({ rounds: { type: "standard" } });
  expect(await b.play({ type: "interact", character: "Bea" })).toEqual({ ok: false, reason: "notYourTurn" });
  await a.combat("nextTurn");
  expect(await b.play({ type: "interact", character: "Bea" })).toEqual({ ok: true });
  await gm.combat("nextRound");
  expect([await a.turn(), (await a.encounter()).escalation]).toEqual(["2:Ada", 1]);
});

test("a GM who reloads writes nothing, and with no GM a player gets a notice", async () => {
  const { join, gm, a, go, writesDuring } = await sitDownToTactics({ withTact: true });
  await go(a, "Ada");
  await gm.leave();
  expect(await a.play({ type: "endTurn" })).toEqual({ ok: false, reason: "noGM" });
  expect(await writesDuring(async () => withTactics(await join("GM")).encounter())).toEqual([]);
});

describeOnEachSystem(({ version, system }) => {
  test("by the GM's choice, Escalation is added to a PC's attack roll and not to a foe's", async () => {
    const { gm } = await sitDownToTactics({ version, system, cast: [], plain: PEASANTS });
    for (const move of ["nextRound", "nextRound"]) await gm.combat(move);
    const attack = async (name) => {
      await gm.fixDice(10);
      await gm.run(async (name) => {
        const { actor } = canvas.scene.tokens.getName(name);
        await actor.rollWeaponAttack(actor.items.contents[0].id);
      }, name);
      return gm.run(() => game.messages.contents.findLast(({ rolls }) => rolls.length > 0).rolls[0].total);
    };
    const [pc, foe] = [await attack("A1"), await attack("G1")];
    await gm.run(async () => void (await game.settings.set("tact", "tacticsAttacks", true)));
    expect([await attack("A1"), await attack("G1")]).toEqual([pc + 2, foe]);
  });

  test("in Phased rounds a two-round effect lasts as long as under initiative", async () => {
    const lifeOfEffect = async (type) => {
      const { gm, go } = await sitDownToTactics({
        version,
        system,
        cast: [],
        plain: PEASANTS.slice(0, 1),
        rounds: { type },
      });
      const takeTurn = () => type === "phased" && go(gm, "A1");
      await takeTurn();
      await gm.addEffect("A1", { name: "Hex" }, 2);
      const seen = [];
      for (let round = 0; round < 3; round += 1) {
        await gm.combat("nextTurn");
        await takeTurn();
        seen.push(await gm.effect("A1", "Hex"));
      }
      return seen;
    };
    const phased = await lifeOfEffect("phased");
    expect([phased[0].rounds, phased[2]]).toEqual([1, null]);
    expect(phased).toEqual(await lifeOfEffect("standard"));
  });
});

test("rounds played while Tactics was off still count when it is turned on again", async () => {
  const { gm, a, go } = await sitDownToTactics();
  const turn = (on) => gm.run(async (on) => void (await game.settings.set("tact", "tactics", on)), on);
  await go(a, "Ada");
  await turn(false);
  await gm.combat("nextRound");
  await gm.combat("nextRound");
  await turn(true);
  expect(await a.encounter()).toMatchObject({ round: 3, escalation: 2, sideUp: "pcs" });
  expect([await go(a, "Ada"), await a.turn()]).toEqual([{ ok: true }, "3:Ada"]);
});

test("a token deleted in its own turn does not hold up the next", async () => {
  const { gm, a, b, go } = await sitDownToTactics();
  await go(a, "Ada");
  await gm.run(async () => void (await canvas.scene.tokens.getName("Ada").delete()));
  expect([await go(b, "Bea"), await b.turn()]).toEqual([{ ok: true }, "1:Bea"]);
});
