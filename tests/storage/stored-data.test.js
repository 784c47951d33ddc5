/* global token, tact */
import fc from "fast-check";
import { expect, test } from "vitest";
import { sitDown } from "../support/table.js";

const stored = (user) => user.run(() => game.combat.flags.tact);
const spoil = (gm, changes) => gm.run(async (changes) => void (await game.combat.update(changes)), changes);

test.each([
  ["malformedData", { "flags.tact.fight.state.slots": "none" }, "state.slots"],
  ["malformedData", { "flags.tact.fight.state.characters": [] }, "not on its roster"],
  ["malformedData", { "flags.tact.fight": "text" }, "must be a set of named fields"],
  ["newerFormat", { "flags.tact.fight.format": 2 }, "newer TACT (format 2)"],
])("a fight that is %s is reported and left untouched: %j", async (reason, changes, words) => {
  const { join, gm, a } = await sitDown();
  await gm.addEffect("A2", { name: "Poison" }, 3);
  await spoil(gm, changes);
  const before = await stored(gm);
  expect(await a.api("tapOut", "A1")).toEqual({ ok: false, reason });
  expect(await a.send({ type: "tapOut", character: "A1" })).toMatchObject({ ok: false, reason });
  expect(await (await join("Assistant GM")).send({ type: "enable", on: false }, "encounter")).toMatchObject({ reason });
  await gm.combat("nextTurn");
  await gm.leave();
  const reloaded = await join("GM");
  expect(await stored(a)).toEqual(before);
  expect((await a.effect("A2", "Poison")).disabled).toBe(true);
  for (const user of [a, gm, reloaded]) expect(user.notices().join()).toContain(words);
});

/** Every path to a value within `data`. */
const pathsIn = (data) =>
  data instanceof Object
    ? Object.entries(data).flatMap(([key, value]) => [[key], ...pathsIn(value).map((path) => [key, ...path])])
    : [];

test("whichever stored value is spoiled, the fight either still reads or is refused and left as it was", async () => {
  const { gm, a } = await sitDown();
  await gm.damage("A1", 9);
  await a.api("tapOut", "A1");
  const { fight } = await stored(gm);
  const cases = fc.sample(fc.tuple(fc.constantFrom(...pathsIn(fight)), fc.jsonValue({ maxDepth: 1 })), {
    seed: 1,
    numRuns: 80,
  });
  let refused = 0;
  for (const [path, value] of cases) {
    const spoiled = structuredClone(fight);
    path.slice(0, -1).reduce((data, key) => data[key], spoiled)[path.at(-1)] = value;
    await spoil(gm, { "flags.tact.fight": null });
    await spoil(gm, { "flags.tact.fight": spoiled });
    const before = await stored(gm);
    const { reason } = await a.send({ type: "note", character: "B1", notes: [] });
    expect(["notYours", "notInFight", "noFight", "malformedData", "newerFormat"]).toContain(reason);
    expect(await stored(gm)).toEqual(before);
    refused += Number(reason === "malformedData");
  }
  expect(refused).toBeGreaterThan(cases.length / 2);
});

test("whatever a player puts on the socket, nothing is written and the referee plays on", async () => {
  const { a, writesDuring } = await sitDown();
  const [combat, character] = await a.run(() => [game.combat.id, token("B1").uuid]);
  const or = (...values) => fc.oneof(fc.constantFrom(...values), fc.jsonValue({ maxDepth: 1 }));
  const command = fc.record(
    { type: or("tapOut", "hit", "kill", "seat", "begin"), character: or(character), amount: or(1) },
    { requiredKeys: [] },
  );
  const envelope = {
    kind: or("request", "reply", "claim"),
    id: fc.uuid().map((id) => id.slice(0, 8)),
    combat: or(combat),
  };
  const message = fc.record({ ...envelope, topic: or("fight", "encounter", "constructor"), command });
  const messages = fc.sample(fc.oneof({ arbitrary: message, weight: 9 }, fc.jsonValue()), { seed: 1, numRuns: 500 });
  const flood = () => a.run((all) => all.forEach((each) => game.socket.emit("module.tact", each)), messages);
  expect(await writesDuring(flood)).toEqual([]);
  expect(await a.run(() => tact.tapOut(token("A1")))).toEqual({ ok: true });
});

test("deleting a fight that cannot be read resumes its paused conditions", async () => {
  const { gm } = await sitDown();
  await gm.addEffect("A2", { name: "Poison" }, 3);
  await spoil(gm, { "flags.tact.fight": "text" });
  await gm.combat("delete");
  expect(await gm.effect("A2", "Poison")).toEqual({ disabled: false, rounds: 3 });
});
