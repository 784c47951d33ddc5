/* global token, actor, tact */
import { describe, expect, test } from "vitest";
import { CAST, castWith } from "../support/table.js";
import { useSharedTable } from "./support/shared-table.js";

const deal = useSharedTable();

const cards = (user) => user.page.locator("#chat .tact-card");
const buttonsIn = (locator) => locator.locator("[data-tact]").evaluateAll((all) => all.map((each) => each.ariaLabel));

describe("Faults that other trackers shipped", () => {
  test("sidebar and pop-out, rendered five times, have one button a row and make one switch", async () => {
    const { a, gm } = await deal();
    await a.page.evaluate(async () => {
      await ui.combat.renderPopout();
      for (const parts of [undefined, ["header"], ["tracker"], ["footer"], undefined])
        await ui.combat.render({ parts });
    });
    for (const tracker of ["#combat", "#combat-popout"]) {
      expect(await a.page.locator(`${tracker} [data-tact=switchOut]`).count()).toBe(1);
    }
    const row = a.row("A1", "#combat-popout");
    await a.press("Switch-Out", row);
    await a.press("Step in", a.entry("A2", row));
    expect(await a.rows()).toEqual(["A2", "G1", "B1", "G2"]);
    expect([await gm.turn(), await cards(gm).count()]).toEqual(["G1", 1]);
  });

  test("a double click on Tap-Out takes out one character, and opens no sheet", async () => {
    const { a } = await deal({ cast: castWith({}, { name: "A4", player: "Player 1" }) });
    await a.click(a.row("A1").getByRole("button", { name: "Tap-Out" }), { clickCount: 2, delay: 150 });
    expect(await a.standings("A1", "A2", "A3")).toEqual(["tapped", "active", "passive"]);
    expect(await a.page.locator(".application.actor").count()).toBe(0);
  });

  test("the skull makes one replacement, even with a double click", async () => {
    const { gm } = await deal({ cast: castWith({}, { name: "G4", copyOf: "Goblin" }) });
    await gm.press("Mark Defeated", gm.row("G1"));
    await gm.click(gm.row("G2").getByRole("button", { name: "Mark Defeated" }), { clickCount: 2, delay: 150 });
    expect(await gm.standings("G1", "G2", "G3", "G4")).toEqual(["dead", "dead", "active", "active"]);
    // The dead status already draws a skull over them.
    expect(await gm.marker("G1")).toEqual([]);
  });

  test("B has no button on A's row but the fold, and sees neither A's HP nor A's orders", async () => {
    const { a, b } = await deal();
    await a.press("Orders and notes", a.row("A1"));
    await a.click(a.details.getByLabel("Always stand"));
    expect(await a.row("A1").innerHTML()).toContain("always stand");
    await b.openBench("A1");
    expect(await b.bench("A1")).toEqual(["A2", "A3"]);
    expect(await buttonsIn(b.row("A1"))).toEqual([expect.stringContaining("Player 1")]);
    expect(await b.row("A1").innerHTML()).not.toMatch(/orders| HP/i);
  });

  test("a character deleted while the picker is open drops out of it, and a stale pick is refused", async () => {
    const { a, arrange, world } = await deal();
    await a.press("Switch-Out", a.row("A1"));
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const stop = world.intercept((message) => (JSON.stringify(message).includes('"switchOut"') ? held : undefined));
    await a.press("Step in", a.entry("A2"));
    stop();
    await arrange(() => actor("A2").delete());
    release();
    await expect.poll(a.notices).toContainEqual(expect.stringContaining("no longer in the fight"));
    await a.press("Switch-Out", a.row("A1"));
    expect(await a.bench("A1")).toEqual(["A3"]);
  });

  test("a character whose token the player cannot see is still picked from the tracker", async () => {
    const { a } = await deal({ cast: castWith({ A2: { token: { hidden: true } } }) });
    expect(await a.token("A2").count()).toBe(0);
    await a.press("Switch-Out", a.row("A1"));
    await a.press("Step in", a.entry("A2"));
    expect(await a.standing("A2")).toBe("active");
  });

  test("a hidden foe leaves no trace on a player's page, even when the GM brings it in", async () => {
    const lurker = {
      name: "Lurker",
      token: { hidden: true, texture: { src: "icons/svg/terror.svg" } },
      row: { hidden: true },
    };
    const { a, gm, damage } = await deal({ cast: castWith({}, lurker) });
    const id = await gm.page.evaluate(() => token("Lurker").id);
    const traces = async () => (await a.page.content()).match(`.{0,80}(Lurker|terror|${id}|Waiting foes).{0,80}`)?.[0];
    expect(await traces()).toBeUndefined();
    await gm.press("Switch-Out", gm.row("G1"));
    await gm.press("Step in", gm.entry("Lurker"));
    expect(await gm.lastCard().textContent()).toContain("Lurker steps in");
    expect(await traces()).toBeUndefined();
    await damage("Lurker", 1);
    await gm.press("Mark Defeated", gm.row("Lurker"));
    await gm.press("Undo");
    expect(await traces()).toBeUndefined();
  });
});

test("a long tracker stays where it was scrolled, and shows the whole row whose turn has come", async () => {
  const { gm, arrange } = await deal();
  const list = gm.page.locator("#combat .combat-tracker");
  const style = await gm.page.addStyleTag({ content: "#combat .combat-tracker { max-height: 120px }" });
  const fromEnd = () => list.evaluate((each) => Math.round(each.scrollHeight - each.clientHeight - each.scrollTop));
  await gm.passTurnTo("G2");
  expect(await fromEnd()).toBe(0);
  await arrange(() => ui.combat.render());
  expect(await fromEnd()).toBe(0);
  await gm.press("Next Turn");
  expect(await list.evaluate(({ scrollTop }) => scrollTop)).toBe(0);
  await style.evaluate((element) => element.remove());
});

test("a boss's extra row is shown while the boss is Active, before Begin too", async () => {
  const { a, gm, arrange } = await deal({ begin: false });
  await arrange(() => {
    const { id: tokenId, actorId } = token("G1");
    return game.combat.createEmbeddedDocuments("Combatant", [
      { tokenId, actorId, sceneId: canvas.scene.id, initiative: 1 },
    ]);
  });
  expect(await gm.rows()).toEqual(["A1", "G1", "B1", "G2", "G1"]);
  await gm.press("Begin Combat");
  await gm.photograph("boss");
  expect(await a.rows()).toEqual(["A1", "G1", "B1", "G2", "G1"]);
  await arrange(() => tact.tapOut(token("G1")));
  expect(await a.rows()).toEqual(["A1", "G3", "B1", "G2"]);
});

describe("The bench", () => {
  const longBench = castWith({}, { name: "A4", player: "Player 1" });

  test("it is reordered by drag, by the arrow keys and by a click, and the first in order steps in", async () => {
    const { a, world } = await deal({ cast: longBench });
    await a.openBench("A1");
    await a.entry("A2").dragTo(a.entry("A4"));
    await world.settled();
    expect(await a.bench("A1")).toEqual(["A3", "A4", "A2"]);
    await a.type("Tab");
    await a.entry("A2").getByRole("button", { name: "Move A2" }).focus();
    await a.type("ArrowUp", "ArrowUp", "ArrowUp");
    expect([await a.bench("A1"), await a.focused()]).toEqual([["A2", "A3", "A4"], "Move A2"]);
    await a.press("Next in", a.entry("A4"));
    expect(await a.entry("A4").textContent()).toContain("Next in");
    await a.press("Tap-Out", a.row("A1"));
    expect(await a.standing("A4")).toBe("active");
  });

  test("its order in mid-fight does not change who opens the next fight, and its order before Begin does", async () => {
    const { a, gm, world, arrange } = await deal({ cast: longBench, begin: false });
    const roster = () =>
      a.page.evaluate(() => tact.roster(token("A1")).map((each) => fromUuidSync(each.character).name));
    if ((await a.bench("A1")).length === 0) await a.openBench("A1");
    await a.press("Go first", a.entry("A2"));
    await gm.press("Begin Combat");
    await a.press("Next in", a.entry("A4"));
    await a.entry("A3").dragTo(a.entry("A4"));
    await expect.poll(() => world.settled().then(() => a.bench("A2"))).toEqual(["A3", "A4", "A1"]);
    await arrange(async () => {
      await game.combat.delete();
    });
    await arrange(async () => {
      const combat = await Combat.create({ scene: canvas.scene.id, active: true });
      const rows = canvas.scene.tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: canvas.scene.id }));
      await combat.createEmbeddedDocuments("Combatant", rows);
    });
    await gm.pause();
    await gm.press("Begin Combat");
    expect(await roster()).toEqual(["A2", "A1", "A3", "A4"]);
  });

  test("identical foes are numbered for the GM alone, on the bench, the row and the map, and keep their numbers", async () => {
    const goblins = [{ initiative: 15 }, { token: { hidden: true } }, { initiative: 5 }, {}, {}];
    const foes = goblins.map((each) => ({ name: "Goblin", copyOf: "Goblin", ...each }));
    const { a, gm, arrange } = await deal({ cast: [...CAST.filter(({ player }) => player), ...foes] });
    const waiting = () => gm.page.locator(".tact-panel .tact-character .tact-name").allTextContents();
    const digits = (user) =>
      user.page.locator("#tokens .sprite[src*=digits]").evaluateAll((all) => all.map(({ src }) => src.at(-5)).sort());
    await gm.click(gm.page.locator(".tact-panel .tact-fold"));
    await gm.photograph("numbers");
    expect(await waiting()).toEqual(["Goblin #2", "Goblin #4", "Goblin #5"]);
    const facts = (user) => user.row("Goblin").locator(".tact-facts").allTextContents();
    expect([await facts(gm), await facts(a)]).toEqual([["#1 · 4/4 HP", "#3 · 4/4 HP"], []]);
    expect([await digits(gm), await digits(a)]).toEqual([["1", "2", "3", "4", "5"], []]);
    expect(await a.page.locator("body").innerText()).not.toMatch(/#\d/);
    const { width, height } = await gm.page.getByRole("button", { name: "Move Goblin #4" }).boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(24);
    await arrange(() => canvas.scene.tokens.contents.at(-2).delete());
    expect(await waiting()).toEqual(["Goblin #2", "Goblin #5"]);
  });

  test("the free pick is offered on the newcomer's row until they are targeted", async () => {
    const { a, gm, damage } = await deal({ cast: longBench });
    await a.press("Tap-Out", a.row("A1"));
    await a.press("Pick another", a.row("A2"));
    await a.photograph("free-pick");
    await a.press("Pick instead", a.entry("A4"));
    expect([await a.standing("A4"), await gm.turn()]).toEqual(["active", "A4"]);
    expect(await a.page.evaluate(() => canvas.tokens.controlled.map(({ name }) => name))).toEqual(["A4"]);
    await damage("A4", 1);
    expect(await a.prompt("A4", "free-pick").count()).toBe(0);
  });

  test("the tap that leaves a final character is warned of, and can be called off", async () => {
    const { b } = await deal();
    await b.press("Tap-Out", b.row("B1"));
    expect(await b.prompt("B1", "confirm").textContent()).toContain("This leaves B2 as the final character");
    await b.press("Cancel", b.row("B1"));
    expect([await b.prompt("B1", "confirm").count(), await b.standing("B1")]).toEqual([0, "active"]);
  });
});

describe("Chat", () => {
  test("the question and the roll can be answered there, and only on the latest card", async () => {
    const { a, b, gm, damage, arrange } = await deal();
    const liveCards = () => cards(a).evaluateAll((all) => all.map((card) => card.querySelector("button") !== null));
    await damage("A1", 9);
    expect(await a.lastCard().textContent()).toContain("55% to survive the next hit");
    expect(await buttonsIn(b.lastCard())).toEqual([]);
    await a.press("Stand", a.lastCard());
    await damage("A1", 1);
    await gm.fixDice(1);
    await a.press("Roll", a.lastCard());
    await damage("A1", 1);
    expect(await liveCards()).toEqual([false, false, true]);
    await a.page.evaluate(() => ui.chat.render({ force: true }).then(() => {}));
    await arrange(() => Promise.all(game.messages.map((each) => each.update({ flavor: "Rendered again" }))));
    expect(await liveCards()).toEqual([false, false, true]);

    await a.press("Tap-Out", a.lastCard());
    await gm.press("Undo");
    expect(await liveCards()).toEqual([false, false, false, false, true]);
    expect(await buttonsIn(a.lastCard())).toEqual(["Tap-Out", "Stand", "Surrender"]);
  });

  test("someone found at 0 HP is marked dead in one click, and the button goes for someone who is healed", async () => {
    const down = { hp: 0, level: 1 };
    const { a, gm, arrange } = await deal({ cast: castWith({ A2: down, A3: down }) });
    const buttons = (user) => user.page.getByRole("button", { name: "Mark dead" });
    for (const user of [gm, a]) await user.showTab("chat");
    await gm.photograph("found-down");
    expect([await buttons(gm).count(), await buttons(a).count()]).toEqual([2, 0]);
    await gm.click(buttons(gm).first());
    expect([await gm.standings("A2", "A3"), await buttons(gm).count()]).toEqual([["dead", "passive"], 1]);
    await arrange(() => actor("A3").update({ "system.attributes.hp.value": 2 }));
    expect(await buttons(gm).count()).toBe(0);
  });

  test("damage dropped on the bench is applied anyway, once", async () => {
    const { gm, damage } = await deal();
    await damage("A2", 1);
    await gm.showTab("chat");
    await gm.press("Apply anyway");
    expect(await gm.read("A2", "system.attributes.hp.value")).toBe(3);
    expect(await gm.page.getByRole("button", { name: "Apply anyway" }).count()).toBe(0);
  });
});

describe("The click budget", () => {
  test("each common act takes no more clicks than it is allowed, and posts at most one card", async () => {
    const cast = castWith({}, ...["A4", "A5", "A6"].map((name) => ({ name, player: "Player 1" })));
    const { a, gm, damage } = await deal({ cast, begin: false });
    const spent = {};
    // The GM's morale checks, which come at most twice in a fight, are not part of any one act.
    const posted = () => cards(gm).filter({ hasNotText: "Morale:" }).count();
    async function spend(name, user, act) {
      const before = await posted();
      spent[name] = await user.counting(act);
      expect((await posted()) - before, name).toBeLessThanOrEqual(1);
    }
    await spend("begin", gm, () => gm.press("Begin Combat"));
    await spend("switch", a, async () => {
      await a.press("Switch-Out", a.row("A1"));
      await a.press("Step in", a.entry("A2"));
    });
    await spend("tap from the tracker", a, () => a.press("Tap-Out", a.row("A2")));
    await spend("tap from the HUD", a, async () => {
      await a.openHud("A1");
      await a.press("Tap-Out", a.hud);
    });
    await spend("replacement", gm, () => damage("G1", 9));
    await damage("A3", 9);
    await spend("tap at the prompt", a, () => a.press("Tap-Out", a.prompt("A3", "question")));
    await damage("A4", 9);
    await a.press("Stand", a.row("A4"));
    await gm.fixDice(20);
    await spend("roll", a, async () => {
      await damage("A4", 1);
      await a.press("Roll", a.row("A4"));
    });
    expect(await a.standings("A1", "A2", "A3", "A4", "G3")).toEqual(["tapped", "tapped", "tapped", "dead", "active"]);
    await spend("undo", gm, () => gm.press("Undo"));
    expect(await a.standing("A4")).toBe("active");
    expect(spent).toEqual({
      ...{ begin: 1, switch: 2, replacement: 0, roll: 1, undo: 1 },
      ...{ "tap from the tracker": 1, "tap from the HUD": 2, "tap at the prompt": 1 },
    });
  });
});
