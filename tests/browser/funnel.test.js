import { expect, test } from "vitest";
import { describeOnEachSystem } from "../support/systems.js";
import { openPracticeTable, useBrowser } from "./support/play.js";

useBrowser();

const HP = "system.attributes.hp.value";
const STAMINA = "system.abilities.sta";

/** On real DCC, one of its own compendium effects rides along with the poison. */
const addCompendiumPenalty = (name) =>
  game.packs
    .get("dcc.dcc-effects")
    .getDocuments()
    .then((effects) => effects.find((effect) => effect.name === "Strength Penalty (-1)").toObject())
    .then((data) => canvas.scene.tokens.getName(name).actor.createEmbeddedDocuments("ActiveEffect", [data]))
    .then(() => undefined);

describeOnEachSystem(({ version, system, real }) => {
  test("a GM and two players play the funnel by clicks alone", { timeout: 300_000 }, async () => {
    const { world, join } = await openPracticeTable({ version, system });
    const [gm, one, two] = [await join("GM"), await join("Player 1"), await join("Player 2")];
    const shoot = (user, name) => user.photograph(`${real ? "dcc" : "shaped"}-${version}-${name}`);
    const hasPack = real && version >= 14;
    const strength = () => gm.read("Ada", "system.abilities.str.effectiveValue");
    const poison = () =>
      gm.page.evaluate(() => {
        const effect = game.actors.getName("Ada").effects.getName("Poison");
        return { disabled: effect.disabled, rounds: effect.duration.remaining };
      });

    // Before Begin, 33 tokens already show as ten rows.
    const openers = ["Ada", "Edda", "Ivo", "Mab", "Quill", ...[1, 2, 3, 4, 5].map((n) => `Beastman ${n}`)];
    expect(await gm.rows()).toEqual(openers);
    await shoot(gm, "preview");
    await gm.fixDice(20, 18, 16, 14, 12, 10, 8, 6, 4, 2);
    await gm.press("Begin Combat");
    expect((await one.rows()).sort()).toEqual(openers.sort());
    expect(await one.marker("Bram")).toEqual(["passive"]);
    expect(await two.row("Ada").getByRole("button", { name: /-Out/ }).count()).toBe(0);

    // A switch: poisoned Ada goes to the bench, where the poison sleeps.
    await gm.passTurnTo("Ada");
    await gm.use("Poison (3 rounds)", "Ada");
    const fullStrength = await strength();
    if (hasPack) await gm.page.evaluate(addCompendiumPenalty, "Ada");
    await world.settled();
    expect(await strength()).toBe(hasPack ? fullStrength - 1 : fullStrength);
    await one.press("Switch-Out", one.row("Ada"));
    await shoot(one, "picker");
    await one.press("Step in", one.entry("Bram"));
    expect([await two.standing("Ada"), await two.standing("Bram")]).toEqual(["passive", "active"]);
    expect(await gm.turn()).not.toBe("Bram");
    expect((await poison()).disabled).toBe(true);
    expect(await strength()).toBe(fullStrength);

    // An off-turn tap from the token, while the game is paused.
    await gm.passTurnTo("Beastman 1");
    await gm.page.keyboard.press("Space");
    await two.openHud("Edda");
    await shoot(two, "hud");
    await two.press("Tap-Out", two.hud);
    expect([await gm.standing("Edda"), await gm.standing("Finn")]).toEqual(["tapped", "active"]);
    expect(await one.marker("Edda")).toEqual(["tapped"]);
    expect(await gm.turn()).toBe("Beastman 1");
    await gm.page.keyboard.press("Space");

    // The last character's tap is refused, with the reason.
    await two.press("Tap-Out", two.row("Finn"));
    await two.press("Tap-Out", two.row("Greta"));
    await two.press("Tap-Out", two.row("Greta").locator("[data-prompt=confirm]"));
    const lastTap = two.row("Hob").getByRole("button", { name: "Tap-Out", exact: true });
    expect(await lastTap.getAttribute("aria-disabled")).toBe("true");
    await two.click(lastTap, { force: true });
    expect(await two.notices()).toContainEqual(expect.stringContaining("Hob is the final character"));
    expect(await gm.standing("Hob")).toBe("active");

    // A foe falls and is replaced, and a target on the bench is let go.
    await gm.use("Deal 3 damage", "Beastman 2");
    expect(await one.rows()).toContain("Beastman 6");
    expect(await one.rows()).not.toContain("Beastman 2");
    await one.click(one.token("Champion"));
    expect(await one.notices()).toContainEqual(expect.stringContaining("Champion is not Active"));
    expect(await one.page.evaluate(() => game.user.targets.size)).toBe(0);

    // Bram reaches Death's Door, stands, and survives a roll whose odds were shown first.
    await gm.use("Deal 8 damage", "Bram");
    expect(await gm.read("Bram", HP)).toBe(0);
    expect(await two.marker("Bram")).toEqual(["door"]);
    await shoot(one, "question");
    await one.press("Stand", one.row("Bram"));
    await gm.openHud("Bram");
    await gm.hud.getByLabel("Hit points").fill("-3");
    await gm.page.keyboard.press("Enter");
    await world.settled();
    const { value: stamina } = await gm.read("Bram", STAMINA);
    expect(await two.lastCard().textContent()).toContain(`${stamina * 5}% to live`);
    await one.click(one.row("Bram").locator(".tact-fold"));
    await shoot(one, "roll");
    await gm.fixDice(2);
    await one.press("Roll", one.lastCard());
    expect(await two.lastCard().textContent()).toContain("Bram is still standing");
    expect(await two.page.locator("#chat .tact-door").count()).toBe(1);

    // A 1 gives him 1 HP, and a 20 kills Hob.
    await gm.use("Deal 1 damage", "Bram");
    await gm.fixDice(1);
    await one.press("Roll", one.row("Bram"));
    expect(await gm.read("Bram", HP)).toBe(1);
    await gm.use("Deal 8 damage", "Hob");
    await gm.use("Deal 1 damage", "Hob");
    await gm.fixDice(20);
    await two.press("Roll", two.row("Hob"));
    expect(await one.standing("Hob")).toBe("dead");
    await shoot(gm, "gm");

    // Rounds later, Ada returns with all of her poison still to run.
    for (let round = 0; round < 4; round += 1) await gm.press("Next Round");
    await gm.passTurnTo("Bram");
    await one.press("Switch-Out", one.row("Bram"));
    await one.press("Step in", one.entry("Ada"));
    expect(await poison()).toEqual({ disabled: false, rounds: 3 });
    expect(await strength()).toBe(hasPack ? fullStrength - 1 : fullStrength);

    // The end: two rolls cost Bram one point, and the dead pay nothing.
    const hobs = await gm.read("Hob", STAMINA);
    await gm.press("End Combat");
    await gm.press("Yes");
    expect(await one.read("Bram", STAMINA)).toMatchObject({ value: stamina - 1, max: stamina - 1 });
    expect(await gm.read("Hob", STAMINA)).toEqual(hobs);
    expect(await one.lastCard().textContent()).toContain("Lost 1 Stamina for good");
    expect(await one.marker("Edda")).toEqual([]);
    await shoot(one, "summary");
  });
});
