/* global token, actor */
import { describe, expect, test } from "vitest";
import { castWith, sitDown } from "../support/table.js";
import { describeOnEachSystem, settledDcc } from "../support/systems.js";
import { windowOf } from "./support.js";

const MARKUP = "<img src=x onerror=alert(1)> [[1d6]] @UUID[Actor.x]";

/** A1 rolls at the Door and taps out poisoned, with a note. B1 taps out at 0 HP. */
async function fightBadly(options) {
  const table = await sitDown(options);
  const { gm, a, b } = table;
  await gm.addEffect("A1", { name: "Poison", statuses: ["poison"] }, 3);
  await a.send({ type: "note", character: "A1", notes: [MARKUP] });
  await gm.api("hit", "A1", 9);
  await a.api("stand", "A1");
  await gm.api("hit", "A1", 1);
  await gm.fixDice(2);
  await a.api("rollDeathsDoor", "A1");
  await a.api("tapOut", "A1");
  await gm.combat("nextRound");
  await gm.api("hit", "B1", 9);
  await b.api("tapOut", "B1");
  await gm.api("hit", "G1", 9);
  return { ...table, aftermath: windowOf(gm, "tact-aftermath") };
}

async function afterABadFight(options) {
  const table = await fightBadly(options);
  await table.gm.combat("delete");
  return table;
}

/** Speaks to the referee as a window on this user's client would. */
const ask = (user, command, id = "once") =>
  user.run(
    ({ command, id }) =>
      new Promise((resolve) => {
        const combat = game.settings.get("tact", "endings").aftermaths.at(-1).id;
        const character = command.character && token(command.character).uuid;
        game.socket.on("module.tact", (message) => message.id === id && resolve(message.reply));
        game.socket.emit("module.tact", {
          kind: "request",
          id,
          topic: "aftermath",
          combat,
          command: { ...command, character },
        });
      }),
    { command, id },
  );

async function beginWithA2() {
  const combat = await Combat.create({ scene: canvas.scene.id, active: true });
  const row = { tokenId: token("A2").id, sceneId: canvas.scene.id, actorId: actor("A2").id };
  await combat.createEmbeddedDocuments("Combatant", [row]);
  await combat.startCombat();
}

const chronicles = (gm) => gm.run(() => game.journal.map(({ pages }) => pages.map(({ text }) => text.content)));

describeOnEachSystem(({ version, system }) => {
  const dccOptions = version >= 14 ? { "dcc.enableDeathClock": true, "dcc.enableAbilityScoreLog": true } : {};
  const settings = { ...settledDcc(version), ...dccOptions };

  test("tending charges the rescue once, apart from T15, and waiving both gives back all that was taken", async () => {
    // Going from 9 to 8 lowers the modifier, and with it maximum HP where DCC keeps its log.
    const { gm, aftermath } = await afterABadFight({
      version,
      system,
      settings,
      cast: castWith({ A1: { stamina: 10 } }),
    });
    const sheet = async () => [
      await gm.stamina("A1"),
      await gm.hp("A1"),
      await gm.read("A1", "system.attributes.hp.max"),
    ];
    expect(await sheet()).toEqual([[9, 9], 0, 4]);
    await aftermath.press("Tend", "A1", "bleeding");
    expect(await sheet()).toEqual([[8, 8], 1, version >= 14 ? 3 : 4]);
    expect([await gm.statuses("A1"), await gm.statuses("B1")]).toEqual([["poison"], ["dying"]]);
    expect(await aftermath.about("A1")).toMatch(/Death's Door\. Stamina 10 → 9.*rescue cost 1 Stamina.* Stamina 9 → 8/);

    await aftermath.press("Waive", "A1", "loss");
    await aftermath.press("Waive", "A1", "rescue");
    expect(await sheet()).toEqual([[10, 10], 1, 4]);

    await gm.update("B1", { "system.attributes.hp.value": 2 });
    const paid = await gm.stamina("B1");
    expect(await aftermath.about("B1")).toContain("Saved from bleeding out by other means");
    await aftermath.press("Tend all and roll fates");
    expect([await gm.stamina("B1"), await gm.hp("B1")]).toEqual([paid, 2]);
  });
});

describe("the Aftermath window", () => {
  test("stays shut after a fight with nothing to settle, and never opens for a player", async () => {
    const { gm, a } = await sitDown();
    await gm.combat("delete");
    await a.api("openAftermath");
    expect([await windowOf(gm, "tact-aftermath").text(), await windowOf(a, "tact-aftermath").text()]).toEqual([
      null,
      null,
    ]);
    expect(a.notices()).toEqual(["Only the GM can do that."]);
    await gm.run(() => void new (game.settings.menus.get("tact.aftermath").type)().render(true));
    expect(await windowOf(gm, "tact-aftermath").text()).toContain("Nothing to settle A1 4/4 HP");
  });

  test("waives conditions and bleeding, says what it left alone, and passes over the dead", async () => {
    const { gm, aftermath } = await afterABadFight();
    await aftermath.press("Waive", "A1", "condition-0");
    await aftermath.press("Waive", "A1", "bleeding");
    expect([await gm.statuses("A1"), await gm.hp("A1")]).toEqual([[], 0]);
    await gm.update("A1", { "system.abilities.sta.value": 5 });
    await aftermath.press("Waive", "A1", "loss");
    expect(await gm.stamina("A1")).toEqual([5, 11]);
    expect(await aftermath.about("A1")).toContain("Changed since, and so left alone: Stamina 11 → 10.");

    await gm.status("B1", "dead");
    await aftermath.press("Tend all and roll fates");
    expect(await aftermath.about("B1")).toContain("has died since");
    expect([await gm.hp("B1"), await gm.stamina("B1")]).toEqual([0, [11, 11]]);
  });

  test("comes back after a reload until it is closed, and only then does the table read the fates", async () => {
    const { gm, a, join, aftermath } = await afterABadFight();
    const summary = async () => (await a.cards()).at(-1).text;
    await aftermath.set("Pick the fate of A1", "robbed");
    await gm.fixDice(2);
    await aftermath.press("Roll the fate of B1");
    expect(await summary()).not.toContain("Stripped");
    await gm.leave();

    const again = await join("GM");
    const reopened = windowOf(again, "tact-aftermath");
    expect(await reopened.about("A1")).toContain("Stripped of every coin");
    expect(await reopened.about("B1")).toContain("Dragged away alive. The trail is still fresh. Rolled 1 on a d10.");
    await again.run(async () => void (await foundry.applications.instances.get("tact-aftermath").close()));
    expect(await summary()).toContain("Stripped");
    expect(await summary()).not.toContain("Note:");
    await again.leave();
    expect(await windowOf(await join("GM"), "tact-aftermath").text()).toBeNull();
  });

  test("saves one chronicle, with rounds and rolls and markup as text, and updates it", async () => {
    const { gm, a, aftermath } = await afterABadFight();
    await aftermath.press("Save chronicle and close");
    await gm.run(async () => {
      await game.journal.contents[0].createEmbeddedDocuments("JournalEntryPage", [
        { name: "Loot", text: { content: "Gold" } },
      ]);
    });
    await gm.api("openAftermath");
    await aftermath.set("The fate of B1, in your own words", "Up a tree.");
    await aftermath.press("Update chronicle and close");
    const [[html, ...others], ...more] = await chronicles(gm);
    expect([others, more]).toEqual([["Gold"], []]);
    expect(html).not.toMatch(/<img|\[\[|@UUID/);
    const text = await gm.run(
      (innerHTML) => Object.assign(document.createElement("div"), { innerHTML }).textContent,
      html,
    );
    expect(text).toContain(`Note: ${MARKUP}`);
    expect(text).toMatch(
      /Up a tree\..*Round 1.*A1 rolled 2 against Stamina 11, and stood.*Round 2.*B1 tapped out.*G1 fell/s,
    );
    expect(await a.run(() => game.journal.contents[0].testUserPermission(game.user, "LIMITED"))).toBe(false);
  });

  test("lists recent fights, and an earlier one can still be settled once its tokens are gone", async () => {
    const { gm, aftermath } = await afterABadFight();
    await gm.run(beginWithA2);
    await gm.combat("delete");
    const first = await gm.run(async () => {
      await token("B1").delete();
      return game.settings.get("tact", "endings").aftermaths[0].id;
    });
    await gm.api("openAftermath");
    expect(await aftermath.about("B1")).toBeNull();
    await aftermath.set("Recent fights", first);
    await aftermath.press("Tend all");
    expect(await gm.run(() => game.actors.getName("B1").system.attributes.hp.value)).toBe(1);
  });
});

describe("the referee of an Aftermath", () => {
  test("refuses players and bad commands by name, and writes nothing", async () => {
    const { a, join, writesDuring } = await afterABadFight();
    const assistant = await join("Assistant GM");
    const writes = await writesDuring(async () => {
      expect(await ask(a, { type: "tend" })).toMatchObject({ reason: "gmOnly" });
      expect(await ask(assistant, { type: "pickFate", character: "A1", kind: "killed" }, "a")).toMatchObject({
        reason: "malformedCommand",
      });
      expect(await ask(assistant, { type: "wordFate", character: "A1", words: "x".repeat(501) }, "b")).toMatchObject({
        reason: "malformedCommand",
      });
      expect(await ask(assistant, { type: "tend", character: "A2" }, "c")).toMatchObject({ reason: "notBleeding" });
      expect(
        await assistant.run(async () => void (await game.modules.get("tact").api.openAftermath("old"))),
      ).toBeUndefined();
    });
    expect(writes).toEqual([]);
    expect(assistant.notices()).toEqual([expect.stringContaining("no longer has that Aftermath")]);
  });

  test("rolls no second fate for a request that is sent again to a new referee", async () => {
    const { gm, join } = await afterABadFight();
    const assistant = await join("Assistant GM");
    await gm.fixDice(2);
    await ask(assistant, { type: "rollFate", character: "A1" });
    await gm.leave();
    await (await join("GM")).fixDice(20);
    expect(await ask(assistant, { type: "rollFate", character: "A1" })).toMatchObject({ ok: true });
    expect(await windowOf(assistant, "tact-aftermath").about("A1")).toContain("Rolled 1 on a d10");
  });

  test.each([1, 2, 3, 4])("finishes a tending exactly once when the GM drops after write %i", async (last) => {
    const { world, gm, a, join } = await afterABadFight();
    let writes = 0;
    const stop = world.intercept(({ kind }) =>
      kind === "write" && (writes += 1) === last ? "disconnect-after" : undefined,
    );
    await gm.run(() => document.querySelector("#tact-aftermath [data-item=bleeding] button").click()).catch(() => {});
    await world.settled();
    stop();
    expect(writes).toBe(last);
    await join("GM");
    expect([await a.hp("A1"), await a.stamina("A1"), await a.statuses("A1")]).toEqual([1, [9, 9], ["poison"]]);
  });
});

describe("an ending", () => {
  const turnOff = async ({ join }) => (await join("Assistant GM")).send({ type: "enable", on: false }, "encounter");

  test.each([
    ["the encounter is deleted", { format: 99 }, ({ gm }) => gm.combat("delete")],
    ["TACT is turned off", { format: 1, aftermaths: "torn" }, turnOff],
  ])("settles once and leaves an unreadable record untouched when %s", async (_, stored, endIt) => {
    const table = await fightBadly({ settings: { "tact.endings": stored } });
    const { gm, aftermath } = table;
    await endIt(table);
    await gm.run(async () => void (await game.combat?.delete()));
    expect(await gm.effect("A1", "Poison")).toMatchObject({ disabled: false });
    expect([await gm.stamina("A1"), await gm.statuses("B1")]).toEqual([[10, 10], ["dying"]]);
    expect(await gm.run(() => game.settings.get("tact", "endings"))).toEqual(stored);
    await gm.api("openAftermath");
    expect(await aftermath.text()).toContain("untouched");
  });

  test("that cannot be finished holds up no later fight, and is finished once when it can be", async () => {
    const { world, gm } = await fightBadly();
    const mend = world.intercept((message) => (JSON.stringify(message).includes("tact-summary") ? "fail" : undefined));
    await gm.combat("delete");
    await gm.run(beginWithA2);
    expect(await gm.standing("A2")).toBe("active");
    mend();
    await gm.combat("nextRound");
    expect((await gm.cards()).filter(({ text }) => text.startsWith("The fight ended"))).toHaveLength(1);
    expect(await gm.stamina("A1")).toEqual([10, 10]);
  });

  test("resumes the conditions of a character whose token went first", async () => {
    const { gm } = await fightBadly();
    await gm.run(async () => void (await token("A1").delete()));
    await gm.combat("delete");
    expect(await gm.run(() => game.actors.getName("A1").effects.getName("Poison").disabled)).toBe(false);
  });
});
