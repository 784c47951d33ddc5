/* global token */
import { expect, test } from "vitest";
import { sitDown } from "../support/table.js";

const runMacro = (user, name) =>
  user.run(async (name) => {
    const macros = await game.packs.get("tact.macros").getDocuments();
    return macros.find((macro) => macro.name === `TACT: ${name}`).execute();
  }, name);

test("each macro in the compendium does what its name says", async () => {
  const { gm, a, b } = await sitDown();
  expect(await runMacro(a, "Switch-Out")).toEqual({ ok: true });
  expect([await gm.standing("A1"), await gm.standing("A2")]).toEqual(["passive", "active"]);

  await runMacro(b, "Tap-Out");
  expect(await gm.standing("B1")).toBe("tapped");
  await runMacro(gm, "Undo (GM)");
  expect(await gm.standing("B1")).toBe("active");

  await gm.run(() => canvas.tokens.setTargets([token("B1").id, token("B2").id], { mode: "replace" }));
  expect(await runMacro(gm, "Threaten an area (GM)")).toEqual({ ok: true });
  await runMacro(b, "Tap-Out");
  expect(await gm.standing("B1")).toBe("active");

  await gm.damage("A2", 9);
  await a.api("stand", "A2");
  await gm.damage("A2", 1);
  await gm.fixDice(1);
  await runMacro(a, "Roll Death's Door");
  expect(await gm.hp("A2")).toBe(1);
});

test("a macro with nobody to act for is refused by name", async () => {
  const { gm } = await sitDown();
  for (const name of ["Switch-Out", "Tap-Out", "Roll Death's Door", "Threaten an area (GM)"]) {
    expect(await runMacro(gm, name)).toEqual({ ok: false, reason: "notInFight" });
  }
});

test("a player can open the rules journal, which credits the author", async () => {
  const { a } = await sitDown({ begin: false });
  const pages = await a.run(async () => {
    const [journal] = await game.packs.get("tact.rules").getDocuments();
    return journal.pages.map(({ text }) => text.content);
  });
  expect(pages).toHaveLength(4);
  expect(pages[0]).toContain("Archive of the Sphinx");
});

test("the Tap-Out macro, pressed twice in quick succession, takes out one character", async () => {
  const { a } = await sitDown();
  const standings = [];
  for (const time of [0, 600, 2000]) {
    await a.run((time) => void (performance.now = () => time), time);
    await runMacro(a, "Tap-Out");
    standings.push(await a.standing("A2"));
  }
  expect(standings).toEqual(["active", "active", "tapped"]);
});
