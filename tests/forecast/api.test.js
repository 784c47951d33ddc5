/* global tact, token */
import { expect, test } from "vitest";
import { barsOf } from "../../src/forecast/chart.ts";
import { margin } from "../../src/forecast/format.ts";
import { castWith, sitDown } from "../support/table.js";
import { folder, PLAIN } from "../systems/support.js";

const fighter = { hp: 3, ac: 11, attack: 1, damage: "1d6", initiative: 0, stamina: 12 };
const table = {
  seats: [[fighter, fighter]],
  foes: [fighter, fighter],
  tact: true,
  policy: "tap",
  fights: 500,
  seed: 7,
};

/** The forecast of this table, or else of the encounter. For a rejection it gives the message. */
const forecast = (user, table, options) =>
  user.run(({ table, options }) => tact.forecast(table ?? game.combat, options).catch(({ message }) => message), {
    table,
    options,
  });

test("anyone can forecast plain data, and bad data is refused by name", async () => {
  const { gm, a } = await sitDown({ begin: false });
  const result = await forecast(a, table);
  expect(result).toMatchObject({ fights: 500, cutOff: 0, margin: { wipe: expect.any(Number) } });
  expect(await forecast(gm, table)).toEqual(result);
  expect(await forecast(gm, { ...table, seed: 8 })).not.toEqual(result);
  expect(await forecast(gm, { ...table, seed: 8, fights: 9 }, { seed: 7, fights: 500 })).toEqual(result);

  for (const [changes, message] of [
    [{ foes: [{ ...fighter, damage: "1d6 plus fire" }] }, "The formula “1d6 plus fire” cannot be read."],
    [{ foes: [{ ...fighter, ac: undefined }] }, "“foes.0.ac” is missing."],
    [{ seats: [[{ ...fighter, hp: "3" }]] }, "“seats.0.0.hp” must be a number."],
    [{ foes: [fighter, null] }, "“foes.1” must be a set of named fields."],
    [{ foes: [{ ...fighter, damage: "999999d6" }] }, "The formula “999999d6” cannot be read."],
    [{ seats: [fighter] }, "“seats.0” must be a list"],
    [{ policy: "flee" }, "“policy” must be one of these"],
    [{ fights: 0 }, "“fights” must be at least 1."],
    [{ fights: 1e9 }, "“fights” must be at most 1000000."],
    [{ foes: [] }, "no foe can fight"],
    [{ seats: [[]] }, "no player has a character"],
    [{ seats: [Array(600).fill(0), Array(600).fill(0)] }, "at most 1000 fighters"],
  ]) {
    expect(await forecast(gm, { ...table, ...changes })).toContain(message);
  }
  expect(await forecast(gm, "the goblins")).toContain("must be a set of named fields");
  expect(await gm.run(() => tact.forecast(null).catch(({ message }) => message))).toContain("no encounter");

  const stopped = await gm.run((table) => {
    const controller = new AbortController();
    setTimeout(() => controller.abort());
    return tact.forecast({ ...table, fights: 1e6 }, { signal: controller.signal }).catch(({ name }) => name);
  }, table);
  expect(stopped).toBe("AbortError");
});

test("only the GM can forecast an encounter, which is read as it stands and never written to", async () => {
  const cast = castWith({ G3: { token: { hidden: true } }, B2: { items: [] } });
  const { gm, a, writesDuring } = await sitDown({ cast, begin: false });
  const few = { fights: 400 };
  expect(await forecast(a)).toBe("Only the GM can do that.");
  await a.api("openForecast");
  expect(a.notices()).toEqual(["Only the GM can do that."]);

  let before;
  expect(await writesDuring(async () => (before = await forecast(gm, null, few)))).toEqual([]);
  expect(before.notes.map(({ text }) => text)).toEqual([
    "No attack to read, so they only take hits: B2.",
    "Hidden, but counted as if revealed: G3.",
  ]);
  expect(before.leftOut.join(" ")).toMatch(/Spells.*crit tables.*Terrain/);
  expect((await forecast(gm, null, { ...few, hidden: false })).meanRounds).toBeLessThan(before.meanRounds);

  // With TACT off, the tracker's own fight is the one forecast.
  const without = await forecast(gm, null, { ...few, tact: false });
  await gm.run(async () => void (await game.settings.set("tact", "onByDefault", false)));
  expect(await forecast(gm, null, few)).toEqual(without);
  await gm.run(async () => void (await game.settings.set("tact", "onByDefault", true)));

  await gm.run(async () => void (await game.settings.set("tact", "luck", true)));
  await gm.combat("startCombat");
  await gm.run(async () => void (await tact.setFoeRole(token("G3"), "held")));
  await a.api("tapOut", "A1");
  await gm.damage("G1", 9);
  const during = await forecast(gm, null, few);
  expect(during.leftOut.filter((line) => !before.leftOut.includes(line)).join()).toMatch(/^Burning Luck.*a wave early/);
  expect(during.risks).toHaveLength(4);
  expect(during.meanRounds).toBeLessThan(before.meanRounds);
  await gm.damage("G2", 9);
  expect(await forecast(gm, null, { hidden: false })).toContain("no foe can fight");
});

test("in a system whose sheets it cannot read, it says so and invents nothing", async () => {
  const { gm } = await sitDown(PLAIN);
  expect(await forecast(gm)).toContain("There is nothing to forecast");
});

test("a registered adapter can describe its fighters, and a bad description is reported", async () => {
  const { gm } = await sitDown({ ...PLAIN, modules: [folder("plain-adapter"), folder("../..")] });
  const { notes, meanTapOuts } = await forecast(gm, null, { fights: 200 });
  expect(notes.map(({ text }) => text)).toEqual(["Left out, with no AC to read: B2."]);
  expect(meanTapOuts).toBeGreaterThan(0);
});

test("a chart puts long ranges in wider bars and rare results in the last, and loses none", () => {
  globalThis.game = { i18n: { lang: "en" } };
  const long = [0, ...Array(40).fill(0.999 / 40), ...Array(500).fill(0), 0.001];
  const { bins, top } = barsOf([long, [0, 0, 1]], 1);
  expect([bins.length, bins[0].label, bins.at(-1).label, top]).toEqual([20, "1–2", "39+", "100%"]);
  expect(bins.map(({ bars }) => bars[0].text)).toEqual(Array(20).fill("5%"));
  delete globalThis.game;
});

test("a margin is never finer than the figure beside it", () => {
  globalThis.game = { i18n: { lang: "en" } };
  const shown = [margin(0.6, 0.02, false), margin(8, 0.31, false), margin(240, 0.3, false), margin(0.01, 0.002, true)];
  expect([...shown, margin(0, 0, false)]).toEqual(["±0.1", "±0.4", "±1", "±1%", ""]);
  delete globalThis.game;
});
