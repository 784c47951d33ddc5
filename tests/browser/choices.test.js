/* global token, actor, tact */
import { describe, expect, onTestFinished, test } from "vitest";
import { castWith } from "../support/table.js";
import { checkAccessibility } from "./support/index.js";
import { useSharedTable } from "./support/shared-table.js";

const deal = useSharedTable();

const text = async (locator) => (await locator.innerText()).replace(/\s+/g, " ");
const buttonIn = (place, name) => place.getByRole("button", { name, exact: true });
const spares = (...names) => names.map((name) => ({ name, player: "Player 1" }));
const longBench = castWith({}, ...spares("A4", "A5"));

describe("Odds and prices", () => {
  test("with three hits on hold, each choice gives its own price and odds", async () => {
    const { a, damage, arrange } = await deal();
    for (const amount of [9, 1, 1, 1]) await damage("A1", amount);
    for (const place of [a.prompt("A1", "question"), a.lastCard()]) {
      expect(await a.text(place)).toContain(
        "Tap-Out Drops the 3 hits on hold. Bleeding out once the fight ends. The rescue costs 1 Stamina. " +
          "Stand Lands the 3 hits on hold: 19% to live. Rolling costs 1 Stamina for good. Surrender As a Tap-Out",
      );
    }
    await a.press("Switch-Out", a.row("A1"));
    expect(await text(a.prompt("A1", "held"))).toBe("Lands the 3 hits on hold: 19% to live.");
    await a.openHud("A2");
    expect(await text(a.hud)).toContain("Lands the 3 hits on hold: 19% to live.");
    await arrange(() => tact.threaten(token("A1")));
    await a.photograph("prices");
    expect(await text(a.prompt("A1", "question"))).toMatch(
      /Tap-Out The blow on its way comes first: 52% to live if it hits\..*19% to live\. 11% if what is on its way hits/,
    );
  });

  test("the Roll card's odds follow Stamina, for every reader", async () => {
    const { a, b, damage, arrange } = await deal();
    await damage("A1", 9);
    await a.press("Stand", a.row("A1"));
    await damage("A1", 1);
    await arrange(() => actor("A1").update({ "system.abilities.sta.value": 7 }));
    for (const [user, place] of [
      [a, a.lastCard()],
      [b, b.lastCard()],
      [a, a.prompt("A1", "roll")],
    ]) {
      expect((await user.text(place)).match(/Stamina \d+: \d+%/g)).toEqual(["Stamina 7: 35%"]);
    }
  });

  test("Surrender has a button after standing, and for a final character above 0 HP", async () => {
    const { a, b, gm, damage, arrange } = await deal();
    await damage("A1", 9);
    await a.press("Stand", a.row("A1"));
    await a.pause();
    await a.press("Surrender", a.prompt("A1", "standing"));
    await gm.press("Accept", gm.row("A1"));
    await a.openBench("A2");
    expect(await text(a.entry("A1"))).toContain("Surrendered");

    expect(await buttonIn(b.row("B1"), "Surrender").count()).toBe(0);
    await arrange(() => tact.tapOut(token("B1")));
    await b.openHud("B2");
    await b.photograph("final");
    expect(await buttonIn(b.hud, "Surrender").count()).toBe(1);
    await b.press("Surrender", b.row("B2"));
    expect(await text(gm.prompt("B2", "surrender"))).toContain("Surrender offered");
  });
});

describe("A second click", () => {
  /** Clicks a button, and then the same spot again 0.6 s later. */
  async function clickTwice(user, world, button) {
    await button.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await button.boundingBox();
    await user.click(button);
    await user.pause(600);
    await user.page.mouse.click(x + width / 2, y + height / 2);
    await world.settled();
  }

  test("on the row's Tap-Out takes out nobody else, until the player has paused", async () => {
    const { a, world } = await deal({ cast: longBench });
    await a.withClockStopped(async () => {
      await clickTwice(a, world, buttonIn(a.row("A1"), "Tap-Out"));
      expect(await a.standings("A1", "A2")).toEqual(["tapped", "active"]);
      expect(await a.notices()).toContainEqual(expect.stringContaining("so it was ignored"));
      await a.pause(1300);
      await a.press("Tap-Out", a.row("A2"));
      expect(await a.standings("A2", "A3")).toEqual(["tapped", "active"]);
    });
  });

  test.each([
    ["question", (a) => a.prompt("A1", "question")],
    ["card", (a) => a.showTab("chat").then(a.lastCard)],
    ["HUD", (a) => a.openHud("A1").then(() => a.hud.locator(".tact-flyout"))],
  ])("on the Tap-Out in the %s does not answer for a replacement who is at 0 HP too", async (_, placeFor) => {
    const { a, world, damage, arrange } = await deal();
    await arrange(async () => {
      for (const name of ["A2", "A3"]) await actor(name).update({ "system.attributes.hp.value": 0 });
    });
    await damage("A1", 9);
    await a.withClockStopped(async () => clickTwice(a, world, buttonIn(await placeFor(a), "Tap-Out")));
    expect(await a.standings("A1", "A2")).toEqual(["tapped", "active"]);
    expect(await a.prompt("A2", "question").count()).toBe(1);
  });

  test("on the HUD's Tap-Out, the GM's skull or Undo acts once", async () => {
    const { a, gm, world } = await deal({ cast: castWith({}, ...spares("A4"), { name: "G4", copyOf: "Goblin" }) });
    await a.openHud("A1");
    await a.withClockStopped(() => clickTwice(a, world, buttonIn(a.hud, "Tap-Out")));
    await gm.withClockStopped(async () => {
      await clickTwice(gm, world, buttonIn(gm.row("G1"), "Mark Defeated"));
      expect(await gm.standings("A1", "A2", "G1", "G3")).toEqual(["tapped", "active", "dead", "active"]);
      await clickTwice(gm, world, buttonIn(gm.page.locator("#combat"), "Undo"));
    });
    expect(await gm.standings("A1", "G1")).toEqual(["tapped", "active"]);
  });

  test("on Roll makes the next roll that is owed", async () => {
    const { a, gm, world, damage, arrange } = await deal();
    for (const amount of [9, 1, 1, 1]) await damage("A1", amount);
    await arrange(() => tact.stand(token("A1")));
    await gm.fixDice(5, 5);
    await a.withClockStopped(() => clickTwice(a, world, buttonIn(a.row("A1"), "Roll")));
    expect(await a.page.evaluate(() => tact.owedRolls(token("A1")))).toBe(1);
  });

  test("of the Tap-Out key and Enter takes out nobody else", async () => {
    const { a } = await deal({ cast: longBench });
    await a.withClockStopped(async () => {
      await a.type("Shift+O", "Enter");
      await a.pause(600);
      await a.type("Shift+O", "Enter");
      expect(await a.standings("A1", "A2")).toEqual(["tapped", "active"]);
      await a.pause();
      await a.type("Enter");
      expect(await a.standing("A2")).toBe("tapped");
    });
  });

  test("meant for a character who has just fallen does not tap out their replacement", async () => {
    const { a, arrange } = await deal({ cast: longBench });
    await a.withClockStopped(async () => {
      await buttonIn(a.row("A1"), "Tap-Out").hover();
      await arrange(() => actor("A1").toggleStatusEffect("dead"));
      await a.press("Tap-Out", a.row("A2"));
    });
    expect(await a.standings("A1", "A2")).toEqual(["dead", "active"]);
  });
});

describe("With the tracker and chat out of sight, and the bar switched off", () => {
  const reminder = ({ page }) => page.locator(".tact-reminder");

  async function dealWithoutBar() {
    const table = await deal();
    const useBar = (on) => table.a.page.evaluate((on) => void game.settings.set("tact", "bar", on), on);
    await useBar(false);
    onTestFinished(() => useBar(true));
    return table;
  }

  test.each([
    ["on another tab", (user) => user.showTab("journal")],
    ["with the sidebar collapsed", (user) => user.collapseSidebar()],
  ])("%s, the question and the roll float over the page, which stays usable", async (_, lookAway) => {
    const { a, b, gm, damage } = await dealWithoutBar();
    await lookAway(a);
    await damage("A1", 9);
    expect(await text(reminder(a))).toMatch(/Waiting for you: A1 Tap out, or stand\?.*55% to survive/);
    expect(await checkAccessibility(a.page, ".tact-reminder")).toEqual([]);
    expect([await reminder(b).count(), await reminder(gm).count()]).toEqual([0, 0]);
    await a.click(a.token("A2"));
    await a.press("Stand", reminder(a));
    expect(await reminder(a).count()).toBe(0);
    await damage("A1", 1);
    await gm.fixDice(1);
    await a.type("Shift+Y", "Enter");
    expect([await a.read("A1", "system.attributes.hp.value"), await reminder(a).count()]).toEqual([1, 0]);
  });

  test("Shift+X opens a collapsed sidebar on the tracker", async () => {
    const { a } = await dealWithoutBar();
    await a.showTab("chat");
    await a.collapseSidebar();
    await a.type("Shift+X");
    await a.press("Step in", a.entry("A2"));
    expect(await a.standings("A1", "A2")).toEqual(["passive", "active"]);
  });

  test("the panel comes when the sidebar goes, and once folded opens again for something new", async () => {
    const { a, damage, arrange } = await dealWithoutBar();
    await damage("A1", 9);
    expect(await reminder(a).count()).toBe(0);
    await a.collapseSidebar();
    await a.click(reminder(a).locator(".tact-fold"));
    expect(await text(reminder(a))).toBe("Waiting for you: A1");
    await damage("A1", 1);
    await arrange(() => tact.stand(token("A1")));
    expect(await text(reminder(a))).toContain("A1 owes a Death's Door roll");
    await arrange(() => tact.dismissRoll(token("A1")));
    expect(await reminder(a).count()).toBe(0);
  });
});

describe("Standing orders", () => {
  const ORDERS = "flags.tact.orders";

  test("a number typed on the way to Always stand is never obeyed, and the one click counts", async () => {
    const { a, damage } = await deal();
    await damage("A1", 9);
    await a.press("Orders and notes", a.row("A1"));
    await a.details.getByLabel("Hit points").fill("3");
    await a.click(a.details.getByLabel("Always stand"), { delay: 100 });
    expect([await a.read("A1", ORDERS), await a.standing("A1")]).toEqual([{ format: 1, kind: "stand" }, "active"]);
    expect(await a.details.getByLabel("Always stand").isChecked()).toBe(true);
  });

  test("Enter in the HP field saves the order and not a half-typed note, which the next click adds", async () => {
    const { a } = await deal();
    await a.press("Orders and notes", a.row("A1"));
    await a.details.getByLabel("New note").fill("Fort D");
    await a.details.getByLabel("Hit points").fill("2");
    await a.type("Enter");
    expect(await a.read("A1", ORDERS)).toEqual({ format: 1, kind: "tapOut", hp: 2 });
    expect(await text(a.details)).not.toContain("Fort D");
    await a.details.getByLabel("Hit points").fill("3");
    await a.click(buttonIn(a.details, "Add"), { delay: 100 });
    expect([(await a.read("A1", ORDERS)).hp, await text(a.details)]).toEqual([3, expect.stringContaining("Fort D")]);
  });

  test("at 0 HP the arrow keys give no order until Enter, and Escape gives none", async () => {
    const { a, damage } = await deal();
    await damage("A1", 9);
    await a.press("Orders and notes", a.row("A1"));
    await a.type("ArrowDown", "Escape");
    expect([await a.read("A1", ORDERS), await a.standing("A1")]).toEqual([undefined, "active"]);
    await a.press("Orders and notes", a.row("A1"));
    await a.type("ArrowDown", "ArrowDown", "ArrowDown");
    expect(await text(a.details)).toContain("Press Enter to give it");
    await a.type("Enter");
    expect([await a.read("A1", ORDERS), await a.standing("A1")]).toEqual([{ format: 1, kind: "stand" }, "active"]);
  });

  test("a co-owner is shown them nowhere, before the fight or in it", async () => {
    const cast = castWith({ A1: { player: ["Player 1", "Player 2"] } });
    const { a, b, gm, arrange, damage } = await deal({ cast, begin: false });
    await arrange(() => game.users.getName("Player 1").update({ character: actor("A1").id }));
    await a.openHud("A1");
    await a.press("Orders and notes", a.hud);
    await a.click(a.details.getByLabel("Always stand"));
    const traces = async () => (await b.page.content()).match(/.{0,60}(Standing orders for|always stand).{0,60}/i)?.[0];
    for (const next of [() => gm.press("Begin Combat"), () => damage("A1", 9)]) {
      await b.openHud("A1");
      expect(await buttonIn(b.hud, "Orders and notes").count()).toBe(0);
      await b.type("Escape");
      await next();
      expect(await traces()).toBeUndefined();
    }
    expect(await text(a.prompt("A1", "standing"))).toContain("Standing at Death's Door");
    await arrange(() => game.users.getName("Player 1").update({ character: null }));
  });
});
