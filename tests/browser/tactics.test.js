import { expect, test } from "vitest";
import { checkAccessibility, fixDice } from "./support/index.js";
import { openPracticeTable, useBrowser } from "./support/play.js";

useBrowser();

const panel = ({ page }) => page.locator("#combat .tactics-panel");
const lastCard = ({ page }) => page.locator("#chat .tactics-card").last();
const windowOf = ({ page }, id) => page.locator(`.tactics-window[id^=tactics-${id}]`).last();
const text = async (locator) => (await locator.innerText()).replace(/\s+/g, " ");
const expectText = (locator) => expect.poll(() => text(locator), { timeout: 20_000 });
const d6 = (gm, ...faces) => fixDice(gm.page, 6, faces);
const closeWindow = (user, id) => user.click(windowOf(user, id).locator("[data-action=close]"));

async function sitDown(options, playerOptions) {
  const { world, join } = await openPracticeTable(options);
  const [gm, one] = [await join("GM"), await join("Player 1", playerOptions)];
  for (const user of [gm, one]) await panel(user).waitFor();
  return { world, join, gm, one };
}

async function openSheet(user, name) {
  await user.press("Tactics sheet", user.row(name));
  return windowOf(user, "sheet");
}

async function expectAccessible(user, ...parts) {
  expect(await user.page.content()).not.toContain("TACTICS.");
  for (const part of parts) expect(await checkAccessibility(user.page, part)).toEqual([]);
}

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
  await expectText(lastCard(gm)).toContain("1 Low 2 Mid 6 High 9 Total");
  await one.photograph("phased-player");
  await expectAccessible(one, ".tactics-window", "#combat", ".tactics-card");
  await one.press("Apply", lastCard(one));
  await expectText(lastCard(gm)).toContain(
    "Raider 1 takes 1 Harm. Raider 1: Vulnerable to Weapon, until round 1 ends.",
  );

  // Cleave catches both Raiders, the Vulnerable one harder, and its kill earns a free Hustle.
  await d6(gm, 2, 4, 6);
  await one.press("Cleave", sheet);
  await one.press("Apply", lastCard(one));
  await expectText(lastCard(one)).toMatch(/Raider 1 is Defeated.*Raider 2 is Staggered.*Warrior gains a free Hustle/);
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
  await expectText(blow(one)).toContain("Warrior 5 Harm");
  await gm.photograph("phased-gm");
  await expectAccessible(gm, ".tactics-window", "#combat", ".tactics-card");
  await one.press("Brace", blow(one));
  await expectText(blow(one)).toContain("Warrior 2 Harm");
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
  await expectText(lastCard(one)).toContain("Entering takes a Total of 9. Engineer moves to Hold.");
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

test("a GM makes a power in the form, and a hostile name stays text", { timeout: 300_000 }, async () => {
  const { world, join } = await openPracticeTable({ world: "phased" });
  const gm = await join("GM", { theme: "light" });
  const hostile = `<img src=x onerror="alert(1)">'{{x}}`;
  await gm.page.evaluate(
    (name) =>
      canvas.scene.tokens
        .getName("Raider 1")
        .update({ name })
        .then(() => true),
    hostile,
  );
  const sheet = await openSheet(gm, "Warrior");
  await gm.press("New power", sheet);
  const form = windowOf(gm, "power");
  await gm.press("Save", form);
  await expectText(form.getByRole("alert")).toBe("“name” is empty.");
  await form.getByLabel("Name").fill(hostile);
  await gm.press("Add a line", form);
  await form.getByLabel("Total at least").last().fill("11");
  await form.getByLabel("Effect", { exact: true }).last().selectOption("Give a status");
  await form.getByLabel("Status", { exact: true }).selectOption("Slowed");
  await form.getByText("11+: the target gains “Slowed” until this round ends").waitFor();
  await gm.photograph("power-form");
  await expectAccessible(gm, ".tactics-window");
  await gm.press("Save", form);

  await gm.click(sheet.getByLabel(`${hostile} (Melee)`));
  await d6(gm, 3, 4, 5);
  await gm.press(hostile, sheet);
  await gm.press("Apply", lastCard(gm));
  await expectText(lastCard(gm)).toContain(`${hostile}: Slowed`);

  // The sheet's own form gives back what it was given.
  const stored = () => gm.read("Warrior", "flags.tact.tactics.sheet");
  const before = await stored();
  await gm.press("Edit", sheet);
  await windowOf(gm, "character").getByLabel("Level").fill("2");
  await gm.photograph("sheet-form");
  await gm.press("Save", windowOf(gm, "character"));
  expect(await stored()).toEqual({ ...before, level: 2 });
  await closeWindow(gm, "sheet");

  await gm.press("Tactics library");
  const library = windowOf(gm, "library");
  await gm.press("New preset", library);
  const preset = windowOf(gm, "preset");
  for (const [index, name] of ["Skyfall", "Fire", "Frost"].entries()) {
    await preset.getByLabel("Name", { exact: true }).nth(index).fill(name);
  }
  await gm.press("Save", preset);
  const downloading = gm.page.waitForEvent("download");
  await gm.press("Export everything", library);
  await library.getByLabel("Import a file").setInputFiles(await (await downloading).path());
  await gm.page.getByText("Imported. Characters: 6. Powers: 0. Presets: 1.").waitFor();
  await world.settled();
  await gm.photograph("library");
  await expectAccessible(gm, ".tactics-window");
  expect(await gm.page.locator("img[src=x]").count()).toBe(0);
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
  await gm.click(panel(gm).getByRole("button", { name: "Beastman ×2" }).first());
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
