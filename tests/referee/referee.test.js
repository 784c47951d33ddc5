/* global token, tact, timers */
import { describe, expect, test } from "vitest";
import { SWITCHES } from "../../dev/stand-in/index.js";
import { holdLongTimers } from "../support/in-client.js";
import { sitDown } from "../support/table.js";

const tapped = async (user) => (await user.api("roster", "A1")).filter(({ standing }) => standing === "tapped").length;
const isRequest = ({ kind, data }) => kind === "socket" && data.kind === "request";

describe("who may ask", () => {
  test("a player cannot act for another's character, by the API or by a message that claims to be theirs", async () => {
    const { a, b } = await sitDown();
    expect(await b.api("tapOut", "A1")).toEqual({ ok: false, reason: "notYours" });
    await b.run(() => {
      const command = { type: "tapOut", character: token("A1").uuid };
      const userId = game.users.getName("Player 1").id;
      const request = { kind: "request", id: "forged", topic: "fight", combat: game.combat.id, command };
      game.socket.emit("module.tact", { ...request, userId, by: { userId, isGM: true } });
    });
    expect(await a.standing("A1")).toBe("active");
  });

  test.each([
    [{ type: "hit", character: "G1", amount: 9 }, "notYours"],
    [{ type: "hit", character: "A2", amount: 1, anyway: true }, "gmOnly"],
    [{ type: "kill", character: "B1" }, "gmOnly"],
    [{ type: "dismissRoll", character: "A1" }, "gmOnly"],
    [{ type: "undo" }, "gmOnly"],
    [{ type: "roll", character: "A1", die: 1 }, "malformedCommand"],
    [{ type: "tapOut" }, "malformedCommand"],
    [null, "malformedCommand"],
  ])("a player's %j is refused as %s, and writes nothing", async (command, reason) => {
    const { a, writesDuring } = await sitDown();
    expect(await writesDuring(async () => expect(await a.send(command)).toMatchObject({ ok: false, reason }))).toEqual(
      [],
    );
  });

  test("a malformed command's refusal names the field, and only the GM turns TACT off", async () => {
    const { a } = await sitDown();
    expect((await a.send({ type: "hit", character: "A1", amount: "lots" })).detail).toBe("“amount” must be a number.");
    expect((await a.send({ type: "threaten", targets: Array(1001).fill("x") })).detail).toContain("at most 1000");
    expect(await a.send({ type: "enable", on: false }, "encounter")).toEqual({ ok: false, reason: "gmOnly" });
  });

  test("a message with no sender is obeyed by nobody", async () => {
    const { a, gm } = await sitDown({ switches: { socketNamesSender: false } });
    await a.run(() => void tact.tapOut(token("A1")));
    expect(await a.standing("A1")).toBe("active");
    expect(gm.notices().join()).toContain("who sent");
  });

  test("the GM is warned, not stopped", async () => {
    const { gm } = await sitDown();
    expect(await gm.api("switchOut", "B1", "B2")).toEqual({ ok: true });
    expect([gm.notices(), await gm.turn()]).toEqual([["GM override: a Switch-Out for B1 outside their turn."], "1:A1"]);
  });
});

describe("several clients", () => {
  test("a request that arrives twice, or is asked twice at once, counts once", async () => {
    const { world, a } = await sitDown();
    world.intercept((message) => (isRequest(message) ? "repeat" : undefined));
    await a.damage("A1", 1);
    const results = await a.run(() => Promise.all([1, 2].map(() => tact.tapOut(token("A1")))));
    expect([await a.hp("A1"), await tapped(a)]).toEqual([3, 1]);
    expect(results).toEqual([{ ok: true }, { ok: false, reason: "notActive" }]);
  });

  test("with an assistant online, a hit at 0 HP is one roll on one card", async () => {
    const { join, gm, a } = await sitDown({ settings: { "tact.autoRoll": true } });
    const assistant = await join("Assistant GM");
    await assistant.damage("A1", 9);
    await a.api("stand", "A1");
    await gm.fixDice(3);
    await assistant.damage("A1", 1);
    expect((await a.cards()).map(({ rolls }) => rolls)).toEqual([[], [3]]);
  });

  test("of one GM's two tabs, one referees and the other says so", async () => {
    const { join, gm, a, writesDuring } = await sitDown();
    const second = await join("GM");
    const writes = await writesDuring(() => a.damage("A1", 1).then(() => gm.damage("A1", 1)));
    expect([await a.hp("A1"), gm.notices().length, second.notices()]).toEqual([2, 1, []]);
    expect(writes.filter(({ type }) => type === "Actor")).toHaveLength(2);
  });

  test("with no fight, no tab says anything", async () => {
    const { world, join } = await sitDown({ begin: false });
    await join("GM");
    await join("Assistant GM");
    expect(world.log.filter(({ kind }) => kind === "socket")).toEqual([]);
  });

  test.each(["GM", "Assistant GM"])("with two silent tabs, the %s's Begin makes one fight", async (name) => {
    const { join, gm, a } = await sitDown({ begin: false });
    await join("GM");
    await (name === "GM" ? gm : await join(name)).combat("startCombat");
    const cards = (await a.cards()).length;
    await a.damage("A1", 1);
    const once = await sitDown();
    expect([await a.rows(), await a.hp("A1")]).toEqual([["A1", "G1", "B1", "G2"], 3]);
    expect(cards).toBe((await once.a.cards()).length);
  });

  test("a silent tab leaves the next fight to the tab that refereed the last", async () => {
    const { world, join, gm, a } = await sitDown();
    await gm.combat("delete");
    await join("GM");
    const start = world.log.length;
    await gm.run(async () => {
      const combat = await Combat.create({ scene: canvas.scene.id, active: true });
      const rows = ["A1", "G1"].map((name) => ({ tokenId: token(name).id, actorId: token(name).actorId }));
      await combat.createEmbeddedDocuments("Combatant", rows);
      await combat.startCombat();
    });
    await a.damage("A1", 1);
    expect(world.log.slice(start).some(({ data }) => data?.kind === "ping")).toBe(true);
    expect([await a.hp("A1"), gm.notices()]).toEqual([3, []]);
  });

  test("when the refereeing tab closes, the other takes over and answers", async () => {
    const { join, gm, a } = await sitDown();
    await gm.run(holdLongTimers);
    await (await join("GM")).leave();
    await a.run(() => void tact.tapOut(token("A1")));
    await gm.run(() => timers.fire());
    expect(await a.standing("A1")).toBe("tapped");
  });

  test("when the refereeing tab closes just after saving its own request, the other carries it out", async () => {
    const { world, join, gm, a } = await sitDown();
    await gm.run(holdLongTimers);
    const second = await join("GM");
    const stop = world.intercept(({ kind }) => (kind === "write" ? "disconnect-after" : undefined));
    await second.run(() => void tact.hit(token("A1"), 1)).catch(() => undefined);
    stop();
    expect(await a.hp("A1")).toBe(4);
    await gm.run(() => timers.fire());
    expect(await a.hp("A1")).toBe(3);
  });

  test("an assistant referees once the GM has gone", async () => {
    const { join, gm, a } = await sitDown();
    await join("Assistant GM");
    await gm.leave();
    expect(await a.api("switchOut", "A1", "A2")).toEqual({ ok: true });
  });

  test("with no GM a command gets a notice and changes nothing, but a turn can still be ended", async () => {
    const { gm, a, writesDuring } = await sitDown();
    await gm.addEffect("G1", { name: "Burning" }, 1);
    await gm.leave();
    const refused = async () => expect(await a.api("tapOut", "A1")).toEqual({ ok: false, reason: "noGM" });
    expect(await writesDuring(refused)).toEqual([]);
    await a.combat("nextTurn");
    expect([a.notices(), await a.turn()]).toEqual([[expect.stringContaining("No GM is online")], "1:G1"]);
  });

  test("with no GM, HP stops at 0 and a hit taken there is one roll when the GM is back", async () => {
    const { join, gm, b } = await sitDown();
    await b.api("tapOut", "B1");
    await gm.leave();
    await b.damage("B2", 9);
    await b.damage("B2", 2);
    expect(await b.hp("B2")).toBe(0);
    await (await join("GM")).leave();
    await join("GM");
    expect(await b.api("owedRolls", "B2")).toBe(1);
  });

  test("a player who reloads keeps their roll, and one who stays away has it made", async () => {
    const { join, gm, b } = await sitDown();
    await b.api("tapOut", "B1");
    await gm.damage("B2", 9).then(() => gm.damage("B2", 1));
    await gm.run(holdLongTimers);
    await b.leave();
    const back = await join("Player 2");
    await gm.run(() => timers.fire());
    expect(await gm.api("owedRolls", "B2")).toBe(1);
    await back.leave();
    await gm.run(() => timers.fire());
    expect(await gm.api("owedRolls", "B2")).toBe(0);
  });
});

test.each([1, 2, 3, 4, 5, 6, 7])("a GM who drops after write %i of a Switch-Out loses nothing", async (last) => {
  const { world, join, gm, a } = await sitDown();
  await gm.addEffect("A1", { name: "Poison" }, 3);
  let writes = 0;
  const stop = world.intercept(({ kind }) => (kind === "write" && ++writes === last ? "disconnect-after" : undefined));
  await a.run(() => void tact.switchOut(token("A1"), token("A2")));
  stop();
  expect(await a.run(() => game.users.activeGM)).toBeNull();
  await join("GM");
  expect([await a.rows(), await a.turn()]).toEqual([["A2", "G1", "B1", "G2"], "1:G1"]);
  expect(await a.run(() => [token("A1").x, token("A2").x])).toEqual([100, 0]);
  expect((await a.effect("A1", "Poison")).disabled).toBe(true);
  expect(await a.cards()).toMatchObject([{ text: "A1 switches out. A2 steps in." }]);
});

test("a hit taken with no GM does not wipe out one that the GM saved as they dropped", async () => {
  const { world, join, a } = await sitDown();
  const stop = world.intercept(({ kind }) => (kind === "write" ? "disconnect-after" : undefined));
  await a.run(() => void tact.hit(token("A1"), 1));
  stop();
  await a.damage("A1", 2);
  await join("GM");
  expect(await a.hp("A1")).toBe(1);
});

test("a save that fails is reported and changes nothing", async () => {
  const { world, a } = await sitDown();
  const stop = world.intercept(({ kind }) => (kind === "write" ? "fail" : undefined));
  expect(await a.api("tapOut", "A1")).toEqual({ ok: false, reason: "notSaved" });
  stop();
  expect([await a.standing("A1"), await a.api("tapOut", "A1")]).toEqual(["active", { ok: true }]);
});

describe("a swap whose row is sent together with its save", () => {
  const places = (user) => user.run(() => [token("A1").x, token("A2").x]);
  const isSave = (message) => message.kind === "write" && JSON.stringify(message).includes('"revision"');

  test("is taken back at once if only the save fails", async () => {
    const { world, a } = await sitDown();
    const stop = world.intercept((message) => (isSave(message) ? "fail" : undefined));
    expect(await a.api("tapOut", "A1")).toEqual({ ok: false, reason: "notSaved" });
    stop();
    expect([await a.rows(), await places(a)]).toEqual([
      ["A1", "G1", "B1", "G2"],
      [0, 100],
    ]);
  });

  test("is finished if only the row and the move fail", async () => {
    const { world, a } = await sitDown();
    let failures = 0;
    world.intercept((message) =>
      message.kind === "write" && !isSave(message) && ++failures <= 2 ? "fail" : undefined,
    );
    expect(await a.api("tapOut", "A1")).toEqual({ ok: true });
    expect([await a.rows(), await places(a)]).toEqual([
      ["A2", "G1", "B1", "G2"],
      [100, 0],
    ]);
  });

  test.each([1, 2, 3])("has the rows of the saved fight if the GM drops after write %i", async (last) => {
    const { world, join, a } = await sitDown();
    let writes = 0;
    const stop = world.intercept(({ kind }) =>
      kind === "write" && ++writes === last ? "disconnect-after" : undefined,
    );
    await a.run(() => void tact.tapOut(token("A1")));
    stop();
    await join("GM");
    const active = (await a.standing("A1")) === "active" ? "A1" : "A2";
    expect([await a.standing(active), await a.rows()]).toEqual(["active", [active, "G1", "B1", "G2"]]);
  });
});

// The first two have tests of their own: they are what TACT says aloud that it cannot work with.
const FLIPPABLE = Object.keys(SWITCHES).filter((name) => !["socketNamesSender", "socketReachesOwnTabs"].includes(name));

test.each(FLIPPABLE)("a fight plays the same if Foundry's %s is the other way", async (name) => {
  const { gm, a } = await sitDown({ switches: { [name]: !SWITCHES[name] } });
  await a.api("switchOut", "A1", "A2");
  await gm.update("G1", { "system.attributes.hp.value": -1 });
  await a.update("A2", { "system.attributes.hp.value": -5 });
  await a.api("stand", "A2");
  await a.typeOnBar("A2", -3);
  await gm.fixDice(4);
  await a.api("rollDeathsDoor", "A2");
  expect([await a.rows(), await a.turn(), await a.hp("A2")]).toEqual([["A2", "G3", "B1", "G2"], "1:G3", 0]);
  await gm.combat("delete");
  expect(await a.stamina("A2")).toEqual([10, 10]);
});
