/* global token, actor, tact */
import { describe, expect, test } from "vitest";
import { addEffect } from "../support/in-client.js";
import { castWith } from "../support/table.js";
import { checkAccessibility } from "./support/index.js";
import { useSharedTable } from "./support/shared-table.js";

const deal = useSharedTable();

const poison = (name, effect = "Poison") => ({ name, rounds: 3, data: { name: effect, img: "icons/svg/poison.svg" } });
const labelsIn = (locator) => locator.getByRole("img").evaluateAll((all) => all.map((each) => each.ariaLabel));

describe("Orders and notes", () => {
  test("orders given from the token before the fight are obeyed in it, and a bad number changes nothing", async () => {
    const { a, gm, damage } = await deal({ begin: false });
    await a.openHud("A1");
    await a.press("Orders and notes", a.hud);
    for (const typed of ["2", "-1"]) {
      await a.details.getByLabel("Hit points").fill(typed);
      await a.type("Tab");
    }
    expect(await a.notices()).toContainEqual(expect.stringContaining("Give a whole number of HP"));
    expect(await a.read("A1", "flags.tact.orders")).toEqual({ format: 1, kind: "tapOut", hp: 2 });
    await gm.press("Begin Combat");
    await damage("A1", 2);
    expect(await a.standing("A1")).toBe("tapped");
    await a.click(a.details.getByLabel("Ask me at 0 HP"));
    expect(await a.read("A1", "flags.tact.orders")).toBeUndefined();
  });

  test("a paused condition shows its time, the GM can let it run, and a half-typed note is kept meanwhile", async () => {
    const { a, gm, arrange } = await deal();
    await gm.openBench("A1");
    await gm.press("Orders and notes", gm.entry("A2"));
    await gm.details.getByLabel("New note").fill("Fort DC 14");
    await arrange(addEffect, poison("A2"));
    expect(await gm.entry("A2", gm.row("A1")).textContent()).toContain("Poison, paused (3 rounds left)");
    await gm.press("Add", gm.details);
    await gm.photograph("details");
    expect(await labelsIn(gm.entry("A2", gm.row("A1")))).toContain("Fort DC 14");
    await gm.click(gm.details.getByLabel("Pauses on the bench"));
    expect(await a.page.evaluate(() => actor("A2").effects.getName("Poison").disabled)).toBe(false);
    await gm.press("Remove the note: Fort DC 14");
    expect(await gm.details.textContent()).not.toContain("Fort DC 14");
  });
});

test("a paused condition's time is given in hours and minutes, and one round is not plural", async () => {
  const { a, arrange } = await deal();
  await arrange(addEffect, { name: "A2", data: { name: "Venom", duration: { value: 5400, units: "seconds" } } });
  await arrange(addEffect, { ...poison("A2"), rounds: 1 });
  expect((await labelsIn(a.row("A1"))).join()).toMatch(/Venom, paused \(1 hour, 30 minutes left\).*\(1 round left\)/);
});

test("the GM sees at a glance who is deciding, offline, final, held, owing, waiting or paused", async () => {
  const cast = castWith({}, { name: "C1", player: "Player 3", initiative: 1 });
  const { b, gm, damage, arrange } = await deal({ cast });
  await arrange(addEffect, poison("A2"));
  await damage("A1", 9);
  await damage("A1", 1);
  await gm.click(gm.token("B1"));
  await gm.click(gm.token("B2"), { modifiers: ["Shift"] });
  await gm.click(gm.token("C1"), { modifiers: ["Shift"] });
  expect(await gm.counting(() => gm.press("Threaten an area"))).toBe(1);
  await b.press("Tap-Out", b.row("B1"));
  await b.press("Tap-Out", b.prompt("B1", "confirm"));
  await gm.photograph("glance");
  expect((await labelsIn(gm.row("A1"))).join()).toMatch(/A2: Poison, paused.*Deciding.*Hits on hold: 1/);
  expect((await labelsIn(gm.row("C1"))).join()).toMatch(/offline.*Final character/);
  expect(await gm.row("B1").textContent()).toContain("Tapping out once the blow lands");
  const clear = gm.row("C1").getByRole("button", { name: "It missed" });
  expect(await clear.getAttribute("aria-description")).toContain("A blow is on its way");
  await gm.press("Stand", gm.row("A1"));
  expect(await gm.row("A1").textContent()).toContain("A1 owes a Death's Door roll");
  // Badges and a threat make a row no taller.
  const height = async (name) => (await gm.row(name).boundingBox()).height;
  expect(await height("C1")).toBe(await height("G2"));
});

test("a row full of badges does not cut its name short, and its open bench names the seat", async () => {
  const offline = { player: "Player 3", hp: 0, maxHp: 100, level: 1 };
  const cast = castWith({}, { name: "C1", initiative: 1, ...offline }, { name: "C2", ...offline });
  const { gm, damage, arrange } = await deal({ cast });
  await arrange(addEffect, poison("C2"));
  await damage("C1", 1);
  await gm.photograph("badges");
  expect(await labelsIn(gm.row("C1").locator(".tact-inline"))).toHaveLength(4);
  const title = gm.row("C1").locator(".token-name .name");
  expect(await title.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  await gm.openBench("C1");
  expect(await gm.row("C1").locator(".tact-slot").textContent()).toContain("Player 3");
});

test("a player switches, taps out, stands and rolls by keyboard alone", async () => {
  const { a, gm, damage } = await deal({ cast: castWith({}, { name: "A4", player: "Player 1" }) });
  async function tabTo(label) {
    for (let presses = 0; presses < 12 && (await a.focused()) !== label; presses += 1) await a.type("Tab");
    expect(await a.focused()).toBe(label);
  }
  const clicks = await a.counting(async () => {
    await a.type("Shift+X", "Tab", "Enter");
    expect(await a.standing("A3")).toBe("active");
    await a.type("Shift+X");
    expect(await a.notices()).toContainEqual(expect.stringContaining("needs your own turn"));
    await a.type("Shift+O", "Escape");
    expect(await a.prompt("A3", "confirm").count()).toBe(0);
    // One Enter too many costs nobody else.
    await a.type("Shift+O", "Enter", "Enter");
    expect([await a.standing("A3"), await a.standing("A1")]).toEqual(["tapped", "active"]);
    await damage("A1", 9);
    await tabTo("Stand");
    await gm.press("Next Turn");
    await a.type("Space");
    await damage("A1", 1);
    await gm.fixDice(1);
    await tabTo("Roll");
    await a.type("Enter");
  });
  expect([clicks, await a.read("A1", "system.attributes.hp.value")]).toEqual([0, 1]);
});

test("nothing of ours moves for a user who asks for reduced motion", async () => {
  const { a } = await deal();
  const moving = () =>
    a.page.locator(".tact, .tact *").evaluateAll((all) => {
      const styles = all.map((element) => getComputedStyle(element));
      return styles.filter((style) => parseFloat(style.transitionDuration) > 0.001 || style.animationName !== "none")
        .length;
    });
  expect(await moving()).toBeGreaterThan(0);
  await a.page.emulateMedia({ reducedMotion: "reduce" });
  expect(await moving()).toBe(0);
});

test("the tour runs to its end for a player and for the GM, with or without an encounter", async () => {
  const { a, gm, arrange } = await deal();
  async function walk({ page }) {
    const titles = [];
    await page.evaluate(() => game.tours.get("tact.table").start());
    while (await page.locator(".tour").count()) {
      titles.push(await page.locator(".tour h2").textContent());
      await page.locator(".tour [data-action=next]").click();
    }
    return titles;
  }
  expect(await walk(a)).toEqual(["One character each", "The bench", "Switch-Out and Tap-Out", "Death's Door"]);
  await arrange(() => game.combat.delete());
  expect(await walk(gm)).toHaveLength(6);
});

describe("Awkward names", () => {
  const HOSTILE = `<img src=x onerror="window.ran=1">`;
  const LONG = "Æthelflæd Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh the Unready";
  const names = { A1: `1 ${HOSTILE}`, A2: `2 ${LONG}`, A3: "3 鍛冶屋の娘・さくら مُحَمَّد", G1: `G ${HOSTILE}` };

  /** Opens everything that shows a name or a note. */
  async function spread() {
    const table = await deal({
      cast: castWith(Object.fromEntries(Object.entries(names).map(([key, name]) => [key, { name }]))),
    });
    const { a, gm, arrange, damage } = table;
    await arrange(addEffect, poison(names.A2, HOSTILE));
    await damage(names.A2, 1);
    await a.press("Orders and notes", a.row(names.A1));
    await a.details.getByLabel("New note").fill(`${HOSTILE} ${LONG}`);
    await a.type("Enter");
    await a.page.evaluate(
      () => void [...foundry.applications.instances.values()].at(-1).setPosition({ left: 440, top: 420 }),
    );
    await damage(names.A1, 9);
    await damage(names.A1, 1);
    expect(await a.notices()).toContainEqual(expect.stringContaining(HOSTILE));
    await damage("B1", 9);
    await arrange(() => tact.stand(token("B1")));
    await damage("B1", 1);
    for (const user of [a, gm]) {
      await user.openBench(names.A1);
      await user.openHud(names.A1);
    }
    await gm.openBench(names.G1);
    return table;
  }

  test("they stay text, fit the sidebar, and pass axe in both themes", async () => {
    const { a, gm } = await spread();
    await a.row(names.A1).locator("[data-tact=tapOut]").hover();
    await expect.poll(() => a.page.locator("#tooltip").textContent()).toContain(HOSTILE);
    for (const shown of [a.details, a.row(names.A1).locator(".tact-slot"), a.page.locator("#chat")]) {
      expect(await shown.textContent()).toContain(HOSTILE);
    }
    for (const [who, user] of Object.entries({ a, gm })) {
      const { page } = user;
      expect([await page.locator("img[src=x]").count(), await page.evaluate(() => window.ran)]).toEqual([0, undefined]);
      const overflowing = () =>
        page
          .locator(".tact-slot, .tact-panel, .tact-card, .tact-flyout, .tact-details .window-content")
          .evaluateAll((all) =>
            all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.className),
          );
      expect([...(await overflowing()), ...(await user.onTab("chat", overflowing))]).toEqual([]);
      await page.emulateMedia({ reducedMotion: "reduce" });
      for (const theme of ["dark", "light"]) {
        expect(await page.locator(`body.theme-${theme}`).count()).toBe(1);
        await user.photograph(`names-${who}-${theme}`);
        expect(await checkAccessibility(page)).toEqual([]);
        expect(await user.onTab("chat", () => checkAccessibility(page, "#chat"))).toEqual([]);
        await page.evaluate(`import("/stand-in/ui/theme.js").then(({ toggleTheme }) => toggleTheme())`);
      }
    }
  });
});
