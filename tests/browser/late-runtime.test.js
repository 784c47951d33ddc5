/* global token, actor, tact */
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { installShorthand } from "../support/in-client.js";
import { sitDown } from "../support/table.js";
import { launchBrowser, openPage } from "./support/index.js";

const RUNTIME = /modules\/tact\/dist\/runtime-[^/]*\.js$/;

let browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());

/** Joins a running fight with a page whose request for the runtime is left unanswered. */
async function joinSlowly(world, userName) {
  let noteRequest;
  const requested = new Promise((resolve) => (noteRequest = resolve));
  const beforeJoining = (page) => page.route(RUNTIME, noteRequest);
  const page = await openPage(browser, await world.listen(0), userName, { beforeJoining });
  onTestFinished(() => page.close());
  await page.evaluate(installShorthand);
  return { page, request: await requested };
}

test("until the runtime arrives, the API answers, and damage waits for it", async () => {
  const { world, gm, a } = await sitDown();
  await a.leave();
  const { page, request } = await joinSlowly(world, "Player 1");
  expect(await page.evaluate(() => [tact.standing(token("A1")), tact.standing(token("A2"))])).toEqual([
    "active",
    "passive",
  ]);
  await page.evaluate(() => {
    globalThis.started = Promise.all([
      actor("A1").applyDamage(9, 1),
      actor("A2").applyDamage(9, 1),
      actor("A3").update({ "system.attributes.hp.value": -1 }),
    ]).then(() => tact.stand(token("A1")));
  });
  await request.continue();
  expect(await page.evaluate(() => globalThis.started)).toEqual({ ok: true });
  await world.settled();
  expect([await gm.hp("A1"), await gm.hp("A2"), await gm.hp("A3"), page.errors]).toEqual([0, 4, 4, []]);
});

test("DCC starts no Death Clock for someone who reaches 0 HP while the GM's page is still loading it", async () => {
  const { world, gm, a } = await sitDown();
  await gm.run(async () => void (await game.settings.set("dcc", "enableDeathClock", true)));
  await gm.leave();
  const { page, request } = await joinSlowly(world, "GM");
  await a.start(async () => void (await actor("A1").update({ "system.attributes.hp.value": 0 })));
  await page.waitForFunction(() => actor("A1").system.attributes.hp.value === 0);
  await request.continue();
  await expect.poll(() => a.chat(), { timeout: 60_000 }).toMatch("A1 is at Death's Door");
  expect([await a.standing("A1"), await a.run(() => actor("A1").effects.size)]).toEqual(["active", 0]);
});

test("if the runtime cannot be fetched, the user is told, and sheets still save", async () => {
  const { world, gm, a } = await sitDown();
  await a.leave();
  const { page, request } = await joinSlowly(world, "Player 1");
  await request.abort();
  await page.getByText("TACT could not load its code").waitFor();
  await page.evaluate(async () => void (await actor("A1").update({ "system.attributes.hp.value": 3 })));
  await world.settled();
  expect(await gm.hp("A1")).toBe(3);
});
