import { expect, test } from "vitest";
import { SYSTEMS } from "../support/systems.js";
import { checkAccessibility } from "./support/index.js";
import { openPracticeTable, useBrowser } from "./support/play.js";
import { settle } from "./support/settle.js";

useBrowser();

// One long fight, on real DCC where there is one.
const { label, system, version } = SYSTEMS.find(({ real }) => real) ?? SYSTEMS[0];

test(`a level-3 party with a mount fights a boss and two waves, on ${label}`, { timeout: 600_000 }, async () => {
  const { world, join } = await openPracticeTable({ world: "levelled", system, version });
  const [gm, knight, pip] = [await join("GM"), await join("Player 1"), await join("Player 2")];
  const panel = gm.page.locator("#combat .tact-panel");
  const arrange = (script, argument) => gm.page.evaluate(script, argument).then(() => settle(world));
  const damage = (name, amount) =>
    arrange(
      async ([name, amount]) => void (await canvas.scene.tokens.getName(name).actor.applyDamage(amount, 1)),
      [name, amount],
    );
  const morale = () =>
    gm.page
      .locator("#chat .tact-card")
      .filter({ has: gm.page.locator(".tact-offer .tact-button") })
      .last();

  // Before Begin: the GM holds two selected foes back from the HUD, releases one on the board, and surprises the foes.
  await gm.select("Beastman 3", "Beastman 4");
  await gm.openHud("Beastman 3");
  await gm.press("Boss or wave", gm.hud);
  await gm.photograph("levelled-hud");
  await gm.press("Wave 1", gm.hud);
  expect(await gm.text(panel)).toContain("Wave 1: 4 held back");
  await gm.type("Escape");
  await gm.click(panel.locator("[data-tact=seating]"));
  for (const name of ["Beastman 3", "Beastman 4"]) {
    await gm.page.getByLabel(`${name}: Boss or wave`).selectOption("Ordinary");
    await settle(world);
  }
  await gm.photograph("levelled-board");
  expect(await checkAccessibility(gm.page, "#tact-seating")).toEqual([]);
  await arrange(async () => void (await foundry.applications.instances.get("tact-seating").close()));
  await gm.press("Party", panel);
  await gm.photograph("levelled-before");
  await arrange(async () => {
    const order = ["Warlord", "Brand", "Pip", "Sly", "Beastman 1", "Beastman 2"];
    const rows = order.map((name, at) => ({
      _id: game.combat.combatants.find(({ token }) => token.name === name).id,
      initiative: 20 - at,
    }));
    await game.combat.updateEmbeddedDocuments("Combatant", rows);
  });
  await gm.press("Begin Combat");
  expect(await gm.rows()).toEqual(["Warlord", "Brand", "Pip", "Sly", "Beastman 1", "Beastman 2"]);
  // That was the wrong side, and the GM corrects it.
  expect(await gm.turn()).toBe("Warlord");
  await gm.pause();
  await gm.press("Foes", panel);
  expect(await gm.turn()).toBe("Brand");
  expect(await knight.text(knight.row("Brand"))).toContain("Thunder");
  expect(await knight.text(knight.page.locator("#combat"))).toContain("The foes are surprised");
  expect(await knight.text(knight.page.locator("#combat"))).not.toMatch(/Wave|Revenant|Guard/);
  await knight.photograph("levelled-mount");

  // The first to fall brings a morale check. The pack breaks, and the warlord holds.
  await damage("Beastman 1", 9);
  await gm.showTab("chat");
  expect(await gm.text(morale())).toMatch(/Beastman ×3 Will −1.*Warlord Will \+4/);
  await morale().getByLabel("Modifier").selectOption("-2");
  await gm.photograph("levelled-morale");
  expect(await checkAccessibility(gm.page, "#chat .tact-morale")).toEqual([]);
  await gm.fixDice(13, 9);
  await gm.press("Roll morale", morale());
  await gm.photograph("levelled-morale-rolled");
  await gm.pause();
  await gm.press("They flee", morale());
  await gm.showTab("combat");
  expect(await gm.rows()).toEqual(["Warlord", "Brand", "Pip", "Sly"]);
  expect(await knight.text(knight.page.locator("#chat"))).not.toMatch(/morale/i);

  // The rout is undone. The warlord is marked as fearless, so the rest flee without him.
  await gm.press("Undo", panel);
  await gm.pause();
  await gm.press("Undo", panel);
  await gm.showTab("chat");
  await gm.pause();
  await gm.click(morale().locator("[data-tact=neverChecks]").last());
  expect(await gm.text(morale().locator(".tact-morale"))).not.toContain("Warlord");
  await gm.pause();
  await gm.press("The rest flee", morale());
  await gm.showTab("combat");
  expect(await gm.rows()).toEqual(["Warlord", "Brand", "Pip", "Sly"]);

  // The second wave's button moves under the pointer, and a double click must not press it.
  await gm.click(panel.locator("[data-tact=releaseWave]"), { clickCount: 2 });
  expect(await gm.text(panel)).toContain("Wave 2: 2 held back");
  await gm.pause();
  await gm.press("Reveal and release", panel);
  expect(await gm.standings("Guard 1", "Guard 2", "Revenant 1")).toEqual(["active", "active", "passive"]);
  await gm.click(panel.locator(".tact-fold"));
  await gm.press("Boss or wave", gm.entry("Revenant 2", panel));
  await gm.photograph("levelled-bench");
  expect(await checkAccessibility(gm.page, "#combat .tact-panel")).toEqual([]);
  await gm.press("Boss", panel);
  await gm.click(panel.locator(".tact-fold"));
  await damage("Guard 1", 20);
  expect(await gm.standing("Revenant 2")).toBe("active");

  // Brand fails at the Door. Pip's player pays, the GM undoes that, and Brand pays for himself.
  await damage("Brand", 30);
  expect(await knight.text(knight.prompt("Brand", "question"))).toContain(
    "70% to survive the next hit. With Luck burned: 95%.",
  );
  await knight.press("Stand", knight.row("Brand"));
  await damage("Brand", 5);
  await gm.fixDice(17);
  await knight.pause();
  await knight.click(knight.row("Brand").locator("[data-tact=roll]"));
  expect(await knight.text(knight.prompt("Brand", "luck"))).toContain("You rolled 17 against 14. Burn 3 Luck to live?");
  await Promise.all([
    knight.photograph("levelled-luck"),
    pip.photograph("levelled-luck-halfling"),
    gm.photograph("levelled-luck-gm"),
  ]);
  expect(await checkAccessibility(knight.page, "#combat .tact-slot")).toEqual([]);
  await pip.press("Pip pays", pip.row("Pip"));
  expect(await pip.read("Pip", "system.abilities.lck.value")).toBe(13);
  await gm.press("Undo", panel);
  await knight.pause();
  await knight.showTab("chat");
  await knight.photograph("levelled-luck-card");
  await knight.click(knight.page.locator("#chat .tact-door").getByRole("button", { name: "Burn Luck" }), {
    clickCount: 2,
  });
  await knight.showTab("combat");
  expect([
    await gm.read("Brand", "system.abilities.lck.value"),
    await gm.read("Pip", "system.abilities.lck.value"),
  ]).toEqual([6, 15]);

  // He taps out, and his horse goes with him.
  await knight.pause();
  await knight.click(knight.row("Brand").locator("[data-tact=tapOut]"));
  await knight.click(knight.row("Brand").locator("[data-tact=confirmTapOut]"));
  expect(await knight.standings("Brand", "Thunder", "Alys")).toEqual(["tapped", "tapped", "active"]);

  // Pip's own question outlives the fight and a reload.
  await damage("Pip", 30);
  await pip.pause();
  await pip.press("Stand", pip.row("Pip"));
  await damage("Pip", 5);
  await gm.fixDice(15);
  await arrange(async () => void (await game.combat.delete()));
  await gm.photograph("levelled-aftermath");
  expect(await gm.text(gm.page.locator("#tact-aftermath"))).toContain("has yet to burn Luck or accept death");
  await pip.page.reload();
  const waiting = pip.page.locator(".tact-reminder");
  expect(await pip.text(waiting)).toContain("You rolled 15 against 11. Burn 2 Luck to live?");
  await pip.photograph("levelled-after-reload");
  await pip.press("Burn Luck", waiting);
  expect([await gm.read("Pip", "system.abilities.lck.value"), await waiting.count()]).toEqual([13, 0]);

  // A standing order, and the mount's pairing, are in each one's own window.
  await pip.openHud("Pip");
  await pip.press("Orders and notes", pip.hud);
  await pip.details.getByLabel("If Luck could save").selectOption("Burn it");
  await settle(world);
  expect(await gm.read("Pip", "flags.tact.luckOrder.order")).toBe("burn");
  await arrange(async () => void (await foundry.applications.instances.get("tact-aftermath").close()));
  await gm.openHud("Warlord");
  await gm.press("Orders and notes", gm.hud);
  await gm.details.getByLabel("Morale").selectOption("Checks");
  await gm.details.getByLabel("Acts alongside").selectOption("Guard 2");
  await settle(world);
  await gm.photograph("levelled-details");
  expect(await checkAccessibility(gm.page, ".tact-details")).toEqual([]);
  expect(await gm.read("Warlord", "flags.tact")).toMatchObject({
    fearless: { on: false },
    alongside: { actor: expect.stringContaining("Token.") },
  });
});
