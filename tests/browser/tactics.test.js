import { expect, test } from "vitest";
import { useBrowser } from "./support/play.js";
import {
  closeWindow,
  d6,
  expectAccessible,
  expectCard,
  expectText,
  lastCard,
  openSheet,
  panel,
  sitDown,
  windowOf,
} from "./support/tactics.js";

useBrowser();

test("the Warrior fights a Phased round by clicks alone", { timeout: 300_000 }, async () => {
  const { gm, one } = await sitDown({ world: "phased", version: 14 }, { theme: "light" });
  await expectText(panel(gm)).toContain("Harder: 2 Elites per PC");
  await expectText(panel(one)).not.toContain("Elites");
  await gm.press("Begin Combat");
  await expectText(panel(one)).toContain("Escalation 0 The PCs are up");

  // The odds are shown first, and one card carries the roll from the dice to its effects.
  await one.press("I'll go", one.row("Warrior"));
  const sheet = await openSheet(one, "Warrior");
  await one.click(sheet.getByLabel("Raider 1 (Melee)"));
  await expectText(sheet.locator("[data-power=shield-bash]")).toContain("Raider 1: Melee, 2.96 Harm on average");
  await d6(gm, 2, 1, 6);
  await one.press("Shield Bash", sheet);
  await expectCard(gm).toContain("1 Low 2 Mid 6 High 9 Total");
  await one.photograph("phased-player");
  await expectAccessible(one, ".tactics-window", "#combat", "#chat .tactics-card");
  await one.press("Apply", lastCard(one));
  await expectCard(gm).toContain("Raider 1 takes 1 Harm. Raider 1: Vulnerable to Weapon, until round 1 ends.");

  // Cleave catches both Raiders, the Vulnerable one harder, and its kill earns a free Hustle.
  await d6(gm, 2, 4, 6);
  await one.press("Cleave", sheet);
  await one.press("Apply", lastCard(one));
  await expectCard(one).toMatch(/Raider 1 is Defeated.*Raider 2 is Staggered.*Warrior gains a free Hustle/);
  expect(await one.marker("Raider 1")).toEqual(["track", "defeated"]);
  await one.click(sheet.getByRole("button", { name: "Deathblow", exact: true }), { force: true });
  expect(await one.notices()).toContainEqual(expect.stringContaining("Both of this turn's actions are spent"));
  await one.press("Done", one.row("Warrior"));

  // The Warrior Braces between the Raider's roll and its landing.
  await gm.press("Raider 2", panel(gm));
  const raider = await openSheet(gm, "Raider 2");
  await gm.click(raider.getByLabel("Warrior (Melee)"));
  await closeWindow(gm, "sheet");
  await gm.press("Enforcer", panel(gm));
  const enforcer = await openSheet(gm, "Enforcer");
  await gm.press("Hustle to Bridge", enforcer);
  await d6(gm, 2, 5, 6);
  await gm.press("Heavy Blow", enforcer);
  const blow = ({ page }) => page.locator("#chat .tactics-card", { hasText: "Heavy Blow" });
  await expectCard(one, blow(one)).toContain("Warrior 5 Harm");
  await gm.photograph("phased-gm");
  await expectAccessible(gm, ".tactics-window", "#combat", "#chat .tactics-card");
  await one.press("Brace", blow(one));
  await expectCard(one, blow(one)).toContain("Warrior 2 Harm");
  await gm.press("Apply", blow(gm));
  await expectText(sheet).toContain("Vigor 13/15");

  await gm.press("Next Turn");
  await expectText(panel(one)).toContain("Escalation 1 The PCs are up");
  await expectText(sheet).not.toContain("until round 1 ends");
});

test("the Engineer fights a Popcorn round across four zones", { timeout: 300_000 }, async () => {
  const { world, gm, one } = await sitDown({ world: "popcorn", version: 13 });
  await gm.press("Set up the encounter");
  const form = windowOf(gm, "encounter");
  await form.getByLabel("Total to enter").nth(1).fill("9");
  await gm.photograph("popcorn-setup");
  await expectAccessible(gm, ".tactics-window");
  await gm.press("Save", form);
  await gm.press("Begin Combat");

  // Range is exact, so the Jolt waits until the Engineer has dragged their token into the Hold.
  await one.press("I'll go", one.row("Engineer"));
  await one.click(one.token("Warlord"));
  await expectText(panel(one)).toContain("Engineer to Warlord: Extreme");
  await d6(gm, 3, 3, 3);
  await one.token("Engineer").dragTo(one.token("Scuttler 2"), { targetPosition: { x: -30, y: 30 }, force: true });
  await world.settled();
  await expectCard(one).toContain("Entering takes a Total of 9. Engineer moves to Hold.");
  const sheet = await openSheet(one, "Engineer");
  const jolt = sheet.getByRole("button", { name: "Disrupting Jolt", exact: true });
  expect(await jolt.getAttribute("aria-description")).toContain("Ranges are exact");
  await one.click(sheet.getByLabel("Warlord (Far)"));
  await one.click(sheet.getByLabel("Scuttler 1 (Melee)"));
  await d6(gm, 1, 2, 3);
  await one.click(jolt);
  await one.press("Apply", lastCard(one));
  await expectText(sheet).toContain("Charges 7/8");
  await one.photograph("popcorn-player");
  await one.press("Done", one.row("Engineer"));

  // With the PCs done, every enemy goes: a group at a click, and the Prime twice.
  await gm.photograph("popcorn-gm");
  for (const group of ["Scuttler ×4", "Warlord", "Raider ×2", "Warlord"]) await gm.press(group, panel(gm));
  expect(await one.row("Raider 2").innerText()).toContain("Acted");
  await gm.press("Next Turn");
  await expectText(panel(one)).toContain("Escalation 1 The PCs are up");
  expect(await gm.notices()).toEqual([]);
});

test("the DCC funnel is played with TACT and Popcorn rounds together", { timeout: 300_000 }, async () => {
  const { gm, one } = await sitDown({ world: "popcorn-funnel", dccPath: process.env.DCC_PATH });
  await gm.press("Begin Combat");
  const beastmen = async () => (await one.rows()).filter((name) => name.startsWith("Beastman"));
  await expect.poll(beastmen, { timeout: 20_000 }).toHaveLength(10);

  // A Switch-Out is the whole turn, and then the enemies are up.
  await one.press("I'll go", one.row("Ada"));
  await one.press("Switch-Out", one.row("Ada"));
  await one.press("Step in", one.entry("Bram"));
  await expectText(one.row("Bram")).toContain("Acted");
  await expectText(panel(one)).toContain("The enemies are up");
  await gm.photograph("funnel-gm");
  await gm.press("Beastman 1 (+1)", panel(gm));
  expect(await one.turn()).toBe("Beastman 1");
  await gm.press("Next Turn");
  await one.photograph("funnel-player");
  await expectAccessible(one, "#combat");

  // A pair is replaced only when both are gone.
  await gm.use("Deal 3 damage", "Beastman 1");
  await expect.poll(beastmen, { timeout: 20_000 }).toHaveLength(9);
  await gm.use("Deal 3 damage", "Beastman 2");
  await expect.poll(beastmen, { timeout: 20_000 }).toEqual(expect.arrayContaining(["Beastman 11", "Beastman 12"]));
  await expectText(one.row("Beastman 12")).toContain("Acted");

  await gm.press("Next Round");
  await expectText(panel(one)).toContain("Escalation 1 The PCs are up");
  await one.press("I'll go", one.row("Bram"));
  await one.use("Attack target", "Bram");
  expect(
    await one.page.evaluate(() => game.messages.contents.findLast(({ rolls }) => rolls[0]).rolls[0].formula),
  ).toMatch(/\+ 1$/);
});
