/* global token */
import { describe, expect, test } from "vitest";
import { BARE, sitDownToTactics, windowOf } from "./support.js";

const lastCard = (user) => user.run(() => game.messages.contents.at(-1).content);
const lastFormula = (user) => user.run(() => game.messages.contents.at(-1).rolls[0].formula);

describe("Situation", () => {
  async function beforeTheYard() {
    const table = await sitDownToTactics({ zones: ["Gate", "Yard"] });
    await table.gm.run(async () => {
      const entries = [{ zone: `Region.${canvas.scene.regions.getName("Yard").id}`, total: 30 }];
      await canvas.scene.update({ "flags.tact.zones": { format: 1, ignored: [], borders: [], entries } });
    });
    await table.go(table.a, "Ada");
    const sheet = await table.a.openSheet("Ada");
    await sheet.set("advantage", "2 Advantage");
    return { ...table, sheet };
  }

  test("counts on a zone's entry roll, and on no roll after it", async () => {
    const { a, sheet } = await beforeTheYard();
    await sheet.press("Hustle to Yard (30+)");
    expect([await lastFormula(a), await sheet.value("advantage")]).toEqual(["5d6", "0"]);
    await sheet.press("Roll a task");
    expect(await lastFormula(a)).toBe("3d6");
  });

  test("waits through an action with no roll, and counts when the token is dragged in", async () => {
    const { a, sheet } = await beforeTheYard();
    await sheet.press("Interact");
    await a.run(async () => void (await token("Ada").update({ x: 600 })));
    expect([await lastFormula(a), await sheet.value("advantage")]).toEqual(["5d6", "0"]);
  });
});

test("Recharge offers each spent power, and its card names the one that came back", async () => {
  const { gm, a, strike } = await sitDownToTactics({ begin: false });
  for (const power of ["deathblow", "cleave"]) await strike(a, "Ada", power, ["Boss"], 1, 1, 1);
  await gm.d6(1, 1, 1);
  await (await a.openSheet("Ada")).press("Recharge: Cleave");
  expect((await a.look("Ada")).uses.slice(2, 4)).toEqual([
    { power: "deathblow", left: 0 },
    { power: "cleave", left: 1 },
  ]);
  expect(await lastCard(a)).toContain("Ada regains Uses ×1 (Cleave).");
});

test("a bad amount of Harm is refused in plain words, from the sheet and from a macro", async () => {
  const { a } = await sitDownToTactics();
  const sheet = await a.openSheet("Ada");
  await sheet.set("amount", "-3");
  await sheet.press("Take Harm");
  await a.play({ type: "harm", character: "Ada", amount: -3 });
  expect(a.notices()).toEqual([
    "Enter a whole number from 1 to 999.",
    expect.stringContaining("“amount” must be at least 0."),
  ]);
});

test("Previous Round and then Next Round gives the turn back to the PC who was taking it", async () => {
  const { gm, a, go } = await sitDownToTactics();
  await gm.combat("nextRound");
  await go(a, "Ada");
  await a.play({ type: "interact", character: "Ada" });
  for (const move of ["previousRound", "nextRound"]) await gm.combat(move);
  expect([await a.turn(), await a.look("Ada")]).toMatchObject(["2:Ada", { acting: true, actionsLeft: 1 }]);
});

test.each([
  ["the encounter's round type", (gm) => gm.play({ type: "configure", rounds: { type: "standard" } })],
  [
    "round types turned off",
    (gm) => gm.run(async () => void (await game.settings.set("tact", "tacticsRounds", false))),
  ],
  ["Tactics turned off", (gm) => gm.run(async () => void (await game.settings.set("tact", "tactics", false)))],
])("back under initiative by %s, the first who has yet to act has the turn", async (_, change) => {
  const { gm, a, b, go } = await sitDownToTactics({ rounds: { type: "popcorn" } });
  await go(a, "Ada");
  await a.combat("nextTurn");
  await change(gm);
  expect(await a.turn()).toBe("1:Bea");
  await b.combat("nextTurn");
  expect(await a.turn()).toBe("1:R1");
});

test("the GM is told who is left out of a full encounter, and nobody already in it is", async () => {
  const { gm } = await sitDownToTactics({ system: BARE });
  await gm.openTracker();
  await gm.run(async () => {
    const rows = Array.from({ length: 196 }, (_, index) => ({ name: `Extra ${index + 1}`, initiative: 300 - index }));
    await game.combat.createEmbeddedDocuments("Combatant", rows);
  });
  const warning = "Tactics holds at most 200 participants, and leaves these out: Extra 196.";
  expect([gm.notices(), await gm.health("Boss")]).toEqual([[warning], 16]);
  expect(await windowOf(gm, "tracker").text()).toContain(warning);
});

test("the chat says when a waiting roll is dismissed to make room", async () => {
  const { gm } = await sitDownToTactics({ begin: false });
  for (let count = 0; count < 31; count += 1) {
    await gm.play({ type: "usePower", character: "R1", power: "minion-attack", targets: ["Bea"] });
  }
  expect(await gm.run(() => game.messages.contents.at(-1).content)).toContain(
    "The oldest waiting roll, by R1, was dismissed.",
  );
});

test.each([
  ["turnStart", [true, true, false, false]],
  ["turnEnd", [true, true, true, false]],
])("on Foundry 14, a one-round effect that waits for %s expires for each member of a group", async (expiry, wanted) => {
  const { gm, go } = await sitDownToTactics({ system: BARE, version: 14 });
  await gm.run(async (expiry) => {
    for (const name of ["R1", "R2", "Boss"]) {
      const effect = { name: "Hex", duration: { value: 1, units: "rounds", expiry } };
      await token(name).actor.createEmbeddedDocuments("ActiveEffect", [effect]);
    }
  }, expiry);
  const seen = [];
  const look = async () =>
    seen.push(await gm.run(() => ["R1", "R2", "Boss"].map((name) => token(name).actor.effects.contents[0].active)));
  await go(gm, "R1", "R2");
  await gm.combat("nextRound");
  await look();
  await go(gm, "Ada");
  await look();
  await go(gm, "R1", "R2");
  await look();
  await gm.combat("nextRound");
  await look();
  expect(seen).toEqual(wanted.map((active) => [active, active, true]));
});

test("Harm that cannot vary is given as one number", async () => {
  const { gm } = await sitDownToTactics({ begin: false });
  expect(await (await gm.openSheet("Scuttler")).text()).toMatch(/Effect: 1 Harm 1 Harm Wants/);
});

test("the tracker drops the range to a target once it is Defeated", async () => {
  const { gm, a } = await sitDownToTactics({ zones: ["Gate"] });
  await a.openTracker();
  await (await a.openSheet("Ada")).set("target-2", true);
  await expect.poll(windowOf(a, "tracker").text).toContain("Ada to R1: Melee");
  await gm.play({ type: "harm", character: "R1", amount: 9 });
  await expect.poll(windowOf(a, "tracker").text).not.toContain("Ada to R1");
});
