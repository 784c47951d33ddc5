/* global token, actor */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { sitDown } from "../support/table.js";
import { windowOf } from "./support.js";

const HP = "system.attributes.hp.value";

/** A1 taps out at 0 HP, A2 stands there, and B1 dies. */
async function afterAFight() {
  const table = await sitDown();
  const { gm, a } = table;
  await gm.damage("A1", 4);
  await a.api("tapOut", "A1");
  await gm.damage("A2", 4);
  await gm.status("B1", "dead");
  await gm.combat("delete");
  return { ...table, aftermath: windowOf(gm, "tact-aftermath") };
}

const summary = async (user) => (await user.cards()).find(({ text }) => text.startsWith("The fight ended")).text;

const chronicle = (gm) =>
  gm.run(() => {
    const innerHTML = game.journal.contents[0].pages.contents[0].text.content;
    return Object.assign(document.createElement("div"), { innerHTML }).textContent.replace(/\s+/g, " ");
  });

const close = (gm) => gm.run(async () => void (await foundry.applications.instances.get("tact-aftermath").close()));

const stored = (gm) => gm.run(() => game.settings.get("tact", "endings").aftermaths);

/** Changes the stored Aftermaths. `change` is a function that stands alone. */
async function store(gm, change) {
  const aftermaths = change(await stored(gm));
  await gm.run(async (aftermaths) => {
    await game.settings.set("tact", "endings", { format: 1, unsettled: [], aftermaths });
  }, aftermaths);
}

async function fightWith(name) {
  const combat = await Combat.create({ scene: canvas.scene.id, active: true });
  const row = { tokenId: token(name).id, sceneId: canvas.scene.id, actorId: actor(name).id };
  await combat.createEmbeddedDocuments("Combatant", [row]);
  await combat.startCombat();
  await combat.delete();
}

describe("what is reported is what is on the sheets", () => {
  test("the dead and the stable are not under Nothing to settle, and no fate is rolled for the dead", async () => {
    const { gm, aftermath } = await afterAFight();
    expect(await aftermath.about("A2")).toContain("Stable at 0 HP.");
    expect(await aftermath.text()).toMatch(
      /The dead B1 4\/4 HPDead Nothing to settle A3 4\/4 HP B2 4\/4 HP Experience/,
    );

    await aftermath.set("Pick the fate of A1", "fled");
    await gm.status("A1", "dead");
    await gm.status("A3", "dead");
    await aftermath.press("Save chronicle and close");
    for (const report of [await summary(gm), await chronicle(gm)]) {
      expect(report).toMatch(/Tapped out\. Was bleeding out, and has died since\..*Has died since\./);
      expect(report).not.toContain("creeps back");
    }
  });

  test("the card and the chronicle follow a tending and a later heal, but an edited page is left alone", async () => {
    const { gm, a, aftermath, writesDuring } = await afterAFight();
    await aftermath.press("Save chronicle and close");
    await gm.api("openAftermath");
    await aftermath.press("Tend all");
    expect(await chronicle(gm)).toMatch(/A1 1\/4 HP Tapped out\. Tended.* A2 0\/4 HP Stable/);
    await a.update("A2", { [HP]: 3 });
    expect(await chronicle(gm)).toContain("A2 3/4 HP A3");
    expect(await summary(a)).not.toContain("Stable");
    expect(await writesDuring(() => a.update("A2", { "system.abilities.lck.value": 3 }))).toHaveLength(1);

    await gm.run(async () => {
      const [page] = game.journal.contents[0].pages.contents;
      await page.update({ "text.content": `${page.text.content}<p>It rained.</p>` });
    });
    await a.update("A2", { [HP]: 4 });
    expect(await chronicle(gm)).toMatch(/A2 3\/4 HP.*It rained\./);
  });

  test("the card catches up with a death that no GM saw", async () => {
    const { gm, a, join } = await afterAFight();
    await gm.leave();
    await a.status("A1", "dead");
    await join("GM");
    await expect.poll(() => summary(a)).toContain("has died since");
  });

  test("a surrender is not told as a Tap-Out", async () => {
    const { gm, a, join } = await sitDown();
    await gm.damage("A1", 4);
    await a.api("offerSurrender", "A1");
    await (await join("Assistant GM")).send({ type: "answerSurrender", character: "A1", accept: true });
    await gm.run(async () => void (await token("A1").delete()));
    await gm.combat("delete");
    const aftermath = windowOf(gm, "tact-aftermath");
    const page = await aftermath.about("A1");
    await aftermath.press("Save chronicle and close");
    for (const report of [page, await summary(gm), await chronicle(gm)]) {
      expect([report.includes("Surrendered"), /tapped out/i.test(report)]).toEqual([true, false]);
    }
    expect(await chronicle(gm)).toContain("A1 surrendered.");
  });
});

describe("an unsettled Aftermath", () => {
  test("warns of whoever is bleeding when it is closed either way, and after a reload", async () => {
    const { gm, join, aftermath } = await afterAFight();
    const warning = expect.stringContaining("Still bleeding out: A1.");
    await close(gm);
    await gm.api("openAftermath");
    await aftermath.press("Save chronicle and close");
    expect(gm.notices()).toEqual([warning, "The chronicle is in the journal.", warning]);
    await gm.leave();

    const again = await join("GM");
    await again.api("openAftermath");
    await windowOf(again, "tact-aftermath").press("Tend all");
    await close(again);
    expect(again.notices()).toEqual([warning]);
  });

  test("counts as seen although the window has moved on to a later fight before it is closed", async () => {
    const { gm, aftermath } = await afterAFight();
    await aftermath.press("Tend all and roll fates");
    await gm.run(fightWith, "A2");
    await gm.api("openAftermath");
    await close(gm);
    expect((await stored(gm)).map(({ reviewed }) => reviewed)).toEqual([true, true]);
  });

  test("outlasts any number of later fights, small, and goes once it is settled and another fight ends", async () => {
    const { gm, aftermath } = await afterAFight();
    await close(gm);
    const [first] = await stored(gm);
    // Twenty fights that each left a fate undecided, and then ten with nothing to settle.
    const other = { ...first.entries[0], character: "gone", actor: "gone", bleeding: null };
    const later = (index) => ({ ...first, id: `fight${index}`, entries: index < 20 ? [other] : [] });
    await store(gm, () => [first, ...Array.from({ length: 30 }, (_, index) => later(index))]);
    await gm.run(fightWith, "B2");
    const kept = await stored(gm);
    expect([kept.length, kept.filter(({ annals }) => annals.length > 0).length]).toEqual([26, 14]);
    expect(kept[0]).toMatchObject({ id: first.id, entries: [{ name: "A1" }] });

    await gm.api("openAftermath");
    expect(await aftermath.text()).toMatch(/\(unsettled\).*Another fight in the list above is unsettled/);
    await aftermath.set("Recent fights", first.id);
    await aftermath.press("Tend all and roll fates");
    await aftermath.press("Waive", "A1", "rescue");
    expect([await gm.hp("A1"), await gm.stamina("A1")]).toEqual([1, [11, 11]]);
    await gm.run(fightWith, "B2");
    expect((await stored(gm)).map(({ id }) => id)).not.toContain(first.id);
  });
});

test("an Aftermath saved in format 1 opens, and its charge can be waived", async () => {
  const snapshot = JSON.parse(readFileSync(new URL("../storage/released/format-1.json", import.meta.url), "utf8"));
  const { gm } = await sitDown({ snapshot });
  await gm.api("openAftermath");
  const [value, max] = await gm.stamina("B1");
  await windowOf(gm, "tact-aftermath").press("Waive", "B1", "loss");
  expect([[value, max], await gm.stamina("B1")]).toEqual([
    [10, 10],
    [11, 11],
  ]);
});
