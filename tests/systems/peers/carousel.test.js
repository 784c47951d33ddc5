/* global tact, token */
import { expect, test } from "vitest";
import { useBrowser } from "../../browser/support/play.js";
import { describeWithPackages } from "../../support/systems.js";
import { castWith } from "../../support/table.js";
import { sitWith } from "./support.js";

/** The portraits in turn order, by the name in each tooltip. The one whose turn it is has brackets. */
const portraitsOf = ({ page }) =>
  page.locator(".combatant-portrait:not(.hidden)").evaluateAll((portraits) =>
    portraits
      .map(({ dataset, classList }) => {
        const [name] = dataset.tooltip?.match(/\b([ABG]\d|Flood)\b/) ?? [];
        return classList.contains("active") ? `[${name}]` : name;
      })
      .join(" "),
  );

const portrait = ({ page }, name) => page.locator(`.combatant-portrait[data-tooltip*="${name}"]`);

describeWithPackages("With Carousel Combat Tracker", ["CAROUSEL_PATH"], (carousel) => {
  useBrowser();

  async function sitAtDock(version) {
    const cast = castWith({}, { name: "G4", copyOf: "Goblin" });
    // Its welcome message embeds a video from the web.
    const settings = { "combat-tracker-dock.chat-welcome-message-shown": true };
    const { gm, a, join } = await sitWith([carousel], { version, cast, settings });
    await a.page.setViewportSize({ width: 1024, height: 640 });
    await gm.does.update("A2", { img: "icons/svg/angel.svg" });
    for (const user of [gm, a]) await user.collapseSidebar();
    await gm.click(gm.page.locator("#combat-dock [data-action=start-combat]"));
    async function expectPortraits(line, users = [gm, a]) {
      for (const user of users) await expect.poll(() => portraitsOf(user), { timeout: 20_000 }).toBe(line);
    }
    return { gm, a, join, expectPortraits };
  }

  test.for([13, 14])("on Foundry %i, a fight is played to its end with both sidebars closed", async (version) => {
    const { gm, a, join, expectPortraits } = await sitAtDock(version);
    const bar = a.page.locator(".tact-bar");
    await expectPortraits("[A1] G1 B1 G2");
    await a.press("Switch-Out", bar);
    await a.photograph(`carousel-${version}-player`);
    await a.press("Step in", a.entry("A2", bar));
    await expectPortraits("A2 [G1] B1 G2");
    expect(await portrait(a, "A2").locator(".combatant-wrapper").getAttribute("style")).toContain("angel.svg");

    await gm.does.damage("A2", 9);
    await a.photograph(`carousel-${version}-question`);
    await a.pause();
    await a.press("Tap-Out", bar.locator("[data-prompt=question]"));
    await expectPortraits("A1 [G1] B1 G2");
    await gm.press("Undo", gm.page.locator(".tact-bar"));
    await expectPortraits("A2 [G1] B1 G2");
    await a.pause();
    await a.press("Stand", bar);

    // The second click of a double click lands on the replacement's skull.
    await portrait(gm, "G1").hover();
    await gm.click(portrait(gm, "G1").locator("[data-action=toggle-defeated]"), { clickCount: 2, delay: 400 });
    expect(await gm.standings("G1", "G3", "G4")).toEqual(["dead", "active", "passive"]);
    await expectPortraits("A2 [G3] B1 G2");
    await gm.photograph(`carousel-${version}-gm`);

    await gm.click(gm.page.locator("#combat-dock [data-action=next-round]"));
    await expectPortraits("[A2] G3 B1 G2", [a, await join("Player 2")]);
    // This button's icon is not among the free ones, so here it has no size.
    await portrait(a, "A2").locator("[data-action=player-pass]").dispatchEvent("click");
    await expectPortraits("A2 [G3] B1 G2");
    for (const name of ["G2", "G4"]) await gm.does.damage(name, 9);
    await expectPortraits("A2 [G3] B1");
    await gm.does.damage("G3", 9);
    await gm.pause();
    await gm.press("End the fight", gm.page.locator(".tact-bar"));
    await gm.press("Yes");
    for (const { page } of [gm, a]) expect(await page.locator("#combat-dock, .tact-bar").count()).toBe(0);

    // A fight that TACT starts by itself gets a dock too.
    await gm.does.update("G1", { "system.attributes.hp.value": 4 });
    await gm.does.status("G1", "dead", false);
    expect(await gm.does.run(() => tact.startFight({ foes: [token("G1")] }))).toEqual({ ok: true });
    const rows = await gm.does.rows();
    expect(rows).toContain("G1");
    await expectPortraits(rows.with(0, `[${rows[0]}]`).join(" "));
  });

  test("its events keep their place, and a turn that it sets or an initiative that it resets is followed", async () => {
    const { gm, a, expectPortraits } = await sitAtDock(13);
    await gm.click(gm.page.locator("#combat-dock [data-action=add-event]"));
    const form = gm.page.locator("#combat-dock-add-event");
    // The stand-in has no file picker.
    await form
      .locator("file-picker")
      .evaluate((picker) => (picker.outerHTML = '<input name="img" value="icons/svg/acid.svg">'));
    await gm.page.fill("input[name=name]", "Flood");
    await gm.page.fill("input[name=initiative]", "17");
    await gm.click(form.locator("[type=submit]"));
    await a.does.api("switchOut", "A1", "A2");
    await expectPortraits("A2 [Flood] G1 B1 G2");
    await gm.click(portrait(gm, "B1"), { button: "right" });
    await gm.click(gm.page.getByText("Set as Current"));
    await expectPortraits("A2 Flood G1 [B1] G2");
    expect(await a.does.api("switchOut", "A2", "A3")).toMatchObject({ ok: false });
    await gm.click(gm.page.locator("#combat-dock [data-action=reset]"));
    expect((await gm.does.rows()).toSorted()).toEqual(["A2", "B1", "Flood", "G1", "G2"]);
  });
});
