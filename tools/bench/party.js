/* global actor, tact */
import { launchBrowser, openPage } from "../../tests/browser/support/index.js";
import { installShorthand, seatCast } from "../../tests/support/in-client.js";
import { openTable } from "../../dev/practice/table.js";
import { median } from "./support.js";

/** The page's CPU time, in ms, to open the board, draw it and close it. */
async function timeOpening(page, session) {
  const spent = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const start = await spent();
  await page.evaluate(async () => {
    await game.modules.get("tact").api.openParty();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    await foundry.applications.instances.get("tact-seating").close({ animate: false });
  });
  return 1000 * ((await spent()) - start);
}

async function createParty(size) {
  const ownerOf = (index) => ({ [game.users.getName(`Player ${1 + (index % 5)}`).id]: 3 });
  const items = [{ name: "Club", type: "weapon" }];
  const peasant = (_, index) => ({ name: `Peasant ${index}`, type: "Player", items, ownership: ownerOf(index) });
  const [first] = await Actor.createDocuments(Array.from({ length: size }, peasant));
  await game.modules.get("tact").api.setAvailability(first, "reserve");
}

async function openingTime(browser, size) {
  const world = await openTable({ world: "empty" });
  const page = await openPage(browser, await world.listen(0));
  await page.evaluate(createParty, size);
  await world.settled();
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const times = [];
  for (let run = 0; run < 9; run += 1) times.push(await timeOpening(page, session));
  await page.close();
  await world.close();
  return median(times);
}

/** Deaths, damage and a reload, in a world whose players own nobody, and in one whose GM only looks at the board. */
async function trafficWithoutAParty(player) {
  const world = await openTable({ world: "empty" });
  const gm = await world.join("GM");
  await gm.run(installShorthand);
  await gm.run(
    seatCast,
    ["A1", "A2"].map((name) => ({ name, player, type: "Player", late: true })),
  );
  await world.settled();
  const start = world.log.length;
  await gm.run(async () => {
    await tact.openParty();
    await actor("A1").update({ "system.attributes.hp.value": -1 });
    await actor("A2").toggleStatusEffect("dead");
  });
  await gm.leave();
  await world.join("GM");
  await world.settled();
  const ours = world.log.length - start - 2;
  await world.close();
  return ours;
}

export async function* measure() {
  const browser = await launchBrowser();
  const [small, large] = [await openingTime(browser, 20), await openingTime(browser, 200)];
  await browser.close();
  yield { what: "ms of CPU time to open the party board for 20 characters", value: small };
  yield { what: "time to open it for 200, as a multiple of 20", value: large / small, most: 10 };
  yield { what: "writes and messages of ours in a world with no party", value: await trafficWithoutAParty(), most: 0 };
  yield {
    what: "the same, with a party that the GM has only looked at",
    value: await trafficWithoutAParty("Player 1"),
    most: 0,
  };
}
