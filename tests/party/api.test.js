/* global actor, tact, token */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { castWith, sitDown } from "../support/table.js";
import { noEncounter, partyOf, startFight } from "./support.js";

const released = (name) => JSON.parse(readFileSync(new URL(`../storage/released/${name}`, import.meta.url), "utf8"));

test("the party is everyone with a seat, and the ready ones start a fight from wherever they are", async () => {
  const { gm, a, writesDuring } = await sitDown({ begin: false, cast: castWith({}, { name: "P1", type: "Player" }) });
  await noEncounter(gm);
  const quiet = await writesDuring(async () => {
    expect(await partyOf(a)).toEqual({
      ...{ A1: "Player 1 ready", A2: "Player 1 ready", A3: "Player 1 ready" },
      ...{ B1: "Player 2 ready", B2: "Player 2 ready" },
    });
  });
  expect(quiet).toEqual([]);

  await gm.run(async () => {
    await tact.setSeat(actor("P1"), game.users.getName("Player 2").id);
    await tact.setAvailability(actor("A1").uuid, "away");
    await tact.setAvailability(actor("B2"), "reserve");
    await token("A3").delete();
  });
  expect(await partyOf(a)).toMatchObject({ A1: "Player 1 away", B2: "Player 2 reserve", P1: "Player 2 ready" });

  const twice = await gm.run(() =>
    Promise.all([0, 1].map(() => tact.startFight({ foes: [token("G1"), token("G2").uuid] }))),
  );
  expect(twice).toEqual([{ ok: true }, { ok: false, reason: "nobodyReady" }]);
  expect(await gm.run(() => [game.combats.size, game.combat.round])).toEqual([1, 1]);
  const standings = await Promise.all(["A1", "A2", "A3", "B1", "B2", "P1", "G1", "G3"].map(a.standing));
  expect(standings).toEqual([null, "active", "passive", "active", null, "passive", "active", null]);
  const gap = await gm.run(() => Math.hypot(token("A3").x - token("A2").x, token("A3").y - token("A2").y));
  expect(gap).toBe(100);

  await gm.run(() => tact.setSeat(actor("P1"), game.users.getName("Player 1").id));
  expect((await a.api("roster", "A2")).length).toBe(3);
});

test("players and bad input are refused by name, and nothing is written", async () => {
  const { gm, a, writesDuring } = await sitDown({ begin: false });
  await gm.status("A3", "dead");
  const reasons = (user) =>
    user.run(async () => {
      const calls = [
        () => tact.setSeat(actor("A1"), "nobody"),
        () => tact.setSeat("Actor.missing", null),
        () => tact.setSeat(7, null),
        () => tact.setAvailability(actor("A1"), "dead"),
        () => tact.setAvailability(actor("A3"), "ready"),
        () => tact.startFight(),
        () => tact.startFight({ foes: ["Scene.a.Token.b"] }),
        () => tact.startFight({ foes: Array(1001).fill(token("G1")) }),
      ];
      return (await Promise.all(calls.map((call) => call()))).map(({ reason }) => reason).join(" ");
    });
  const writes = await writesDuring(async () => {
    expect(await reasons(gm)).toBe(
      "noSuchSeat notACandidate malformedCommand malformedCommand memberDead noFoes foeGone malformedCommand",
    );
    expect(await reasons(a)).toBe(
      "gmOnly gmOnly malformedCommand malformedCommand gmOnly gmOnly gmOnly malformedCommand",
    );
  });
  expect(writes).toEqual([]);
});

test("the seats that a release remembered are the party, and its fight's dead and captured follow", async () => {
  const { gm } = await sitDown({ snapshot: released("format-1.json") });
  const stored = () => gm.run(() => game.settings.get("tact", "seating").actors);
  const before = await stored();
  expect(before.length).toBeGreaterThan(0);
  expect(await partyOf(gm)).toMatchObject({ A1: "Player 1 ready", B1: "Player 2 ready" });

  await gm.status("A3", "dead");
  await gm.combat("delete");
  await gm.api("openAftermath");
  await gm.run(() => {
    const fate = document.querySelector('.tact-entry[aria-label="A1"] select');
    fate.querySelector("option[value=captured]").selected = true;
    fate.dispatchEvent(new Event("change", { bubbles: true }));
  });
  expect(await partyOf(gm)).toMatchObject({ A1: "Player 1 away", A3: "Player 1 dead" });
  expect(await startFight(gm, "G3")).toEqual({ ok: true });
  expect([await gm.standing("A1"), await gm.standing("A3")]).toEqual([null, null]);
  expect(await stored()).toEqual(expect.arrayContaining(before.map((each) => expect.objectContaining(each))));
});

test("a world that the last release left between fights opens as its party, with no write", async () => {
  const { gm, world } = await sitDown({ snapshot: released("format-1-seats.json") });
  expect(await partyOf(gm)).toEqual({
    ...{ A1: "Player 1 away", A2: "Player 1 ready", A3: "Player 1 ready" },
    ...{ B1: "Player 2 ready", B2: "Player 2 dead", P1: "Player 2 ready", Hound: "Player 2 ready" },
  });
  expect(world.log.filter(({ kind }) => kind === "write")).toEqual([]);
  await startFight(gm, "G3");
  await gm.api("hit", "G3", 9);
  // A3 had been moved ahead of A2, and G3 had been given the Door.
  const standings = await Promise.all(["A3", "A2", "Dog", "G3"].map(gm.standing));
  expect(standings).toEqual(["active", "passive", "passive", "active"]);
});
